"""The shape of the notebook files."""

import re

import nbformat
import pytest
from course import FOLDER, LESSONS, PAGES, cells


def prose(page):
    return "\n".join(
        cell["source"]
        for cell in cells(page)
        if cell["cell_type"] == "markdown" and not cell["lab_only"]
    )


@pytest.mark.parametrize("page", PAGES)
def test_a_notebook_is_valid_and_holds_no_outputs(page):
    notebook = nbformat.read(FOLDER / f"{page}.ipynb", as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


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
