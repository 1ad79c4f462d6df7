"""Other ways into JupyterLab: from a wheel, as on JupyterHub and Binder, and in Spanish."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from browser.harness import free_port, listening, running, stop, wait_until
from browser.playing import button
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]


def test_a_wheel_brings_the_extension_with_no_settings_of_its_own(tmp_path, open_page):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    [prefix] = tmp_path.glob("site/*.data/data")
    home, port = tmp_path / "home", free_port()
    home.mkdir()
    env = {
        **dict.fromkeys(("HOME", "USERPROFILE"), str(home)),
        "PYTHONPATH": str(tmp_path / "site"),
        "JUPYTER_PATH": str(prefix / "share" / "jupyter"),
        "JUPYTER_CONFIG_PATH": str(prefix / "etc" / "jupyter"),
        "JUPYTER_TOKEN": "fish",
    }
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"),
        f"--config={ROOT / 'hosting' / 'jupyter_server_config.py'}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    server = subprocess.Popen(command, cwd=home, env=os.environ | env, stdin=subprocess.DEVNULL)
    try:
        wait_until(lambda: listening(port), 90)
        page = open_page("about:blank", size=(1366, 2000))
        page.add_init_script("delete AbortSignal.any")
        page.goto(f"http://127.0.0.1:{port}/lab/tree/my-gofish/00-start.ipynb?token=fish")
        expect(page.get_by_role("button", name="Ask for sevens")).to_be_visible()
        page.goto("about:blank")
    finally:
        stop(server)


def test_spanish_notebooks_start_by_themselves_in_jupyterlab(tmp_path, open_page):
    env = {
        "JUPYTER_TOKEN": "t",
        "JUPYTER_CONFIG_DIR": str(tmp_path),
        "JUPYTER_DATA_DIR": str(tmp_path),
    }
    with running("lab", tmp_path / "curso", "--lang=es", env=env) as server:
        page = open_page(f"{server.url}/lab/tree/00-start.ipynb?token=t&pace=instant")
        button(page, "Pedir sietes").click()
        expect(page.locator(".gofish-panel")).to_contain_text("¡Resuelto!")
        expect(page.locator(".stock")).to_contain_text("Mazo")
        page.goto("about:blank")
