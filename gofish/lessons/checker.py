"""Trying a learner's Python against the engine, and showing a failing case as cards."""

from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from gofish.engine.cards import listed, quoted
from gofish.lessons.exercises import EXERCISES, Exercise, Trial
from gofish.render.html import join, tag
from gofish.render.pictures import labelled_pictures

_COLOURS = {"not tried yet": "#7d8890", "wrong": "#d9771a", "right": "#2c9a52"}


@dataclass(frozen=True)
class Checked:
    """How an answer did. It draws itself in a notebook."""

    verdict: Literal["not tried yet", "wrong", "right"]
    words: str
    exercise: Exercise
    trial: Trial | None = None

    def __repr__(self) -> str:
        return self.words

    def _repr_html_(self) -> Markup:
        summary = "cursor:pointer;padding:6px 0"
        solution = tag(
            "details",
            tag("summary", "Show a solution", style=summary),
            tag("pre", self.exercise.solution),
        )
        hint = tag(
            "details",
            tag("summary", "Show a hint", style=summary),
            tag("p", self.exercise.hint),
            solution,
        )
        inside = join(
            tag("p", self.words),
            self.trial and labelled_pictures(self.trial.given),
            self.verdict != "right" and hint,
        )
        return tag(
            "div", inside, style=f"border-left:5px solid {_COLOURS[self.verdict]};padding:4px 12px"
        )


def check(name: str, answer: object) -> Checked:
    """Try your answer to an exercise."""
    if not isinstance(name, str) or name not in EXERCISES:
        raise ValueError(f"{quoted(name)} is not an exercise. Try {listed(EXERCISES, 'or')}.")
    exercise = EXERCISES[name]
    trials = list(exercise.trials())
    for trial in trials:
        got = answer
        if exercise.is_function:
            if not callable(answer):
                return Checked(
                    "wrong",
                    f"Not right yet. {name} should be a function, starting with def.",
                    exercise,
                )
            try:
                got = answer(*trial.given.values())
            except Exception as error:
                words = (
                    f"Not right yet. Here your code stopped with {type(error).__name__}: {error}"
                )
                return Checked("wrong", words, exercise, trial)
        if got is ...:
            words = (
                "Not tried yet. Put your answer in place of the three dots, and press Shift+Enter."
            )
            return Checked("not tried yet", words, exercise)
        if not isinstance(got, bool | int | float | str) or got != trial.expected:
            gave = "nothing (is a return missing?)" if got is None else quoted(got)
            words = f"Not right yet. Here you gave {gave}. The game says {quoted(trial.expected)}."
            if got == str(trial.expected):
                words += " Leave out the quotes."
            return Checked("wrong", words, exercise, trial)
    cases = f" in all {len(trials)} cases" if exercise.is_function else ""
    return Checked("right", f"Right! The game agrees with you{cases}.", exercise)
