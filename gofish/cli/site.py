"""`gofish site`: the course as static files, for any web host."""

import argparse
import shlex
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

from gofish.cli.options import add_language, user_path
from gofish.hosts.site.build import preview
from gofish.hosts.site.build.assemble import site_files
from gofish.hosts.site.build.editor import editor_files
from gofish.hosts.site.build.folder import check, publish
from gofish.hosts.site.build.licences import licence_files
from gofish.hosts.site.build.runtime import python_files
from gofish.pages.notebooks import chosen_course

PREVIEW = Path(preview.__file__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Where the site goes, and what it is made from."""
    add = parser.add_argument
    add(
        "folder", type=user_path, metavar="FOLDER", help="a new folder, or that of an earlier build"
    )
    add("--notebooks", type=user_path, metavar="DIR", help="use your own copy, from gofish lab")
    add(
        "--runtime",
        type=user_path,
        metavar="PATH",
        help="a copy of Pyodide, if there is no network",
    )
    add_language(
        parser, "hold only this language; give it again for more (default: all)", action="append"
    )


def run(args: argparse.Namespace) -> int:
    """Build all of the site before any of it is written."""
    check(args.folder)
    notebooks = chosen_course(args.notebooks)
    print("Getting Python ready for browsers. The first time takes a minute.", flush=True)
    python, editor = python_files(args.runtime), editor_files(args.runtime)
    print("Drawing the pages.", flush=True)
    files = site_files(notebooks, python, editor, licence_files(editor), args.lang or ())
    publish(args.folder, files | {PREVIEW.name: PREVIEW.read_bytes()})

    size = sum(map(len, files.values())) / 1e6
    sent = sum(len(zlib.compress(content)) for content in files.values()) / 1e6
    print(f"The site is in {args.folder.resolve()}")
    print(
        f"It has {len(files)} files: {size:.1f} MB, or {sent:.1f} MB from a host that compresses."
    )
    print("Copy that folder to any web host. To look at it here, run")
    print(f"  {_previewing(args.folder)}")
    return 0


def _previewing(folder: Path) -> str:
    script = str(folder.resolve() / PREVIEW.name)
    if sys.platform == "win32":  # A bare name, since PowerShell does not run a path in quotes.
        return subprocess.list2cmdline(["py" if shutil.which("py") else "python", script])
    return shlex.join(["python3" if shutil.which("python3") else sys.executable, script])
