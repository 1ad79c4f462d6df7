"""Where a notebook is cut into steps, and what the app adds to it."""

import json
import re

import nbformat
import pytest
from app.sample import code
from nbformat.v4 import new_markdown_cell as text
from nbformat.v4 import new_notebook, new_output

from gofish.pages.html import PageHtml
from gofish.pages.notebooks import MORE_PRACTICE, Page, calls, course_folder, pages_in
from gofish.pages.prose import blocks


def shows(words, source="", *tags):
    cell = code(source, *tags)
    cell.outputs = [new_output("display_data", {"text/html": f"<p>{words}</p>"})]
    return cell


def saved(folder, cells, name="a.ipynb", **metadata):
    (folder / name).parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata=metadata), folder / name)
    return Page(folder, name)


def steps(page):
    """Each step's words by its id. A bar marks the start of more practice."""
    html = PageHtml(page, {page.path: page}, {"base": "/", "static": "/static"})
    whole = "".join(map(html.cell, page.notebook.cells)) + html.bottom()
    whole = whole.replace("<div data-more-practice hidden></div>", "|")
    found = re.findall(r'(?s)<section [^>]*data-step="(.*?)".*?>(.*?)</section>', whole)
    return {id: " ".join(re.sub("<.*?>", " ", inside).split()) for id, inside in found}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([text("# A\n\nb"), code("x = 1"), shows("c"), shows("d"), text("e")], ["A b c", "d", "e"]),
        ([text("# A"), text("## B\n\nc\n\n### D\n\ne\n\n## F\n\n# G")], ["A B c D e", "F G"]),
        ([text("a\n\nB\n---\n\nc\n\n# D"), shows("e")], ["a", "B c", "D e"]),
        ([text("a\n\n```\n# b\n```\n\n> # c")], ["a # b c"]),
        ([text("a\n\n<details>\n\n## B\n\n</details>\n\n## C")], ["a B", "C"]),
        ([text(""), code(""), shows("a"), text(" ")], ["a"]),
        ([text("a\n\n### More practice\n\nb"), shows("c")], ["a", "| More practice b c"]),
        ([text("a"), code("", MORE_PRACTICE), shows("b")], ["a", "| b"]),
        ([text("## A"), shows("b", "review()"), text("c")], ["A", "b", "c"]),
    ],
)
def test_where_the_steps_start(tmp_path, cells, expected):
    assert list(steps(saved(tmp_path, cells)).values()) == expected


def test_a_step_keeps_its_id_when_cells_come_before_it(tmp_path):
    cell = text("a\n\n## B\n\nb\n\n## C")
    ids = [cell.id, f"{cell.id}.1", f"{cell.id}.2"]
    assert list(steps(saved(tmp_path, [cell]))) == ids
    assert list(steps(saved(tmp_path, [shows("new"), cell], "b.ipynb")))[1:] == ids


@pytest.mark.filterwarnings("ignore:Cell is missing an id")
@pytest.mark.parametrize("minor", [4, 5])
def test_cells_with_no_ids_go_by_their_positions(tmp_path, minor):
    cells = [{"cell_type": "markdown", "metadata": {}, "source": "## A\n\nb"}] * 2
    notebook = {"nbformat": 4, "nbformat_minor": minor, "metadata": {}, "cells": cells}
    (tmp_path / "a.ipynb").write_text(json.dumps(notebook))
    assert list(steps(Page(tmp_path, "a.ipynb"))) == ["cell-1", "cell-2"]


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        ("01-a", "puzzle() MORE predict() x words", "puzzle() R MORE predict() x R words"),
        ("01-a", "puzzle() MORE words", "puzzle() R MORE words"),
        ("01-a", "play() MORE puzzle()", "play() MORE puzzle() R"),
        ("01-a", "puzzle() review() MORE x words", "puzzle() review() MORE x words"),
        ("00-a", "puzzle() MORE puzzle()", "puzzle() MORE puzzle()"),
        ("more/01-a", "puzzle() words", "puzzle() words"),
    ],
)
def test_a_review_follows_the_questions_of_a_lesson(tmp_path, name, written, expected):
    prose = {"MORE": text("MORE", metadata={"tags": [MORE_PRACTICE]}), "words": text("words")}
    cells = [prose.get(word) or code(word) for word in written.split()]
    read = saved(tmp_path, cells, f"{name}.ipynb").notebook.cells
    assert " ".join("R" if "\n" in c.source else c.source for c in read) == expected
    assert all(calls(c, "review") for c in read if "\n" in c.source)


@pytest.mark.parametrize("source", ["# review()", "preview()", "essay.review()", "def review(): 1"])
def test_other_code_is_not_taken_for_a_review(source):
    assert not calls(code(source), "review")


@pytest.mark.parametrize(
    ("metadata", "view"),
    [
        ({}, "steps"),
        ({"gofish": {"view": "all"}}, "all"),
        ({"gofish": {"view": ["all"]}}, "steps"),
        ({"gofish": "all"}, "steps"),
    ],
)
def test_which_pages_open_long(tmp_path, metadata, view):
    assert saved(tmp_path, [], "a.ipynb", **metadata).view == view


@pytest.mark.parametrize(
    ("source", "buttons"),
    [("**[A](a)**", 1), ("**[A](a)** · [**B**](b)", 2), ("**[A](a)** or", 0), ("[A](a)", 0)],
)
def test_only_a_paragraph_of_bold_links_becomes_buttons(tmp_path, source, buttons):
    [block] = blocks(text(source), Page(tmp_path, "a.ipynb"))
    assert block.html.count("<a ") * ('class="ways"' in block.html) == buttons


def test_the_referee_has_a_place_of_its_own_before_play():
    pages = pages_in(course_folder())
    names = {"base": "/", "static": "/static", "has_friends": True}
    top = PageHtml(pages["01-deal.ipynb"], pages, names).top()
    stops = re.findall(r'<a class="stop.*?>(.*?)</a>', top)
    assert [re.sub("<.*?>", "", stop) for stop in stops[-3:]] == ["6 Ending", "Referee", "Play"]
