"""The record, read as a puzzle: which hidden card went into which slot?

A *slot* is one card that this seat did not see: dealt to another player, drawn by them, or still
in the stock. A set of slots is an int with one bit for each. Every deal that fits the record puts
one hidden card in each slot, and obeys the clues gathered here.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from gofish.engine.cards import SUITS, Card
from gofish.engine.events import Asked, BookLaid, Denied, Fished, HandedOver, Refilled
from gofish.engine.views import View


class Clue(NamedTuple):
    """At least one of `cards` is in `slots`: a player's slots so far, or (`~`) all the rest."""

    cards: tuple[Card, ...]
    slots: int


class Occasion(NamedTuple):
    """How things stood when another player chose an ask."""

    secret: frozenset[Card]  # the hidden cards that had not yet come to light
    shown: Counter[str]  # the ranks of the cards that they had been seen to take
    laid: Counter[str]  # the ranks of the cards in books


class Clues:
    """All that one view says about the cards that it could not see."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.others = [name for name in view.players if name != view.player]
        self.owners: list[str] = []  # whose each slot is; the stock's slots come after these
        self.slots = dict.fromkeys(self.others, 0)
        self.shown: dict[str, set[Card]] = {name: set() for name in view.players}
        self.clues: list[Clue] = []
        self.occasions: dict[int, list[Occasion]] = {}  # by the asker's newest slot
        self.revealed: dict[Card, int] = {}  # when each hidden card came to light

        hidden, dealt, drawn = _hidden_cards(view)
        self.secret = set(hidden)
        self.may_be_in = dict.fromkeys(hidden, (1 << len(hidden)) - 1)
        for name in self.others:
            self.owners += [name] * (dealt[name] + drawn[name])
            self._draw(name, dealt[name])
        self._read_record()
        for name in self.others:
            for rank in view.deck.ranks:
                self._holds_no_book(name, rank)

    def matching(self, rank: str, suit: str | None = None) -> tuple[Card, ...]:
        """The cards, still secret, that would answer an ask."""
        cards = [Card(rank, each) for each in ((suit,) if suit else SUITS)]
        return tuple([card for card in cards if card in self.secret])

    def kind(self, card: Card) -> tuple[str, int, int | None]:
        """The record can't tell two cards of one kind apart."""
        return card.rank, self.may_be_in[card], self.revealed.get(card)

    def _read_record(self) -> None:
        events = self.view.events
        in_play = [card for event in events if type(event) is BookLaid for card in event.cards]
        laid = Counter(card.rank for card in self.view.laid.difference(in_play))
        asked = Asked("", "", "")
        fished, new_hand = 0, True  # how the latest cards reached a hand
        for time, event in enumerate(events):
            if type(event) is Asked:
                asked, fished, new_hand = event, 0, False
                if event.player in self.slots:
                    self._asks(event, laid)
            elif type(event) is Denied:
                self._lacks(event.player, self.matching(event.rank, event.suit))
            elif type(event) is HandedOver:
                self._holds_no_book(event.player, asked.rank)
                self._reveals(event.player, event.cards, time)
                self._lacks(event.player, self.matching(asked.rank, asked.suit))
                self.shown[event.to].update(event.cards)
            elif type(event) is Fished:
                if event.card:
                    self.shown[event.player].add(event.card)
                else:
                    fished = self._draw(event.player, 1)
                    self._rule_out(self.matching(asked.rank, asked.suit), fished)
            elif type(event) is Refilled:
                fished, new_hand = 0, True
                if event.player in self.slots:
                    self._draw(event.player, len(event.cards))
            elif type(event) is BookLaid:
                self._lays(event, time, fished, new_hand)
                laid = laid + Counter({event.rank: len(event.cards)})

    def _asks(self, ask: Asked, laid: Counter[str]) -> None:
        slots = self.slots[ask.player]
        shown = Counter([card.rank for card in self.shown[ask.player]])
        if ask.suit:
            self._lacks(ask.player, self.matching(ask.rank, ask.suit))
        if not shown[ask.rank]:
            self.clues.append(Clue(self.matching(ask.rank), slots))
        occasion = Occasion(frozenset(self.secret), shown, laid)
        self.occasions.setdefault(slots.bit_length() - 1, []).append(occasion)

    def _lays(self, book: BookLaid, time: int, fished: int, new_hand: bool) -> None:
        self._reveals(book.player, book.cards, time)
        if fished:
            self._rule_out([card for card in self.may_be_in if card not in book.cards], fished)
        # Only a whole new hand can hold a third card beside a pair, and the first two are laid.
        spare = SUITS[SUITS.index(book.cards[-1].suit) :] if new_hand else ()
        self._lacks(book.player, [c for c in self.matching(book.rank) if c.suit not in spare])

    def _holds_no_book(self, name: str, rank: str) -> None:
        if slots := self.slots.get(name):
            short = self.view.book_size - sum(c.rank == rank for c in self.shown[name])
            possible = [card for card in self.matching(rank) if self.may_be_in[card] & slots]
            self.clues += [Clue(cards, ~slots) for cards in combinations(possible, short)]

    def _draw(self, name: str, how_many: int) -> int:
        if not how_many:
            return 0
        first = self.slots[name].bit_length() or self.owners.index(name)
        new = ((1 << how_many) - 1) << first
        self.slots[name] |= new
        return new

    def _reveals(self, name: str, cards: tuple[Card, ...], time: int) -> None:
        self.shown[name].difference_update(cards)
        for card in self.secret.intersection(cards):
            self.secret.remove(card)
            self.revealed[card] = time
            self.may_be_in[card] &= self.slots[name]

    def _lacks(self, name: str, cards: Iterable[Card]) -> None:
        self._rule_out(cards, self.slots.get(name, 0))

    def _rule_out(self, cards: Iterable[Card], slots: int) -> None:
        for card in cards:
            self.may_be_in[card] &= ~slots


def _hidden_cards(view: View) -> tuple[list[Card], dict[str, int], Counter[str]]:
    """The cards that went into slots, and how many each player was dealt and drew unseen."""
    dealt = {name: view.hand_size(name) for name in view.players}
    drawn: Counter[str] = Counter()
    was_hidden: dict[Card, bool] = {}
    for event in view.events:
        if isinstance(event, HandedOver | BookLaid):
            dealt[event.player] += len(event.cards)
            if isinstance(event, HandedOver):
                dealt[event.to] -= len(event.cards)
            for given in event.cards:
                was_hidden.setdefault(given, event.player != view.player)
        elif isinstance(event, Fished | Refilled):
            for card in (event.card,) if isinstance(event, Fished) else event.cards:
                dealt[event.player] -= 1
                if card:
                    was_hidden[card] = False
                else:
                    drawn[event.player] += 1
    in_sight = view.laid.union(view.hand)
    return (
        [card for card in view.deck.cards if was_hidden.get(card, card not in in_sight)],
        dealt,
        drawn,
    )


def takes_all(view: View) -> bool:
    """With two seats and no stock, the other player has every card that you can't see."""
    return len(view.players) == 2 and not view.stock_size
