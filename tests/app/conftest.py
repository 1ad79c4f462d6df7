import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest
from app.sample import write_course
from browser.harness import running


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("app"))


@pytest.fixture(scope="session")
def private(tmp_path_factory):
    """The app for one computer. Tests may edit its `course`, but for the game's page."""
    course = write_course(tmp_path_factory.mktemp("private"))
    with running("app", "--notebooks", course) as server:
        server.home, server.course = f"{server.url}/", course
        yield server


@pytest.fixture(scope="session")
def shared(course):
    """The app for a class."""
    with running("app", "--share", "--host=127.0.0.1", "--notebooks", course) as server:
        server.home = f"{server.url}/"
        yield server


@pytest.fixture(scope="session")
def public(course):
    """A demo under an awkward prefix. It has room for three pages, so tests close theirs."""
    options = ["--public", "--base-url=go.fish/o%27brien", "--max-pages=3", "--notebooks", course]
    with running("app", *options, "--embed-in=School.example/maths?page=1") as server:
        server.home = f"{server.url}/go.fish/o%27brien/"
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
