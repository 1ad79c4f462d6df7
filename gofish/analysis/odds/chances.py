"""The chance that each ask catches, from all that one seat has seen."""

from collections.abc import Mapping
from math import comb

from gofish.analysis.odds.certainty import certain_asks
from gofish.analysis.odds.clues import Clues
from gofish.analysis.odds.weighing import weigh
from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.engine.rules import PRACTICE
from gofish.engine.views import View
from gofish.i18n import say
from gofish.i18n.text import quoted

ALMOST = 1e-6  # no unproved ask comes closer than this to 0 or 1


class Odds(dict[Ask, float]):
    """`{Ask: chance that it catches}`. Only an ask proved certain is exactly 0 or 1."""

    def __init__(self, chances: Mapping[Ask, float], is_estimate: bool) -> None:
        super().__init__(chances)
        self.is_estimate = is_estimate

    def _note(self) -> str:
        if not self:
            return say("This seat is not on turn, so it has no asks.")
        if self.is_estimate:
            return say(
                "An estimate. It assumes that the others choose evenly among their legal asks."
            )
        return say("This assumes that the others choose evenly among their legal asks.")

    def __repr__(self) -> str:
        chances = ", ".join(f"{ask}: {chance:.4g}" for ask, chance in self.items())
        return f"<Odds {{{chances}}}. {self._note()}>"

    def _repr_html_(self) -> str:
        from gofish.render.charts.bars import odds_picture

        return odds_picture(self, self._note())


def odds(view: View) -> Odds:
    """The chance that each legal ask catches, if the others choose evenly among their legal asks.

    The result is labelled as an estimate away from the two-seat practice game, and when the
    search for certain asks reaches its limit. It does not use which card an ask showed.
    """
    check_view(view, "odds")
    asks = view.legal_asks()
    shape = len(view.players), len(view.deck.ranks), view.deck.size
    is_estimate = view.rules != PRACTICE or shape != (2, 13, 4) or view.deck.differs
    if not asks:
        return Odds({}, is_estimate)
    if not is_estimate and _just_dealt(view):
        return Odds({ask: first_ask(len(view.hand.of(ask.rank))) for ask in asks}, is_estimate)
    clues = Clues(view)
    certain, finished = certain_asks(clues)
    chances = _weighed(clues, [ask for ask in asks if ask not in certain])
    chances |= {ask: float(catches) for ask, catches in certain.items()}
    return Odds({ask: chances[ask] for ask in asks}, is_estimate or not finished)


def _just_dealt(view: View) -> bool:
    return not view.events and [view.stock_size, *map(view.hand_size, view.players)] == [38, 7, 7]


def first_ask(held: int) -> float:
    """The chance that seven of the 45 cards you can't see include a rank you hold `held` of."""
    return 1 - comb(45 - (4 - held), 7) / comb(45, 7)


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
    placements, beliefs = weigh(clues)
    chances = {}
    for ask in asks:
        cards = clues.matching(ask.rank, ask.suit)
        belief = beliefs[ask.player or "", ask.rank].items()
        if ask.suit:  # a belief tells how many cards of a kind a player holds, but not which
            alike = [c for c in clues.matching(ask.rank) if clues.kind(c) == clues.kind(cards[0])]
            bits = placements[ask.rank].bits(tuple(alike))
            chance = sum(each * (held & bits).bit_count() / len(alike) for held, each in belief)
        else:
            bits = placements[ask.rank].bits(cards)
            chance = sum(each for held, each in belief if held & bits)
        chances[ask] = min(max(chance, ALMOST), 1 - ALMOST)
    return chances
