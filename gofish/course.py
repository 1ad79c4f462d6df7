"""What the notebooks are made of. docs/adding-a-lesson.md shows how to use it."""

from collections.abc import Sequence
from typing import TypeVar

from ipywidgets import Widget

from gofish.engine.cards import quoted
from gofish.engine.game import Game
from gofish.engine.rules import TRADITIONAL
from gofish.lessons.case import Case
from gofish.lessons.checker import check
from gofish.lessons.goals import GOALS
from gofish.lessons.match import Match
from gofish.lessons.predictions import Prediction
from gofish.lessons.projector import projected
from gofish.lessons.puzzles import AnswerPuzzle, FindPuzzle, TurnPuzzle
from gofish.lessons.questions import QUESTIONS, read_question
from gofish.lessons.referee import Referee
from gofish.lessons.setup import Setup
from gofish.lessons.showing import Showing
from gofish.lessons.solving import Solver
from gofish.lessons.tutorials import Tutorial
from gofish.render.pictures import Picture, deck_picture, position_picture, side_by_side
from gofish.widgets.choosing import Chooser, Guide
from gofish.widgets.lesson import Lesson
from gofish.widgets.odds_questions import DealtBook, FirstAsk, GoFishClue
from gofish.widgets.odds_race import LikeliestAsk
from gofish.widgets.playing import Helpers
from gofish.widgets.table import Table
from gofish.widgets.together import Together

__all__ = [
    "before_and_after",
    "big_table",
    "check",
    "explore",
    "guide",
    "house_rules",
    "predict",
    "projector",
    "puzzle",
    "referee",
    "tutorial",
]

Item = TypeVar("Item")
Asking = str | int | tuple[str, ...]  # a rank, or (rank, player), or (rank, player, suit)

_CHANCES = {
    "How often is a book dealt?": DealtBook,
    "Which first ask is best?": FirstAsk,
    "What does a miss tell you?": GoFishClue,
    "Why can the likeliest ask be wrong?": LikeliestAsk,
}
_ANSWER = "Answer the computer"
_FINDS = {
    "Lay down the book in your hand": "Which rank is a book?",
    "Find the player who asks first": "Who asks first?",
}


def before_and_after(before: Game, after: Game | None = None) -> Picture:
    """Two positions side by side or, given one, the deck and then its deal."""
    first = position_picture(before) if after else deck_picture(before)
    return Picture(side_by_side({"Before": first, "After": position_picture(after or before)}))


def predict(
    position: Game, question: str, *, ask: Asking | None = None, peek: str | Sequence[str] = ()
) -> Widget:
    """A question about what an ask will do or, with no ask, about the deal."""
    showing = Showing.of(position, peek)
    return Lesson(Prediction(showing, _case(position, ask), read_question(question)))


def puzzle(
    position: Game,
    goal: str,
    *,
    hints: str | Sequence[str] = (),
    peek: str | Sequence[str] = (),
    first: Sequence[Asking] = (),
    tempt: str | Sequence[str] = (),
) -> Widget:
    """A goal to reach, after the asks in `first`. `tempt` lists forbidden moves to offer."""
    showing, hints, cases = Showing.of(position, peek), _listed(hints), [Case(position, position)]
    for ask in _listed(first):
        cases.append(_case(cases[-1].after, ask))
    if goal == _ANSWER:
        return Lesson(AnswerPuzzle(showing, cases[-1], goal, hints))
    if goal in _FINDS:
        return Lesson(FindPuzzle(showing, QUESTIONS[_FINDS[goal]], goal, hints))
    if goal not in GOALS:
        goals = "\n".join([*GOALS, _ANSWER, *_FINDS])
        raise ValueError(f"{quoted(goal)} is not a goal. Pick from:\n{goals}")
    solver = Solver(showing, [case.ask for case in cases[1:]], GOALS[goal])
    return Lesson(TurnPuzzle(solver, goal, hints, _listed(tempt)))


def tutorial(position: Game, title: str, steps: Sequence[tuple[str, str]]) -> Widget:
    """A guided game for two. Each step is the rank that is asked for, and the guide's words."""
    return Lesson(Tutorial(title, position, steps))


def referee(seed: int | None = None) -> Widget:
    """The final check on all six rules. With no seed, everyone gets their own positions."""
    return Lesson(Referee(seed))


def explore(question: str) -> Widget:
    """A question about chance, to guess, simulate and then count."""
    if question not in _CHANCES:
        raise ValueError(
            f"{quoted(question)} is not a question. Pick from:\n" + "\n".join(_CHANCES)
        )
    return _CHANCES[question]()


def guide() -> Widget:
    """The table-side guide, with its Print button."""
    return Guide()


def big_table() -> Widget:
    """Choose the seats, and play or watch."""
    match = Match(Setup(TRADITIONAL, ("You", "Alan", "Betty", "Charlie")))
    return Together(Chooser(match, rules_first=False), Table(match.stage, match), Helpers(match))


def house_rules() -> Widget:
    """Switch any rule, play under the result, and print it."""
    match = Match(Setup())
    chooser = Chooser(match, rules_first=True)
    return Together(chooser, Table(match.stage, match), Helpers(match), Guide(chooser))


def projector() -> Widget:
    """One deal in large cards."""
    match = Match(Setup())
    return Together(Table(lambda: projected(match), match, large=True))


def _case(position: Game, ask: Asking | None) -> Case:
    if ask is None:
        return Case(position, position)
    return Case(position, position.ask(*ask) if isinstance(ask, tuple) else position.ask(ask))


def _listed(one_or_more: str | Sequence[Item]) -> Sequence[str | Item]:
    return [one_or_more] if isinstance(one_or_more, str) else one_or_more
