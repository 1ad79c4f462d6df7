"""Every check and test, as `python3 start.py test` runs them. Arguments go on to pytest."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from browser.harness import installed_browser

ROOT = Path(__file__).resolve().parents[1]
PYTHON = [sys.executable, "-m"]
WORKERS = str(min(os.cpu_count() or 1, 4))

CHECKS = {
    "ruff check": [*PYTHON, "ruff", "check"],
    "ruff format": [*PYTHON, "ruff", "format", "--check"],
    "mypy": [*PYTHON, "mypy"],
    "import-linter": [str(Path(sysconfig.get_path("scripts"), "lint-imports"))],
}
# nbval runs a notebook's cells in order in one kernel, so each file stays with one worker.
PYTEST = [*PYTHON, "pytest", "--nbval-lax", "--nbval-current-env", "-n", WORKERS, "--dist=loadfile"]


def succeeds(command):
    return subprocess.call(command, cwd=ROOT) == 0


def get_a_browser():
    if installed_browser() or succeeds([*PYTHON, "playwright", "install", "chromium"]):
        return True
    if shutil.which("apt-get") and os.geteuid() == 0:
        succeeds(["apt-get", "update"])
        if succeeds(["apt-get", "install", "--yes", "--no-install-recommends", "chromium"]):
            return True
    print("The browser tests will fail: install Chrome or Chromium, or set GOFISH_BROWSER.")
    return False


def main(arguments):
    sys.stdout.reconfigure(line_buffering=True)
    start = time.monotonic()
    failed = [] if get_a_browser() else ["getting a browser"]
    steps = {**CHECKS, "pytest, nbval and Playwright": [*PYTEST, "-ra", *arguments]}
    for name, command in steps.items():
        print(f"\n== {name}")
        if not succeeds(command):
            failed.append(name)
    verdict = f"FAILED: {'; '.join(failed)}" if failed else "Everything passed"
    print(f"\n{verdict} ({time.monotonic() - start:.0f} s).")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
