"""A set of cards as one whole number, with a byte for each rank and a bit in it for each suit.

`&` gives the cards that two sets share. `+` adds cards that are not there, and `-` takes away cards
that are. The empty set is false. A number never changes, so games share hands with no copying.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from gofish.engine.cards import SUITS, Card

CardSet = int

how_many = int.bit_count


class CardSets:
    """The sets that can be made of one deck's cards. It has `size` of each rank."""

    def __init__(self, ranks: Sequence[str], size: int) -> None:
        self.ranks, self.size = tuple(ranks), size
        self.cards = tuple(Card(rank, suit) for rank in ranks for suit in SUITS[:size])
        self.just: dict[tuple[str, str], CardSet] = {
            card: 256 ** (place // size) << place % size for place, card in enumerate(self.cards)
        }
        self.all_of = {rank: (2**size - 1) * 256**place for place, rank in enumerate(ranks)}
        self._at_length = {self.just[card].bit_length(): card for card in self.cards}
        self.cards_in = lru_cache(maxsize=1024)(self._cards_in)

    def card_set(self, cards: Iterable[Card]) -> CardSet:
        """The set of these cards, which must all differ."""
        return sum(map(self.just.__getitem__, cards))

    def _cards_in(self, cards: CardSet) -> tuple[Card, ...]:
        """A set's cards, in the deck's order."""
        found = []
        while cards:
            found.append(last := self._at_length[cards.bit_length()])
            cards -= self.just[last]
        return tuple(reversed(found))
