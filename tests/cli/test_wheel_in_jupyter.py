"""A wheel in a JupyterLab that is not ours, as on JupyterHub and Binder."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from browser.harness import free_port, listening, stop, wait_until
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).resolve().parents[2]
NAME = "gofish-notebooks"


def test_a_wheel_brings_the_extension_with_no_settings_of_its_own(tmp_path):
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

    def get(path):
        with build_opener(ProxyHandler({})).open(
            f"http://127.0.0.1:{port}{path}?token=fish"
        ) as got:
            return got.read().decode()

    server = subprocess.Popen(command, cwd=home, env=os.environ | env, stdin=subprocess.DEVNULL)
    try:
        wait_until(lambda: listening(port), 90)
        page = get("/lab/tree/my-gofish/00-start.ipynb")
        config = json.loads(re.search(r'id="jupyter-config-data".*?>(.*?)</script', page, re.S)[1])
        [ours] = [one for one in config["federated_extensions"] if one["name"] == NAME]
        assert "_JUPYTERLAB" in get(f"{config['fullLabextensionsUrl']}/{NAME}/{ours['load']}")
        assert "keepWork" in get("/gofish/web/work/lab.js")
        cells = json.loads(get("/api/contents/my-gofish/00-start.ipynb"))["content"]["cells"]
        code = {cell["source"] for cell in cells if cell["cell_type"] == "code"}
        assert code & {*config["gofishCells"]} == code != set()  # and so it starts by itself
    finally:
        stop(server)
