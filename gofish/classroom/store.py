"""One class in one SQLite file. A change is on the disk before anyone is told that it counts."""

import errno
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gofish.i18n import N_, say

VERSION = 1
APPLICATION = int.from_bytes(b"GoFi")

# Erasing a pupil erases each row that names them.
_OWNED = "pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE"
_TABLES = f"""
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, number INTEGER NOT NULL, given INTEGER NOT NULL,
    given_name TEXT NOT NULL, full_name TEXT NOT NULL
);
CREATE TABLE learners (id TEXT PRIMARY KEY, {_OWNED});
CREATE TABLE sittings (
    id TEXT PRIMARY KEY, {_OWNED},
    learner TEXT NOT NULL, started INTEGER NOT NULL, title TEXT, visitor TEXT UNIQUE
);
CREATE INDEX sittings_by_pupil ON sittings (pupil);
CREATE TABLE answers (
    learner TEXT NOT NULL, time INTEGER NOT NULL, page TEXT NOT NULL, cell TEXT NOT NULL,
    activity TEXT NOT NULL, item TEXT NOT NULL, option TEXT NOT NULL, hinted INTEGER NOT NULL,
    mark TEXT, sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
    PRIMARY KEY (learner, time, page, cell, activity, item, option, hinted)
) WITHOUT ROWID;
CREATE INDEX answers_by_sitting ON answers (sitting);
CREATE TABLE places (
    sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
    key TEXT NOT NULL, time INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (sitting, key)
);
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
"""

OF_PUPIL = "sitting IN (SELECT id FROM sittings WHERE pupil = ?)"
_PUPILS_ROWS = {  # in an order in which they can be put back
    "pupils": "id = ?",
    "learners": "pupil = ?",
    "sittings": "pupil = ?",
    "answers": OF_PUPIL,
    "places": OF_PUPIL,
}

Rows = dict[str, list[Any]]  # by table

FULL = N_("The disk is full, so new work can't be saved. Free some room: nothing saved is lost.")
IN_USE = N_("Another Go Fish has this class open. Stop that one first.")
DAMAGED = N_("This class's file is damaged, and has been left as it is.")
NEWER = N_("This class was saved by a newer Go Fish. Update this one.")
UNWRITABLE = N_("This class's file can't be written, so new work can't be saved.")
_CAUSES = {"FULL": FULL, "BUSY": IN_USE, "LOCKED": IN_USE, "CORRUPT": DAMAGED, "NOTADB": DAMAGED}


class StoreError(ValueError):
    """The class could not be read or saved. What was saved before is as it was."""

    def __init__(self, words: str) -> None:
        super().__init__(say(words))
        self.words = words  # in English, for a board in any language


class Store:
    """With no `path` it is in memory, where `to_bytes` gives the file and `content` opens one."""

    def __init__(self, path: Path | None = None, content: bytes = b"") -> None:
        self.problem = ""  # why the last change could not be saved
        self._connect(path, content)

    def _connect(self, path: Path | None, content: bytes = b"") -> None:
        with self._explained():
            if path:
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # Its journal is alike.
            self._db = sqlite3.connect(path or ":memory:", timeout=0, isolation_level=None)
        try:
            with self._explained():
                self._open(content)
        except StoreError:
            self.close()
            raise

    def _open(self, content: bytes) -> None:
        db = self._db
        if content:
            db.deserialize(content)
        # The lock is held until the process ends, however it ends. Deleted rows are overwritten,
        # and the journal is emptied, so nothing erased stays in either file.
        db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;"
            "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "PRAGMA trusted_schema = OFF; BEGIN EXCLUSIVE; COMMIT;"
        )
        if not self.read("SELECT name FROM sqlite_master"):
            db.executescript(f"BEGIN; {_TABLES} COMMIT;")
        if self.read("PRAGMA application_id") != [(APPLICATION,)]:
            raise StoreError(DAMAGED)
        if self.read("PRAGMA user_version")[0][0] > VERSION:
            raise StoreError(NEWER)
        if self.read("PRAGMA quick_check") != [("ok",)]:
            raise StoreError(DAMAGED)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorname", "_").split("_")[1]
            code = "FULL" if getattr(error, "errno", None) == errno.ENOSPC else code
            self.problem = _CAUSES.get(code, DAMAGED if code == "ERROR" else UNWRITABLE)
            raise StoreError(self.problem) from error

    def read(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def change(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or else none, with a `StoreError`."""
        with self._explained(), self._db:
            self._db.execute("BEGIN")
            yield self._db
        self.problem = ""

    def fact(self, key: str, otherwise: Any = None) -> Any:
        """Something about the class as a whole, such as its name or its join code."""
        rows = self.read("SELECT value FROM facts WHERE key = ?", key)
        return json.loads(rows[0][0]) if rows else otherwise

    def set_facts(self, **facts: object) -> None:
        with self.change() as db:
            rows = [(key, json.dumps(value)) for key, value in facts.items()]
            db.executemany("REPLACE INTO facts VALUES (?, ?)", rows)

    def erase(self, pupil: str) -> Rows:
        """Gives all that was theirs, but for the browsers that knew them."""
        with self.change() as db:
            db.execute("UPDATE sittings SET visitor = NULL WHERE pupil = ?", [pupil])
            rows = {
                table: self.read(f"SELECT * FROM {table} WHERE {condition}", pupil)
                for table, condition in _PUPILS_ROWS.items()
            }
            db.execute("DELETE FROM pupils WHERE id = ?", [pupil])
        return rows

    def restore(self, rows: Rows) -> None:
        """Undo `erase`. What has been handed in again since then stays where it now is."""
        with self.change() as db:
            for table, values in rows.items():
                for row in values:
                    slots = ", ".join("?" * len(row))
                    db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", row)

    def move(self, old: Path, new: Path) -> None:
        """Windows can't rename a file that is open."""
        self.close()
        try:
            with self._explained():
                old = old.rename(new)
        finally:
            self._connect(old)

    def to_bytes(self) -> bytes:
        return self._db.serialize()

    def close(self) -> None:
        self._db.close()
