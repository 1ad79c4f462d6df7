"""`gofish site`, with small files in the place of Pyodide and the editor."""

import re
import runpy
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from gofish.cli import site
from gofish.cli.main import main
from gofish.errors import CommandError

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def asked(monkeypatch):
    """The copies of the runtime that were asked for."""
    asked = []

    def pages(notebooks, python, editor, licences, _languages):
        return {"index.html": notebooks.name.encode(), **python, **editor, **licences}

    monkeypatch.setattr(site, "python_files", lambda copy: asked.append(copy) or {"p": b""})
    monkeypatch.setattr(site, "editor_files", lambda copy: asked.append(copy) or {"e": b""})
    monkeypatch.setattr(site, "site_files", pages)
    return asked


def test_it_builds_from_a_teachers_notebooks_and_says_how_to_look(asked, tmp_path, capsys):
    (mine := tmp_path / "mine").mkdir()
    (mine / "00-start.ipynb").touch()
    assert main(["site", str(tmp_path / "out"), f"--notebooks={mine}", "--runtime=copy"]) == 0
    assert asked == [Path("copy")] * 2
    assert (tmp_path / "out" / "index.html").read_text() == "mine"
    assert (tmp_path / "out" / "licences.html").is_file()
    said = capsys.readouterr().out
    assert " MB" in said
    assert str(tmp_path.resolve() / "out" / "preview.py") in said


def test_the_preview_needs_only_python_and_ignores_the_systems_types(asked, tmp_path):
    assert main(["site", str(tmp_path)]) == 0
    (tmp_path / "site.js").touch()
    code = "import mimetypes, runpy; mimetypes.add_type('text/plain', '.js'); "
    code += f"runpy.run_path({str(tmp_path / 'preview.py')!r}, run_name='__main__')"
    with Popen([sys.executable, "-I", "-S", "-c", code, "--no-browser"], stdout=PIPE) as preview:
        try:
            port = re.search(rb"http://127\.0\.0\.1:(\d+)/", preview.stdout.readline())[1]
            for path, kind in {"/": "text/html", "/site.js": "text/javascript"}.items():
                with closing(HTTPConnection("127.0.0.1", int(port))) as line:
                    line.request("GET", path)
                    with line.getresponse() as answer:
                        assert (answer.status, answer.headers.get_content_type()) == (200, kind)
        finally:
            preview.kill()


def test_mistakes_are_refused_before_anything_is_fetched(asked, tmp_path, capsys):
    (tmp_path / "essay.txt").touch()
    assert main(["site", str(tmp_path)]) == 1
    assert "essay.txt" in capsys.readouterr().err
    assert main(["site", str(tmp_path / "out"), f"--notebooks={tmp_path}"]) == 1
    assert "no 00-start.ipynb" in capsys.readouterr().err
    assert asked == []
    assert not (tmp_path / "out").exists()


def test_a_failed_build_leaves_the_last_one(asked, tmp_path, monkeypatch):
    def fail(*_):
        raise CommandError("A cell failed.")

    assert main(["site", str(tmp_path)]) == 0
    monkeypatch.setattr(site, "site_files", fail)
    assert main(["site", str(tmp_path)]) == 1
    assert (tmp_path / "index.html").read_text() == "notebooks"


def test_start_installs_the_site_extra_once(tmp_path):
    set_up, installed = runpy.run_path(str(ROOT / "start.py"))["set_up"], []

    def failure(*command, dots=True):
        installed.extend(command[-1:] if "install" in command else ())
        return ""

    set_up.__globals__.update(failure=failure, environment=lambda: tmp_path)
    for extra in ("", "site", "site", "", "data", "site", "test", "site"):
        set_up(extra)
    assert installed == [".", ".[site]", ".[data]", ".[test]"]
