"""Every shared table: opening and finding one, the limits, and what the teacher can do."""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from time import monotonic

from gofish.engine.decks import STANDARD, Deck
from gofish.i18n import N_
from gofish.matches.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.rooms.codes import new_code, read_code
from gofish.rooms.fair_share import over_their_share
from gofish.rooms.people import Person
from gofish.rooms.room import Room
from gofish.rooms.seating import COMPUTERS
from gofish.table.marks import Given

MOST_ROOMS = 500
MOST_EACH = 10  # that one visitor has opened
CODE_LENGTH, PUBLIC_CODE_LENGTH = 4, 12

# How many seconds a room is kept with no page open.
NEVER_ENTERED = 120
FINISHED = 120
UNFINISHED = 30 * 60

CLOSED = N_("This table has closed.")
REMOVED = N_("The teacher has taken you out of the class.")
FULL = N_("All the tables are in use. Try again in a few minutes.")
TOO_MANY = N_("You have too many tables open. Close one of their pages, and try again.")


class Rooms:
    """Call `sweep` about once a second."""

    def __init__(self, public: bool = False, now: Callable[[], float] = monotonic) -> None:
        self._length = PUBLIC_CODE_LENGTH if public else CODE_LENGTH
        self._now, self.paused = now, False
        self._rooms: dict[str, Room] = {}
        self.on_answer: list[Callable[[Person, Given], None]] = []  # as each room's

    def __len__(self) -> int:
        return len(self._rooms)

    def __iter__(self) -> Iterator[Room]:
        """Oldest first. Each has its `code`, `seats`, `away` and, once dealt, its `play`."""
        return iter(list(self._rooms.values()))

    def find(self, typed: str) -> Room | None:
        """The table with this code, whatever its capitals, spaces and dashes."""
        return self._rooms.get(read_code(typed))

    def tables_of(self, person: Person) -> list[Room]:
        """Where someone has a seat, newest first."""
        return [room for room in self if room.place_of(person) is not None][::-1]

    def open(self, opener: Person, address: str = "") -> Room:
        """A table of two seats, with its opener in the first. Past a limit, a ValueError."""
        own = [room for room in self if room.opener == opener.id]
        if len(own) >= MOST_EACH:
            self._make_room([room for room in own if not room.visitors], TOO_MANY)
        room = self._add(opener, address)
        room.sit(opener)
        return room

    def open_dealt(self, people: Sequence[Person], deck: Deck = STANDARD) -> Room:
        """A game that has begun. Someone who is alone plays a character."""
        characters = [secrets.choice([*CHARACTERS])] if len(people) == 1 else []
        setup = Setup(you=None, players=COMPUTERS[: len(people) + len(characters)], deck=deck)
        room = self._add(people[0], "")
        room.setup, room.seats = setup, [*people, *characters]
        room.deal()
        return room

    def _add(self, opener: Person, address: str) -> Room:
        if len(self) >= MOST_ROOMS:
            crowd = over_their_share({room: room.address for room in self}, address)
            unused = [room for room in self if not room.was_entered and room.address == address]
            self._make_room(sorted(crowd, key=lambda room: bool(room.visitors)) + unused, FULL)
        code = ""
        while not code or code in self._rooms:
            code = new_code(self._length)
        return self.add(code, opener.id, address)

    def add(self, code: str, opener: str, address: str = "") -> Room:
        """An empty table, with a code that is known to be free."""
        room = self._rooms[code] = Room(code, opener, self._now, address)
        room.paused, room.on_answer = self.paused, self.on_answer
        return room

    def _make_room(self, spare: Sequence[Room], refusal: str) -> None:
        if not spare:
            raise ValueError(refusal)
        self.close(spare[0])

    def close(self, room: Room, words: str = CLOSED) -> None:
        """Forget a table. Each page that shows it is told why."""
        self._rooms.pop(room.code, None)
        for visitor in list(room.visitors):
            visitor.end(words)

    def remove(self, id: str) -> None:
        """A pupil has been taken out of the class. The computer plays on for them."""
        for room in self:
            room.remove(id, REMOVED)
            room.settle()

    def pause(self, on: bool) -> None:
        """While it is on, nobody can move and no table answers for anyone."""
        if on != self.paused:
            self.paused = on
            for room in self:
                room.paused = on
                room.tick()

    def sweep(self) -> None:
        """Answer the asks that have waited, notice who is away, and close the empty tables."""
        for room in self:
            is_finished = room.play and not (room.is_under_way or room.unseen)
            kept = FINISHED if is_finished else UNFINISHED
            kept = kept if room.was_entered or room.play else NEVER_ENTERED
            if not room.visitors and self._now() - room.used_at > kept:
                self.close(room)
                continue
            try:
                room.tick()
            except Exception:  # One table's fault must not stop the app.
                logging.getLogger(__name__).exception("A table failed, and has been closed.")
                self.close(room)
