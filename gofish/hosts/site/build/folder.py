"""Putting a built site in its folder, in place of the last one and of nothing else.

The new files are written to a hidden folder inside it, and then change places with the old ones.
That can be undone at any point: at once after a failure, or by the next build after a power cut.
"""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from gofish.errors import CommandError
from gofish.files import write_whole
from gofish.hosts.site.build.offline import listed_hashes

LIST = ".gofish-site.json"  # the files that the last build wrote, each with its SHA-256
WORK = ".gofish-building"
LEFT_ALONE = {".git", "CNAME", WORK}
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # what file managers leave behind
TRIES = 5  # On Windows, a virus scanner holds new files for a moment.


def check(folder: Path) -> None:
    """Refuse a folder where a build would replace anything but an earlier build."""
    with _explained(folder):
        if folder.is_symlink():
            raise CommandError(
                f"{folder} is a link. Name the folder that it leads to, or a new one."
            )
        there = next(one for one in (folder, *folder.absolute().parents) if os.path.lexists(one))
        if not there.is_dir():
            raise CommandError(f"{there} is a file, not a folder. Name a new folder.")
        if Path.cwd().resolve().is_relative_to(folder.resolve()):
            raise CommandError(
                f"You are working in {folder.resolve()}. Name a new folder, like site."
            )
        if not folder.exists():
            return
        _undo(folder)
        written = _written(folder)
        if others := sorted(_others(folder, folder, _ours(written))):
            raise CommandError(
                f"{folder} holds what `gofish site` did not put there: {_some(others)}. "
                "Nothing was changed. Move that away, or name a new folder."
            )
        if edited := [name for name, hash in written.items() if _is_edited(folder / name, hash)]:
            raise CommandError(
                f"A new build would undo the edits made in {folder} to {_some(edited)}. "
                "Nothing was changed. Move or delete what was edited, or name a new folder. "
                "For a change that lasts, edit the notebooks."
            )


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold these files. If that fails, it holds what it held."""
    check(folder)
    site = {**files, ".nojekyll": b""}  # or GitHub Pages would hide names that start with _
    site[LIST] = json.dumps({name: _hash(site[name]) for name in sorted(site)}, indent=0).encode()
    work = folder / WORK
    with _explained(folder):
        try:
            for name, content in site.items():
                (work / "new" / name).parent.mkdir(parents=True, exist_ok=True)
                (work / "new" / name).write_bytes(content)
            arriving = {*os.listdir(work / "new")} - LEFT_ALONE
            (work / "old").mkdir()
            for name in sorted({*os.listdir(folder)} - LEFT_ALONE):
                _move(folder / name, work / "old" / name)
            write_whole(work / "arriving", json.dumps(sorted(arriving)).encode())
            for name in sorted(arriving):
                _move(work / "new" / name, folder / name)
            _move(work / "old", work / "replaced")  # From here on, there is nothing to undo.
        finally:
            _undo(folder)


def _undo(folder: Path) -> None:
    """Put the last build back if a new one is only partly in place, and tidy up."""
    work = folder / WORK
    if work.is_symlink():
        raise CommandError(f"{work} is a link. Move it away, or name a new folder.")
    if (work / "old").is_dir():
        if (work / "arriving").exists():
            for name in {*json.loads((work / "arriving").read_bytes())} & {*os.listdir(folder)}:
                _move(folder / name, work / "new" / name)
            (work / "arriving").unlink()
        for name in os.listdir(work / "old"):
            _move(work / "old" / name, folder / name)
    with suppress(FileNotFoundError):
        shutil.rmtree(work)


def _move(source: Path, target: Path) -> None:
    for _ in range(TRIES - 1):
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(0.1)
    os.replace(source, target)


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written(folder: Path) -> dict[str, str]:
    """The last build's files, each with its hash if that is known."""
    try:
        listed = json.loads((folder / LIST).read_bytes())
        # Earlier releases listed only the names.
        hashes = listed if isinstance(listed, dict) else listed_hashes(folder)
        return {name: hashes.get(name, "") for name in map(str, listed)} | {LIST: ""}
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _is_edited(file: Path, hash: str) -> bool:
    if not (hash and file.is_file()):
        return False
    content = file.read_bytes()  # Git on Windows changes line endings, which is no edit.
    return hash not in (_hash(content), _hash(content.replace(b"\r\n", b"\n")))


def _ours(written: Mapping[str, str]) -> set[str]:
    """Those files, and the folders that they are in."""
    files = [PurePosixPath(name) for name in written]
    folders = {f"{parent}/" for file in files for parent in file.parents}
    return {normalize("NFC", name) for name in (*map(str, files), *folders)}


def _others(top: Path, folder: Path, ours: set[str]) -> Iterator[str]:
    for path in folder.iterdir():
        name = normalize("NFC", path.relative_to(top).as_posix())
        if name in LEFT_ALONE or path.name in LITTER:
            continue
        if path.is_symlink() or name + "/" * path.is_dir() not in ours:
            yield name
        elif path.is_dir():
            yield from _others(top, path, ours)


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = ""
        if isinstance(error, PermissionError):
            advice = " Close any program that has its files open, or name another folder."
        cause = str(error.strerror or error).rstrip(".")
        raise CommandError(f"Can't write to {folder}: {cause}.{advice}") from None
