"""The six characters. Each remembers different things, and has a habit that you can learn to read.

A character narrows the legal asks down to the ones that they like best, and picks one by chance.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gofish.engine.events import Asked
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.i18n import N_
from gofish.players.memory import Memory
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
    memory = Memory(view, view.events[min(places[-BETTY_REMEMBERS:], default=0) :])
    held = _held(view)
    asks = _best(_hopeful(memory), memory.known_to_hold)
    return pick(_best(asks, lambda ask: -held[ask.rank]), rng)


def charlie(view: View, rng: Random) -> Ask:
    """Forgets nothing. With nothing to go on, he tries the rank that he has left the longest."""
    memory = Memory(view)
    last_tried = {
        event.rank: place
        for place, event in enumerate(view.events)
        if type(event) is Asked and event.player == view.player
    }
    asks = _best(_hopeful(memory), memory.known_to_hold)
    return pick(
        _best(asks, lambda ask: (-last_tried.get(ask.rank, -1), -view.deck.ranks.index(ask.rank))),
        rng,
    )


def danielle(view: View, rng: Random) -> Ask:
    """Counts cards. She weighs the chance of a catch by how near it brings her to a book."""
    memory, held = Memory(view), _held(view)
    asks = _hopeful(memory)
    return pick(_best(asks, lambda ask: memory.chance(ask) * held[ask.rank]), rng)


def eddie(view: View, rng: Random) -> Ask:
    """Goes after the leader, for high cards first. He remembers only what people lack."""
    books = {name: len(view.books(name)) for name in view.players}
    asks = _best(_hopeful(Memory(view)), lambda ask: books[ask.player or ""])
    return pick(_best(asks, lambda ask: view.deck.ranks.index(ask.rank)), rng)


def felicity(view: View, rng: Random) -> Ask:
    """Keeps track only of the ranks that she has shown, and shows another only when she must."""
    memory, held = Memory(view), _held(view)

    def liking(ask: Ask) -> int:
        if not memory.given_away(ask.rank):
            return 0
        if memory.sure_miss(ask):
            return -1
        return 2 if memory.known_to_hold(ask) else 1

    asks = _best(view.legal_asks(), liking)
    return pick(_best(asks, lambda ask: (-held[ask.rank], view.hand_size(ask.player or ""))), rng)


def _held(view: View) -> Counter[str]:
    return Counter([card.rank for card in view.hand])


def _hopeful(memory: Memory) -> list[Ask]:
    """The asks that are not sure to miss or, if there are none, all of them."""
    return _best(memory.view.legal_asks(), lambda ask: not memory.sure_miss(ask))


def _best(asks: list[Ask], score: Callable[[Ask], float | tuple[float, ...]]) -> list[Ask]:
    scores = list(map(score, asks))
    top = max(scores, default=0)
    return [ask for ask, points in zip(asks, scores, strict=True) if points == top]


_ABOUT = {
    alan: N_("Alan remembers nothing, and always asks for the rank that he has most of."),
    betty: N_("Betty listens well, but she remembers only the last three asks."),
    charlie: N_("Charlie never forgets who asked for what, and he tries those players first."),
    danielle: N_("Danielle counts the cards, to work out where they are hiding."),
    eddie: N_(
        "Eddie asks whoever has laid down the most cards, unless he knows that he would miss."
    ),
    felicity: N_("Felicity keeps secrets, so she likes ranks that she has already asked for."),
}
EASIEST_FIRST = ("Felicity", "Alan", "Eddie", "Betty", "Danielle", "Charlie")  # docs/figures.md
CHARACTERS = {
    play.__name__.title(): Character(play.__name__.title(), about, play)
    for play, about in _ABOUT.items()
}
