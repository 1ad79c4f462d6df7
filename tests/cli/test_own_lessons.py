"""A teacher adds a lesson: its place in the course, its links, and what `check` finds in it."""

import subprocess
import sys

import nbformat
import pytest

from gofish.cli.main import main
from gofish.hosts.site.build.pages import outputs_of
from gofish.i18n.language import speaking
from gofish.pages.html import PageHtml
from gofish.pages.names import drafts_in
from gofish.pages.notebooks import pages_in


@pytest.fixture
def course(tmp_path):
    assert main(["new", "03a-listen", f"--notebooks={tmp_path}"]) == 0
    return tmp_path


def last_words(folder, path):
    pages = pages_in(folder)
    html = PageHtml(pages[path], pages, {"base": "/", "static": "/"})
    return html.cell(pages[path].notebook.cells[-1])


def test_a_new_lesson_runs_and_its_neighbours_lead_to_it(course):
    assert main(["new", "Good asks", f"--notebooks={course}"]) == 0
    pages = pages_in(course)
    assert list(pages)[3:6] == ["03-go-fish.ipynb", "03a-listen.ipynb", "04-books.ipynb"]
    assert list(pages)[8:11] == ["06-referee.ipynb", "07-good-asks.ipynb", "07-play.ipynb"]
    assert sum(map(len, outputs_of(pages["03a-listen.ipynb"]).values())) == 4  # with its review
    assert 'Next: <a href="03a-listen.ipynb">Listen' in last_words(course, "03-go-fish.ipynb")
    assert 'Back: <a href="03a-listen.ipynb">' in last_words(course, "04-books.ipynb")
    assert 'Next: <a href="07-good-asks.ipynb">' in last_words(course, "06-referee.ipynb")
    with speaking("es"):
        assert 'Siguiente: <a href="03a-listen.ipynb">' in last_words(course, "03-go-fish.ipynb")


@pytest.mark.parametrize("name", ["03a-listen", "Untitled", "../up", "???"])
def test_new_overwrites_nothing_and_refuses_a_name_that_would_be_lost(course, name):
    before = {file: file.read_bytes() for file in course.rglob("*.*")}
    assert main(["new", name, f"--notebooks={course}"]) == 1
    assert {file: file.read_bytes() for file in course.rglob("*.*")} == before


@pytest.mark.parametrize(("language", "words"), [("en", "Next:"), ("es", "Siguiente:")])
def test_new_completes_a_copy_that_failed_part_way(tmp_path, capsys, language, words):
    assert main(["lab", str(tmp_path), "--copy-only", f"--lang={language}"]) == 0
    whole = [*pages_in(tmp_path)]
    for path in whole[2:]:
        (tmp_path / path).unlink()
    (tmp_path / whole[1]).write_text("mine")
    assert main(["new", "Good asks", f"--notebooks={tmp_path}"]) == 0
    assert f"Copied {len(whole) - 2} notebooks" in capsys.readouterr().out
    assert {*pages_in(tmp_path)} == {*whole, "07-good-asks.ipynb"}
    assert (tmp_path / whole[1]).read_text() == "mine"
    assert words in (tmp_path / "02-ask.ipynb").read_text("utf-8")


def test_drafts_are_hidden(course):
    drafts = [
        "02-ask-Copy1",
        "Untitled",
        "Untitled2",
        "02-ask - Copy",
        "02-ask (1)",
        "_idea",
        "drafts/new",
    ]
    (course / "drafts").mkdir()
    for name in (*drafts, "Fractions (2)"):
        (course / f"{name}.ipynb").write_bytes((course / "02-ask.ipynb").read_bytes())
    assert drafts_in(course) == sorted(f"{name}.ipynb" for name in drafts)
    assert "Fractions (2).ipynb" in pages_in(course)


def test_check_names_the_notebook_the_cell_and_the_cause(course):
    for path in pages_in(course).keys() - {"00-start.ipynb", "07-play.ipynb", "03a-listen.ipynb"}:
        (course / path).unlink()
    notebook = nbformat.read(course / "03a-listen.ipynb", 4)
    notebook.cells[3].source += " [Nowhere](missing.ipynb)"
    notebook.cells[4].source = notebook.cells[4].source.replace('answer="You"', 'answer="Me"')
    notebook.cells[6].source += ";"
    nbformat.write(notebook, course / "03a-listen.ipynb")
    command = [sys.executable, "-m", "gofish", "check", f"--notebooks={course}"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    said = " ".join(result.stdout.split())
    assert result.returncode == 1
    assert "03a-listen.ipynb, cell 4: ## Try it The link to missing.ipynb leads nowhere" in said
    assert '03a-listen.ipynb, cell 5: predict( ValueError: "Me" is not a choice' in said
    assert "03a-listen.ipynb, cell 7: puzzle( This puzzle() won't show" in said
