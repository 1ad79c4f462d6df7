"""Cards and hands, and the 52 that we know best."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from gofish.i18n.nouns import RANK_NAMES, SUIT_NAMES, OwnName

if TYPE_CHECKING:
    from gofish.engine.decks import Deck

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANKS = tuple(RANK_NAMES)
SUITS = tuple(SUIT_NAMES)


class Family(OwnName):
    """A rank in another deck. It equals its name, and knows its `deck` and its `place` there.

    The rank of an ask also knows the suit of the card that was `shown` with it.
    """

    deck: "Deck"
    place: int
    shown: str | None

    def __new__(cls, deck: "Deck", place: int, shown: str | None = None) -> "Family":
        family = super().__new__(cls, deck.families[place][0])
        family.deck, family.place, family.shown = deck, place, shown
        return family

    def __reduce__(self) -> tuple[object, ...]:
        return Family, (self.deck, self.place, self.shown)

    def face(self, suit: str | None = None) -> str:
        return self.deck.families[self.place][SUITS.index(suit or self.shown or "S")]


class Card(NamedTuple):
    """One card. Its rank is one of `A 2 … 10 J Q K` or a `Family`, and its suit of `S H D C`."""

    rank: str
    suit: str

    def __repr__(self) -> str:
        rank, suit = self
        return str(rank.face(suit)) if isinstance(rank, Family) else rank + SUIT_SIGNS[suit]

    def _repr_html_(self) -> str:
        from gofish.render.pictures import cards_picture

        return cards_picture([self])


class Hand(tuple[Card, ...]):
    """Some cards: a tuple that prints as `7♠ 10♥` and draws itself in a notebook."""

    __slots__ = ()

    @property
    def ranks(self) -> list[str]:
        """Each rank that is here, once."""
        return list(dict.fromkeys([card.rank for card in self]))

    def of(self, rank: object) -> "Hand":
        """The cards of one rank."""
        if not self:
            return self
        if isinstance(first := self[0].rank, Family):
            wanted = first.deck.read_rank(rank)
        else:
            wanted = rank if isinstance(rank, str) and rank in RANKS else _read_rank(rank)
        return Hand([card for card in self if card.rank == wanted])

    def __repr__(self) -> str:
        gap = ", " if self and isinstance(self[0].rank, Family) else " "
        return gap.join(map(repr, self)) or "no cards"

    def _repr_html_(self) -> str:
        from gofish.render.pictures import cards_picture

        return cards_picture(self)


# Every deal number is a shuffle of this order, so it can never change.
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
BY_CODE = {card.rank + card.suit: card for card in DECK}
_PLACE = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards sorted by rank, and then in the order ♠ ♥ ♦ ♣."""
    return tuple(sorted(cards, key=_place))


def _place(card: Card) -> int:
    rank = card.rank
    return 4 * rank.place + SUITS.index(card.suit) if type(rank) is Family else _PLACE[card]


def rank_code(rank: str) -> str:
    """What a page knows a rank by. A family's name might be anything, even "7S"."""
    return f"{rank.deck.digest[:6]}-{rank.place}" if isinstance(rank, Family) else rank


def codes(cards: Iterable[Card | None]) -> list[str]:
    """A card is its `rank_code` and its suit, as in "7S" or "10H", and a hidden one is ""."""
    return [rank_code(card.rank) + card.suit if card else "" for card in cards]


def _read_rank(typed: object) -> str:
    from gofish.engine.parsing import read_rank  # which needs this module first

    return read_rank(typed)
