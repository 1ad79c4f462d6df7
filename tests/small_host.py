"""The few packages of a small notebook host. tests/run.py fetches them, since no test may."""

import sys
from pathlib import Path

PACKAGES = Path(sys.prefix, "small-host")
WANTED = ["ipykernel==6.17.1", "tornado==6.4.2", "ipython<9", "ipywidgets", "anywidget"]
INSTALL = [sys.executable, "-m", "pip", "install", "--quiet", "--target", PACKAGES, *WANTED]
INSTALL += ["--disable-pip-version-check", "--no-warn-conflicts", "--root-user-action=ignore"]
