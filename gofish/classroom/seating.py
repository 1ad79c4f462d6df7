"""Seating a class at shared tables, which also obey its pause and lose a pupil who is removed."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from gofish.classroom.pupils import Pupil
from gofish.classroom.roster import Roster
from gofish.i18n import N_, say
from gofish.rooms.registry import Rooms
from gofish.rooms.room import Room

RESEATED = N_("Your teacher has made new tables.")

Anyone = TypeVar("Anyone")


def groups(people: Sequence[Anyone], size: int) -> list[Sequence[Anyone]]:
    """Nobody is left over: an odd pupil joins a pair, and some fours are threes instead."""
    tables = max(len(people) // 2, 1) if size == 2 else -(-len(people) // size)
    return [people[first::tables] for first in range(tables) if people]


class Seating:
    """Only pupils who are here are given seats, so that nobody waits for an empty chair."""

    def __init__(self, roster: Roster, rooms: Rooms, rng: Random) -> None:
        self._roster, self._rooms, self._rng = roster, rooms, rng
        self._made: list[Room] = []
        self._size = 2
        self._removed: set[str] = set()
        roster.listeners.append(self._tell_rooms)

    @property
    def tables(self) -> list[Room]:
        """The teacher's, as long as they are open."""
        return [room for room in self._made if self._rooms.find(room.code) is room]

    @property
    def latecomers(self) -> list[Pupil]:
        """Who is here, but has no seat at any of the teacher's tables."""
        seated = {one.id for room in self.tables for one in room.people.values()}
        return [pupil for pupil in self._roster.pupils if pupil.present and pupil.id not in seated]

    def seat_class(self, size: int) -> None:
        """New tables, drawn by lot, take the place of the last ones."""
        if not any(pupil.present for pupil in self._roster.pupils):
            raise ValueError(say("No pupil is here to be seated."))
        for room in self.tables:
            self._rooms.close(room, RESEATED)
        self._made, self._size = [], size
        self.seat_latecomers()

    def seat_latecomers(self) -> None:
        """Deal them in, and take each to their table. One who is alone plays a character."""
        pupils = self.latecomers
        self._rng.shuffle(pupils)
        for group in groups(pupils, self._size):
            room = self._rooms.open_dealt(group)
            self._made.append(room)
            for pupil in group:
                self._roster.send(pupil, f"rooms/{room.code}")

    def _tell_rooms(self) -> None:
        if self._rooms.paused != self._roster.paused:
            self._rooms.paused = self._roster.paused
        for id in self._roster.removed.keys() - self._removed:
            self._removed.add(id)
            self._rooms.remove(id)
