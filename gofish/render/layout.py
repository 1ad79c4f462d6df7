"""Where the cards lie at each moment of a game, as far as some seats can see.

Everything that draws a game goes through `Layout`, and a hidden card is `None` in it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gofish.engine.cards import Card, in_order
from gofish.engine.events import BookLaid, Event, Fished, HandedOver, Refilled, TurnPassed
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
    stock: Seen
    turn: str | None
    events: tuple[Event, ...]
    open_hands: Collection[str]

    @classmethod
    def of_game(
        cls, game: Game, open_hands: Collection[str], peek: Collection[Card] = ()
    ) -> "Layout":
        """A game with some hands open, and any cards in `peek` face up in the stock."""
        hands: dict[str, Seen] = {
            name: game.hand(name) if name in open_hands else (None,) * game.hand_size(name)
            for name in game.players
        }
        stock = tuple(card if card in peek else None for card in game.stock)
        events = game.events_seen_by(open_hands)
        return cls(hands, dict(game._books), stock, game.turn, events, open_hands)

    @classmethod
    def of_view(cls, view: View) -> "Layout":
        """What one seat sees."""
        hands: dict[str, Seen] = {name: (None,) * view.hand_size(name) for name in view.players}
        hands[view.player] = view.hand
        stock = (None,) * view.stock_size
        return cls(hands, dict(view._books), stock, view.turn, view.events, (view.player,))

    def at(self, moment: int) -> "Layout":
        """The layout when only this many things had happened."""
        layout = self
        while len(layout.events) > max(moment, 0):
            layout = layout.undone()
        if moment == UNDEALT:
            deck = (None,) * (len(layout.stock) + sum(map(len, layout.hands.values())))
            return replace(layout, hands=dict.fromkeys(layout.hands, ()), stock=deck)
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
                stock = (None, *stock)
            case Refilled(player, drawn):
                take(player, drawn)
                stock = (None,) * len(drawn) + stock
            case BookLaid(player, _, cards):
                books[player] = books[player][:-1]
                give(player, cards)
            case TurnPassed(player, _):
                turn = player
        return Layout(hands, books, stock, turn, self.events[:-1], self.open_hands)
