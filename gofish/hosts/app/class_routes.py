"""The class's routes: the teacher's board, and the line that each pupil's page reports on."""

import asyncio
import secrets
from datetime import date
from time import monotonic
from typing import Any

from tornado import web
from tornado.ioloop import PeriodicCallback

from gofish.classroom.board import Board
from gofish.classroom.pupils import GONE_SECONDS, Place, Pupil
from gofish.classroom.results import results
from gofish.classroom.teaching_panel import TeachingPanel
from gofish.hosts.app.access.visitors import TEACHER, Handler
from gofish.hosts.app.joining import SharedClassroom
from gofish.hosts.app.live import STRANGER, LiveSocket
from gofish.i18n import N_, say
from gofish.i18n.language import speaking
from gofish.screens.screen import Screen
from gofish.spreadsheet import csv_bytes

REDRAW_SECONDS = 0.15  # All that changes in this time is drawn together.
CLOCK_MS = 5000  # A pupil can get stuck by doing nothing.
MOST_REPORTS = 50  # in one message
NOT_THE_TEACHER = N_("This page is for the teacher. Open the link that Go Fish printed.")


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
        classroom = self.hosting.classroom
        if classroom is None:
            raise web.HTTPError(404)
        if not self.is_teacher:
            right = secrets.compare_digest(typed.encode(), classroom.key.encode())
            await self.wait_turn(classroom.key_throttle, right)
            if not right:
                self.admitted_as_teacher(wrong=True)
                return
            if self.current_user:  # The teacher tried the pupils' link first.
                classroom.roster.remove(self.current_user.username)
            self.welcome(TEACHER)
        self.redirect(f"{self.hosting.base_url}board", status=303)


class ResultsHandler(Handler):
    """`/board/results.csv`, for the teacher. It has the names even while the board hides them."""

    def get(self) -> None:
        if self.admitted_as_teacher() and (classroom := self.hosting.classroom):
            name = f"go-fish-results-{date.today()}.csv"
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.set_header("Content-Disposition", f'attachment; filename="{name}"')
            self.finish(csv_bytes(results(classroom)))


class ClassSocket(LiveSocket):
    """A line whose `update` is called soon after the class has changed."""

    classroom: SharedClassroom
    _redraw: asyncio.TimerHandle | None = None

    async def get(self, *path: str) -> None:
        if self.hosting.classroom is None:
            raise web.HTTPError(404)
        self.classroom = self.hosting.classroom
        await super().get(*path)

    def follow(self) -> None:
        self.classroom.roster.listeners.append(self.changed)

    def changed(self) -> None:
        if self._redraw is None:
            self._redraw = asyncio.get_running_loop().call_later(REDRAW_SECONDS, self._update)

    def _update(self) -> None:
        self._redraw = None
        with speaking(self.language):  # It may be somebody else's doing.
            self.update()

    def update(self) -> None:
        self.refresh()

    def closed(self) -> None:
        if self.changed in self.classroom.roster.listeners:
            self.classroom.roster.listeners.remove(self.changed)
        if self._redraw:
            self._redraw.cancel()


class BoardSocket(ClassSocket):
    """`/board/line`. A redraw keeps the serial, so it makes none of the teacher's clicks stale."""

    _clock: PeriodicCallback | None = None

    def opened(self, *_: str) -> None:
        if not self.is_teacher:
            self.refuse(NOT_THE_TEACHER)
            return
        base = self.hosting.base_url
        side = TeachingPanel(self.classroom, self.settings["teaching"], base)
        self.show_screen(Screen(above=Board(self.classroom, base), beside=side))
        self.follow()
        self._clock = PeriodicCallback(self.changed, CLOCK_MS)
        self._clock.start()

    def chose(self) -> None:
        """A pupil who has been removed loses their open pages, and their line to any table."""
        removed = self.classroom.roster.removed
        for socket, visitor in list(self._everyone.items()):
            if visitor in removed:
                socket.refuse(STRANGER)
        for page in [page for visitor in removed for page in self.open_pages.of(visitor)]:
            self.open_pages.free(page)

    def closed(self) -> None:
        super().closed()
        if self._clock:
            self._clock.stop()


class PupilSocket(ClassSocket):
    """`/class/line`. web/classroom/pupil.js is the other end, and docs/class.md has the news."""

    pupil: Pupil | None = None
    _told: dict[str, object] | None = None
    _is_covered = False

    def opened(self, *_: str) -> None:
        self.pupil = self.classroom.roster.find(self.current_user.username)
        if self.pupil is None:
            self.refuse(STRANGER)
            return
        if not self.pupil.present:
            self.pupil.busy_at = monotonic()
        self.pupil.pages += 1
        self.follow()
        self.classroom.roster.changed()

    def changed(self) -> None:
        """A pause, a new name or a redirect goes at once."""
        pupil, roster = self.pupil, self.classroom.roster
        if pupil is None or roster.find(pupil.id) is not pupil:
            self.send({"removed": True})
            self.refuse(STRANGER)
            return
        redirect = pupil.redirect if pupil.redirect and pupil.redirect.until > monotonic() else None
        news: dict[str, object] = {
            "name": pupil.name,
            "paused": roster.paused,
            "redirect": redirect and {"number": redirect.number, "to": redirect.address},
        }
        if news != self._told:
            self._told = news
            self.send(news)
        super().changed()

    def update(self) -> None:
        assert self.pupil
        screen = self.settings["teaching"].screen_for(self.pupil, self.screen)
        if screen is self.screen:
            self.refresh()
        else:
            self.show_screen(screen)
        is_covered = screen is not None or self.classroom.roster.paused
        if is_covered or self._is_covered:  # Nobody is stuck for want of a tap that can't be made.
            self.pupil.busy_at = float("inf") if is_covered else monotonic()
        self._is_covered = is_covered

    def chose(self) -> None:
        self.classroom.roster.changed()

    def received(self, news: dict[str, Any]) -> None:
        pupil, outlines = self.pupil, self.classroom.outlines
        assert pupil
        match news:
            case {"at": [str(page), str(step)]} if outlines.has(place := Place(page, step)):
                reports.arrive(pupil, place, news.get("tapped") is True)
            case {"reports": list(batch)} if len(batch) <= MOST_REPORTS:
                for report in batch:
                    reports.count(pupil, report, outlines.has)
                self.send({"counted": len(batch)})
            case {"went": int(number)} if pupil.redirect and pupil.redirect.number == number:
                pupil.redirect = None
            case {"name": str(typed)}:
                self.send({"named": self._rename(pupil, typed)})
            case _:
                return
        self.classroom.roster.changed()

    def _rename(self, pupil: Pupil, typed: str) -> str:
        try:
            self.classroom.roster.rename(pupil, typed)
        except ValueError as mistake:
            return str(mistake)
        return ""

    def closed(self) -> None:
        super().closed()
        if self.pupil:
            self.pupil.pages -= 1
            self.pupil.seen_at = monotonic()
            self.pupil.busy_at = min(self.pupil.busy_at, monotonic())
            asyncio.get_running_loop().call_later(GONE_SECONDS + 0.1, self.classroom.roster.changed)
