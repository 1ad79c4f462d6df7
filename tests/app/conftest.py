import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest
from app.sample import write_course
from app.socket_limits import LIKE_WINDOWS
from browser.harness import running
from nbformat import write
from nbformat.v4 import new_markdown_cell, new_notebook


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("app"))
    write(new_notebook(cells=[new_markdown_cell("# Projector")]), course / "more/projector.ipynb")
    return course


@pytest.fixture(scope="session")
def shared(course):
    """The app for a class: under a prefix, and with the limits that Windows has on sockets."""
    options = ["--share", "--host=127.0.0.1", "--base-url=/school/", "--notebooks", course]
    with running("app", *options, env=LIKE_WINDOWS) as server:
        server.home, server.kind, server.teacher = f"{server.url}/school/", "shared", None
        yield server


@pytest.fixture(scope="session")
def public(course):
    """A demo under an awkward prefix. It has room for three pages, so tests close theirs."""
    options = ["--public", "--base-url=go.fish/o%27brien", "--max-pages=3", "--notebooks", course]
    with running("app", *options, "--embed-in=School.example/maths?page=1") as server:
        server.home, server.kind = f"{server.url}/go.fish/o%27brien/", "public"
        yield server


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run an `async def` test in a thread, since Playwright may own this thread's event loop."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, test(**arguments)).result()
    return True
