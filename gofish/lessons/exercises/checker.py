"""Trying a learner's Python against the engine, and showing a failing case as cards."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from gofish.engine.seats import read_seat
from gofish.i18n import N_, say, say_count
from gofish.i18n.nouns import listed
from gofish.i18n.text import quoted
from gofish.lessons.exercises.checked import Checked
from gofish.lessons.exercises.trials import EXERCISES, Trial
from gofish.players.faults import describe, raising_line
from gofish.render.pictures import labelled_pictures

NOT_TRIED = N_("Not tried yet. Put your answer in place of the three dots, and press Shift+Enter.")

_tried: set[str] = set()  # The first wrong answer to each gets a nudge, and later ones the answer.


def check(name: str, answer: object) -> Checked:
    """Try your answer to an exercise."""
    if not isinstance(name, str) or name not in EXERCISES:
        raise ValueError(f"{quoted(name)} is not an exercise. Try {listed(EXERCISES, 'or')}.")
    exercise = EXERCISES[name]
    trials = list(exercise.trials())
    if not exercise.is_function:
        fault = _try(lambda *_: answer, trials[0])
    elif callable(answer):
        fault = next(filter(None, (_try(answer, trial) for trial in trials)), None)
    else:
        fault = Checked(
            "wrong",
            say("Not right yet. {name} should be a function, starting with def.", name=name),
        )
    is_first = name not in _tried
    if fault and fault.verdict == "wrong":
        _tried.add(name)
    if fault and fault.cause == "wrong-answer":
        fault = replace(
            fault, words=f"{fault.words} {say(exercise.nudge) if is_first else fault.hint}"
        )
    if fault:
        return replace(fault, hint=exercise.hint, solution=exercise.solution)
    return Checked(
        "right",
        say_count(
            "Right! The game agrees with you.",
            "Right! The game agrees with you in all {count} cases.",
            len(trials),
        ),
    )


def _try(answer: Callable[..., object], trial: Trial) -> Checked | None:
    try:
        got = answer(*trial.given.values())
    except (Exception, SystemExit) as error:
        words = say("Not right yet. Here your code stopped with {error}", error=describe(error))
        return Checked("wrong", words, labelled_pictures(trial.given), place=raising_line(error))
    if got is ...:
        return Checked("not tried yet", say(NOT_TRIED))
    if is_same(got, trial.expected):
        return None
    words = say("Not right yet. Here you gave {yours}.", yours=shown(got))
    if isinstance(got, str) and got == str(trial.expected):
        return Checked(
            "wrong", f"{words} {say('Leave out the quotes.')}", labelled_pictures(trial.given)
        )
    told = say("The game says {right}.", right=quoted(trial.expected))
    return Checked("wrong", words, labelled_pictures(trial.given), told, cause="wrong-answer")


def is_same(got: object, expected: object) -> bool:
    """Whatever its type: numpy's True is True, and 32.0 is 32. A list or an array is neither."""
    with suppress(Exception):
        if isinstance(expected, str):  # a player's name
            return bool(read_seat(_plain(got), (expected,)))
        same = got == expected
        return not getattr(same, "shape", ()) and bool(same)
    return False


def shown(got: object) -> str:
    """What a learner's code gave, for a message."""
    return say("nothing (is a return missing?)") if got is None else quoted(_plain(got))


def _plain(got: object) -> object:
    """One of numpy's single values, as Python's own."""
    is_single = getattr(got, "shape", None) == () and hasattr(got, "item")
    return got.item() if is_single else got  # type: ignore[attr-defined]
