"""What the public record says about who holds what."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from gofish.engine.cards import Card
from gofish.engine.events import Asked, BookLaid, Denied, Event, Fished, HandedOver, Refilled
from gofish.engine.position import Ask
from gofish.engine.views import View

Wanted = tuple[str | None, str, str | None]  # a player, a rank and, under `named_card`, a suit


class Memory:
    """What a player has learned from some events: by default, all that its view holds."""

    def __init__(self, view: View, events: Iterable[Event] | None = None) -> None:
        self.view, self._named = view, view.rules.named_card
        # For each player and rank: which ask last showed it, and the fewest cards they can hold.
        self.holds: dict[str, dict[str, int]] = {name: {} for name in view.players}
        self.placed: dict[str, dict[str, int]] = {name: {} for name in view.players}
        self.cards: dict[Card, tuple[str, int]] = {}  # under `named_card`: who took it, which ask
        self.draws = dict.fromkeys(view.players, 0)  # hidden cards only
        # What last showed that a player lacked something, and their draws by then.
        self.lacked: dict[Wanted, tuple[Event, int]] = {}
        self._answered: dict[Wanted, int] = {}  # `chance` goes by their answers alone
        self.asks = 0
        self._read(view.events if events is None else events)

    def _read(self, events: Iterable[Event]) -> None:
        holds, placed, draws, lacked = self.holds, self.placed, self.draws, self.lacked
        for event in events:
            if type(event) is Asked:
                name, _, rank, suit = event
                holds[name][rank] = self.asks = self.asks + 1
                placed[name].setdefault(rank, 1)
                if suit:  # nobody may ask for a card that they hold
                    lacked[name, rank, suit] = event, draws[name]
            elif type(event) is Denied:
                self._answered[event] = drawn = draws[event.player]
                lacked[event] = event, drawn
            elif type(event) is Fished:
                if event.lucky and event.card:
                    self._takes(event.player, (event.card,))
                else:
                    draws[event.player] += 1
            elif type(event) is HandedOver:
                self._takes(event.to, event.cards)
                self._gives(event)
            elif type(event) is BookLaid:
                holds[event.player].pop(event.rank, None)
                placed[event.player].pop(event.rank, None)
                for card in event.cards if self.cards else ():
                    self.cards.pop(card, None)
            elif type(event) is Refilled:
                draws[event.player] += len(event.cards)

    def _takes(self, name: str, cards: tuple[Card, ...]) -> None:
        rank, suit = cards[0]
        self.placed[name][rank] += len(cards)
        self.lacked.pop((name, rank, suit if self._named else None), None)
        if self._named:
            self.cards[cards[0]] = name, self.asks

    def _gives(self, event: HandedOver) -> None:
        name, _, cards = event
        rank, suit = cards[0]
        wanted = name, rank, suit if self._named else None
        self._answered[wanted] = drawn = self.draws[name]
        self.lacked[wanted] = event, drawn
        if (left := self.placed[name].pop(rank, 0) - len(cards)) > 0:
            self.placed[name][rank] = left
        for card, (owner, _) in self.cards.items():
            if owner == name and card.rank == rank:
                return  # they were seen to take another of the rank, and still have it
        self.holds[name].pop(rank, None)

    def owner(self, ask: Ask) -> str | None:
        """Who was seen to take the card that an ask names, if anybody was."""
        return self.cards.get(Card(ask.rank, ask.suit), (None,))[0] if ask.suit else None

    def known_to_hold(self, ask: Ask) -> bool:
        """Whether the player asked is known to hold the rank."""
        return ask.rank in self.holds[ask.player or ""]

    def given_away(self, rank: str) -> bool:
        """Whether the others know that this seat holds a rank."""
        return rank in self.holds[self.view.player]

    def sure_cards(self, ask: Ask) -> int:
        """How many cards an ask is known to catch."""
        if ask.suit:
            return int(self.owner(ask) == ask.player)
        return self.placed[ask.player or ""].get(ask.rank, 0)

    def sure_miss(self, ask: Ask) -> bool:
        """Whether somebody else has it, or they lacked it and have drawn no hidden card since."""
        rank, name, suit = ask
        if suit and self.owner(ask) not in (None, name):
            return True
        lack = self.lacked.get((name, rank, suit))
        return lack is not None and lack[1] == self.draws[name or ""]

    def chance(self, ask: Ask) -> float:
        """About how likely an ask is to catch, if the cards not yet placed could lie anywhere."""
        name = ask.player or ""
        if self.sure_miss(ask):
            return 0.0
        if self.sure_cards(ask):
            return 1.0
        if ask.rank in self.placed[name]:  # they hold the rank, but perhaps not this card
            return 0.5
        places = self.view.hand_size(name) - sum(self.placed[name].values())
        if (since := self._answered.get((name, ask.rank, ask.suit))) is not None:
            places = min(places, self.draws[name] - since)
        deck = self.view.deck
        wanted = min(deck.size - self._seen[ask.rank], 1 if ask.suit else deck.size - 1)
        return 1 - (1 - places / max(1, len(deck.cards) - self._seen.total())) ** wanted

    @cached_property
    def _seen(self) -> Counter[str]:
        """How many cards of each rank this seat can account for."""
        seen = Counter([card.rank for card in (*self.view.hand, *self.view.laid)])
        for name, placed in self.placed.items():
            if name != self.view.player:
                seen.update(placed)
        return seen
