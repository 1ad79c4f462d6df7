"""What the public record says about who holds what."""

from collections.abc import Iterable

from gofish.engine.cards import Card
from gofish.engine.events import Asked, BookLaid, Denied, Event, Fished, HandedOver, Refilled
from gofish.engine.position import Ask
from gofish.engine.views import View


class Knowledge:
    """What a player has learned from some events: by default, all that its view holds."""

    def __init__(self, view: View, events: Iterable[Event] | None = None) -> None:
        self._view = view
        self.holds: dict[str, set[str]] = {name: set() for name in view.players}
        self.lacks: dict[str, set[tuple[str, str | None]]] = {name: set() for name in view.players}
        self.cards: dict[Card, str] = {}  # who was last seen to get each card; `named_card` only
        holds, lacks, named = self.holds, self.lacks, view.rules.named_card
        for event in view.events if events is None else events:
            if type(event) is Asked:
                holds[event.player].add(event.rank)
                if named:
                    lacks[event.player].add((event.rank, event.suit))
            elif type(event) is Denied:
                lacks[event.player].add((event.rank, event.suit))
            elif type(event) is Fished:
                if event.lucky and event.card:
                    self._gets(event.player, event.card)
                else:
                    lacks[event.player].clear()
            elif type(event) is HandedOver:
                card = event.cards[0]
                self._gets(event.to, card)
                lacks[event.player].add((card.rank, card.suit if named else None))
                if not named or not self._seen_with(event.player, card.rank):
                    holds[event.player].discard(card.rank)
            elif type(event) is BookLaid:
                holds[event.player].discard(event.rank)
                for card in event.cards if named else ():
                    self.cards.pop(card, None)
            elif type(event) is Refilled:
                lacks[event.player].clear()

    def _gets(self, name: str, card: Card) -> None:
        self.lacks[name] -= {(card.rank, None), card}
        if self._view.rules.named_card:
            self.cards[card] = name

    def _seen_with(self, name: str, rank: str) -> bool:
        return any(card.rank == rank and owner == name for card, owner in self.cards.items())

    def known_to_hold(self, ask: Ask) -> bool:
        """Whether the player asked is known to hold the rank."""
        return ask.rank in self.holds[ask.player or ""]

    def sure_miss(self, ask: Ask) -> bool:
        """Whether they denied it or handed it over, and have drawn no hidden card since."""
        name = ask.player or ""
        if ask.suit and self.cards.get(Card(ask.rank, ask.suit), name) != name:
            return True
        return (ask.rank, ask.suit) in self.lacks[name]
