"""What a lesson lets the learner see, and every deal that would look the same to them."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from gofish.engine.cards import Card
from gofish.engine.dealing import arrange
from gofish.engine.decks import STANDARD
from gofish.engine.game import Game
from gofish.engine.seats import read_seat
from gofish.render.layout import Layout
from gofish.table.spec import Spec


@dataclass(frozen=True)
class Peeks:
    """A position, seen from its first seat. A peek may open other hands, and the stock's top."""

    position: Game
    hands: tuple[str, ...]
    top: bool

    @classmethod
    def of(cls, position: Game, peek: str | Iterable[str]) -> "Peeks":
        """`peek` names players, or "stock"."""
        if not isinstance(position, Game):
            raise ValueError("An activity starts from a position. Make one with arrange or deal.")
        if position.deck is not STANDARD:
            raise ValueError("A lesson's activity uses the standard deck. For another, use play.")
        names = [peek] if isinstance(peek, str) else list(peek)
        others = [read_seat(name, position.players) for name in names if name != "stock"]
        return cls(
            position, (position.players[0], *others), "stock" in names and bool(position.stock)
        )

    def added_to(self, spec: Spec) -> Spec:
        """A stage with the peeks added."""
        stock = self.position.stock
        return replace(
            spec, open_hands=self.hands, peek=(stock[0], len(stock)) if self.top else None
        )

    def seen(self, game: Game, moment: int | None = None) -> Layout:
        """What the learner sees of a game."""
        layout = Layout.of_game(game, self.hands)
        return layout if moment is None else layout.at(moment)

    def lookalikes(self, tries: int, seen: Container[Card] = ()) -> Iterator[Game]:
        """The position with its hidden cards shuffled, but for any that have since been `seen`."""
        game, rng = self.position, Random(0)
        closed = [
            card for name in game.players if name not in self.hands for card in game.hand(name)
        ]
        hidden = [card for card in (*game.stock[self.top :], *closed) if card not in seen]
        books = {name: game.books(name) for name in game.players}
        for _ in range(tries):
            swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
            hands = {name: [swap.get(c, c) for c in game.hand(name)] for name in game.players}
            other = arrange(
                hands, [swap.get(c, c) for c in game.stock], books, game.turn, game.rules
            )
            if not other.events:  # or else a hand held a book, and everyone would have seen it
                yield other
