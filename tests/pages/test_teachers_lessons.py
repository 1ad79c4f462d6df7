"""What teachers write in JupyterLab comes out the same in the app and on the site."""

import base64
import json
import re
from html import unescape

import nbformat
import pytest
from app.sample import PUZZLE, code
from nbformat.v4 import new_markdown_cell as text
from nbformat.v4 import new_notebook, new_output

from gofish.errors import CommandError
from gofish.hosts.site.build.assemble import site_files
from gofish.hosts.site.build.code import page_code
from gofish.hosts.site.build.pages import lucky_outputs, page_html
from gofish.pages.faults import written_faults
from gofish.pages.html import PageHtml
from gofish.pages.notebooks import Page, UnreadablePage
from gofish.pages.outline import course_in
from gofish.pages.running import run_page

NAMES = {"base": "/", "home": "/", "static": "/", "build": "", "places": {}}
FISH = base64.b64encode(b"fish").decode()
SECRET = "the model answer"
SOLUTION = {"nbgrader": {"grade": True, "solution": True, "grade_id": "a", "points": 1}}


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "a fish.png").write_bytes(b"fish")

    def saved(*cells):
        nbformat.write(new_notebook(cells=list(cells)), tmp_path / "mine.ipynb")
        return Page(tmp_path, "mine.ipynb")

    return saved


def in_app(page):
    """Code cells show the outputs that they were saved with, as if a kernel had given them."""
    return "".join(map(PageHtml(page, {page.path: page}, NAMES).cell, page.notebook.cells))


def on_site(page):
    run = run_page(page)
    html = page_html(run, lucky_outputs(run), {page.path: page}, NAMES)
    return html.partition('id="course" tabindex="-1">')[2]


@pytest.fixture(params=[in_app, on_site])
def drawn(request, lesson):
    return lambda *cells: request.param(lesson(*cells))


def words(html):
    html = re.sub(r'<math [^>]*alttext="(.*?)".*?</math>', r"«\1»", html)
    return " ".join(unescape(re.sub(r"(?s)<script.*?</script>|<.*?>", "", html)).split())


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("| $P(A|B)$ | b |", ["«P(A | B)»", "b"]),
        ("| a |", ["a", ""]),
        ("| a | b | c |", ["a", "b"]),
        ("| a | b", ["a", "b"]),
        (r"a \| z | `b`", ["a | z", "b"]),
    ],
)
def test_a_table_keeps_every_row(drawn, row, cells):
    html = drawn(text(f"Chances:\n| Of | Is |\n|---|--:|\n{row}\n| y | z |"))
    assert [words(one) for one in re.findall("<td.*?>(.*?)</td>", html)] == [*cells, "y", "z"]


@pytest.mark.parametrize(
    ("source", "attached"),
    [
        ('<img src="attachment:image.png" width="200">', "image.png"),
        ("<center><IMG width=200\n src='attachment:image.png'></center>", "image.png"),
        ('See <img alt="a > b" src="a fish.png" width="200">.', ""),
        ("<img src=./a%20fish.png>", ""),
        ("![](attachment:Screen%20Shot%203.png)", "Screen%20Shot%203.png"),
        ("![](attachment:Screen%20Shot%203.png)", "Screen Shot 3.png"),
        ("![](<attachment:niño 3.png>)", "niño 3.png"),
        ("![][it]\n\n[it]: a%20fish.png?raw=true", ""),
    ],
)
def test_a_picture_goes_into_the_page(drawn, source, attached):
    attachments = {attached: {"image/png": FISH}} if attached else {}
    html = drawn(text(source, attachments=attachments))
    assert f'src="data:image/png;base64,{FISH}"' in html
    assert ("width=" in html) == ("width=" in source)


def test_a_changed_picture_shows_at_the_next_load(lesson):
    page = lesson(text("![](a%20fish.png)"))
    assert FISH in in_app(page)
    (page.folder / "a fish.png").write_bytes(b"crab")
    assert FISH not in in_app(page)


@pytest.mark.parametrize(
    ("source", "data", "expected"),
    [
        (
            r'display(Markdown("**Bold** $\\frac{1}{2}$"))',
            {"text/markdown": r"**Bold** $\frac{1}{2}$"},
            "Bold «1/2»",
        ),
        (r'Math(r"\frac{1}{2}")', {"text/latex": r"$\displaystyle \frac{1}{2}$"}, "«1/2»"),
        ('display({"text/markdown": "*a*"}, raw=True)', {"text/markdown": "*a*"}, "a"),
        ('Latex("<b> $x$")', {"text/latex": "<b> $x$"}, "<b> «x»"),
    ],
)
@pytest.mark.parametrize("imported", ["", ", display"])
def test_displayed_markdown_and_formulas_are_drawn(drawn, imported, source, data, expected):
    cell = code(f"from IPython.display import Latex, Markdown, Math{imported}\n{source}")
    cell.outputs = [new_output("display_data", {**data, "text/plain": "<object>"})]
    assert words(drawn(cell)) == expected


def test_the_site_draws_a_displayed_picture_at_its_size(lesson):
    cell = code("from IPython.display import Image\nImage('a fish.png', width=20)")
    assert f'<img src="data:image/png;base64,{FISH}" alt="" width="20">' in on_site(lesson(cell))


@pytest.mark.parametrize(
    "cell",
    [
        text(SECRET, metadata=SOLUTION),
        text(SECRET, metadata={"tags": ["solution"]}),
        text(SECRET, metadata={**SOLUTION, "tags": ["lab-only"]}),
        text("![](attachment:a)", metadata=SOLUTION, attachments={"a": {"image/png": SECRET}}),
        text(f"Why?\n\n=== BEGIN MARK SCHEME ===\n\n{SECRET}\n\n=== END MARK SCHEME ==="),
        text(f"Why?\n\n=== BEGIN SOLUTION ===\n{SECRET}", metadata=SOLUTION),
        code(f"def f():\n    ### BEGIN SOLUTION\n    return '{SECRET}'\n    ### END SOLUTION"),
        {**code(f"print('{SECRET}')", "solution"), "outputs": [new_output("stream", text=SECRET)]},
    ],
)
def test_pupils_never_get_a_solution(lesson, cell):
    page = lesson(text("# Questions"), nbformat.from_dict(cell), code(PUZZLE))
    for given in (in_app(page), on_site(page), page_code(run_page(page)).decode()):
        assert SECRET not in given
        assert "Questions" in given
        assert ("Why?" in given) == ("Why?" in cell["source"])
    assert SECRET not in course_in(page.folder).to_json()


@pytest.mark.parametrize(
    "cell",
    [
        code("import ipywidgets\nipywidgets.Button()"),
        code("from ipywidgets import interact\ninteract(lambda n: None, n=3);"),
        code("from IPython.display import JSON\nJSON([1])", "needs-lab"),
        code("%timeit 1", "needs-lab"),
    ],
)
def test_a_widget_or_a_cell_for_jupyterlab_becomes_a_line_that_says_so(lesson, cell):
    assert words(on_site(lesson(cell))) == "This part needs the app, or JupyterLab."


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("display(JSON([1]))", "application/json"),
        ("Javascript('1')", "application/javascript"),
        ("IFrame('film.html', 1, 1)", "film.html is not in the course's folder"),
        ("HTML('<img src=lost.png>')", "lost.png"),
        ("import random\nMarkdown(str(random.random()))", "has luck in it"),
        ("import matplotlib.pyplot as plt\nplt.plot([1]);", "a Matplotlib figure"),
        (f"import psutil\n{PUZZLE}", "No module named 'psutil'"),
        (f"open('a fish.png').close()\n{PUZZLE}", "FileNotFoundError"),
    ],
)
def test_any_other_output_that_the_site_cannot_draw_stops_the_build(lesson, source, cause):
    page = lesson(text("# Mine"), code("from IPython.display import *"), code(source))
    with pytest.raises(CommandError, match=rf"(?s)mine\.ipynb, cell 3: .*{cause}.*needs-lab"):
        on_site(page)


def test_a_cell_that_fails_stops_the_build_but_not_the_board(lesson):
    page = lesson(code("1 / 0"), code(PUZZLE))
    with pytest.raises(CommandError, match=r"mine\.ipynb, .* `1 / 0` fails\. ZeroDivisionError"):
        on_site(page)
    assert len(course_in(page.folder).pages[page.path].activities) == 1


def test_luck_is_left_for_the_browser_in_every_language(lesson):
    page = lesson(code("print('fixed')"), code("import random\nprint('lucky', random.random())"))
    page.file.rename(page.folder / "00-start.ipynb")
    python = dict.fromkeys(("pyodide.asm.wasm", "python_stdlib.zip", "course.zip"), b"")
    files = site_files(page.folder, python, {}, {}, ["en", "es"])
    for path in ("index.html", "es/index.html"):
        assert re.findall(rb"<pre>(\w+)", files[path]) == [b"fixed"]
        assert files[path].count(b'class="output live"') == 1


def test_an_activity_that_needs_a_solution_stops_the_build(lesson):
    page = lesson(code("answer = 7", "solution"), code(f"answer\n{PUZZLE}"))
    with pytest.raises(CommandError, match=r"(?s)cell 2.*'answer' is not defined.*no solution"):
        on_site(page)


def test_a_cell_that_displays_markdown_can_make_an_activity_too(lesson):
    source = f"from IPython.display import Markdown, display\ndisplay(Markdown('*Go*'))\n{PUZZLE}"
    page = lesson(code(source))
    assert re.search(r'(?s)<em>Go</em>.*class="output live"', on_site(page))
    assert len(course_in(page.folder).pages[page.path].activities) == 1


def test_a_warning_names_the_notebook_once(lesson, caplog):
    page = lesson(text("# Mine"), code("import warnings\nwarnings.warn('Mind the step')"))
    saved = json.loads(page.file.read_bytes())
    saved["cells"][0]["colour"] = "red"
    page.file.write_text(json.dumps(saved))
    on_site(page)
    format_, cell = caplog.messages
    assert re.search(r"mine\.ipynb, cell 1 .*'colour'", format_)
    assert re.search(r"(?s)mine\.ipynb, cell 2.*UserWarning: Mind the step", cell)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("id", [{}, {"id": "same"}])
def test_missing_or_repeated_ids_are_mended_with_no_warning(lesson, caplog, id):
    page, cell = lesson(), {"cell_type": "markdown", "metadata": {}, "source": "a", **id}
    page.file.write_text(json.dumps({**new_notebook(), "cells": [cell, cell]}))
    assert [one.id for one in page.notebook.cells] == [id.get("id", "cell-1"), "cell-2"]
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (json.dumps({**new_notebook(), "nbformat": 4.0}), "is 4.0, and must be a whole number"),
        (json.dumps({**new_notebook(), "nbformat": 9}), "version 9"),
        ('{\n"cells": [\n<<<<<<< HEAD', "not JSON .*line 3"),
        ("[]", "of the wrong kind"),
    ],
)
def test_an_unreadable_notebook_gives_its_reason(lesson, content, reason):
    page = lesson()
    page.file.write_text(content)
    with pytest.raises(UnreadablePage, match=rf"mine\.ipynb can't be read .*{reason}"):
        _ = page.notebook
    [fault] = written_faults(page, {})
    assert re.search(reason, fault.cause)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<img src='lost.png'>", "lost.png is not attached"),
        ("![](https://example.invalid/a.png)", "won't show from the web"),
        ("```mermaid\ngraph TD\n```", "Mermaid"),
    ],
)
def test_check_points_out_prose_that_will_not_show(lesson, source, cause):
    [fault] = written_faults(lesson(text(source)), {})
    assert cause in fault.cause
