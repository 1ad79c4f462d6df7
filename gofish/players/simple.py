"""The two plainest computer players."""

from collections.abc import Callable
from random import Random

from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.knowledge import Knowledge

Strategy = Callable[[View, Random], Ask]


def pick(asks: list[Ask], rng: Random) -> Ask:
    """Like `rng.choice`, but built on the one method that every Python version keeps the same."""
    if not asks:
        raise ValueError("This seat is not on turn, so it can't ask. Use game.view(game.turn).")
    return asks[int(rng.random() * len(asks))]


def random_player(view: View, rng: Random) -> Ask:
    """Picks evenly among the legal asks."""
    return pick(view.legal_asks(), rng)


def memory_player(view: View, rng: Random) -> Ask:
    """Asks for what a player is known to hold, and avoids asks that are sure to miss."""
    knows = Knowledge(view)
    asks = view.legal_asks()
    hopeful = [ask for ask in asks if not knows.sure_miss(ask)]
    return pick([ask for ask in hopeful if knows.known_to_hold(ask)] or hopeful or asks, rng)
