"""One rank's *placements*: every way that its hidden cards could have gone into the slots.

The ways are the paths through a small graph, which has one step for each slot.
"""

from collections import defaultdict
from typing import NamedTuple

from gofish.analysis.odds.clues import Clues, Occasion
from gofish.engine.cards import Card

# A node is two sets of one rank's cards, four bits each: those in any slot so far (high bits),
# and those in the slots of the player that we have reached (low bits).
THEIRS = 0b1111
PLACED = 4  # how far up the high bits are


class Step(NamedTuple):
    """What one slot can do to one rank."""

    skips: dict[int, int]  # node before -> node after, if the slot holds another rank
    takes: list[tuple[int, int, int]]  # node before, node after, and how many cards would do
    asks: dict[int, tuple[int, ...]]  # node after -> legal asks it adds to each occasion then


class Placements:
    """The ways that one rank's hidden cards could lie."""

    def __init__(self, clues: Clues, rank: str) -> None:
        self.rank, self._clues = rank, clues
        self.cards = [card for card in clues.may_be_in if card.rank == rank]
        kinds = defaultdict(list)
        for place, card in enumerate(self.cards):
            kinds[clues.kind(card)].append(1 << place)
        self._kinds = [(slots, bits) for (_, slots, _), bits in kinds.items()]
        self._checks = defaultdict(list)
        for cards, slots in clues.clues:
            if cards[0].rank == rank:
                newest = max(slots, ~slots).bit_length() - 1
                self._checks[newest].append((self.bits(cards), 0 if slots > 0 else THEIRS))
        self.steps: list[Step] = []
        self.in_stock: dict[int, int] = {}  # last node -> how many cards it leaves for the stock
        self._build()

    def bits(self, cards: tuple[Card, ...] | frozenset[Card]) -> int:
        """Some of this rank's cards, as a set of bits."""
        return sum([1 << place for place, card in enumerate(self.cards) if card in cards])

    def _build(self) -> None:
        owners, nodes = self._clues.owners, {0}
        for slot, owner in enumerate(owners):
            keep = ~0 if slot and owners[slot - 1] == owner else ~THEIRS
            skips, takes = {node: node & keep for node in nodes}, []
            for slots, bits in self._kinds:
                if slots >> slot & 1:
                    for node in nodes:
                        if left := [bit for bit in bits if not node >> PLACED & bit]:
                            card = left[0]  # alike cards are always placed in the same order
                            after = (node & keep) | card | (card << PLACED)
                            takes.append((node, after, len(left)))
            nodes = {*skips.values(), *[after for _, after, _ in takes]}
            for cards, flip in self._checks[slot]:
                nodes = {node for node in nodes if (node ^ flip) & cards}
            due = sum(sum(bits) for slots, bits in self._kinds if not slots >> (slot + 1)) << PLACED
            nodes = {node for node in nodes if node & due == due}
            self.steps.append(Step(skips, takes, dict.fromkeys(nodes, ())))
        left_over = {node: len(self.cards) - (node >> PLACED).bit_count() for node in nodes}
        self.in_stock = {n: k for n, k in left_over.items() if k <= self._clues.view.stock_size}

        nodes = set(self.in_stock)
        for slot, step in reversed(list(enumerate(self.steps))):
            nodes.intersection_update(step.asks)
            skips = {node: after for node, after in step.skips.items() if after in nodes}
            takes = [take for take in step.takes if take[1] in nodes]
            occasions = [self._legal_asks(each) for each in self._clues.occasions.get(slot, ())]
            asks = {
                node: tuple([adds[(node & secret).bit_count()] for secret, adds in occasions])
                for node in nodes
            }
            self.steps[slot] = Step(skips, takes, asks)
            nodes = {*skips, *[node for node, _, _ in takes]}

    def _legal_asks(self, occasion: Occasion) -> tuple[int, list[int]]:
        """The cards still secret then, and the asks of this rank open to one who held 0 to 4."""
        shown = occasion.shown.get(self.rank, 0)
        in_play = self._clues.view.deck.size - occasion.laid.get(self.rank, 0)
        named = self._clues.view.rules.named_card
        adds = [(in_play - n if named else 1) if n else 0 for n in range(shown, shown + 5)]
        return self.bits(occasion.secret), adds
