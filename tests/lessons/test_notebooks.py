"""The shape of the notebook files."""

import ast
import re
from html import unescape

import nbformat
import pytest
from course import FOLDER, LESSONS, PAGES, activities, cells

from gofish.lessons.exercises.trials import EXERCISES


def prose(page):
    return "\n".join(
        cell["source"]
        for cell in cells(page)
        if cell["cell_type"] == "markdown" and not cell["lab_only"]
    )


@pytest.mark.parametrize("page", PAGES)
def test_a_notebook_is_valid_and_small_and_holds_no_widget(page):
    notebook = nbformat.read(file := FOLDER / f"{page}.ipynb", as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert b"widget-view" not in file.read_bytes()
    assert file.stat().st_size < 200_000


@pytest.mark.parametrize("page", LESSONS)
def test_a_lesson_shows_its_cards_before_it_is_run_and_gives_no_hint_away(page):
    asking = [cell for cell in cells(page) if re.search(r"(predict|puzzle)\(", cell["source"])]
    for cell, activity in zip(asking, activities(page), strict=True):
        html = "".join(cell["outputs"][-1]["data"]["text/html"])
        assert "nbval-check-output" in cell["metadata"]["tags"], "Run: python tools/stills.py"
        assert re.search(r'<img src="data:image/svg[^>]* width="\d+"', html)
        assert activity.notice().title in unescape(html)
        assert not any(hint in unescape(html) for hint in activity.hints)


def test_each_exercise_uses_only_python_that_an_example_has_shown():
    shown = set()
    for cell in (cell for page in LESSONS for cell in cells(page) if cell["lab_only"]):
        if exercise := re.search(r'check\("(\w+)"', cell["source"]):
            assert ideas_in(EXERCISES[exercise[1]].solution) <= shown, exercise[1]
        elif cell["cell_type"] == "code" and not cell["source"].startswith("assert"):
            shown |= ideas_in(cell["source"])


def ideas_in(code):
    return {type(node) for node in ast.walk(ast.parse(code))} - {ast.Sub}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_pages_and_headings_that_exist(page):
    links = re.findall(r"\]\(([^)#?]*)[^)#]*(?:#([^)]*))?\)", prose(page))
    for path, heading in links:
        target = (
            ((FOLDER / page).parent / path).resolve().relative_to(FOLDER).with_suffix("").as_posix()
            if path
            else page
        )
        assert target in PAGES
        assert not heading or f"# {heading.replace('-', ' ')}\n" in prose(target) + "\n"
    assert page == "more/reference" or any("reference" in path for path, _ in links)


@pytest.mark.parametrize("page", LESSONS)
def test_a_lesson_is_short_has_a_core_and_asserts_its_rule(page):
    words, place = prose(page), PAGES.index(page)
    assert len(words.split()) <= 330
    assert "## More practice" in words
    assert not re.search("Python|JupyterLab|`", words)
    assert f"({PAGES[place - 1]}.ipynb)" in words
    assert f"({PAGES[place + 1]}.ipynb)" in words
    assert any(cell["lab_only"] and cell["source"].startswith("assert") for cell in cells(page))


@pytest.mark.parametrize("page", LESSONS)
def test_a_cell_that_gives_the_answer_away_starts_collapsed(page):
    for cell in cells(page):
        if "hints=" in cell["source"] or re.search(r"predict\(.*stock=", cell["source"], re.DOTALL):
            assert cell["metadata"]["jupyter"]["source_hidden"]
