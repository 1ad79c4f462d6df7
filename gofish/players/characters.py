"""The six characters. Each remembers different things, and has a habit that you can learn to read.

A character narrows the legal asks down to the ones that they like best, and picks one by chance.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gofish.engine.cards import RANKS
from gofish.engine.events import Asked
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.counting import Count
from gofish.players.knowledge import Knowledge
from gofish.players.simple import Strategy, pick

BETTY_REMEMBERS = 3


class Character(NamedTuple):
    """A name, one true sentence about how they play, and their strategy."""

    name: str
    about: str
    play: Strategy


def alan(view: View, rng: Random) -> Ask:
    """Remembers nothing, and chases his biggest set."""
    held = _held(view)
    return pick(_best(view.legal_asks(), lambda ask: held[ask.rank]), rng)


def betty(view: View, rng: Random) -> Ask:
    """Remembers the last few asks. When they don't help, she tries a rank that she has least of."""
    places = [place for place, event in enumerate(view.events) if type(event) is Asked]
    knows = Knowledge(view, view.events[min(places[-BETTY_REMEMBERS:], default=0) :])
    held = _held(view)
    asks = _best(_hopeful(view, knows), knows.known_to_hold)
    return pick(_best(asks, lambda ask: -held[ask.rank]), rng)


def charlie(view: View, rng: Random) -> Ask:
    """Forgets nothing. With nothing to go on, he tries the rank that he has left the longest."""
    knows = Knowledge(view)
    last_tried = {
        event.rank: place
        for place, event in enumerate(view.events)
        if type(event) is Asked and event.player == view.player
    }
    asks = _best(_hopeful(view, knows), knows.known_to_hold)
    return pick(
        _best(asks, lambda ask: (-last_tried.get(ask.rank, -1), -RANKS.index(ask.rank))), rng
    )


def danielle(view: View, rng: Random) -> Ask:
    """Counts cards. She weighs the chance of a catch by how near it brings her to a book."""
    count, held = Count(view), _held(view)
    asks = _hopeful(view, count)
    return pick(_best(asks, lambda ask: count.chance(ask) * held[ask.rank]), rng)


def eddie(view: View, rng: Random) -> Ask:
    """Goes after the leader, for high cards first. He remembers only what people lack."""
    books = {name: len(view.books(name)) for name in view.players}
    asks = _best(_hopeful(view, Knowledge(view)), lambda ask: books[ask.player or ""])
    return pick(_best(asks, lambda ask: RANKS.index(ask.rank)), rng)


def felicity(view: View, rng: Random) -> Ask:
    """Keeps track only of the ranks that she has shown, and shows another only when she must."""
    knows, held = Knowledge(view), _held(view)
    shown = knows.holds[view.player]

    def liking(ask: Ask) -> int:
        if ask.rank not in shown:
            return 0
        return -1 if knows.sure_miss(ask) else 2 if knows.known_to_hold(ask) else 1

    asks = _best(view.legal_asks(), liking)
    return pick(_best(asks, lambda ask: (-held[ask.rank], view.hand_size(ask.player or ""))), rng)


def _held(view: View) -> Counter[str]:
    return Counter([card.rank for card in view.hand])


def _hopeful(view: View, knows: Knowledge) -> list[Ask]:
    """The asks that are not sure to miss or, if there are none, all of them."""
    return _best(view.legal_asks(), lambda ask: not knows.sure_miss(ask))


def _best(asks: list[Ask], score: Callable[[Ask], float | tuple[float, ...]]) -> list[Ask]:
    scores = list(map(score, asks))
    top = max(scores, default=0)
    return [ask for ask, points in zip(asks, scores, strict=True) if points == top]


_ABOUT = {
    alan: "Alan remembers nothing, and always asks for the rank that he has most of.",
    betty: "Betty listens well, but she remembers only the last three asks.",
    charlie: "Charlie never forgets who asked for what, and he tries those players first.",
    danielle: "Danielle counts the cards, to work out where they are hiding.",
    eddie: "Eddie asks whoever has the most books, unless he knows that he would miss.",
    felicity: "Felicity keeps secrets, so she likes ranks that she has already asked for.",
}
CHARACTERS = {
    play.__name__.title(): Character(play.__name__.title(), about, play)
    for play, about in _ABOUT.items()
}
