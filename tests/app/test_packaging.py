"""The ways to install: start.py, conda's environment, and the wheel."""

import importlib.util
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from gofish.app.pages import notebooks_in

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_conda_environment_agrees_with_the_project():
    lines = re.findall(r"- (\S+[<>=]\S+)", (ROOT / "environment.yml").read_text())
    listed = {line.replace("matplotlib-base", "matplotlib") for line in lines}
    assert listed == {f"python{PROJECT['requires-python']}", *PROJECT["dependencies"]}


def test_the_wheel_carries_the_notebooks_templates_and_scripts(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    for source in (ROOT / "gofish").rglob("*.*"):
        if source.suffix in (".py", ".js", ".css", ".html", ".svg"):
            assert (tmp_path / "site" / source.relative_to(ROOT)).is_file()

    # Run from the unpacked wheel, which comes first on the path.
    code = "from gofish.app.pages import course_folder; print(course_folder())"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path / "site", text=True)
    assert Path(found.strip()).samefile(tmp_path / "site" / "gofish" / "notebooks")
    assert notebooks_in(Path(found.strip())) == notebooks_in(ROOT / "notebooks")


@pytest.fixture
def start(tmp_path):
    """start.py in a folder of its own, with the commands that it would run only recorded."""
    for name in ("start.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    start = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(start)
    start.installs, start.online = [], True

    def succeeds(*command):
        start.ENVIRONMENT.mkdir(exist_ok=True)
        if "install" in command:
            start.installs.append(command[-1])
            return start.online
        return True

    start.succeeds = succeeds
    return start


def test_start_installs_only_when_something_is_missing(start):
    for testing in (False, False, True, True, False):
        start.set_up(testing)
    assert start.installs == [".", ".[test]"]
    (start.HERE / "pyproject.toml").write_text("changed")
    start.set_up(False)
    assert start.installs == [".", ".[test]", "."]


def test_start_tries_again_after_a_failed_installation(start):
    start.online = False
    with pytest.raises(SystemExit, match="Check the internet connection"):
        start.set_up(False)
    start.online = True
    start.set_up(False)
    assert start.installs == [".", "."]
