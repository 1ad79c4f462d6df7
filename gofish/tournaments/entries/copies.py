"""The copy of its folder that an entry is given."""

import errno
import re
import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from gofish.tournaments.entries.folders import code_in, imports, walk

MOST_MEGABYTES = 50
SPARE_BYTES = 1_000_000  # of a shared folder's files that an entry does not name


def files_for(file: Path, folder: Path, others: Collection[Path]) -> list[Path]:
    """The entry first. If `others` are entries in its folder too, it has only its own share.

    That is whatever its code or its helpers name, and then the smallest of the files that are in
    nobody's entry, since a name may be worked out as it runs.
    """
    rest = sorted({*walk(folder)} - {file}, key=lambda path: (path.suffix != ".py", path))
    inside = folder.resolve()
    theirs = {
        _top(folder / other.relative_to(inside), file)
        for other in others
        if inside in other.parents
    }
    if not theirs:
        return [file, *rest]
    files = [file]
    for path in files:
        if path == file or path.suffix == ".py":
            code = code_in(path)
            modules = imports(code)
            for other in [*rest]:
                top = _top(other, file)
                is_module = top.stem in modules and other.suffix == ".py"
                if is_module or other.name in code or (top not in theirs and _is_quoted(top, code)):
                    files.append(other)
                    rest.remove(other)
    room = SPARE_BYTES
    for path in sorted((one for one in rest if _top(one, file) not in theirs), key=_size):
        if (room := room - _size(path)) >= 0:
            files.append(path)
    return files


def copy_files(files: Iterable[Path], folder: Path, to: Path) -> list[Path]:
    """As many as there is room for. It returns the rest."""
    room, lost = MOST_MEGABYTES * 1_000_000, []
    for path in files:
        if _size(path) > room:
            lost.append(path)
            continue
        try:
            copy = to / path.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            room -= _size(path)
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise
            lost.append(path)
    return lost


def _top(path: Path, file: Path) -> Path:
    """`path`, or the outermost folder that holds it and does not hold `file`."""
    return [one for one in (path, *path.parents) if one not in file.parents][-1]


def _is_quoted(path: Path, code: str) -> bool:
    """As `weights2.json` is by `f"weights{n}.json"`, and a folder by `"data/"`."""
    stem = path.stem.rstrip("0123456789") or path.stem
    return bool(re.search(rf"""["'/]{re.escape(stem)}["'/\\{{%*]""", code))


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0
