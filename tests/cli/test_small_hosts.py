"""The lessons and widgets beside nothing but ipywidgets, anywidget and Colab's old ipykernel."""

import json
import os
import shutil
import sys
from pathlib import Path

import nbformat
from course import FOLDER, LESSONS
from nbclient import NotebookClient
from small_host import PACKAGES

import gofish

CHECK = """import importlib.util, ipykernel
assert ipykernel.__version__.startswith("6.17")
assert not any(map(importlib.util.find_spec, ["markupsafe", "jinja2", "tqdm", "segno", "ftfy"]))
from gofish import play, tournament
from gofish.widgets import Cards, Picture
table = play()
table.ask(table.game.legal_asks()[0])
display(table, Cards("7S", "card"), Picture(tournament(["random", "memory"], games=4)))"""


def test_every_lesson_runs(tmp_path, monkeypatch):
    pages = [*LESSONS, "06-referee", "07-play", "more/odds"]
    shutil.copytree(Path(gofish.__file__).parent, tmp_path / "wheel" / "gofish")
    (kernel := tmp_path / "kernels" / "small").mkdir(parents=True)
    path = os.pathsep.join(map(str, [tmp_path / "wheel", PACKAGES]))
    argv = [sys.executable, "-S", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": argv, "display_name": "", "language": "python", "env": {"PYTHONPATH": path}}
    (kernel / "kernel.json").write_text(json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    cells = [cell for page in pages for cell in nbformat.read(FOLDER / f"{page}.ipynb", 4).cells]
    notebook = nbformat.v4.new_notebook(cells=[*cells, nbformat.v4.new_code_cell(CHECK)])
    resources = {"metadata": {"path": tmp_path}}
    NotebookClient(notebook, kernel_name="small", resources=resources).execute()
    assert str(notebook.cells[-1].outputs).count("widget-view") == 3
