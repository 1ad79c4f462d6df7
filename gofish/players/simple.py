"""The two plainest computer players."""

from collections.abc import Callable
from random import Random

from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.knowledge import Knowledge

Strategy = Callable[[View, Random], Ask]


def random_player(view: View, rng: Random) -> Ask:
    """Picks evenly among the legal asks."""
    return rng.choice(view.legal_asks())


def memory_player(view: View, rng: Random) -> Ask:
    """Asks for what a player is known to hold, and avoids asks that are sure to miss."""
    knows = Knowledge(view)
    asks = view.legal_asks()
    hopeful = [ask for ask in asks if not knows.sure_miss(ask)]
    return rng.choice([ask for ask in hopeful if knows.known_to_hold(ask)] or hopeful or asks)
