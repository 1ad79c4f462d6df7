"""One shared table: its seats and rules, who is there, and the game once it has been dealt."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from gofish.i18n import say
from gofish.matches.setup import Setup
from gofish.rooms.people import Person
from gofish.rooms.play import Play
from gofish.rooms.seating import COMPUTERS, Sitter, seat_names
from gofish.table.marks import DONE, FINISHED, Given
from gofish.table.series import Series

AWAY_SECONDS = 10  # with no page open, so that a reload does not count
SEAT_KEPT_SECONDS = 120  # before the deal, for anyone but the opener


class Visitor(Protocol):
    """One open page. A projector's has no `person`."""

    person: Person | None

    def update(self) -> None:
        """The room may have changed."""

    def end(self, words: str) -> None:
        """Show this room no more, and say why."""


class Room:
    """Each change is followed by `settle`. A free seat is `None`."""

    def __init__(self, code: str, opener: str, now: Callable[[], float], address: str = "") -> None:
        self.code, self.opener, self.now, self.address = code, opener, now, address
        self.setup = Setup(you=None, players=COMPUTERS[:2])  # for its rules and its series
        self.seats: list[Sitter | None] = [None, None]
        self.play: Play | None = None
        self.aside: Play | None = None  # a series' last game, while seats or rules are chosen
        self.on_answer: list[Callable[[Person, Given], None]] = []  # each match, and finished game
        self.unseen: dict[str, Play] = {}  # by person: a game that ended while they were away
        self._last_ended: Play | None = None
        self.visitors: list[Visitor] = []
        self.paused = self.was_entered = False
        self.used_at = now()
        self.version = 0  # counts the changes that are no move in the game
        self.removed: set[str] = set()
        self._stood_up: set[str] = set()
        self._left_at: dict[str, float] = {}
        self._noticed: object = None

    @property
    def people(self) -> dict[int, Person]:
        """The people who have a seat, by its place."""
        seated = enumerate(self.seats)
        return {
            n: one for n, one in seated if isinstance(one, Person) if one.id not in self.removed
        }

    def place_of(self, person: Person | None) -> int | None:
        return next((n for n, one in self.people.items() if person and one.id == person.id), None)

    # Coming and going

    def enter(self, visitor: Visitor) -> None:
        """A newcomer takes a free seat, and anyone who had one has it back."""
        self.visitors.append(visitor)
        self.was_entered = True
        if (person := visitor.person) and person.id not in self._stood_up:
            self.sit(person)
            self.come_back(person)

    def leave(self, visitor: Visitor) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self.used_at = self.now()
            person = visitor.person
            if person and (person.id == self.opener or self.place_of(person) is not None):
                self._left_at[person.id] = self.now()

    def _away_for(self, id: str) -> float:
        if any(visitor.person and visitor.person.id == id for visitor in self.visitors):
            return 0
        return self.now() - self._left_at.setdefault(id, self.now())

    @property
    def away(self) -> set[int]:
        """The places of the people who have no page open."""
        return {n for n, one in self.people.items() if self._away_for(one.id) >= AWAY_SECONDS}

    @property
    def host(self) -> str:
        """Who sets the table and deals: its opener or, if they stay away, the first person here."""
        if self._away_for(self.opener) < SEAT_KEPT_SECONDS and self.opener not in self.removed:
            return self.opener
        return next((one.id for n, one in self.people.items() if n not in self.away), self.opener)

    # Before the deal

    def sit(self, person: Person) -> None:
        """Take the first free seat, if there is one."""
        if None in self.seats and self.place_of(person) is None:
            self._stood_up.discard(person.id)
            self.seats[self.seats.index(None)] = person

    def fill(self, place: int, computer: str | None) -> None:
        """Put a computer player in a seat, or free it. Whoever sat there now watches."""
        if computer and computer in self.seats:
            self.seats[self.seats.index(computer)] = None
        if person := self.people.get(place):
            self._stood_up.add(person.id)
        self.seats[place] = computer

    def resize(self, size: int) -> None:
        """Free seats go first, and then the computer's. No person loses theirs."""
        if size < len(self.people):
            raise ValueError(
                say(
                    "{count} people have seats. Free one of their seats first.",
                    count=len(self.people),
                )
            )
        self.setup = replace(self.setup, players=COMPUTERS[:size])
        self.seats += [None] * (size - len(self.seats))
        while len(self.seats) > size:
            spare = [n for n in range(len(self.seats)) if n not in self.people]
            del self.seats[max(spare, key=lambda n: (self.seats[n] is None, n))]

    def deal(self) -> None:
        """The first game, the next of a series, or a rematch. The deal moves one seat left."""
        sitters, last = [one for one in self.seats if one], self.play
        if self.aside and (self.setup, seat_names(sitters)) == (self.aside.setup, self.aside.names):
            last = self.aside  # Nothing was changed, so the series goes on.
        if len(sitters) < len(self.seats):
            raise ValueError(
                say("A seat is still free. Wait for a friend, or choose a computer player.")
            )
        series = Series(self.setup.games)
        if last and not last.series.is_at_last_game:
            series = last.series.next(last.session.game)
        dealer = (last.dealer + 1 if last else -1) % len(sitters)
        covered = {n for n, one in enumerate(sitters) if isinstance(one, Person)} - {*self.people}
        covered |= last.covered & self.away if last else set()
        self.play, self.aside = Play(self.setup, sitters, series, dealer, covered, self.now()), None

    # In the game

    @property
    def holding_up(self) -> int | None:
        """The place of someone whom the others need wait for no longer."""
        play = self.play
        if play and not self.paused and (play.waits_for in self.away or play.is_idle(self.now())):
            return play.waits_for
        return None

    def cover(self, place: int) -> None:
        """Let the computer play for someone."""
        if self.play and place == self.holding_up:
            self.play.covered.add(place)

    def come_back(self, person: Person) -> None:
        if self.play and (place := self.place_of(person)) is not None:
            self.play.covered.discard(place)

    def change_table(self) -> None:
        """After a game, go back to choosing the seats and the rules."""
        self.seats = [
            one if isinstance(one, str) else self.people.get(n) for n, one in enumerate(self.seats)
        ]
        self.aside = self.play if self.is_under_way else None
        self.play = None

    def back_to_the_series(self) -> None:
        """Undo `change_table`, and whatever has been changed since."""
        if play := self.aside:
            self.play, self.aside = play, None
            self.setup, self.seats = play.setup, [*play.sitters]

    @property
    def is_under_way(self) -> bool:
        """Whether a game or a series has been begun, and not finished."""
        play = self.play or self.aside
        return play is not None and not (play.is_over and play.series.is_at_last_game)

    def swap(self, id: str, person: Person) -> None:
        """Whoever sits here under that id has turned out to be this person."""
        for place in [n for n, one in self.people.items() if one.id == id]:
            if self.place_of(person) is None:
                self.seats[place] = person
        if self.play:
            self.play.sitters = tuple(one for one in self.seats if one)

    def remove(self, id: str, words: str) -> None:
        """Turn someone out for good. In a game, the computer takes their seat."""
        if self.aside and any(getattr(one, "id", "") == id for one in self.aside.sitters):
            self.back_to_the_series()
        for place in [n for n, one in self.people.items() if one.id == id]:
            if self.play:
                self.seats[place] = Person(id, say("Guest"), "")
                self.play.sitters = tuple(one for one in self.seats if one)
                self.play.covered.add(place)
            else:
                self.seats[place] = None
        self.removed.add(id)
        for visitor in [one for one in self.visitors if one.person and one.person.id == id]:
            visitor.end(words)

    # Time, and telling everyone

    def tick(self) -> None:
        """Call this about once a second."""
        if self.play is None:
            for place, person in self.people.items():
                if person.id != self.opener and self._away_for(person.id) >= SEAT_KEPT_SECONDS:
                    self.seats[place] = None
        elif self.paused:
            self.play.wait_afresh(self.now())
        else:
            self.play.answer_if_late(self.now())
        self.settle()

    def settle(self) -> None:
        """Do what follows from a change, and show it on every page."""
        self.follow_on()
        for visitor in list(self.visitors):
            visitor.update()

    def _report(self, person: Person, given: Given) -> None:
        for listener in self.on_answer:
            listener(person, given)

    def _note_the_end(self, play: Play) -> None:
        self._last_ended, here = play, {one.person.id for one in self.visitors if one.person}
        finished = Given(DONE, FINISHED, item=str(play.session.game.deal_number))
        for place in self.people.keys() - play.covered:
            self._report(self.people[place], finished)
        self.unseen |= {one.id: play for one in self.people.values() if one.id not in here}

    def follow_on(self) -> None:
        """A rematch starts once all who are here want one, and the computer takes its turns."""
        if play := self.play:
            for place, person in self.people.items():
                for given in play.matchings[place].take():
                    self._report(person, given)
        if play and play.want_another:
            awaited = self.people.keys() - self.away - play.covered - play.want_another
            if not awaited and not self.paused:
                self.deal()
        if play := self.play:
            play.carry_on(self.now())
            if play.is_over and play is not self._last_ended:
                self._note_the_end(play)
        sitters = [one or "" for one in self.seats]
        noticed = (
            (play, play.covered.copy(), play.want_another.copy(), self.holding_up) if play else (),
            (sitters, seat_names(sitters), self.setup, self.away, self.host, self.paused),
        )
        self.version += noticed != self._noticed
        self._noticed = noticed
