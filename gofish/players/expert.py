"""The strongest built-in player."""

from random import Random

from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.counting import Count


def expert_player(view: View, rng: Random) -> Ask:
    """Weighs the chance of a catch against what the ask would give away."""
    return rng.choice(best_asks(view))


def best_asks(view: View) -> list[Ask]:
    """The asks that share the top score."""
    count = Count(view)
    asks = view.legal_asks()
    asks = [ask for ask in asks if not count.sure_miss(ask)] or asks
    scores = [count.chance(ask) + 0.3 * (ask.rank in count.holds[view.player]) for ask in asks]
    best = max(scores)
    return [ask for ask, score in zip(asks, scores, strict=True) if score == best]
