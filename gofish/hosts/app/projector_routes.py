"""The projector page, at `/board/projector` and `/CODE/projector`.

The teacher's browser shows whatever the teacher has put up. Any other shows only how to join.
"""

from typing import Any
from urllib.parse import quote

from tornado import web

from gofish.classroom.projector import projector_screen
from gofish.classroom.teaching import Shown
from gofish.hosts.app.access.join_code import is_code
from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.class_line import NOT_THE_TEACHER, ClassSocket
from gofish.hosts.app.sharing import IF_NOBODY_JOINS
from gofish.i18n import say, say_count
from gofish.rooms.codes import read_code
from gofish.rooms.room import Room
from gofish.rooms.visit import Visit


class ProjectorHandler(Handler):
    async def get(self, code: str) -> None:
        classroom = self.hosting.classroom
        if code == "board" and not self.admitted_as_teacher():
            return
        if classroom is None or self.current_user is None:
            await self.join(code, self.request.path)
            return
        if not (self.is_teacher or is_code(code, classroom.code)):  # It may have been changed.
            raise web.HTTPError(404)
        self.show(
            "projector",
            line=f"{self.hosting.base_url}{'board' if self.is_teacher else 'join'}/projector/line",
            classroom=classroom,
            tips=IF_NOBODY_JOINS,
            is_teacher=self.is_teacher,
            pupil=None,
        )

    async def post(self, code: str) -> None:
        """It goes on by the typed code: the address may hold a wrong one, and ours is a secret."""
        typed = self.get_body_argument("code", "")
        then = quote(read_code(typed) or code, safe="")
        await self.join(typed, f"{self.hosting.base_url}{then}/projector")


class ProjectorSocket(ClassSocket):
    """The teacher's page sends `{"show": "deal"}`, or `{"show": "done"}` for the link again."""

    _shown: Shown = None
    _visit: Visit | None = None  # to a table that is shown

    def opened(self, *path: str) -> None:
        if self.is_teacher:
            self.teaching.projectors += 1
            self.classroom.roster.changed()
        elif path[0] == "board":
            self.refuse(NOT_THE_TEACHER)
            return
        self.follow()
        self.show_screen(None)  # A page that comes back may still hold an old one.
        self.update()

    def received(self, news: dict[str, Any]) -> None:
        if self.is_teacher and "show" in news:
            if news["show"] == "deal":
                self.teaching.show_deal()
            else:
                self.teaching.show(None)

    def chose(self) -> None:
        self.classroom.roster.changed()  # Another projector page may show the same thing.

    def closed(self) -> None:
        super().closed()
        if self.is_teacher:
            self._leave_table()
            self.teaching.projectors -= 1
            self.classroom.roster.changed()

    def update(self) -> None:
        nobody = say("Nobody has joined yet.")
        if not self.is_teacher:
            count = self.sharing.devices
            words = say_count("{count} device has joined.", "{count} devices have joined.", count)
            self.tell(joined=words if count else nobody)
            return
        if self.teaching.shown is not self._shown:
            self._put_up()
        elif self._visit:
            self._visit.update()  # Names may have been hidden.
        else:
            self.refresh()
        count = sum(pupil.present for pupil in self.classroom.roster.pupils)
        words = say_count("{count} pupil is here.", "{count} pupils are here.", count)
        self.tell(joined=words if count else nobody, code=self.classroom.code)

    def _put_up(self) -> None:
        self._leave_table()
        shown = self._shown = self.teaching.shown
        if isinstance(shown, Room):
            self._visit = Visit(shown, self, None, name_of=self.teaching.name_of)
        else:
            self.show_screen(projector_screen(self.teaching))

    def _leave_table(self) -> None:
        if self._visit:
            self._visit.leave()
            self._visit = None
