"""Start the product's servers and a browser, all on loopback."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from axe_playwright_python.sync_playwright import Axe

INSECURE_HOST = "school.test"  # It is loopback too, but a browser does not trust it.
LOOPBACK = ("127.0.0.1", "localhost", "::1", INSECURE_HOST)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# A test's page is gone before optimised code could repay its compiling, which on the site costs
# more than the test itself. Benchmarks leave this out.
SHORT_LIVED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-maglev --no-turbofan"
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    os.path.expandvars(r"%LOCALAPPDATA%\Google\Chrome\Application\chrome.exe"),
)
# A script for a page's start. Tests read layout and never pixels, which are slow to make.
UNPAINTED = """window.unpainted = new CSSStyleSheet();
unpainted.replaceSync("@media screen { html { opacity: 0 } }");
document.adoptedStyleSheets.push(unpainted);"""
VIOLATIONS = """async (within) => {
    unpainted.disabled = true;
    const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"] });
    unpainted.disabled = false;
    return violations;
}"""


def installed_browser():
    found = filter(None, map(shutil.which, BROWSERS))
    return os.environ.get("GOFISH_BROWSER") or next(found, None)


def launch(playwright, *flags):
    """Chrome or Chromium if one is installed, and otherwise Playwright's own.

    The headless shell is best, as it opens a page in less than half the time.
    """
    shell = "GOFISH_BROWSER" not in os.environ and shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or installed_browser(), args=[*QUIET, *flags]
    )


def watch(context):
    """A list that gathers every console error, and every request that would leave the machine."""
    faults = []

    def requested(url):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https", "ws", "wss") and parts.hostname not in LOOPBACK:
            faults.append(f"request off the machine: {url}")

    def logged(message):
        if message.type == "error":
            faults.append(f"console error: {message.text} ({message.location['url']})")

    # `launch` makes every other host unresolvable. Routing would do too, but turns caching off.
    context.on("requestfailed", lambda request: requested(request.url))
    context.on("page", lambda page: page.on("websocket", lambda ws: requested(ws.url)))
    context.on("console", logged)
    context.on("weberror", lambda error: faults.append(f"uncaught error: {error.error}"))
    return faults


def forgive(page, pattern):
    """The browser reports each failed request as a console error."""
    page.faults[:] = [fault for fault in page.faults if not re.search(pattern, fault)]


def assert_accessible(page, within=None):
    """Fail on any serious or critical axe-core finding in the page, or `within` a selector."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(VIOLATIONS, within)
    serious = [
        f"{finding['id']}: {node['target']} {node['failureSummary']}"
        for finding in found
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ]
    assert not serious, "\n".join(serious)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s"
        time.sleep(0.05)
    return value


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass
class Server:
    command: list
    env: dict
    port: int
    log: Path
    process: subprocess.Popen = None

    def start(self):
        with self.log.open("w") as file:
            self.process = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=file, stderr=file, env=self.env
            )
        wait_until(lambda: self.process.poll() is not None or listening(self.port), 90)
        assert self.process.poll() is None, self.output()

    @contextmanager
    def killed(self):
        """It has no time to tidy up. After the block it is there again, with the same data."""
        for process in (self.process, *self.family()):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        try:
            yield
        finally:
            self.start()

    @property
    def url(self):
        """The address, with no slash at its end."""
        return f"http://127.0.0.1:{self.port}"

    def page(self, name):
        return f"{self.url}/voila/render/{name}.ipynb"

    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def code(self):
        """The join code that `--share` announced."""
        return wait_until(lambda: re.search(r"The join code is (\w+)\.", self.output()))[1]

    @property
    def board(self):
        """The teacher's link that `--share` announced."""
        return wait_until(lambda: re.search(r"(http\S+board\?key=\w+)\s", self.output()))[1]

    def family(self):
        """The processes that the server has started: its kernels, and their helpers."""
        return psutil.Process(self.process.pid).children(recursive=True)


@contextmanager
def running(*arguments, env=None, echo=True, port=None):
    """`gofish ARGUMENTS` on a free port, and with no saved classes, until the block ends."""
    port = port or free_port()
    options = [*map(str, arguments), "--no-browser", f"--port={port}"]
    with tempfile.TemporaryDirectory() as folder:
        env = {**os.environ, "PYTHONUTF8": "1", "GOFISH_DATA": folder, **(env or {})}
        server = Server([sys.executable, "-m", "gofish", *options], env, port, Path(folder, "log"))
        try:
            server.start()
            yield server
        finally:
            stop(server.process)
            if echo:  # pytest shows it if the test fails
                print(server.output())


def stop(process):
    """End a process that a test started, and whatever it started in turn."""
    if process.poll() is not None:
        return
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        process.wait(15)
    for member in (process, *family):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


def alive(processes):
    """Those of the processes that have not ended."""
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living
