"""Set Go Fish up in a private environment, the first time, and start it.

python3 start.py          the course, in your browser
python3 start.py test     every check and test
python3 start.py ...      anything else goes to the `gofish` command; try --help
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.call(command, cwd=HERE) == 0
    except OSError:
        return False


def set_up(testing: bool) -> None:
    """Install the project, unless this very list of dependencies is installed here already."""
    recipe = (HERE / "pyproject.toml").read_bytes() + os.fsencode(HERE)
    receipt = ENVIRONMENT / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    usable = (ENVIRONMENT / "made").exists() and succeeds(PYTHON, "-c", "import pip")
    if usable and receipt.exists() and (receipt.read_text() == "test" or not testing):
        return

    print("Setting up. This needs the internet, and takes a few minutes, once.", flush=True)
    if not usable:
        if not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
            sys.exit(
                f"Python could not make its environment in {ENVIRONMENT}.\n"
                "Check that you can write there. On Debian or Ubuntu, install python3-venv."
            )
        (ENVIRONMENT / "made").touch()
    for old in ENVIRONMENT.glob("installed-*"):
        old.unlink()
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--editable")
    if not succeeds(PYTHON, *pip, ".[test]" if testing else "."):
        sys.exit("The installation failed. Check the internet connection, and run this again.")
    receipt.write_text("test" if testing else "app")


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Go Fish needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = words[:1] == ["test"]
    try:
        set_up(testing)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")
    program = [str(HERE / "tests" / "run.py"), *words[1:]] if testing else ["-m", "gofish", *words]
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *program])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program, which tidies up.
    return subprocess.call([PYTHON, *program])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
