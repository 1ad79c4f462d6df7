"""What a puzzle can ask you to do in one turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gofish.engine.events import BookLaid, HandedOver
from gofish.lessons.case import Case


class Goal(NamedTuple):
    """`met` is given your asks so far. `most` is how many you may make."""

    met: Callable[[Sequence[Case]], bool]
    missed: str
    most: int = 6


def _books(cases: Sequence[Case]) -> int:
    return sum(
        isinstance(event, BookLaid) and event.player == case.asked.player
        for case in cases
        for event in case.events
    )


def _emptied(case: Case, name: str) -> bool:
    return not case.layout_at(case.played_out).hands[name]


GOALS = {
    "Make a catch": Goal(
        lambda cases: bool(cases[-1].find(HandedOver)), "That was not a catch.", 1
    ),
    "Catch three cards with one ask": Goal(
        lambda cases: len(cases[-1].caught) == 3, "That did not catch three cards.", 1
    ),
    "Keep your turn": Goal(
        lambda cases: cases[-1].after.turn == cases[-1].asked.player,
        "You did not keep your turn.",
        1,
    ),
    "Make a book this turn": Goal(lambda cases: _books(cases) >= 1, "You made no book."),
    "Make two books this turn": Goal(
        lambda cases: _books(cases) >= 2, "You did not make two books."
    ),
    "Empty your hand this turn": Goal(
        lambda cases: _emptied(cases[-1], cases[-1].asked.player), "Your hand did not run out."
    ),
    "Take every card from the other hand": Goal(
        lambda cases: bool(cases[-1].caught) and _emptied(cases[-1], cases[-1].asked.target),
        "You did not take every card.",
    ),
    "Win the game this turn": Goal(
        lambda cases: cases[-1].after.winners == (cases[-1].asked.player,), "You have not won."
    ),
}
