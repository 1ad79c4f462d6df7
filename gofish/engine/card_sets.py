"""A set of cards as one whole number, with a byte for each rank and a bit in it for each suit.

`&` gives the cards that two sets share. `+` adds cards that are not there, and `-` takes away cards
that are. The empty set is false. A number never changes, so games share hands with no copying.
"""

from collections.abc import Iterable
from functools import lru_cache

from gofish.engine.cards import DECK, RANKS, SUITS, Card

CardSet = int

JUST: dict[tuple[str, str], CardSet] = {
    card: 256 ** RANKS.index(card.rank) << SUITS.index(card.suit) for card in DECK
}
_AT_LENGTH = {JUST[card].bit_length(): card for card in DECK}


def card_set(cards: Iterable[Card]) -> CardSet:
    """The set of these cards, which must all differ."""
    return sum(map(JUST.__getitem__, cards))


ALL_OF = {rank: card_set(card for card in DECK if card.rank == rank) for rank in RANKS}
how_many = int.bit_count


def by_rank(cards: CardSet) -> bytes:
    """A number for each rank in turn, which is zero unless the set has a card of it."""
    return cards.to_bytes(len(RANKS), "little")


@lru_cache(maxsize=1024)
def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """A set's cards, in the deck's order."""
    found = []
    while cards:
        found.append(last := _AT_LENGTH[cards.bit_length()])
        cards -= JUST[last]
    return tuple(reversed(found))
