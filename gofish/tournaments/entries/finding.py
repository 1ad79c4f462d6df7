"""The entries in some files, folders and archives. Nothing here runs a pupil's code."""

import glob
import os
import shutil
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from gofish.i18n.nouns import listed
from gofish.i18n.text import quoted
from gofish.players.strategies import STRATEGIES
from gofish.players.turns import player_name
from gofish.tournaments.entries.archives import Unpacker, unused
from gofish.tournaments.entries.folders import children, imported, is_code, players_in, walk
from gofish.tournaments.entries.names import handed_in, pupil_name, row_names
from gofish.tournaments.tournament import distinct

NO_CODE = "There is no .py file or notebook in it."
_OURS = "built-in:"
_BUILT_IN = {name.casefold() for name in STRATEGIES}
_PLAIN_PLAYERS = ("random", "memory", "expert")  # A pupil may well be called Alan.


@dataclass(frozen=True)
class Entry:
    """A player's `file`, in the `folder` that it may use. A built-in player has neither."""

    label: str
    source: str  # where the teacher can find it
    file: Path | None = None
    folder: Path | None = None
    problem: str = ""  # why it can't race


class Finder:
    """It unpacks into `scratch`, and lists the files that it has `passed_over`."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._unpacker = scratch, Unpacker()
        self._sources: dict[Path, str] = {}  # where each thing in `scratch` came from
        self.passed_over: list[str] = []

    def entries(self, words: Iterable[str]) -> dict[str, Entry]:
        """By name, in an order that does not depend on that of the words."""
        built_in: list[str] = []
        found: list[Entry] = []
        loose: list[Path] = []
        for word in words:
            if word.removeprefix(_OURS).strip().casefold() in _BUILT_IN:
                if os.path.isdir(word):
                    raise ValueError(
                        f"{quoted(word)} is both a folder and a built-in player. Write "
                        f"{os.path.join(os.curdir, word)} for the folder, "
                        f"or {_OURS}{word} for the player."
                    )
                built_in.append(player_name(word.removeprefix(_OURS)))
                continue
            # A Windows shell leaves *.py for the program to expand.
            paths = [*map(Path, [word] if os.path.exists(word) else sorted(glob.glob(word)))]
            files = [path for path in paths if is_code(path)]
            inside = [one for path in paths if path not in files for one in self._named(path)]
            if not files and not inside:
                raise ValueError(
                    f"{quoted(word)} is not a .py file or a notebook, a folder or a .zip with some "
                    f"in it, or a built-in player ({listed(STRATEGIES, 'or')})."
                )
            found, loose = [*found, *inside], [*loose, *files]
        found = _told_apart([*found, *self._among(loose)])
        found.sort(key=lambda entry: (entry.label.casefold(), entry.source))
        ours = dict(zip(distinct(sorted(built_in)), sorted(built_in), strict=True))
        names = row_names([entry.label for entry in found], [*{*ours, *_PLAIN_PLAYERS}])
        return dict(zip(names, found, strict=True)) | {
            name: Entry(label, "built-in") for name, label in ours.items()
        }

    def _named(self, path: Path) -> list[Entry]:
        """A folder or an archive from the command line: a whole class's, or one pupil's."""
        label, self._unpacker = path.resolve().name, Unpacker()
        if path.suffix.lower() == ".zip" and path.is_file():
            path, label = self._unpacked(path), path.stem
        if not path.is_dir():
            self.passed_over.append(str(path))
            return []
        if owner := handed_in(label):
            return self._pupil(path, pupil_name(*owner[:2]))
        while len(inside := children(path)) == 1 and _is_wrapper(inside[0]):
            path = inside[0]
        return list(self._among(inside))

    def _among(self, paths: list[Path]) -> Iterator[Entry]:
        """Each file, folder and archive here is one pupil's, unless another imports it."""
        paths = yield from self._platforms(paths)
        helpers = imported(paths)
        has_files = any(map(is_code, paths))
        for path in paths:
            if path in helpers:
                continue
            if is_code(path):
                yield Entry(path.stem, self._source(path), path, path.parent)
            elif path.suffix.lower() == ".zip" or (
                path.is_dir() and (not has_files or any(map(is_code, walk(path))))
            ):
                yield from self._pupil(path, path.name if path.is_dir() else path.stem)
            else:
                self.passed_over.append(self._source(path))

    def _platforms(self, paths: list[Path]) -> Generator[Entry, None, list[Path]]:
        """Give each pupil's files their own names again, in one folder. The rest are returned."""
        folders: dict[tuple[str, str], Path] = {}
        for path in paths:
            if owner := handed_in(path.name):
                if owner[:2] not in folders:
                    folders[owner[:2]] = self._new_folder() / "handed-in"
                    self._sources[folders[owner[:2]]] = self._source(path)
                folder = folders[owner[:2]]
                for file in walk(path) if path.is_dir() else [path]:
                    name = file.relative_to(path) if path.is_dir() else owner.file or path.name
                    copy = unused(folder / name)
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    self._sources[shutil.copyfile(file, copy)] = self._source(file)
        for (who, id), folder in folders.items():
            yield from self._pupil(folder, pupil_name(who, id, folders))
        return [path for path in paths if not handed_in(path.name)]

    def _pupil(self, path: Path, who: str) -> list[Entry]:
        """One entry, or one for each player if there are several, or else why there is none."""
        try:
            folder = self._unpacked(path) if path.is_file() else path
            found = [(file, folder) for file in players_in(folder)]
            for archive in [] if found else walk(folder):
                if archive.suffix.lower() == ".zip":
                    inner = self._unpacked(archive)
                    found += [(file, inner) for file in players_in(inner)]
        except ValueError as error:
            return [Entry(who, self._source(path), problem=str(error))]
        return [
            Entry(f"{who}/{file.stem}" if len(found) > 1 else who, self._source(file), file, home)
            for file, home in found
        ] or [Entry(who, self._source(path), problem=NO_CODE)]

    def _unpacked(self, archive: Path) -> Path:
        folder = self._new_folder() / "unpacked"
        self._sources[folder] = self._source(archive)
        self._unpacker.unpack(archive, folder)
        return folder

    def _new_folder(self) -> Path:
        return self._scratch / str(len(self._sources))

    def _source(self, path: Path) -> str:
        for start in (path, *path.parents):
            if start in self._sources:
                return Path(self._sources[start], path.relative_to(start)).as_posix()
        return path.as_posix()


def _is_wrapper(path: Path) -> bool:
    """Google Drive puts a class's files inside one folder."""
    return (
        path.is_dir()
        and not handed_in(path.name)
        and (len(players_in(path)) > 1 or any(handed_in(one.name) for one in children(path)))
    )


def _told_apart(entries: list[Entry]) -> list[Entry]:
    """Where pupils' files all have one name, their folders say whose they are."""
    folders = Counter(label for label, _ in {(one.label, one.folder) for one in entries})
    crowds = Counter(folder for folder, _ in {(one.folder, one.file) for one in entries})

    def label(entry: Entry) -> str:
        file, folder = entry.file, entry.folder
        if not file or not folder or entry.label != file.stem or folders[entry.label] == 1:
            return entry.label
        where = Path(entry.source).resolve().parent.name.removesuffix(".zip")
        where = pupil_name(*owner[:2]) if (owner := handed_in(where)) else where
        return where if crowds[folder] == 1 else f"{where}/{entry.label}"

    return [replace(entry, label=label(entry)) for entry in entries]
