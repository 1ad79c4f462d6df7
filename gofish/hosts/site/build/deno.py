"""Finding and running Deno, which fetches npm's packages and runs Pyodide during a build."""

import os
import platform
import subprocess
import sys
import sysconfig
from contextlib import suppress
from functools import cache
from pathlib import Path
from shutil import rmtree

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import cache_folder, scratch

REQUIREMENT = "deno>=2.9,<3"
PROGRAM = "deno.exe" if os.name == "nt" else "deno"
SCRIPTS = Path(__file__).resolve().parents[3] / "web" / "site" / "build"


class NoDeno(CommandError):
    """There is no Deno here, and pip could not get one."""


def deno(*arguments: str, folder: Path) -> str:
    """Run Deno in a folder. If it fails, return what it said."""
    found = _find()
    if isinstance(found, str):
        raise NoDeno(found)
    settings = {"DENO_TLS_CA_STORE": "system,mozilla", **os.environ}
    settings |= {"DENO_DIR": str(folder / ".deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    return _failure([found, *arguments], folder, settings)


def script(name: str) -> dict[str, bytes]:
    """One of the build's scripts, as a file to put in a scratch folder."""
    return {"script.mjs": (SCRIPTS / name).read_bytes()}


def run_script(folder: Path, purpose: str) -> None:
    """Run the script in a scratch folder, where it has no network and no other files."""
    rights = ("--allow-read=.", "--allow-write=.", "--allow-env", "--no-prompt")
    if said := deno("run", "--no-config", "--no-remote", *rights, "script.mjs", folder=folder):
        raise CommandError(f"{said}\n\nDeno could not {purpose}. The lines above say why.")


@cache
def _find() -> Path | str:
    """The program, or why there is none."""
    fetched = cache_folder() / "deno" / PROGRAM
    for program in (Path(sysconfig.get_path("scripts"), PROGRAM), fetched):
        if not _failure([program, "--version"]):
            return program
    print("Getting Deno with pip, once...", flush=True)
    with scratch({}) as folder:
        pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
        pip += ["--no-user", "--only-binary=:all:", "--retries=1", f"--target={folder}"]
        if sys.platform == "win32" and platform.machine() == "ARM64":
            pip.append("--platform=win_amd64")  # There is no wheel for ARM, but Windows emulates.
        said = _failure([*pip, REQUIREMENT])
        for program in folder.glob(f"*/{PROGRAM}"):
            if not (said := _failure([program, "--version"])):
                rmtree(fetched.parent, ignore_errors=True)
                with suppress(FileExistsError):
                    program.parent.rename(fetched.parent)
                return fetched
    cause = said.rpartition("\n")[2].removeprefix("ERROR: ").rstrip(".")
    return f"Deno is not installed, and pip could not get one that runs ({cause})."


def _failure(
    command: list[str | Path], folder: Path | None = None, settings: dict[str, str] | None = None
) -> str:
    try:
        done = subprocess.run(
            command, cwd=folder, env=settings, stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError as error:
        return str(error)
    said = done.stderr.decode(errors="replace").strip()
    return (said or f"Exit status {done.returncode}.") if done.returncode else ""
