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
    """Remembers what she has given away, and shows a new rank only when she must."""
    knows, held = Knowledge(view), _held(view)
    shown = knows.holds[view.player]
    asks = _best(_hopeful(view, knows), lambda ask: ask.rank in shown)
    asks = _best(asks, knows.known_to_hold)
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


CHARACTERS = {
    name: Character(name, about, play)
    for name, about, play in [
        ("Alan", "Alan remembers nothing, and always asks for the rank he has most of.", alan),
        ("Betty", "Betty listens well, but she remembers only the last three asks.", betty),
        ("Charlie", "Charlie never forgets who asked for what.", charlie),
        ("Danielle", "Danielle counts the cards to work out where they are hiding.", danielle),
        ("Eddie", "Eddie asks whoever has the most books, unless he knows he would miss.", eddie),
        (
            "Felicity",
            "Felicity keeps secrets by asking for the same rank again and again.",
            felicity,
        ),
    ]
}
