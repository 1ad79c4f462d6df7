"""What the notebooks are made of. docs/adding-a-lesson.md shows how to use it.

What a lesson does not need is imported when it is used, so that the site answers sooner.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from gofish.engine.decks import Deck, read_deck
from gofish.engine.game import Game
from gofish.i18n import N_, as_written, say
from gofish.i18n.language import best_language, languages, speak
from gofish.i18n.nouns import listed
from gofish.i18n.text import quoted
from gofish.lessons.activities.goals import GOALS
from gofish.lessons.activities.goals import OwnGoal as Goal
from gofish.lessons.activities.peeks import Peeks
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import AnswerPuzzle, FindPuzzle, TurnPuzzle
from gofish.lessons.activities.referee import Referee
from gofish.lessons.activities.review import Review
from gofish.lessons.activities.solver import Solver
from gofish.lessons.exercises.checked import Checked
from gofish.lessons.exercises.checker import check
from gofish.lessons.own_engine.calls import PARTS
from gofish.lessons.own_engine.referee import check_engine
from gofish.lessons.questions import QUESTIONS
from gofish.lessons.questions.own import Choices, QuestionFunction, words_of
from gofish.lessons.questions.own import OwnQuestion as Question
from gofish.players.simple import Strategy
from gofish.render.html import Markup
from gofish.render.pictures import (
    Picture,
    cards_picture,
    deck_picture,
    felt,
    position_picture,
    side_by_side,
)
from gofish.screens.lesson import Lesson
from gofish.screens.screen import Screen
from gofish.table.move import Move

if TYPE_CHECKING:
    from gofish.widgets import ScreenWidget as Widget
    from gofish.widgets import Still

__all__ = [
    "Goal",
    "Question",
    "before_and_after",
    "big_table",
    "check",
    "check_engine",
    "decks",
    "explore",
    "guide",
    "house_rules",
    "play",
    "play_engine",
    "predict",
    "projector",
    "puzzle",
    "referee",
    "review",
    "show_cards",
    "tutorial",
    "use_language",
]

Item = TypeVar("Item")
Asking = str | int | tuple[str, ...]  # a rank, or (rank, player), or (rank, player, suit)

_OWN = {
    "question": "For your own, add choices={answer: reply} and answer=. ",
    "goal": "For your own, use Goal(words, met). ",
}
_GOAL_NAMES = {
    **{id: goal.text for id, goal in GOALS.items()},
    "answer": N_("Answer the computer"),
    "find-book": N_("Lay down the book in your hand"),
    "who-first": N_("Find the player who asks first"),
}


def _as_widget(screen: Screen) -> Widget:
    from gofish.widgets import widget_for

    return widget_for(screen)


def _as_picture(html: Markup) -> Picture | Still:
    """Where there are widgets, it can go in a box with them."""
    if _host is not _as_widget:
        return Picture(html)
    from gofish.widgets import Still

    return Still(html)


_host: Callable[[Screen], Widget] = _as_widget


def install_host(host: Callable[[Screen], Any]) -> None:
    """From now on a cell gives `host(screen)`, where it would give a widget."""
    global _host
    _host = host


def play(game: Game | None = None, opponent: str | Strategy = "memory") -> Widget:
    """The playable table, with you in the first seat. `opponent` is a strategy or its name."""
    from gofish.screens.playing import playing

    return _host(playing(game, opponent))


def play_engine(*parts: object) -> Widget | Checked:
    """Play the computer on your own Go Fish, once `check_engine` finds all six parts right."""
    from gofish.screens.own_engine import own_table

    if len(parts) != len(PARTS):
        raise ValueError(say("A game needs all six parts: {parts}.", parts=", ".join(PARTS)))
    checked = check_engine(*parts)
    return _host(own_table(parts)) if checked.verdict == "right" else checked


def use_language(code: str) -> None:
    """Draw the cells that follow in another language, such as "es"."""
    known = best_language(str(code))
    if known is None:
        raise ValueError(
            f"{quoted(code)} is not a language of ours. Try {listed(languages(), 'or')}."
        )
    speak(known)
    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        # Each cell may run in a new context.
        shell.events.register("pre_run_cell", lambda _: speak(known))


def before_and_after(before: Game, after: Game | None = None) -> Picture | Still:
    """Two positions side by side or, given one, the deck and then its deal."""
    first = position_picture(before) if after else deck_picture(before)
    return _as_picture(
        side_by_side({say("Before"): first, say("After"): position_picture(after or before)})
    )


def show_cards(cards: object, deck: Deck | None = None) -> Picture | Still:
    """Some cards in a row, face up."""
    shown = read_deck(deck).read_cards(cards)
    return _as_picture(felt([cards_picture([card], 48) for card in shown], is_row=True))


def predict(
    position: Game,
    question: str | Question | QuestionFunction,
    *,
    ask: Asking | None = None,
    peek: str | Sequence[str] = (),
    first: Sequence[Asking] = (),
    hints: str | Sequence[str] = (),
    choices: Choices | Callable[[Game, Game], Choices] | None = None,
    answer: object = None,
) -> Widget:
    """A question about what an ask will do, after the asks in `first`, or about the position.

    For words of your own, `choices` gives each answer its reply, and `answer` is the right one.
    """
    start = _moves(Peeks.of(position, peek).position, first)[-1].after
    move = _played(start, ask)
    if choices is not None:
        if not isinstance(question, str):
            raise ValueError("choices and answer go with a question that is given as words.")
        question = Question(question, choices, answer)
    elif answer is not None:
        raise ValueError("answer needs choices, which gives each answer its reply.")
    if callable(question):
        question = Question.of(question, move)
    if isinstance(question, Question):
        asked = question.about(move)
    else:
        names = {id: one.text for id, one in QUESTIONS.items()}
        asked = QUESTIONS[_read_id(question, names, "question")]
    peeks = Peeks.of(start, peek)
    asked.check(move, peeks.hands)
    return _host(Lesson(Prediction(peeks, move, asked, _hints(hints))))


def puzzle(
    position: Game,
    goal: str | Goal | Callable[[Game, Game], object],
    *,
    hints: str | Sequence[str] = (),
    peek: str | Sequence[str] = (),
    first: Sequence[Asking] = (),
    tempt: str | Sequence[str] = (),
) -> Widget:
    """A goal to reach, after the asks in `first`. `tempt` lists forbidden moves to offer."""
    peeks, hints, moves = Peeks.of(position, peek), _hints(hints), _moves(position, first)
    if callable(goal):
        goal = Goal(words_of(goal, "goal"), goal)
    if isinstance(goal, Goal):
        id, aim = repr(("own", goal.text, goal.asks)), goal.checked()
    elif (id := _read_id(goal, _GOAL_NAMES, "goal")) == "answer":
        return _host(Lesson(AnswerPuzzle(peeks, moves[-1], say(_GOAL_NAMES[id]), hints)))
    elif id in QUESTIONS:
        return _host(Lesson(FindPuzzle(peeks, QUESTIONS[id], say(_GOAL_NAMES[id]), hints)))
    else:
        aim = GOALS[id]
    solver = Solver(peeks, [move.ask for move in moves[1:]], aim)
    return _host(Lesson(TurnPuzzle(solver, id, hints, _listed(tempt))))


def tutorial(position: Game, title: str, steps: Sequence[tuple[str, str]]) -> Widget:
    """A guided game for two. Each step is the rank that is asked for, and the guide's words."""
    from gofish.lessons.activities.tutorials import Tutorial

    return _host(Lesson(Tutorial(title, position, steps)))


def referee(seed: int | None = None) -> Widget:
    """The final check on every rule. With no seed, everyone gets their own positions."""
    return _host(Lesson(Referee(seed)))


def review() -> Widget:
    """Another go, with new cards, at each thing that the learner has got wrong so far."""
    return _host(Lesson(Review()))


def explore(question: str) -> Widget:
    """A question about chance: outcomes to mark, a chance to type, or a simulation."""
    from gofish.screens.probability import TASKS
    from gofish.screens.probability.task import TaskScreen

    id = _read_id(question, {id: words for id, (words, _) in TASKS.items()}, "question on chance")
    return _host(TaskScreen(id, TASKS[id][1]()))


def guide() -> Widget:
    """The table-side guide, with its Print button."""
    from gofish.screens.choosing import Guide

    return _host(Screen(beside=Guide()))


def big_table() -> Widget:
    """Choose the seats, and play, pass and play, or watch."""
    from gofish.screens.game_pages import big_table_screen

    return _host(big_table_screen())


def house_rules() -> Widget:
    """Switch any rule, play under the result, and print it."""
    from gofish.screens.game_pages import house_rules_screen

    return _host(house_rules_screen())


def decks() -> Widget:
    """Make a deck of your own, or pick one, and play it, share it or print it."""
    from gofish.screens.decks import DeckScreen

    return _host(DeckScreen())


def projector() -> Widget:
    """One deal in large cards, to go through an ask at a time."""
    from gofish.screens.game_pages import projector_screen

    return _host(projector_screen())


def _read_id(typed: str, names: Mapping[str, str], what: str) -> str:
    """A notebook names a question or a goal by its English words, or by its id."""
    for id, words in names.items():
        if typed in (id, words):
            return id
    known = "\n".join(names.values())
    raise ValueError(
        f"{quoted(typed)} is not a {what} of ours. {_OWN.get(what, '')}Pick from:\n{known}"
    )


def _moves(position: Game, first: Sequence[Asking]) -> list[Move]:
    """The position, and then each of these asks."""
    moves = [Move(position, position)]
    for ask in _listed(first):
        moves.append(_played(moves[-1].after, ask))
    return moves


def _played(position: Game, ask: Asking | None) -> Move:
    if ask is None:
        return Move(position, position)
    return Move(position, position.ask(*ask) if isinstance(ask, tuple) else position.ask(ask))


def _hints(hints: str | Sequence[str]) -> list[str]:
    return [as_written(str(hint)) for hint in _listed(hints)]


def _listed(one_or_more: str | Sequence[Item]) -> Sequence[str | Item]:
    return [one_or_more] if isinstance(one_or_more, str) else one_or_more
