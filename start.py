"""Set Go Fish up in a private environment, the first time, and start it.

python3 start.py          the course, in your browser
python3 start.py lab      the notebooks; with --data, pandas and matplotlib too
python3 start.py test     every check and test
python3 start.py site F   the course as a web site, in the folder F
python3 start.py new N    a lesson of your own, with the name N
python3 start.py ...      anything else goes to the `gofish` command; try --help
"""

from __future__ import annotations

import hashlib
import io
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

HERE = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
# Windows stops at 259 characters, and the longest installed path adds about 160 to the folder's.
LONGEST_ENVIRONMENT = 85

# What pip or venv says, and what it means. The first match counts.
CAUSES = {
    r"Errno 28\]|WinError 112\]|No space left|quota exceeded|File too large": (
        "The disk is full. Free about 1 GB, and run this again."
    ),
    r"Long Path support|WinError 206\]|File name too long": (
        "A file's path is too long. Move this folder nearer the top of the disk."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The download's certificate was refused. Check this computer's date. If the network "
        "inspects traffic, set PIP_CERT to its certificate's file, or use another network."
    ),
    r"Retry\(total=0|Max retries exceeded|ReadTimeoutError:|IncompleteRead|incomplete-download": (
        "The packages could not be downloaded. Check the internet connection, and run this again."
    ),
    r"WinError 32\]": "A file is in use. Close any other copy of Go Fish, and run this again.",
    r"Errno (1|13|30)\]|WinError (5|1260)\]": (
        "Permission was refused. Move this folder to where you may write files and run programs."
    ),
    r"named ensurepip": "This Python lacks venv. On Debian or Ubuntu, install python3-venv.",
    r"(?i)failed (building|to build)|metadata-generation-failed|build wheel did not run": (
        "A package has no ready-made build for this Python on this computer, and could not be "
        "compiled. Try a 64-bit Python, from 3.12 to 3.14."
    ),
}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def environment() -> Path:
    """Where the packages go: `.venv`, unless Windows would find their paths too long there."""
    if WINDOWS and len(str(HERE / ".venv")) > LONGEST_ENVIRONMENT:
        return Path.home() / ".gofish" / digest(os.fsencode(HERE))
    return HERE / ".venv"


def failure(*command: str | Path, dots: bool = True) -> str:
    """Run a command, showing only dots. If it fails, return what it said."""
    with_utf8 = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    try:
        process = subprocess.Popen(
            command, cwd=HERE, env=with_utf8, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        return str(error)
    with process:
        while True:
            try:
                said = process.communicate(timeout=3)[0].decode("utf-8", "replace").strip()
            except subprocess.TimeoutExpired:
                print("." * dots, end="", flush=True)
            else:
                return (said or f"Exit status {process.returncode}.") if process.returncode else ""


def cause_of(said: str) -> str:
    return next((cause for sign, cause in CAUSES.items() if re.search(sign, said)), "")


def give_up(said: str) -> NoReturn:
    sys.exit(f"\n{said}\n\nSetting up failed. {cause_of(said) or 'The lines above say why.'}")


def set_up(extra: str = "") -> Path:
    """Install the project and an extra, unless this very recipe is there. Return its Python."""
    folder = environment()
    python = folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
    recipe = b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "tools/backend.py"))
    # A receipt is an empty file whose name says it all, so it can't be half written.
    receipt = folder / f"installed-{digest(recipe + os.fsencode(HERE))}"
    # The tests' installation holds all that the others hold.
    enough = [f"{receipt.name}.{extra}", f"{receipt.name}.test"] if extra else [f"{receipt.name}*"]
    usable = (folder / "made").exists() and not failure(python, "-c", "import pip", dots=False)
    if usable and any(found for pattern in enough for found in folder.glob(pattern)):
        return python

    print(f"Setting up in {folder}\nThis needs the internet, and takes a few minutes, once.")
    print("Installing...", end="", flush=True)
    if not usable:
        # In two steps, because venv keeps to itself why adding pip failed.
        said = failure(sys.executable, "-m", "venv", "--clear", "--without-pip", folder)
        said = said or failure(python, "-Im", "ensurepip", "--default-pip")
        if said:
            give_up(said)
        (folder / "made").touch()
    for old in folder.glob("installed-*"):
        if old.stem != receipt.name:
            old.unlink()
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--no-user")
    project = ("--editable", f".[{extra}]" if extra else ".")
    said = failure(python, *pip, "--only-binary=:all:", *project)
    if re.search("No matching distribution|ResolutionImpossible", said) and not cause_of(said):
        # Wheels alone won't do here, but there may be a compiler.
        said = failure(python, *pip, "--prefer-binary", *project)
    if said:
        give_up(said)
    receipt.with_suffix(extra and f".{extra}").touch()
    print(" done.", flush=True)
    return python


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Go Fish needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Its encoding may lack a folder's letters.
    for name in ("PYTHONPATH", "PYTHONHOME"):  # They would put other packages before ours.
        os.environ.pop(name, None)
    testing = words[:1] == ["test"]
    try:
        # With --runtime there may be no network, and the build can do without Deno.
        offline = any(word.startswith("--r") for word in words)
        extras = {
            "test": testing,
            "site": words[:1] == ["site"] and not offline,
            "data": words[:1] == ["lab"] and "--data" in words,
        }
        python = set_up(next((name for name in extras if extras[name]), ""))
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")
    except OSError as error:
        give_up(str(error))
    words = [word for word in words if not (extras["data"] and word == "--data")]
    # With -P, a learner's own gofish.py or random.py in the working folder hides nothing.
    program = [str(HERE / "tests" / "run.py")] if testing else ["-P", "-m", "gofish"]
    command = [str(python), *program, *(words[1:] if testing else words)]
    if not WINDOWS:
        os.execv(python, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program, which tidies up.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
