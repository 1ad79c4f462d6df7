"""Counting cards: a quick estimate of how likely each ask is to catch."""

from collections import Counter

from gofish.engine.cards import Card
from gofish.engine.events import Asked, BookLaid, Denied, Fished, HandedOver, Refilled
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.knowledge import Knowledge


class Count(Knowledge):
    """All that the record says, and how many cards of each rank it places in each hand."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.placed: dict[str, Counter[str]] = {name: Counter() for name in view.players}
        self._draws = dict.fromkeys(view.players, 0)
        self._draws_when_lacking: dict[tuple[str, str, str | None], int] = {}
        placed, draws, lacking = self.placed, self._draws, self._draws_when_lacking
        for event in view.events:
            if type(event) is Asked:
                placed[event.player][event.rank] = placed[event.player][event.rank] or 1
            elif type(event) is Denied:
                lacking[event] = draws[event.player]
            elif type(event) is Fished:
                if event.lucky and event.card:
                    placed[event.player][event.card.rank] += 1
                else:
                    draws[event.player] += 1
            elif type(event) is HandedOver:
                rank, suit = event.cards[0]
                placed[event.to][rank] += len(event.cards)
                placed[event.player][rank] = max(0, placed[event.player][rank] - len(event.cards))
                named = suit if view.rules.named_card else None
                lacking[event.player, rank, named] = draws[event.player]
            elif type(event) is BookLaid:
                placed[event.player][event.rank] = 0
            elif type(event) is Refilled:
                draws[event.player] += len(event.cards)

        placed[view.player] = Counter(card.rank for card in view.hand)
        self._seen = sum(placed.values(), Counter(card.rank for card in view.laid))
        self._unplaced = {name: view.hand_size(name) - placed[name].total() for name in placed}

    def chance(self, ask: Ask) -> float:
        """About how likely an ask is to catch, if the cards not yet placed could lie anywhere."""
        name = ask.player or ""
        if self.sure_miss(ask):
            return 0.0
        if Card(ask.rank, ask.suit or "") in self.cards:
            return 1.0
        if self.placed[name][ask.rank]:
            return 0.5 if ask.suit else 1.0
        places = self._unplaced[name]
        since = self._draws_when_lacking.get((name, ask.rank, ask.suit))
        if since is not None:
            places = min(places, self._draws[name] - since)
        wanted = min(4 - self._seen[ask.rank], 1 if ask.suit else 3)
        return 1 - (1 - places / max(1, 52 - self._seen.total())) ** wanted
