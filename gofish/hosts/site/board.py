"""The board in the site's worker. web/site/worker.js calls it, and copies its folder to storage."""

import json
from pathlib import Path
from typing import Any

from gofish.classroom.board import board_screen
from gofish.classroom.classes import Classes
from gofish.classroom.classroom import Classroom
from gofish.classroom.opening import open_file
from gofish.i18n import N_
from gofish.records.course import Course
from gofish.screens.connection import Connection

UNKEPT = N_("This browser is not keeping the class. Save it as a file, under Class.")


class BoardPage:
    _connection: Connection

    def __init__(self, folder: str, course: str, home: str) -> None:
        self._classes, self._home = Classes(Path(folder)), home
        self._classes.teach(Course.from_json(course))
        self._shown: Classroom | None = None

    def choose(self, chosen: str) -> None:
        self._connection.screen.choose(json.loads(chosen))

    def open(self, purpose: str, name: str, content: Any) -> None:
        """`content` is a script's array of bytes."""
        open_file(self._classes, purpose, name, content.to_bytes())

    def news(self, is_kept: bool) -> str:
        """A new `screen` for another class, or else what has `changed`."""
        classroom = self._classes.current
        classroom.store.problem = classroom.store.problem if is_kept else UNKEPT
        key = "changed" if classroom is self._shown else "screen"
        if classroom is self._shown:
            self._connection.screen.redraw()
        else:
            self._shown = classroom
            self._connection = Connection(board_screen(self._classes, self._home))
        has_work = bool(classroom.roster.pupils)
        return json.dumps({key: self._connection.changes(), "hasWork": has_work})

    def download(self, address: str) -> tuple[str, bytes]:
        return self._classes.download(address)
