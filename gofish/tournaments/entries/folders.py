"""What is in a pupil's folder, and which file is the player."""

import re
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gofish.files import read_text
from gofish.tournaments.entries.limits import MOST_DEPTH
from gofish.tournaments.entries.source import ANY_PLAYER, MY_PLAYER, cells_of

MOST_FILES = 2000
_NOT_THEIRS = ("node_modules", "desktop.ini", "Thumbs.db")


def is_code(path: Path) -> bool:
    """Whether it is a `.py` file or a notebook."""
    return path.suffix.lower() in (".py", ".ipynb") and path.name[:2] != "__" and path.is_file()


def children(folder: Path) -> list[Path]:
    """What a person put in a folder, without what their programs did."""
    with suppress(OSError):
        return sorted(
            path
            for path in folder.iterdir()
            if not path.name.startswith((".", "__MACOSX", "__pycache__", "__init__", "~$"))
            and path.name not in _NOT_THEIRS
            and not (path / "pyvenv.cfg").exists()
        )
    return []


def walk(folder: Path) -> Iterator[Path]:
    """The first `MOST_FILES` things in and under a folder, nearest first, less the folders."""
    paths = [folder]
    for path in islice(paths, MOST_FILES):
        if path.is_dir() and len(path.parts) - len(folder.parts) <= MOST_DEPTH:
            paths += [*children(path), path / "__init__.py"]
        elif path.is_file():
            yield path


def imported(paths: Collection[Path]) -> set[Path]:
    """The helpers among some files and folders. A classmate's player is never one."""
    texts = {path: code_in(path) for path in paths if is_code(path)}
    uses = [(path, imports(text)) for path, text in texts.items()]
    return {
        path
        for path in paths
        if any(
            path.stem in names and user != path and user.parent in path.parents
            for user, names in uses
        )
        and not MY_PLAYER.search(texts.get(path, ""))
        and not (path.stem in sys.stdlib_module_names and ANY_PLAYER.search(texts.get(path, "")))
    }


def players_in(folder: Path) -> list[Path]:
    """The files with a player. If none has one, then the likeliest, whose row will say why not."""
    texts = {file: code_in(file) for file in walk(folder) if is_code(file)}
    helpers = imported(texts)
    for pattern in (MY_PLAYER, ANY_PLAYER):
        files = [file for file, text in texts.items() if pattern.search(text)]
        if files := [file for file in files if file not in helpers] or files:
            return files
    return sorted(texts, key=lambda file: file in helpers)[:1]


def code_in(file: Path) -> str:
    """All of it, or none if it can't be read."""
    try:
        return "\n".join(cell.code for cell in cells_of(file, read_text(file)))
    except (OSError, ValueError):
        return ""


def imports(code: str) -> set[str]:
    """Every word in its `import` and `%run` lines."""
    lines = re.findall(r"(?m)(?:^|[;:])[ \t]*(?:from|import|%run) .*", code)
    return {*re.findall(r"\w+", " ".join(lines))}
