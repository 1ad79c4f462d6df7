"""What a puzzle can ask you to do in one turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.events import BookLaid, HandedOver
from gofish.engine.game import Game
from gofish.i18n import N_, say
from gofish.i18n.text import quoted
from gofish.table.move import Move


class Goal(NamedTuple):
    """`met` is given your asks so far. `most` is how many you may make."""

    text: str
    met: Callable[[Sequence[Move]], bool]
    missed: str
    most: int = 6
    topic: str | None = None  # what a learner who fails it has most likely got wrong
    is_ours: bool = True  # and so has a translation

    def said(self, words: str) -> str:
        """Its `text` or its `missed`, for the learner."""
        return say(words) if self.is_ours else words


def _books(moves: Sequence[Move]) -> int:
    return sum(
        isinstance(event, BookLaid) and event.player == move.asked.player
        for move in moves
        for event in move.events
    )


def _emptied(move: Move, name: str) -> bool:
    return not move.layout_at(move.played_out).hands[name]


GOALS = {
    "catch": Goal(
        N_("Make a catch"),
        lambda moves: bool(moves[-1].find(HandedOver)),
        N_("That was not a catch."),
        1,
    ),
    "catch-three": Goal(
        N_("Catch three cards with one ask"),
        lambda moves: len(moves[-1].caught) == 3,
        N_("That did not catch three cards."),
        1,
    ),
    "keep-turn": Goal(
        N_("Keep your turn"),
        lambda moves: moves[-1].after.turn == moves[-1].asked.player,
        N_("You did not keep your turn."),
        1,
        "lucky-fish",
    ),
    "book": Goal(
        N_("Make a book this turn"),
        lambda moves: _books(moves) >= 1,
        N_("You made no book."),
        topic="which-book",
    ),
    "two-books": Goal(
        N_("Make two books this turn"),
        lambda moves: _books(moves) >= 2,
        N_("You did not make two books."),
    ),
    "empty-hand": Goal(
        N_("Empty your hand this turn"),
        lambda moves: _emptied(moves[-1], moves[-1].asked.player),
        N_("Your hand did not run out."),
    ),
    "take-all": Goal(
        N_("Take every card from the other hand"),
        lambda moves: bool(moves[-1].caught) and _emptied(moves[-1], moves[-1].asked.target),
        N_("You did not take every card."),
    ),
    "win": Goal(
        N_("Win the game this turn"),
        lambda moves: moves[-1].after.winners == (moves[-1].asked.player,),
        N_("You have not won."),
    ),
}


@dataclass(frozen=True)
class OwnGoal:
    """A goal of your own, for `puzzle`, to reach in one turn of at most `asks` asks.

    `met` is given the game as the puzzle starts, and as it is after each ask.
    """

    text: str
    met: Callable[[Game, Game], object]
    missed: str = ""
    asks: int = 6

    def checked(self) -> Goal:
        """The goal as a puzzle uses it."""
        if not isinstance(self.text, str) or not self.text.strip():
            raise ValueError(f"A goal needs some words, not {quoted(self.text)}.")
        if not callable(self.met):
            raise ValueError(f"met is a function of (before, after), not {quoted(self.met)}.")
        if self.asks not in range(1, 7):
            raise ValueError(f"asks must be from 1 to 6, not {quoted(self.asks)}.")

        def met(moves: Sequence[Move]) -> bool:
            return bool(self.met(moves[0].before, moves[-1].after))

        missed = str(self.missed) or say("That did not reach the goal.")
        return Goal(self.text, met, missed, self.asks, is_ours=False)
