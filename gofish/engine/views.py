"""What one seat knows."""

from collections.abc import Iterable

from gofish.engine.card_sets import CardSet
from gofish.engine.cards import Hand
from gofish.engine.events import Asked, Event, to_records
from gofish.engine.position import Ask, Position
from gofish.engine.seats import read_seat

Secrets = tuple[tuple[int, Event], ...]  # hidden draws, each with its place in the record


def with_secrets(record: Iterable[Event], secrets: Secrets) -> tuple[Event, ...]:
    """The public record, with some hidden cards filled in."""
    events = list(record)
    for place, draw in secrets:
        events[place] = draw
    return tuple(events)


class View(Position):
    """One seat's knowledge of a game. It holds no hidden card, and no way back to the game."""

    __slots__ = ("_events", "_hand", "_hand_sizes", "_player", "_secrets", "_stock_size")

    def __init__(
        self,
        position: Position,
        player: str,
        hand: CardSet,
        hand_sizes: dict[str, int],
        stock_size: int,
        record: tuple[Event, ...],
        own_secrets: Secrets,
    ) -> None:
        self._rules, self._players, self._turn = position._rules, position._players, position._turn
        self._books, self._ending = dict(position._books), position._ending
        self._deck = position._deck
        self._player, self._hand, self._events, self._secrets = player, hand, record, own_secrets
        self._hand_sizes, self._stock_size = hand_sizes, stock_size

    @property
    def player(self) -> str:
        """Whose view this is."""
        return self._player

    @property
    def hand(self) -> Hand:
        """This seat's cards."""
        return Hand(self._deck.cards_in(self._hand))

    @property
    def events(self) -> tuple[Event, ...]:
        """The record so far, with `None` for each card that this seat did not see."""
        if self._secrets:  # filled in only for a player who looks
            self._events, self._secrets = with_secrets(self._events, self._secrets), ()
        return self._events

    @property
    def stock_size(self) -> int:
        """How many cards the stock holds."""
        return self._stock_size

    def hand_size(self, name: str) -> int:
        """How many cards a player holds."""
        return self._hand_sizes[read_seat(name, self._players)]

    def legal_asks(self) -> list[Ask]:
        """Every ask that this seat may make: none unless it is on turn."""
        return self._asks_from(self._hand) if self._turn == self._player else []

    def to_records(self) -> list[dict[str, object]]:
        """The events as flat rows. A card that this seat did not see is only counted."""
        return to_records(self.events)

    def _key(self) -> tuple[object, ...]:
        seats = tuple((name, self._hand_sizes[name], self._books[name]) for name in self._players)
        shown = self._deck.differs and tuple(e.shown for e in self._events if type(e) is Asked)
        table = self._rules, self._deck, self._turn, seats
        return table, self._player, self.hand, self.events, shown

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<View of {self._player}: {self.hand}; {self._stock_size} in the stock>"

    def _repr_html_(self) -> str:
        from gofish.render.pictures import position_picture

        return position_picture(self)
