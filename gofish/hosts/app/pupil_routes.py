"""A pupil's routes in a class: saying who they are, and the line that their work goes up."""

from contextlib import suppress
from time import monotonic
from typing import Any

from gofish.classroom.pupils import Place, Pupil, Sitting
from gofish.classroom.question import QuestionScreen
from gofish.classroom.store import StoreError
from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.class_line import ClassSocket
from gofish.hosts.app.live import STRANGER
from gofish.i18n import say
from gofish.records.answers import LONGEST_FIELD, write_entry


class WhoHandler(Handler):
    """`/class/who?then=ADDRESS`. While a claim waits for the teacher, the page loads again."""

    def get(self) -> None:
        if not self._may_ask():
            return
        claim = self.sharing.classroom.door.claim_of(self.current_user.username)
        if claim and isinstance(claim.answer, Sitting):
            self._go_on(claim.answer)
        elif claim and not claim.answer:
            self._ask(say("Your teacher said no. Try again."))
        else:
            self._ask("", is_waiting=claim is not None)

    async def post(self) -> None:
        if "code" in self.request.body_arguments:
            await self.join(self.get_body_argument("code"), str(self.request.uri))
        elif self._may_ask():
            try:
                sitting = self._act(self.get_body_argument("who", ""))
            except StoreError:
                self._ask(say("The class can't be saved just now. Tell your teacher."))
            except ValueError as mistake:
                self._ask(str(mistake))
            else:
                self._go_on(sitting)

    def _may_ask(self) -> bool:
        if self.is_teacher or not self.hosting.sharing:
            self.redirect(self.hosting.base_url, status=303)
        elif self.current_user is None:
            self.show("join", 403, wrong=False)
        return not self._finished

    def _act(self, who: str) -> Sitting | None:
        door, visitor = self.sharing.classroom.door, self.current_user.username
        typed = self.get_body_argument("name", "")
        door.withdraw(visitor)
        if who == "new":
            return door.join_as_new(visitor, typed)
        if who == "claim":
            door.ask_for(visitor, typed)
        return door.pick(visitor, int(who[:9])) if who.isdecimal() else None

    def _go_on(self, sitting: Sitting | None) -> None:
        base, then = self.hosting.base_url, self.get_query_argument("then", "")
        is_ours = then.startswith((f"{base}voila/render/", f"{base}rooms", f"{base}?"))
        self.stay_in(sitting)
        if sitting:
            self.welcome(self.current_user.username)  # for another year
        self.redirect((then if is_ours else base) if sitting else str(self.request.uri), status=303)

    def _ask(self, problem: str, is_waiting: bool = False) -> None:
        classroom = self.sharing.classroom
        last = classroom.door.last_pupil(self.current_user.username)
        pupils = classroom.roster.pupils if classroom.door.is_open else []
        self.show(
            "who",
            last=last,
            pupils=sorted(set(pupils) - {last}, key=lambda one: (one.name.casefold(), one.number)),
            is_open=classroom.door.is_open,
            is_waiting=is_waiting,
            problem=problem,
            typed=self.get_body_argument("name", "")[:40],
        )


class PupilSocket(ClassSocket):
    """`/class/line`. web/classroom/pupil.js is the other end.

    The page sends the step that it is `at` and whether that was `tapped`, its `work` with a
    `number`, and the redirect that it `went` by. It is sent how things stand, the number of the
    work that is `saved`, a class question's answer once `recorded`, a `screen` to lay over itself,
    and `leave` when it must ask who it is.
    """

    pupil: Pupil
    _is_covered = False

    def open(self, *path: str, **_: str) -> None:
        if self.sitting is None:
            self._send_away()
        else:
            super().open(*path)

    def _send_away(self) -> None:
        self.send({"leave": True})
        self.refuse(STRANGER)

    def opened(self, *_: str) -> None:
        assert self.sitting
        self._sitting, self.pupil = self.sitting, self.sitting.pupil
        if not self.pupil.present:
            self.pupil.busy_at = monotonic()
        self.pupil.pages += 1
        self.follow()
        self.classroom.roster.changed()

    def changed(self) -> None:
        """A pause, a new name or a redirect goes at once."""
        sitting, pupil, roster = self._sitting, self._sitting.pupil, self.classroom.roster
        if not (sitting.visitor and sitting.is_latest and roster.find(pupil.id) is pupil):
            self._send_away()
            return
        redirect = pupil.redirect if pupil.redirect and pupil.redirect.until > monotonic() else None
        self.tell(
            run=self.sharing.run,
            sitting=sitting.id,
            pupil=pupil.id,
            name=pupil.name,
            paused=roster.paused,
            redirect=redirect and {"number": redirect.number, "to": redirect.address},
        )
        super().changed()

    def update(self) -> None:
        screen = self.teaching.screen_for(self.pupil, self.screen)
        if isinstance(self.screen, QuestionScreen) and self.screen.question.is_revealed:
            self._tell_the_record(self.screen.question.id)
        if screen is self.screen:
            self.refresh()
        else:
            self.show_screen(screen)
        self._tell_of_a_partner()
        is_covered = screen is not None or self.classroom.roster.paused
        if is_covered or self._is_covered:  # Nobody is stuck for want of a tap that can't be made.
            self.pupil.busy_at = float("inf") if is_covered else monotonic()
        self._is_covered = is_covered

    def _tell_the_record(self, item: str) -> None:
        """A topic that was missed in the class question comes back in the pupil's own review."""
        record = self.pupil.record.items()
        own = [write_entry(one, mark) for one, mark in record if mark and one.item == item]
        self.tell(recorded=own)

    def _tell_of_a_partner(self) -> None:
        waiting = None
        if found := self.teaching.seating.waited_for(self.pupil):
            words = say("{name} is waiting for you. Go back to your table.", name=found[1].name)
            waiting = {"to": f"rooms/{found[0].code}", "words": words}
        self.tell(waiting=waiting)

    def chose(self) -> None:
        self.classroom.roster.changed()

    def received(self, news: dict[str, Any]) -> None:
        pupil = self.pupil
        match news:
            case {"at": [str(page), str(step)]} if len(page + step) <= LONGEST_FIELD:
                pupil.arrive(Place(page, step), news.get("tapped") is True)
            case {"work": work, "number": int(number)}:
                with suppress(ValueError):  # The page keeps it, and sends it again.
                    self.classroom.take(work)
                    self.send({"saved": number})
            case {"went": int(number)} if pupil.redirect and pupil.redirect.number == number:
                pupil.redirect = None
            case _:
                return
        self.classroom.roster.changed()

    def closed(self) -> None:
        super().closed()
        self.pupil.pages -= 1
        self.pupil.seen_at = monotonic()
        self.pupil.busy_at = min(self.pupil.busy_at, monotonic())
