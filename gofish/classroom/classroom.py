"""A class: its join code, who is in it, and the course that marks their work."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from random import Random

from gofish.classroom.decks import ClassDecks
from gofish.classroom.door import Door
from gofish.classroom.pupils import AT_A_TABLE, Place, Sitting
from gofish.classroom.roster import Roster
from gofish.classroom.store import Store, StoreError
from gofish.classroom.teaching import Teaching
from gofish.i18n import say
from gofish.i18n.language import language
from gofish.records.answers import LATEST, Record, read_entry, write_entry
from gofish.records.course import Course, Outline, Step
from gofish.rooms.codes import new_code
from gofish.rooms.registry import Rooms

CODE_LENGTH = 6


class Classroom:
    """`homes` are the app's addresses, each ending in a slash. On the site there are none."""

    def __init__(self, store: Store, course: Course, homes: Iterable[str] = ()) -> None:
        if store.fact("id") is None:
            store.set_facts(id=secrets.token_hex(8), code=new_code(CODE_LENGTH))
        self.store, self.roster, self.homes = store, Roster(store), list(homes)
        self.id: str = store.fact("id")
        self.code: str = store.fact("code")
        self.door, self.decks = Door(self.roster), ClassDecks(store)
        self.receipts: list[tuple[bool, str]] = []  # for each file opened: whether it went well
        self.teach(course)

    def teach(self, course: Course) -> None:
        """Use the course as its notebooks now are."""
        self.course = course
        with suppress(StoreError):  # The board says why.
            self.roster.ledger.mark_again(course)
        self.roster.changed()

    def change_code(self) -> None:
        code = new_code(CODE_LENGTH)
        self.store.set_facts(code=code)
        self.code = code
        self.roster.changed()

    @property
    def is_live(self) -> bool:
        """Whether pupils can join it. On the site it only takes hand-ins."""
        return bool(self.homes)

    @cached_property
    def teaching(self) -> Teaching:
        """For a class that `is_live`. Its tables stand still while another class is open."""
        return Teaching(self.roster, self.decks, Rooms(), Random())

    @property
    def links(self) -> list[str]:
        return [home + self.code for home in self.homes]

    def seat(self, sitting: Sitting) -> dict[str, object]:
        """What a pupil's page starts with: who they are, and all their work."""
        pupil = sitting.pupil
        return {
            "class": self.id,
            "sitting": sitting.id,
            "pupil": pupil.id,
            "face": pupil.given,
            "name": pupil.name,
            "answers": [write_entry(answer, mark) for answer, mark in pupil.record.items() if mark],
            "places": self.roster.ledger.places(pupil),
        }

    def count(self, sitting: Sitting, entries: Iterable[object]) -> None:
        """Save what a pupil's page has recorded. An entry that is malformed is passed over.

        The page's own mark stands where the course has none, as for cards dealt by chance.
        """
        record: Record = {}
        for entry in entries:
            with suppress(ValueError):
                answer, claimed = read_entry(entry)
                record[answer] = self.course.mark(answer) or claimed
        self.roster.ledger.count(sitting, record)

    def take(self, work: object) -> None:
        """A page's answers and places. Those of a pupil who has been erased are dropped."""
        match work:
            case {"sitting": str(id), "answers": list(entries), "places": dict(places)}:
                if id.isascii() and (sitting := self.roster.ledger.sitting(id)):
                    self.count(sitting, entries)
                    self.roster.ledger.keep(sitting, dict(_well_formed(places)))

    @property
    def pages(self) -> dict[str, Outline]:
        """The course's, and the shared tables as one more."""
        titles = {language(): say("At a shared table")}
        table = Step(AT_A_TABLE.step, titles, "game", AT_A_TABLE.step)
        tables = Outline({language(): say("Tables")}, False, [table])
        return self.course.pages | {AT_A_TABLE.page: tables}

    def step(self, place: Place | None) -> Step | None:
        page = place and (self.course.pages.get(place.page) or self.pages.get(place.page))
        steps = page.steps if page else []
        return next((step for step in steps if place and step.id == place.step), None)


def _well_formed(places: Mapping[str, object]) -> Iterator[tuple[str, tuple[int, str]]]:
    for key, place in places.items():
        match place:
            case [int(time), str(text)] if 0 <= time < LATEST:
                with suppress(UnicodeError):
                    yield key.encode().decode(), (time, text.encode().decode())
