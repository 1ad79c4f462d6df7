"""The ways to install: start.py, conda's environment, and the wheel."""

import ast
import contextlib
import importlib.util
import os
import re
import shutil
import socket
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from jupyter_server.extension.config import ExtensionConfigManager
from jupyterlab_server.config import get_federated_extensions
from packaging.utils import canonicalize_name

from gofish.pages.names import notebooks_in

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EVERYWHERE = [line for line in PROJECT["dependencies"] if ";" not in line]


def load(file):
    spec = importlib.util.spec_from_file_location(file.stem, file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_the_conda_environment_agrees_with_the_project():
    lines = re.findall(r"- (\S+[<>=]\S+)", (ROOT / "environment.yml").read_text())
    testing = PROJECT["optional-dependencies"]["test"]
    runners = [line for line in testing if line.startswith(("pytest>", "nbval>"))]
    assert set(lines) == {f"python{PROJECT['requires-python']}", *EVERYWHERE, *runners}


def imported_packages():
    for source in (ROOT / "gofish").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.split(".")[0]


def test_every_package_that_we_import_is_declared_with_both_bounds():
    bounded = (re.fullmatch(r"([\w-]+)>=[\d.]+,<[\d.]+", line) for line in EVERYWHERE)
    declared = {canonicalize_name(match[1]) for match in bounded if match}
    providers = packages_distributions()
    outside = {*imported_packages()} - {"gofish", *sys.stdlib_module_names}
    assert "voila" in outside
    assert {
        name
        for name in outside
        if declared.isdisjoint(map(canonicalize_name, providers.get(name, [])))
    } == set()


def test_the_wheel_carries_the_notebooks_templates_scripts_and_licence(tmp_path):
    with contextlib.chdir(ROOT):
        wheel = load(ROOT / "tools" / "backend.py").build_wheel(str(tmp_path))
    shutil.unpack_archive(tmp_path / wheel, tmp_path / "site", "zip")
    [about] = (tmp_path / "site").glob("*.dist-info")
    assert "License-Expression: MIT" in (about / "METADATA").read_text(encoding="utf-8")
    assert (about / "licenses" / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    for source in (ROOT / "gofish").rglob("*.*"):
        if source.suffix in (".py", ".js", ".css", ".html", ".svg"):
            assert (tmp_path / "site" / source.relative_to(ROOT)).is_file()

    # Run from the unpacked wheel, which comes first on the path.
    code = "from gofish.pages.notebooks import course_folder; print(course_folder())"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path / "site", text=True)
    assert Path(found.strip()).samefile(tmp_path / "site" / "gofish" / "notebooks")
    assert notebooks_in(Path(found.strip())) == notebooks_in(ROOT / "notebooks")


@pytest.fixture
def checkout(tmp_path):
    """What installs the project, around a package that only says where it is."""
    folder = tmp_path / "Zoë's Łódź"
    shutil.copytree(ROOT / "tools", folder / "tools")
    for name in ("start.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "gofish/web/lab", folder / "gofish/web/lab")
    shutil.copytree(ROOT / "gofish/hosts/jupyter", folder / "gofish/hosts/jupyter")
    (folder / "gofish" / "__init__.py").write_text("WORD = 'checkout'")
    (folder / "gofish" / "__main__.py").write_text("import random, gofish; print(gofish.WORD)")
    return folder


@pytest.fixture
def start(checkout):
    """start.py, with its installations only recorded. pip says each of `start.answers` in turn."""
    start = load(checkout / "start.py")
    start.installs, start.answers = [], []
    start.LONGEST_ENVIRONMENT = 1000  # to keep out of the real home folder

    def failure(*command, **_):
        start.environment().mkdir(parents=True, exist_ok=True)
        if "install" not in command:
            return ""
        start.installs.append(command[-3:])
        return start.answers.pop(0) if start.answers else ""

    start.failure = failure
    return start


@pytest.fixture
def python(start, checkout, tmp_path):
    """The Python of an environment that is set up, on a system that skips every .pth file."""
    python = start.set_up()
    venv.create(start.environment(), symlinks=os.name != "nt")
    [packages] = start.environment().glob("**/site-packages")
    (packages / "pip.py").touch()
    wheel = load(checkout / "tools" / "backend.py").build_editable(str(tmp_path))
    shutil.unpack_archive(tmp_path / wheel, packages, "zip")
    for skipped in packages.glob("*.pth"):
        skipped.unlink()
    return python


def test_any_process_of_the_environment_sees_the_checkout_as_it_is_now(python, checkout, tmp_path):
    command = [python, "-I", "-m", "gofish"]
    assert subprocess.check_output(command, cwd=tmp_path).strip() == b"checkout"
    (checkout / "gofish" / "__init__.py").write_text("WORD = 'edited'")
    assert subprocess.check_output(command, cwd=tmp_path).strip() == b"edited"


def test_an_editable_install_gives_any_jupyter_the_extension(checkout, tmp_path):
    wheel = load(checkout / "tools" / "backend.py").build_editable(str(tmp_path))
    shutil.unpack_archive(tmp_path / wheel, tmp_path / "wheel", "zip")
    [prefix] = (tmp_path / "wheel").glob("*.data/data")
    [extension] = get_federated_extensions([prefix / "share/jupyter/labextensions"]).values()
    assert extension["version"] == PROJECT["version"]
    assert Path(extension["ext_path"], extension["jupyterlab"]["_build"]["load"]).is_file()
    settings = ExtensionConfigManager(read_config_path=[str(prefix / "etc/jupyter")])
    assert settings.enabled("gofish.hosts.jupyter.lab_extension")


def test_start_ignores_the_working_folder_and_pythonpath(start, python, checkout, tmp_path):
    if os.name == "nt" and load(checkout / "start.py").environment() != start.environment():
        pytest.skip("the temporary folder is too deep for .venv")
    (tmp_path / "gofish.py").write_text("print('my own game')")
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    said = subprocess.check_output([sys.executable, checkout / "start.py"], cwd=tmp_path, env=env)
    assert said.strip() == b"checkout"


def test_start_installs_only_when_something_is_missing(start):
    for extra in ("", "", "test", "test", "", "data"):
        start.set_up(extra)
    assert [project for *_, project in start.installs] == [".", ".[test]"]
    (start.HERE / "pyproject.toml").write_text("changed")
    start.set_up()
    assert [project for *_, project in start.installs] == [".", ".[test]", "."]


def test_start_compiles_only_when_wheels_will_not_do(start):
    start.answers = ["ERROR: No matching distribution found for pyyaml"]
    start.set_up()
    assert [way for way, *_ in start.installs] == ["--only-binary=:all:", "--prefer-binary"]


def test_a_deep_windows_folder_keeps_its_packages_in_the_home_folder(checkout, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path("/Users/A. Teacher"))
    start, found = load(checkout / "start.py"), set()
    start.WINDOWS = True
    packages = Path(pytest.__file__).parents[1]
    longest = max(len(str(file.relative_to(packages))) for file in packages.rglob("*"))
    for depth in range(1, 200):
        start.HERE = Path("/" + "x" * depth)
        assert len(str(start.environment() / "Lib" / "site-packages")) + 1 + longest <= 259
        found.add(start.environment())
    assert len(found) == 199
    assert Path("/x/.venv") in found


BLIP = "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError'\n"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 112] Espace insuffisant sur le disque", "disk is full"),
        ("OSError: [Errno 13] Permission denied: 'lib'", "Permission was refused"),
        ("OSError: [WinError 5] Zugriff verweigert", "Permission was refused"),
        ("OSError: [WinError 32] The process cannot access the file", "in use"),
        ("HINT: this system does not have Windows Long Path support enabled", "path is too long"),
        ("ERROR: Failed building wheel for pyyaml", "no ready-made build"),
        ("Retry(total=0) [SSL: CERTIFICATE_VERIFY_FAILED]", "certificate was refused"),
        ("Something new", "lines above say why"),
    ],
)
def test_a_failed_installation_names_its_cause_and_is_tried_again(start, said, cause):
    start.answers = [BLIP + said]
    with pytest.raises(SystemExit, match=cause) as stop:
        start.set_up()
    assert said in stop.value.code
    assert "internet" not in stop.value.code
    start.set_up()
    assert len(start.installs) == 2


def test_a_command_is_quiet_unless_it_fails(checkout, capfd):
    failure = load(checkout / "start.py").failure
    assert failure(sys.executable, "-c", "print('chatter')") == ""
    assert failure(sys.executable, "-c", "raise SystemExit('\\u0141')") == "Ł"
    assert failure(sys.executable, "-c", "raise SystemExit(3)") == "Exit status 3."
    assert failure(checkout / "missing")
    assert "".join(capfd.readouterr()).strip(".") == ""


def test_a_disk_that_fills_while_pip_is_added_is_named(checkout):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    done = subprocess.run(
        [sys.executable, "-B", checkout / "start.py"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
    )
    assert b"The disk is full" in done.stderr.splitlines()[-1]


def test_real_pip_with_no_network_blames_the_network(checkout, tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "1", "PIP_TIMEOUT": "2", "no_proxy": "*"}
    env |= {"PYTHONIOENCODING": "ascii", "USERPROFILE": str(tmp_path)}
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env["PIP_INDEX_URL"] = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        done = subprocess.run([sys.executable, checkout / "start.py"], env=env, capture_output=True)
    assert done.returncode == 1
    assert b"Check the internet connection" in done.stderr.splitlines()[-1]
