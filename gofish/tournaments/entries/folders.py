"""What is in a pupil's folder: which file is the player, and a copy of the rest for it to use."""

import re
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gofish.files import read_text
from gofish.tournaments.entries.loading import source_of

MOST_FILES, MOST_MEGABYTES = 2000, 50  # in an entry's copy of its folder
_NOT_THEIRS = ("node_modules", "desktop.ini", "Thumbs.db")
_MY_PLAYER = re.compile(r"(?m)^\s*(def +my_player\b|my_player *=|from .* import .*\bmy_player\b)")
_ANY_PLAYER = re.compile(r"def +\w+ *\(\s*view\b[^,]*,\s*rng\b")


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
        if path.is_dir():
            paths += [*children(path), path / "__init__.py"]
        elif path.is_file():
            yield path


def imported(paths: Collection[Path]) -> set[Path]:
    """The helpers among some files and folders. A classmate's player is never one."""
    texts = {path: _text(path) for path in paths if is_code(path)}
    imports = [
        (path, {*re.findall(r"\w+", " ".join(re.findall(r"(?m)^\s*(?:from|import) .*", text)))})
        for path, text in texts.items()
    ]
    return {
        path
        for path in paths
        if any(
            path.stem in names and user != path and user.parent in path.parents
            for user, names in imports
        )
        and not _MY_PLAYER.search(texts.get(path, ""))
        and not (path.stem in sys.stdlib_module_names and _ANY_PLAYER.search(texts.get(path, "")))
    }


def players_in(folder: Path) -> list[Path]:
    """The files with a player. If none has one, then the likeliest, whose row will say why not."""
    texts = {file: _text(file) for file in walk(folder) if is_code(file)}
    helpers = imported(texts)
    for pattern in (_MY_PLAYER, _ANY_PLAYER):
        files = [file for file, text in texts.items() if pattern.search(text)]
        if files := [file for file in files if file not in helpers] or files:
            return files
    return sorted(texts, key=lambda file: file in helpers)[:1]


def copy_folder(folder: Path, file: Path, to: Path) -> Path:
    """Copy the code first, and then as much else as there is room for. Returns `file`'s copy."""
    room = MOST_MEGABYTES * 1_000_000
    for path in sorted({file, *walk(folder)}, key=lambda p: (p != file, p.suffix != ".py", p)):
        with suppress(OSError):  # Loading says so, if it matters.
            if (size := path.stat().st_size) <= room or path == file:
                copy = to / path.relative_to(folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
                room -= size
    return to / file.relative_to(folder)


def _text(file: Path) -> str:
    try:
        return source_of(file, read_text(file))
    except (OSError, ValueError):
        return ""
