"""The rules that differ from one family to the next."""

from dataclasses import dataclass, fields, replace
from typing import Literal

from gofish.engine.cards import RANKS
from gofish.engine.decks import STANDARD, Deck
from gofish.i18n import N_, say
from gofish.i18n.text import quoted

FACE_VALUES = dict(zip(RANKS, (15, *range(2, 14)), strict=True))


@dataclass(frozen=True, repr=False)
class Rules:
    """A set of house rules. `Rules()` is `PRACTICE`."""

    hand_size: int | Literal["all"] | None = None  # None deals 7 each to two, and 5 to more
    book_size: int = 4  # the whole family, or 2 for pairs
    named_card: bool = False
    refill: int = 1
    ends_early: bool = False
    turn_to_asked: bool = False
    books_face_down: bool = False
    face_value: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool:
                fits = isinstance(value, bool)
                wanted = N_("{rule} must be True or False, not {typed}.")
            elif field.name == "book_size":
                fits = type(value) is int and value in (2, 4)
                wanted = N_("{rule} must be 4, or 2 for pairs, not {typed}.")
            else:
                fits = value is field.default or (type(value) is int and value >= 1)
                fits |= field.name == "hand_size" and isinstance(value, str) and value == "all"
                wanted = N_("{rule} must be a whole number from 1, not {typed}.")
            if not fits:
                raise ValueError(say(wanted, rule=field.name, typed=quoted(value)))
        if self.hand_size == "all" and self.ends_early:
            raise ValueError(say("With every card dealt there is no stock, so it can't end early."))

    def cards_dealt(self, seats: int, deck: Deck = STANDARD) -> int:
        """How many cards are dealt in all. It refuses a table that can't be played."""
        self.check(deck)
        if self.hand_size != "all":
            return seats * self.cards_each(seats, deck)
        if seats < 3:
            raise ValueError(say("Dealing every card needs three players or more."))
        return len(deck.cards)

    def cards_each(self, seats: int, deck: Deck = STANDARD) -> int:
        """How many cards each player is dealt. If all are, the first seats may get one more."""
        if self.hand_size == "all":
            return len(deck.cards) // seats
        size = self.hand_size or min(7 if seats == 2 else 5, dealable(deck) // seats)
        if size * seats >= len(deck.cards):
            raise ValueError(
                say(
                    "The deck can't give {seats} players {size} cards each and leave a stock. "
                    "Deal {most} each at most.",
                    seats=seats,
                    size=quoted(size),
                    most=(len(deck.cards) - 1) // seats,
                )
            )
        return size

    def cut_for(self, seats: int, deck: Deck) -> "Rules":
        """At a table, `TRADITIONAL`'s five cards each give way to a small deck."""
        if self.hand_size == 5 and self.ends_early and dealable(deck) // seats < 5:
            return replace(self, hand_size=dealable(deck) // seats)
        return self

    def check(self, deck: Deck) -> None:
        """Refuses a deck that these rules can't be played with."""
        if self.book_size == 2 and deck.size == 3:
            raise ValueError(say("Pairs need families of 2 or 4. This deck's have 3."))
        if self.face_value and deck is not STANDARD:
            raise ValueError(say("Only the standard deck has ranks that can be scored."))
        if self.named_card and not deck.all_differ:
            raise ValueError(say("To ask for one card, a family's faces must all differ."))

    def book_in(self, deck: Deck) -> int:
        """How many of a deck's cards make a book."""
        return min(self.book_size, deck.size)

    def points(self, rank: str) -> int:
        """What a book of this rank scores."""
        return FACE_VALUES[rank] if self.face_value else 1

    def books_in(self, deck: Deck = STANDARD) -> int:
        """How many books a deck makes."""
        return len(deck.cards) // self.book_in(deck)

    def _changes(self) -> dict[str, object]:
        values = {field: getattr(self, field.name) for field in fields(self)}
        return {field.name: value for field, value in values.items() if value != field.default}

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self._changes().items())})"


def dealable(deck: Deck) -> int:
    """The most cards that leave a quarter of the deck as stock."""
    return len(deck.cards) * 3 // 4


def most_seats(deck: Deck) -> int:
    """How many can be dealt two cards each."""
    return min(6, dealable(deck) // 2)


PRACTICE = Rules()
AUTHORS = Rules(hand_size="all", named_card=True)
TRADITIONAL = Rules(hand_size=5, ends_early=True, turn_to_asked=True, books_face_down=True)
