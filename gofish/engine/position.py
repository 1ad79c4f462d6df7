"""What everyone at the table can see, and what the player on turn may ask."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import chain, compress
from typing import Literal, NamedTuple

from gofish.engine.card_sets import CardSet
from gofish.engine.cards import Card
from gofish.engine.decks import Deck
from gofish.engine.events import Ask as Ask
from gofish.engine.rules import Rules
from gofish.engine.seats import read_seat

Cards = tuple[Card, ...]


def leaders(scores: Mapping[str, int]) -> tuple[str, ...]:
    """Whoever has the most points. Level players share the lead."""
    best = max(scores.values())
    return tuple(name for name, score in scores.items() if score == best)


class Ending(NamedTuple):
    """Why a game is over, and whose hand it was that ran out."""

    reason: Literal["all-books", "empty-hand", "empty-stock"]
    player: str | None = None


class Position(ABC):
    """The part that a `Game` and a `View` have in common."""

    __slots__ = ("_books", "_deck", "_ending", "_players", "_rules", "_turn")
    _rules: Rules
    _deck: Deck
    _players: tuple[str, ...]
    _turn: str | None
    _ending: Ending | None
    _books: Mapping[str, tuple[Cards, ...]]

    @property
    def rules(self) -> Rules:
        """The rules being played."""
        return self._rules

    @property
    def deck(self) -> Deck:
        """The cards being played with."""
        return self._deck

    @property
    def book_size(self) -> int:
        """How many cards make a book."""
        return self._rules.book_in(self._deck)

    @property
    def players(self) -> tuple[str, ...]:
        """The names, clockwise."""
        return self._players

    @property
    def turn(self) -> str | None:
        """Who asks next, or `None` once the game is over."""
        return self._turn

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._turn is None

    @property
    def ending(self) -> Ending | None:
        """Why the game is over, once it is."""
        return self._ending

    @property
    def winners(self) -> tuple[str, ...]:
        """Whoever has the most points, once the game is over."""
        return leaders(self.scores) if self.is_over else ()

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points so far."""
        return {name: self.score(name) for name in self._players}

    def books(self, name: str) -> tuple[str, ...]:
        """The ranks of a player's books, in the order that they were laid."""
        return tuple([book[0].rank for book in self._books[read_seat(name, self._players)]])

    def score(self, name: str) -> int:
        """A player's points."""
        return sum(map(self._rules.points, self.books(name)))

    @property
    def laid(self) -> frozenset[Card]:
        """Every card that is in a book."""
        return frozenset(card for books in self._books.values() for book in books for card in book)

    @abstractmethod
    def hand_size(self, name: str) -> int:
        """How many cards a player holds."""

    def _can_be_asked(self) -> Sequence[str]:
        """The others who hold cards or, if none of them does, all of them."""
        if len(self._players) == 2:
            first, second = self._players
            return (second,) if self._turn == first else (first,)
        others = [name for name in self._players if name != self._turn]
        return [name for name in others if self.hand_size(name)] or others

    def _asks_from(self, hand: CardSet) -> list[Ask]:
        players = self._can_be_asked()
        if self._rules.named_card:
            return self._named_asks(hand, players)
        deck = self._deck
        is_held = hand.to_bytes(len(deck.ranks), "little")  # for each rank in turn
        if len(players) == 1:
            return [*compress(deck.asks_of(players[0]), is_held)]
        for_each_rank = zip(*map(deck.asks_of, players), strict=True)
        return [*chain.from_iterable(compress(for_each_rank, is_held))]

    def _named_asks(self, hand: CardSet, players: Sequence[str]) -> list[Ask]:
        deck = self._deck
        seen = self.laid.union(deck.cards_in(hand))
        wanted = [card for card in deck.cards if hand & deck.all_of[card.rank] and card not in seen]
        return [Ask(rank, player, suit) for rank, suit in wanted for player in players]
