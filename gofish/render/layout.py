"""Where the cards lie at each moment of a game, as far as some seats can see.

Everything that draws a game goes through `Layout`, and a hidden card is `None` in it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gofish.engine.cards import Card, in_order
from gofish.engine.events import (
    Asked,
    BookLaid,
    Ended,
    Event,
    Fished,
    HandedOver,
    Refilled,
    TurnPassed,
)
from gofish.engine.game import Game
from gofish.engine.position import Cards
from gofish.engine.views import View

Seen = tuple[Card | None, ...]
UNDEALT = -1  # the moment before the first, when all 52 cards are still in the deck


@dataclass(frozen=True)
class Layout:
    """The cards on a table, after the first `len(events)` things have happened."""

    hands: dict[str, Seen]
    books: dict[str, tuple[Cards, ...]]
    stock: int
    turn: str | None
    events: tuple[Event, ...]
    open_hands: Collection[str]

    @classmethod
    def of_game(cls, game: Game, open_hands: Collection[str]) -> "Layout":
        """A game with some hands open."""
        hands: dict[str, Seen] = {
            name: game.hand(name) if name in open_hands else (None,) * game.hand_size(name)
            for name in game.players
        }
        events = game.events_seen_by(open_hands)
        return cls(hands, dict(game._books), len(game.stock), game.turn, events, open_hands)

    @classmethod
    def of_view(cls, view: View) -> "Layout":
        """What one seat sees."""
        hands: dict[str, Seen] = {name: (None,) * view.hand_size(name) for name in view.players}
        hands[view.player] = view.hand
        return cls(hands, dict(view._books), view.stock_size, view.turn, view.events, [view.player])

    @property
    def last_ask(self) -> tuple[Event, ...]:
        """The latest ask and what has come of it, or everything if nobody has asked yet."""
        places = range(len(self.events) - 1, -1, -1)
        return self.events[next((n for n in places if type(self.events[n]) is Asked), 0) :]

    def at(self, moment: int) -> "Layout":
        """The layout when only this many things had happened."""
        layout = self
        while len(layout.events) > max(moment, 0):
            layout = layout.undone()
        if moment == UNDEALT:
            deck = layout.stock + sum(map(len, layout.hands.values()))
            return replace(layout, hands=dict.fromkeys(layout.hands, ()), stock=deck, turn=None)
        return layout

    def undone(self) -> "Layout":
        """The layout before the last event."""
        hands, books, stock, turn = dict(self.hands), dict(self.books), self.stock, self.turn

        def take(name: str, cards: Sequence[Card | None]) -> None:
            kept = tuple(card for card in hands[name] if card not in cards)
            hands[name] = kept if name in self.open_hands else hands[name][len(cards) :]

        def give(name: str, cards: Cards) -> None:
            held = in_order([*filter(None, hands[name]), *cards])
            hands[name] = held if name in self.open_hands else hands[name] + (None,) * len(cards)

        match self.events[-1]:
            case HandedOver(player, to, cards):
                take(to, cards)
                give(player, cards)
            case Fished(player, card, _):
                take(player, [card])
                stock += 1
            case Refilled(player, drawn):
                take(player, drawn)
                stock += len(drawn)
            case BookLaid(player, _, cards):
                books[player] = books[player][:-1]
                give(player, cards)
            case TurnPassed(player, _):
                turn = player
            case Ended():
                acts = (Asked, TurnPassed)
                last = next((e for e in reversed(self.events) if isinstance(e, acts)), None)
                turn = last.to if isinstance(last, TurnPassed) else last.player if last else None
        return Layout(hands, books, stock, turn, self.events[:-1], self.open_hands)
