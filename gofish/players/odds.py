"""The chance that each ask catches, from all that one seat has seen."""

from collections.abc import Mapping
from math import comb

from gofish.engine.cards import quoted
from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.engine.rules import PRACTICE
from gofish.engine.views import View
from gofish.players.certainty import certain_asks
from gofish.players.clues import Clues
from gofish.players.weighing import weigh

ALMOST = 1e-6  # no uncertain ask comes closer than this to 0 or 1


class Odds(dict[Ask, float]):
    """`{Ask: chance that it catches}`. Only a certain ask is exactly 0 or 1."""

    def __init__(self, chances: Mapping[Ask, float], is_estimate: bool) -> None:
        super().__init__(chances)
        self.is_estimate = is_estimate

    def _note(self) -> str:
        if not self:
            return "This seat is not on turn, so it has no asks."
        what = "An estimate. It assumes" if self.is_estimate else "This assumes"
        return f"{what} that the others choose evenly among their legal asks."

    def __repr__(self) -> str:
        chances = ", ".join(f"{ask}: {chance:.4g}" for ask, chance in self.items())
        return f"<Odds {{{chances}}}. {self._note()}>"

    def _repr_html_(self) -> str:
        from gofish.render.chances import odds_picture

        return odds_picture(self, self._note())


def odds(view: View) -> Odds:
    """The chance that each legal ask catches, if the others choose evenly among their legal asks.

    Away from the two-seat practice game, the result is labelled as an estimate.
    """
    check_view(view, "odds")
    asks = view.legal_asks()
    is_estimate = view.rules != PRACTICE or len(view.players) != 2
    if not asks:
        return Odds({}, is_estimate)
    if not is_estimate and _just_dealt(view):
        return Odds({ask: first_ask(len(view.hand.of(ask.rank))) for ask in asks}, is_estimate)
    clues = Clues(view)
    certain = certain_asks(clues)
    chances = _weighed(clues, [ask for ask in asks if ask not in certain])
    return Odds({ask: float(chances.get(ask) or certain[ask]) for ask in asks}, is_estimate)


def _just_dealt(view: View) -> bool:
    return not view.events and [view.stock_size, *map(view.hand_size, view.players)] == [38, 7, 7]


def chance_of_any(wanted: int, among: int, drawn: int) -> float:
    """The chance that `drawn` cards, from `among` of them, include one of those `wanted`."""
    return 1 - comb(among - wanted, drawn) / comb(among, drawn)


def first_ask(held: int) -> float:
    """The chance that seven of the 45 cards you can't see include a rank you hold `held` of."""
    return chance_of_any(4 - held, 45, 7)


def check_view(view: object, function: str) -> None:
    """Refuses anything but a view, and says how to get one."""
    if not isinstance(view, View):
        what = "the whole game, which shows every card" if isinstance(view, Game) else quoted(view)
        raise TypeError(
            f"{function} needs one seat's view, not {what}. Try {function}(game.view(game.turn))."
        )


def _weighed(clues: Clues, asks: list[Ask]) -> dict[Ask, float]:
    if not asks:
        return {}
    stories, beliefs = weigh(clues)
    chances = {}
    for ask in asks:
        cards = clues.matching(ask.rank, ask.suit)
        belief = beliefs[ask.player or "", ask.rank].items()
        if ask.suit:  # a story tells how many cards of a kind a player holds, but not which
            alike = [c for c in clues.matching(ask.rank) if clues.kind(c) == clues.kind(cards[0])]
            bits = stories[ask.rank].bits(tuple(alike))
            chance = sum(each * (held & bits).bit_count() / len(alike) for held, each in belief)
        else:
            bits = stories[ask.rank].bits(cards)
            chance = sum(each for held, each in belief if held & bits)
        chances[ask] = min(max(chance, ALMOST), 1 - ALMOST)
    return chances
