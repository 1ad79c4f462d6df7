"""Every check and test, as `python3 start.py test` runs them. Arguments go on to pytest."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
from browser.harness import installed_browser
from scripts import SOURCES, TESTS
from small_host import INSTALL, PACKAGES

ROOT = Path(__file__).resolve().parents[1]
PYTHON = [sys.executable, "-m"]
PROGRAMS = Path(sysconfig.get_path("scripts"))
WORKERS = min((os.cpu_count() or 1) + 1, 4)  # One more than the cores, since tests also wait.
LOWEST_PRIORITY = psutil.IDLE_PRIORITY_CLASS if sys.platform == "win32" else 19
NO_DENO = sys.platform == "win32" and platform.machine() == "ARM64"

CHECKS = {
    "ruff check": [*PYTHON, "ruff", "check"],
    "ruff format": [*PYTHON, "ruff", "format", "--check"],
    "mypy": [*PYTHON, "mypy"],
    "mypy as on Windows": [*PYTHON, "mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32"],
    "mypy as on macOS": [*PYTHON, "mypy", "--platform=darwin", "--cache-dir=.mypy_cache/darwin"],
    "import-linter": [PROGRAMS / "lint-imports"],
    "deno lint": [PROGRAMS / "deno", "lint", *SOURCES, *TESTS],
    "deno fmt": [PROGRAMS / "deno", "fmt", "--check", *SOURCES, *TESTS],
    "deno check": [PROGRAMS / "deno", "check", *SOURCES],
    "deno test": [PROGRAMS / "deno", "test", "--no-check", "--allow-read=.", *TESTS],
}
# conftest.py makes the groups. They go in order, so the long ones start early.
PYTEST = [
    *PYTHON,
    "pytest",
    "--nbval-lax",
    "--nbval-current-env",
    f"-n{WORKERS}",
    "--dist=loadgroup",
    "--no-loadscope-reorder",
]


def succeeds(command, output=None, priority=None):
    # Without PYTHONUTF8, Windows reads files and writes to pipes in its local code page.
    env = {**os.environ, "DENO_NO_UPDATE_CHECK": "1", "PYTHONUTF8": "1"}
    try:
        process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=output, stderr=output)
    except OSError as error:
        print(f"{command[0]} could not be run: {error}", file=output)
        return False
    with process:
        if priority:
            with suppress(psutil.Error):  # It may have ended already.
                psutil.Process(process.pid).nice(priority)
        return process.wait() == 0


def check(name):
    """Runs in the time that the tests leave idle, and speaks up at once if it fails."""
    if NO_DENO and PROGRAMS / "deno" in CHECKS[name]:
        return "skipped, as Deno has no wheel for Windows on ARM"
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        if succeeds(CHECKS[name], output, LOWEST_PRIORITY):
            return "passed"
        output.seek(0)
        print(f"\n== {name}\n{output.read()}")
        return "failed"


def get_a_browser():
    if installed_browser() or succeeds([*PYTHON, "playwright", "install", "chromium"]):
        return True
    if sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0:
        succeeds(["apt-get", "update"])
        if succeeds(["apt-get", "install", "--yes", "--no-install-recommends", "chromium"]):
            return True
    print("The browser tests will fail: install Chrome or Chromium, or set GOFISH_BROWSER.")
    return False


def get_the_runtime():
    """Fill the cache, since the site's tests may not ask a registry."""
    code = "from gofish.hosts.site.build import editor, runtime; "
    code += "runtime.python_files(); editor.editor_files()"
    if succeeds([sys.executable, "-c", code]):
        return True
    print("The site's tests will fail: they need Pyodide and CodeMirror.")
    return False


def main(arguments):
    sys.stdout.reconfigure(line_buffering=True, errors="replace")
    start = time.monotonic()
    failed = [] if get_a_browser() else ["getting a browser"]
    failed += [] if get_the_runtime() else ["getting the site's runtime"]
    failed += [] if PACKAGES.is_dir() or succeeds(INSTALL) else ["getting a small host's packages"]
    # Under PYTHONDONTWRITEBYTECODE, each of hundreds of processes would compile the package again.
    compileall.compile_dir(ROOT / "gofish", quiet=2)
    with ThreadPoolExecutor(WORKERS) as pool:
        results = pool.map(check, CHECKS)
        failed += [] if succeeds([*PYTEST, "-ra", *arguments]) else ["pytest, nbval and Playwright"]
        for name, result in zip(CHECKS, results, strict=True):
            print(f"{name}: {result}")
            failed += [name] if result == "failed" else []
    verdict = f"FAILED: {'; '.join(failed)}" if failed else "Everything passed"
    print(f"\n{verdict} ({time.monotonic() - start:.0f} s).")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
