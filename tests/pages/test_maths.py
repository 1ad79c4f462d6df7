"""Formulas in a notebook's prose."""

import re
from html import unescape
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_markdown_cell

from gofish.pages.maths import formula_faults
from gofish.pages.notebooks import Page
from gofish.pages.outline import course_in
from gofish.pages.prose import prose_html


def prose(source):
    return prose_html({"source": source}, Page(Path(), "a.ipynb"))


def shown(source):
    """The words, with «a formula» in its line, or «« on a line of its own »»."""
    html = re.sub(r'<math display="block" alttext="(.*?)".*?</math>', r"««\1»»", prose(source))
    html = re.sub(r'<math display="inline" alttext="(.*?)".*?</math>', r"«\1»", html)
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


def test_a_fraction_is_mathml():
    fraction = "<mfrac><mrow><mn>3</mn></mrow><mrow><mn>45</mn></mrow></mfrac>"
    assert fraction in prose(r"It is $\frac{3}{45}$.")


@pytest.mark.parametrize(
    ("source", "expected"),
    [  # JupyterLab finds the same formulas in each of these.
        (r"a $\frac{3}{45}$ b", "a «3/45» b"),
        ("It is $5 and $6.", "It is «5and»6."),
        (r"It is \\$5 and \\$6.", "It is $5 and $6."),
        ("only $5 here", "only $5 here"),
        (r"\$5 only", "$5 only"),
        ("$5\n\nand $6", "$5 and $6"),
        ("`$a$` and `$b`", "$a$ and $b"),
        ("    $a$", "$a$"),
        ("$ x $", "«x»"),
        ("a $$x^2$$ b", "a ««x^2»» b"),
        (r"\\(a*b*c\\) and \\[y\\]", "«a * b * c» and ««y»»"),
        (r"\(x\) and \[y\]", "(x) and [y]"),
        (r"\begin{align*}a&=b\\c&=d\end{align*}", "««a = b c = d»»"),
        (r"$$\begin{aligned}a&=b\\c&=d\end{aligned}$$", "««a = b c = d»»"),
        ("$a*b*c$ *d*", "«a * b * c» d"),
        ("$a<b$", "«a < b»"),
        ("<div>$x$</div>", "«x»"),
        (r"$5\%$ and $\$5$", "«5%» and «$5»"),
        ("$$\n+ a\n+ b\n$$", "««+ a + b»»"),
        ("[$x$](a$b$c)", "«x»"),
        (r"$\frac{1+2}{3}$ $\binom{52}{7}$", "«(1 + 2)/3» «(52, 7)»"),
    ],
)
def test_where_the_formulas_are(source, expected):
    assert shown(source) == expected


def test_one_backslash_is_enough_for_a_price():
    assert shown(r"It is \$5 and \$6.") == "It is $5 and $6."


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"$\nope{3}$", r"\nope is not a command"),
        (r"$\frac{3}$", "lacks one of its two parts"),
        (r"$\frac{3$", "braces"),
        ("$x^$", "something is missing"),
        (r"$\def\a{\a}\a$", "something is missing"),
    ],
)
def test_a_formula_that_cannot_be_drawn_stays_as_typed_and_says_why(source, cause):
    assert shown(source) == source
    [fault] = formula_faults(prose(source))
    assert source in fault
    assert cause in fault


def test_prices_that_became_a_formula_are_pointed_out():
    assert "For a price" in formula_faults(prose("It is $5 and $6."))[0]
    assert formula_faults(prose("It is $5$ and $6$.")) == []


PARTS = [r"\text{", r"\frac", r"\color{", r"\href{", "{", "}", "<img src=x>", '"', "&lt;img", "^"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*PARTS, "}{x}", "1"]), min_size=1, max_size=6))
def test_text_in_a_formula_stays_text(parts):
    assert "<img" not in prose(f"${''.join(parts)}$")


def test_a_heading_keeps_its_anchor_and_has_a_plain_title(tmp_path):
    cell = new_markdown_cell(r"# Is it $\frac{3}{45}$?", metadata={"tags": []})
    assert r'id="Is-it-$\frac{3}{45}$?"' in prose(cell.source)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "a.ipynb")
    assert course_in(tmp_path).pages["a.ipynb"].steps[0].title == "Is it 3/45?"
