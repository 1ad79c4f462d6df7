"""`/board/projector`: how to join, or whatever the teacher has put up. It needs the key."""

from typing import Any

from gofish.classroom.projector import example_screen, question_screen
from gofish.classroom.question import ClassQuestion
from gofish.classroom.teaching import Shown, Teaching
from gofish.classroom.worked_example import WorkedExample
from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.class_routes import NOT_THE_TEACHER, ClassSocket
from gofish.hosts.app.joining import IF_NOBODY_JOINS
from gofish.i18n import say, say_count
from gofish.rooms.room import Room
from gofish.rooms.visit import Projection


class ClassProjectorHandler(Handler):
    def get(self) -> None:
        if self.admitted_as_teacher():
            line = f"{self.hosting.base_url}board/projector/line"
            self.show(
                "class-projector", line=line, classroom=self.hosting.classroom, tips=IF_NOBODY_JOINS
            )


class ClassProjectorSocket(ClassSocket):
    """With no screen, the page shows the link. It sends the news "done" to go back to that."""

    _teaching: Teaching | None = None
    _shown: Shown = None
    _projection: Projection | None = None
    _joined = ""

    def opened(self, *path: str) -> None:
        if not self.is_teacher:
            self.refuse(NOT_THE_TEACHER)
            return
        teaching = self._teaching = self.settings["teaching"]
        teaching.projectors += 1
        teaching.roster.changed()
        self.follow()
        self.show_screen(None)  # A page that comes back may still hold an old one.
        self.update()

    def received(self, news: dict[str, Any]) -> None:
        if self._teaching and "done" in news:
            self._teaching.show(None)

    def closed(self) -> None:
        super().closed()
        if teaching := self._teaching:
            self._teaching = None
            self._stop_watching()
            teaching.projectors -= 1
            teaching.roster.changed()

    def update(self) -> None:
        if (teaching := self._teaching) is None:
            return
        if teaching.shown is not self._shown:
            self._put_up(teaching, teaching.shown)
        elif self._projection is None:
            self.refresh()
        elif not self._projection.has_ended:
            self._projection.update()  # Names may have been hidden.
        here = sum(pupil.present for pupil in teaching.roster.pupils)
        joined = say_count("{count} pupil is here.", "{count} pupils are here.", here)
        if (joined := joined if here else say("Nobody has joined yet.")) != self._joined:
            self._joined = joined
            self.send({"joined": joined})

    def _put_up(self, teaching: Teaching, shown: Shown) -> None:
        self._stop_watching()
        self._shown = shown
        if isinstance(shown, Room):
            self._projection = Projection(shown, self, teaching.name_of)
        elif isinstance(shown, ClassQuestion):
            self.show_screen(question_screen(teaching, shown))
        elif isinstance(shown, WorkedExample):
            self.show_screen(example_screen(teaching, shown))
        else:
            self.show_screen(None)

    def _stop_watching(self) -> None:
        if self._projection:
            self._projection.leave()
            self._projection = None
