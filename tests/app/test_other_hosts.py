"""The cells that JupyterLab may run unasked, and the notebooks under plain Voilà."""

import os
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from browser.harness import free_port, listening, stop, wait_until
from course import FOLDER, PAGES, cells

from gofish.cli.lab import copy_course
from gofish.hosts.jupyter import lab_extension
from gofish.hosts.jupyter.lab_extension import shipped_cells


def test_every_cell_of_ours_may_run_but_the_races_and_what_needs_an_extra(tmp_path):
    ours = {c["source"] for page in PAGES for c in cells(page) if c["cell_type"] == "code"}
    left = ours - set(shipped_cells(tmp_path))
    assert left
    assert left == {source for source in ours if "tournament(" in source or "pandas" in source}


def test_the_list_follows_the_notebooks_unless_a_learner_can_edit_them(tmp_path, monkeypatch):
    course = tmp_path / "notebooks"
    course.mkdir()
    (course / "new.ipynb").write_text('{"cells": [{"cell_type": "code", "source": ["1", "+1"]}]}')
    (course / "broken.ipynb").write_text("{")
    monkeypatch.setattr(lab_extension, "course_folder", lambda: course)
    assert shipped_cells(tmp_path / "my-gofish") == ["1+1"]
    assert shipped_cells(course) == []


def test_plain_voila_leaves_out_the_cells_for_jupyterlab(tmp_path):
    """In a learner's copy, which has the same settings as the checkout."""
    copy_course(tmp_path)
    assert (tmp_path / "voila.json").read_bytes() == (FOLDER.parent / "voila.json").read_bytes()
    port = free_port()
    command = [sys.executable, "-m", "voila", ".", "--no-browser", f"--port={port}"]
    env = os.environ | {"PYTHONPATH": str(FOLDER.parent)}
    voila = subprocess.Popen([*command, "--Voila.ip=127.0.0.1"], cwd=tmp_path, env=env)
    try:
        wait_until(lambda: listening(port), 90)
        url = f"http://127.0.0.1:{port}/voila/render/01-deal.ipynb"
        html = build_opener(ProxyHandler({})).open(url).read().decode()
    finally:
        stop(voila)
    assert "widget-view+json" in html
    assert "Run All" not in html
    assert "Not tried yet" not in html
