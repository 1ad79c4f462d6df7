"""The projector page, at `/board/projector` and `/CODE/projector`.

The teacher's browser shows whatever the teacher has put up. Any other shows only how to join.
"""

from typing import Any

from tornado import web

from gofish.classroom.projector import projector_screen
from gofish.classroom.teaching import Shown, Teaching
from gofish.hosts.app.access.join_code import is_code
from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.class_line import NOT_THE_TEACHER, ClassSocket
from gofish.hosts.app.sharing import IF_NOBODY_JOINS
from gofish.i18n import say, say_count
from gofish.rooms.room import Room
from gofish.rooms.visit import Projection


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
        await self.join(self.get_body_argument("code", ""), self.request.path)


class ProjectorSocket(ClassSocket):
    """The teacher's page sends `{"show": "deal"}`, or `{"show": "done"}` for the link again."""

    _teaching: Teaching | None = None  # only ever the teacher's
    _shown: Shown = None
    _projection: Projection | None = None
    _told: object = None

    def opened(self, *path: str) -> None:
        if self.is_teacher:
            teaching = self._teaching = self.teaching
            teaching.projectors += 1
            teaching.roster.changed()
        elif path[0] == "board":
            self.refuse(NOT_THE_TEACHER)
            return
        self.follow()
        self.show_screen(None)  # A page that comes back may still hold an old one.
        self.update()

    def received(self, news: dict[str, Any]) -> None:
        if self._teaching and "show" in news:
            if news["show"] == "deal":
                self._teaching.show_deal(self.classroom.decks.chosen)
            else:
                self._teaching.show(None)

    def chose(self) -> None:
        self.classroom.roster.changed()  # Another projector page may show the same thing.

    def closed(self) -> None:
        super().closed()
        if teaching := self._teaching:
            self._teaching = None
            self._stop_watching()
            teaching.projectors -= 1
            teaching.roster.changed()

    def update(self) -> None:
        if self._teaching and self._teaching.shown is not self._shown:
            self._put_up(self._teaching)
        elif self._projection is None:
            self.refresh()
        elif not self._projection.has_ended:
            self._projection.update()  # Names may have been hidden.
        news = {"joined": self._head_count()}
        news |= {"code": self.classroom.code} if self._teaching else {}
        if news != self._told:
            self._told = news
            self.send(news)

    def _head_count(self) -> str:
        if self._teaching:
            count = sum(pupil.present for pupil in self.classroom.roster.pupils)
            words = say_count("{count} pupil is here.", "{count} pupils are here.", count)
        else:
            count = self.sharing.devices
            words = say_count("{count} device has joined.", "{count} devices have joined.", count)
        return words if count else say("Nobody has joined yet.")

    def _put_up(self, teaching: Teaching) -> None:
        self._stop_watching()
        shown = self._shown = teaching.shown
        if isinstance(shown, Room):
            self._projection = Projection(shown, self, teaching.name_of)
        else:
            self.show_screen(projector_screen(teaching, shown))

    def _stop_watching(self) -> None:
        if self._projection:
            self._projection.leave()
            self._projection = None
