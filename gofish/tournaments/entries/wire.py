"""A view, sent to an entry's process as a few numbers. Whole views would be several times slower.

Each event is sent once, and by its number from then on.
"""

from typing import Any

from gofish.engine.card_sets import how_many
from gofish.engine.decks import STANDARD
from gofish.engine.events import BookLaid, Event
from gofish.engine.game import Game
from gofish.engine.position import Cards
from gofish.engine.rules import Rules
from gofish.engine.views import View


class Sender:
    """The referee's end, for one entry. It reads nothing that the entry's seat can't see."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[type, Event], int] = {}
        self._new: list[object] = []

    def packed(self, game: Game, name: str, sent: int) -> tuple[Any, ...]:
        """What has changed in this seat's view, since the game had `sent` events."""
        events = game._record[sent:]
        for place, draw in reversed(game._secrets[name]):
            if place < sent:
                break
            events[place - sent] = draw
        self._new = []
        return (
            self._new,
            [*map(self._number, events)],
            game._hands[name],
            [*map(how_many, game._hands.values())],
            len(game._stock),
        )

    def _number(self, event: Event) -> int:
        known = len(self._numbers)
        number = self._numbers.setdefault((type(event), event), known)
        if number == known:
            self._new.append(event)
        return number


class Receiver:
    """The entry's end, for one game. All its games share one list of `values`."""

    def __init__(
        self, name: str, values: list[Any], rules: Rules, players: tuple[str, ...]
    ) -> None:
        self._name, self._values, self._rules, self._players = name, values, rules, players
        self._events: tuple[Event, ...] = ()
        self._books: dict[str, tuple[Cards, ...]] = dict.fromkeys(players, ())

    def view(self, packed: tuple[Any, ...]) -> View:
        """A new view each time, so that a player can keep it."""
        new, events, hand, sizes, stock = packed
        values = self._values
        values += new
        events = [values[number] for number in events]
        self._events += tuple(events)
        for event in events:
            if type(event) is BookLaid:
                self._books[event.player] += (event.cards,)
        view = View.__new__(View)
        view._rules, view._players, view._books = self._rules, self._players, self._books.copy()
        view._player = view._turn = self._name
        view._hand, view._deck = hand, STANDARD
        view._hand_sizes, view._stock_size = dict(zip(self._players, sizes, strict=True)), stock
        view._events, view._secrets, view._ending = self._events, (), None
        return view
