"""Fixtures for the browser tests: the hosts, and pages that are watched for faults.

Most tests take `host` and `warm_page`: real screens in this process, in a page that stays open.
Only what a host itself does needs `voila`, `school`, `static` or `lab`, each started once.
A new profile, from `new_page`, costs twice as much as a warm one.
"""

import json
import os
import pickle
import secrets
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from browser.harness import SHORT_LIVED, UNPAINTED, forgive, launch, running, wait_until, watch
from browser.hosting import built, serving
from browser.in_process import joined, supply_python
from browser.joining import School
from browser.jupyterlab import Lab
from browser.voices import STAND_IN
from i18n import pseudo
from playwright.sync_api import Error, expect, sync_playwright

from gofish.cli.main import main

PATIENCE_MS = int(os.environ.get("GOFISH_PATIENCE_MS", 60_000))  # less, to see a failure sooner
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def voila():
    with running("app") as server:
        yield server


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """The app for a class. It has a third language, and a lesson of the teacher's own."""
    course = f"--notebooks={tmp_path_factory.mktemp('shared')}"
    assert main(["new", "00a-more", course]) == 0
    languages = {"GOFISH_LANGUAGES": pseudo.folder()}
    with running("app", "--share", "--host=127.0.0.1", course, env=languages) as server:
        yield server


@pytest.fixture
def school(shared, open_page):
    """A new class, with its board open."""
    yield School(shared, open_page)
    assert "Traceback" not in shared.output()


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
    context.add_init_script(UNPAINTED)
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
def new_page(chromium):
    """Opens pages, each in a new profile. The test fails if `page.faults` is not empty."""
    opened = []

    def new_page(url, touch=False, offline_copy=False, locale="en-GB", script="", **display):
        opened.append(page := new_profile(chromium, touch, offline_copy, locale))
        emulate(page, **display)
        page.context.add_init_script(script)
        page.goto(url)
        return page

    yield new_page
    found = [fault for page in opened for fault in page.faults]
    for context in (page.context for page in opened):
        for page in context.pages:
            page.goto("about:blank")  # As a closing tab does, this frees the page's kernel.
        context.close()
    assert not found, "\n".join(found)


class Devices:
    """Profiles that last, with their caches and compiled scripts. Each is wiped after use."""

    def __init__(self, chromium):
        self._chromium, self._idle, self._lent = chromium, {False: [], True: []}, {}

    def lend(self, url, touch=False, script="", **display):
        page = self._idle[touch].pop() if self._idle[touch] else new_profile(self._chromium, touch)
        session = page.context.new_cdp_session(page)
        self._lent[page] = touch, urlsplit(url), session
        session.send("Page.enable")
        session.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        emulate(page, **display)
        page.goto(url)
        return page

    def take_back(self):
        faults = []
        while self._lent:
            page, (touch, url, session) = self._lent.popitem()
            for tab in page.context.pages[1:]:
                tab.close()
            with suppress(Error):  # A test may have blocked it.
                page.evaluate("sessionStorage.clear()")
            with page.expect_navigation():  # From inside, so that it keeps its process.
                page.evaluate("location.href = 'about:blank'")
            kept = {"origin": f"http://{url.netloc}", "storageTypes": "local_storage,indexeddb"}
            session.send("Storage.clearDataForOrigin", kept)
            session.detach()  # which takes its scripts with it
            page.context.clear_cookies()
            faults += page.faults
            page.faults.clear()
            self._idle[touch].append(page)
        assert not faults, "\n".join(faults)


@pytest.fixture(scope="session")
def devices(chromium):
    return Devices(chromium)


@pytest.fixture
def open_page(devices):
    """Like `new_page`, in warm profiles: another for each call. Add no routes or clocks to them."""
    yield devices.lend
    devices.take_back()


@pytest.fixture
def warm_page(devices, open_page):
    """One warm device, which each call starts with nothing kept."""
    return lambda url, **how: devices.take_back() or open_page(url, **how)


@pytest.fixture(scope="session")
def jupyterlab(tmp_path_factory, chromium):
    """Its page is slow to load, so one lasts. The browser lacks what Safari 16 lacks."""
    home, token = tmp_path_factory.mktemp("lab"), secrets.token_hex(16)
    settings = {"LabApp": {"expose_app_in_browser": True}}
    (home / "jupyter_lab_config.json").write_text(json.dumps(settings))
    env = {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": str(home), "JUPYTER_DATA_DIR": str(home)}
    with running("lab", home / "notebooks", env=env) as server:
        page = new_profile(chromium, touch=False)
        page.add_init_script(f"delete AbortSignal.any; {STAND_IN}")
        page.goto(f"{server.url}/lab/workspaces/tests?token={token}")
        yield Lab(page, home / "notebooks")
        page.context.close()


@pytest.fixture
def lab(jupyterlab):
    yield jupyterlab
    jupyterlab.close_all()
    jupyterlab.end_kernels()
    # JupyterLab logs these of a notebook that closes, or a widget that is cleared, as it loads.
    forgive(jupyterlab.page, "restore the debugger state|widget model not found")
    faults, jupyterlab.page.faults[:] = jupyterlab.page.faults[:], []
    assert not faults, "\n".join(faults)
