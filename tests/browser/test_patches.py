"""What web/frame/patches.js takes for granted in other people's scripts.

When a new release fails one of these, read the patch that it names: change it, or take it out.
"""

import re

import pytest
from browser.playing import address, ask, game_table, settled
from playwright.sync_api import expect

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


def test_the_chunks_come_as_one_file_but_for_the_widget_managers(voila, open_page):
    page = open_page(address(voila, "07-play"))
    game_table(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    chunks = [url for url in fetched if re.search(r"/\d+\.\w+\.js", url)]
    assert [url for url in chunks if MANAGER not in url] == []


def test_modules_come_at_once_and_may_come_after_voila_on_an_old_browser(voila, new_page):
    page, held = new_page("about:blank"), []
    page.add_init_script("delete AbortSignal.any")
    own = r"/(course|loading|kernel|patches|abort-signal)\.js"
    page.route(re.compile(own), lambda route: held.append(route))
    with page.expect_request_finished(lambda request: request.url.endswith("/jupyter.js")):
        page.goto(address(voila, "07-play"), wait_until="domcontentloaded")
    assert len(held) == 5  # None has come, so none was found by way of another.
    for route in held:
        route.continue_()
    table = game_table(page)
    settled(table)
    ask(table)
    expect(table).not_to_have_attribute("data-move", "0")
