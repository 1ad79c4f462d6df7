"""What web/frame/patches.js takes for granted in other people's scripts.

When a new release fails one of these, read the patch that it names: change it, or take it out.
"""

import re

import pytest

from gofish.hosts.app.voila_compat.assets import Assets

IPYWIDGETS = "@jupyter-widgets/jupyterlab-manager/static"
MANAGER = "@voila-dashboards/widgets-manager8/static"
REASONS = [
    ("abort-signal.js", "anywidget/static", r"AbortSignal\.any\("),
    ("AbortSignal.timeout", "anywidget/static", r"timeout\(2000\).{0,120}Failed to initialize"),
    ("whenStarted", "voila", r"\.start\(\),window\.jupyterapp="),
    ("whenStarted", "voila", r'window\.addEventListener\("load",\(?async'),
    ("whenStarted", MANAGER, r"\.widgetManager=\w"),
    ("fetchStates", IPYWIDGETS, r"in time\"\),4e3\).{0,40}return this\._loadFromKernelModels\(\)"),
    ("fetchStates", IPYWIDGETS, r"async _loadFromKernel\(\)"),
    ("fetchStates", IPYWIDGETS, r"get restoredStatus\(\)"),
    ("draw", IPYWIDGETS, r"async get_model.{0,80}<2e3"),
    ("draw", MANAGER, r"createRenderer:\w+=>new \w+\.WidgetRenderer"),
    ("keepConnected", "voila", r'_username="",this\._reconnectLimit=7'),
    ("freeOnLeaving", MANAGER, r'"beforeunload".{0,200}voila/api/shutdown'),
    ("no-mathjax.js", "voila", r'"fullMathjaxUrl".{0,250}cdnjs'),
]


@pytest.fixture(scope="module")
def folders():
    return Assets().folders


@pytest.mark.parametrize(("patch", "folder", "pattern"), REASONS)
def test_a_patch_still_has_its_reason(folders, patch, folder, pattern):
    scripts = folders[folder].glob("*.js")
    found = any(re.search(pattern, file.read_text("utf-8"), re.DOTALL) for file in scripts)
    assert found, f"{folder} has changed under {patch}"
