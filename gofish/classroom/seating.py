"""Seating a class at shared tables, which also obey its pause and lose a pupil who is removed."""

from collections.abc import Sequence
from random import Random

from gofish.classroom.pupils import Pupil
from gofish.classroom.roster import Roster
from gofish.engine.decks import STANDARD, Deck
from gofish.engine.rules import most_seats
from gofish.i18n import N_, say
from gofish.rooms.people import Person
from gofish.rooms.registry import Rooms
from gofish.rooms.room import Room

RESEATED = N_("Your teacher has made new tables.")


def groups(people: Sequence[Pupil], size: int) -> list[Sequence[Pupil]]:
    """Nobody is left over: an odd pupil joins a pair, and some fours are threes instead."""
    tables = max(len(people) // 2, 1) if size == 2 else -(-len(people) // size)
    return [people[first::tables] for first in range(tables) if people]


class Seating:
    """Only pupils with a page open are given seats, so that nobody waits for an empty chair."""

    def __init__(self, roster: Roster, rooms: Rooms, rng: Random) -> None:
        self._roster, self._rooms, self._rng = roster, rooms, rng
        self.made: list[Room] = []
        self.size, self.deck = 2, STANDARD
        roster.listeners.append(self._tell_rooms)

    @property
    def tables(self) -> list[Room]:
        """The teacher's, as long as they are open."""
        return [room for room in self.made if self._rooms.find(room.code) is room]

    @property
    def latecomers(self) -> list[Pupil]:
        """Who is here, but has no seat at any of the teacher's tables."""
        seated = {one.id for room in self.tables for one in room.people.values()}
        return [pupil for pupil in self._roster.pupils if pupil.pages and pupil.id not in seated]

    def seat_class(self, size: int, deck: Deck = STANDARD) -> None:
        """New tables, drawn by lot, take the place of the last ones."""
        if not any(pupil.pages for pupil in self._roster.pupils):
            raise ValueError(say("No pupil is here to be seated."))
        for room in self.tables:
            self._rooms.close(room, RESEATED)
        self.made, self.size, self.deck = [], min(size, most_seats(deck)), deck
        self.seat_latecomers()

    def seat_latecomers(self) -> None:
        """Deal them in, and take each to their table. One who is alone plays a character."""
        pupils = self.latecomers
        self._rng.shuffle(pupils)
        for group in groups(pupils, self.size):
            room = self._rooms.open_dealt(group, self.deck)
            self.made.append(room)
            for pupil in group:
                self._roster.send(pupil, f"rooms/{room.code}")

    def waited_for(self, pupil: Pupil) -> tuple[Room, Person] | None:
        """A table that the pupil left in the middle of a game, and someone who is still there."""
        for room in self._rooms.tables_of(pupil):
            if room.is_under_way and room.place_of(pupil) in (away := room.away):
                for place in room.people.keys() - away:
                    return room, room.people[place]
        return None

    def _tell_rooms(self) -> None:
        roster, rooms = self._roster, self._rooms
        rooms.pause(roster.wants_pause or roster.has_question)
        if roster.removed or roster.merged:
            for room in rooms:
                for id in [one.id for one in room.people.values()]:
                    if id in roster.merged and (pupil := roster.ledger.pupil_of(id)):
                        room.swap(id, pupil)
                    elif id in roster.removed:
                        rooms.remove(id)
