"""Fixtures for the browser tests: the hosts, and pages that are watched for faults.

Most tests take `host` and `warm_page`: real screens in this process, in a page that stays open.
Only what a host itself does needs `voila`, `static` or `lab`, and a new profile from `open_page`.
"""

import os
import pickle
import secrets
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

import pytest
from browser import storage
from browser.harness import SHORT_LIVED, launch, running, wait_until, watch
from browser.hosting import BLANK, built, serving
from browser.in_process import joined, supply_python
from playwright.sync_api import expect, sync_playwright

from gofish.hosts.jupyter.work import FILE

PATIENCE_MS = int(os.environ.get("GOFISH_PATIENCE_MS", 60_000))  # less, to see a failure sooner
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def voila():
    with running("app") as server:
        yield server


@pytest.fixture(scope="session")
def site_build(tmp_path_factory, worker_id):
    """The course's site. The first worker that wants it builds it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site-build"
    try:
        folder.mkdir()
    except FileExistsError:
        wait_until((folder / "done").exists, 600)
        return pickle.loads((folder / "files").read_bytes())
    try:
        (folder / "files").write_bytes(pickle.dumps(files := built()))
    finally:
        (folder / "done").touch()
    return files


@pytest.fixture(scope="session")
def static(site_build):
    with serving(site_build) as site:
        yield site


@pytest.fixture(scope="session")
def host(site_build):
    with serving(joined(site_build)) as site:
        yield site


@dataclass
class Lab:
    address: str
    token: str
    folder: Path

    def url(self, notebook):
        """`notebook`, such as "01-deal.ipynb", in a workspace of its own."""
        workspace = secrets.token_hex(4)
        return f"{self.address}/lab/workspaces/{workspace}/tree/{notebook}?token={self.token}"


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    home, token = tmp_path_factory.mktemp("lab"), secrets.token_hex(16)
    env = {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": str(home), "JUPYTER_DATA_DIR": str(home)}
    with running("lab", home / "notebooks", env=env) as server:
        yield Lab(server.url, token, home / "notebooks")


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright, SHORT_LIVED)


def new_profile(chromium, touch, offline_copy=False, locale="en-GB"):
    """The first page of a new browser context, with the context's `faults`."""
    context = chromium.new_context(
        has_touch=touch,
        is_mobile=touch,
        locale=locale,
        service_workers="allow" if offline_copy else "block",
    )
    context.set_default_timeout(PATIENCE_MS)
    supply_python(context)
    faults = watch(context)
    page = context.new_page()
    page.faults = faults
    return page


def emulate(page, size=(1366, 768), dark=False, reduced_motion=False):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce" if reduced_motion else "no-preference",
    )


@pytest.fixture
def open_page(chromium):
    """Opens pages, each in a new profile. The test fails if `page.faults` is not empty."""
    opened = []

    def open_page(url, touch=False, offline_copy=False, locale="en-GB", script="", **display):
        opened.append(page := new_profile(chromium, touch, offline_copy, locale))
        emulate(page, **display)
        page.context.add_init_script(script)
        page.goto(url)
        return page

    yield open_page
    found = [fault for page in opened for fault in page.faults]
    for context in (page.context for page in opened):
        for page in context.pages:
            page.goto("about:blank")  # As a closing tab does, this frees the page's kernel.
        context.close()
    assert not found, "\n".join(found)


@pytest.fixture(scope="session")
def warm(chromium):
    """Gives the laptop's page or the phone's. Each lasts, with its cache and compiled scripts."""
    return cache(lambda touch: new_profile(chromium, touch))


@pytest.fixture
def warm_page(warm):
    """Like `open_page`, for a site in this process. Each call starts with nothing kept."""
    used = {}

    def reset(page):
        for tab in page.context.pages[1:]:
            tab.close()
        url, scripts = used.pop(page)
        scripts.detach()  # which takes its scripts with it
        page.goto(urljoin(url, BLANK))
        storage.clear(page)

    def warm_page(url, touch=False, script="", **display):
        if (page := warm(touch)) in used:
            reset(page)
        scripts = page.context.new_cdp_session(page)
        used[page] = url, scripts
        faults.append(page.faults)
        scripts.send("Page.enable")
        scripts.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        emulate(page, **display)
        page.goto(url)
        return page

    faults = []
    yield warm_page
    for page in list(used):
        reset(page)
    assert_none_and_clear(*faults)


@pytest.fixture
def lab_page(lab, warm):
    """Opens a notebook in a new tab of the laptop, which has JupyterLab's scripts in its cache."""
    first = warm(False)
    (lab.folder / FILE).unlink(missing_ok=True)

    def lab_page(notebook, script="", **display):
        page = first.context.new_page()
        page.faults = first.faults
        emulate(page, **display)
        page.add_init_script(script)
        page.goto(lab.url(notebook))
        return page

    yield lab_page
    for tab in first.context.pages[1:]:
        tab.close()
    assert_none_and_clear(first.faults)


def assert_none_and_clear(*lists):
    found = []
    for faults in lists:
        found += faults
        faults.clear()
    assert not found, "\n".join(found)
