"""The teacher's classes: a folder with one file for each, of which one is `current`."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import chain, count
from pathlib import Path
from urllib.parse import unquote

from gofish.classroom.classroom import Classroom
from gofish.classroom.results import results
from gofish.classroom.store import DAMAGED, IN_USE, UNWRITABLE, Store, StoreError
from gofish.files import write_whole
from gofish.i18n import N_, say
from gofish.records.course import Course
from gofish.spreadsheet import csv_bytes

LONGEST_NAME = 40
_NOT_IN_A_FILES_NAME = re.compile(r'[<>:"/\\|?*%]')


class Classes:
    """A class that has been opened stays so, which keeps any other app out of it."""

    current: Classroom
    name: str

    def __init__(self, folder: Path, homes: Iterable[str] = (), name: str = "") -> None:
        """Opens the class with that name, or else the last. A `ValueError` says why it can't."""
        self.folder, self._homes, self.course = folder, list(homes), Course()
        self._opened: dict[str, Classroom] = {}
        self.unreadable: tuple[str, str] | None = None  # a class that was wanted, and why not
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError:
            raise StoreError(UNWRITABLE) from None
        name = _read_name(name) if name else self._last()
        name = self._find(name) or name
        try:
            self._open(name)
        except StoreError as error:
            if error.words == IN_USE:
                raise
            self._open(self._unused(name))
            self.unreadable = name, error.words

    @property
    def names(self) -> list[str]:
        files = self.folder.glob("class *.sqlite")
        names = (unicodedata.normalize("NFC", unquote(file.stem[6:])) for file in files)
        return sorted(names, key=str.casefold)

    def file(self, name: str) -> Path:
        safe = _NOT_IN_A_FILES_NAME.sub(lambda sign: f"%{ord(sign[0]):02X}", name)
        return self.folder / f"class {safe}.sqlite"

    def _find(self, name: str) -> str | None:
        """Windows and macOS take no notice of capitals, so nor does this."""
        return next((one for one in self.names if one.casefold() == name.casefold()), None)

    def _unused(self, name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
        return next(one for one in chain([name], numbered) if not self._find(one))

    def _last(self) -> str:
        with suppress(OSError, ValueError):
            if name := self._find((self.folder / "last").read_text("utf-8")):
                return name
        return next(iter(self.names), say("My class"))

    def _open(self, name: str) -> None:
        if name not in self._opened:
            self._opened[name] = self._classroom(Store(self.file(name)))
        self._make_current(name)
        self.current.door.open(True)

    def _classroom(self, store: Store) -> Classroom:
        try:
            return Classroom(store, self.course, self._homes)
        except Exception as error:  # A file that SQLite can read may still hold anything.
            store.close()
            raise error if isinstance(error, StoreError) else StoreError(DAMAGED) from None

    def _make_current(self, name: str) -> None:
        before = getattr(self, "current", self._opened[name])
        self.current, self.name, self.unreadable = self._opened[name], name, None
        with suppress(OSError):
            write_whole(self.folder / "last", name.encode(), overwrite=True, mode=0o600)
        before.roster.changed()

    def teach(self, course: Course) -> None:
        self.course = course
        for classroom in self._opened.values():
            classroom.teach(course)

    def switch(self, name: str) -> None:
        if name in self.names:
            self._open(name)

    def make(self, typed: str) -> None:
        self._open(self._free(typed))

    def rename(self, typed: str) -> None:
        is_same = _read_name(typed).casefold() == self.name.casefold()
        name = _read_name(typed) if is_same else self._free(typed)
        self.current.store.move(self.file(self.name), self.file(name))
        self._opened[name] = self._opened.pop(self.name)
        self._tidy(self.name)
        self._make_current(name)

    def _free(self, typed: str) -> str:
        if taken := self._find(name := _read_name(typed)):
            raise ValueError(say("There is already a class called {name}.", name=taken))
        return name

    def delete(self) -> None:
        """Erase the current class, and open another. Its rows are overwritten before it goes."""
        name, store = self.name, self.current.store
        for other in (*self.names, self._unused(say("My class"))):
            with suppress(StoreError):
                if self.name == name and other != name:
                    self._open(other)
        if self.name == name:
            raise StoreError(UNWRITABLE)
        with suppress(StoreError), store.change() as db:
            db.execute("DELETE FROM pupils")
        store.close()
        del self._opened[name]
        self.file(name).unlink(missing_ok=True)
        self._tidy(name)

    def _tidy(self, name: str) -> None:
        with suppress(OSError):
            Path(f"{self.file(name)}-journal").unlink()

    def download(self, address: str) -> tuple[str, bytes]:
        """The name and the content of the current class's results, or else of its own file."""
        if address.endswith(".csv"):
            return f"go-fish-results-{date.today()}.csv", csv_bytes(results(self.current))
        return self.file(self.name).name, self.current.store.to_bytes()

    def adopt(self, file_name: str, content: bytes) -> None:
        """Open a class that was saved as a file. It never takes the place of one that is here."""
        if not content.startswith(b"SQLite"):
            raise ValueError(say("It is not a saved class."))
        self._classroom(Store(content=content)).store.close()
        stem = unquote(Path(file_name).stem.removeprefix("class "))
        name = self._unused(_read_name(stem[:LONGEST_NAME]))
        try:
            write_whole(self.file(name), content, mode=0o600)
        except OSError:
            raise StoreError(UNWRITABLE) from None
        self._open(name)


def _read_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        words = N_("A class needs a name, of up to {most} letters.")
        raise ValueError(say(words, most=LONGEST_NAME))
    return name
