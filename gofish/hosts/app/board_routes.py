"""The teacher's routes: the board, its line, and the files that go in and out."""

import secrets
from typing import Any
from urllib.parse import quote

from tornado import web

from gofish.classroom.board import board_screen
from gofish.classroom.opening import MOST_BYTES, open_file
from gofish.hosts.app.access.visitors import TEACHER, Handler
from gofish.hosts.app.class_line import NOT_THE_TEACHER, ClassSocket
from gofish.i18n import say


class BoardHandler(Handler):
    """`/board?key=KEY` trades the key for a cookie, and leaves the address bar without it."""

    async def get(self) -> None:
        if "key" in self.request.query_arguments:
            await self._try_key(self.get_query_argument("key"))
        elif self.admitted_as_teacher():
            self.show("board", title=say("Class board"), line=f"{self.hosting.base_url}board/line")

    async def post(self) -> None:
        await self._try_key(self.get_body_argument("key", "").rpartition("key=")[2])

    async def _try_key(self, typed: str) -> None:
        sharing = self.sharing
        if not self.is_teacher:
            right = secrets.compare_digest(typed.encode(), sharing.key.encode())
            await self.wait_turn(sharing.key_throttle, right)
            if not right:
                self.admitted_as_teacher(wrong=True)
                return
            self.welcome(TEACHER)
        self.redirect(f"{self.hosting.base_url}board", status=303)


class DownloadHandler(Handler):
    """`/board/results.csv` and `/board/class.sqlite`. They have names that the board may hide."""

    def get(self, what: str) -> None:
        if not self.admitted_as_teacher():
            return
        name, content = self.sharing.classes.download(what)
        kind = "text/csv; charset=utf-8" if what == "results.csv" else "application/vnd.sqlite3"
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}")
        self.finish(content)


@web.stream_request_body
class OpenHandler(Handler):
    """`/board/open?purpose=…&name=…`, the one route that takes a large body, from the teacher."""

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        if not (self.hosting.sharing and self.is_teacher):
            raise web.HTTPError(403)
        self._content = bytearray()
        self.request.connection.set_max_body_size(MOST_BYTES + 1)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self._content += chunk

    async def post(self) -> None:
        await self.settings["has_read_course"].wait()
        purpose, name = (self.get_query_argument(key, "") for key in ("purpose", "name"))
        open_file(self.sharing.classes, purpose, name, bytes(self._content))
        self.set_status(204)


class BoardSocket(ClassSocket):
    """`/board/line`. A redraw keeps the serial, so it makes none of the teacher's clicks stale."""

    def opened(self, *_: str) -> None:
        if not self.is_teacher:
            self.refuse(NOT_THE_TEACHER)
            return
        self.show_screen(board_screen(self.sharing.classes, self.hosting.base_url))
        self.follow()

    def chose(self) -> None:
        self.teaching.save()
