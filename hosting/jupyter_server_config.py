"""One learner's Jupyter server, on JupyterHub or Binder: their own notebooks, and the app."""

import sys
from pathlib import Path

from gofish.cli.lab import copy_course

c = get_config()  # noqa: F821

copy_course(Path.home() / "my-gofish")
c.LabApp.default_url = "/lab/tree/my-gofish/00-start.ipynb"

# jupyter-server-proxy starts the app at .../gofish/ when it is first opened, behind the login.
c.ServerProxy.servers = {
    "gofish": {
        "command": [
            *(sys.executable, "-P", "-m", "gofish", "app", "--public", "--max-pages=10"),
            *("--port={port}", "--base-url={base_url}gofish/"),
        ],
        "absolute_url": True,
        "timeout": 60,
        "launcher_entry": {"title": "Go Fish"},
    }
}
