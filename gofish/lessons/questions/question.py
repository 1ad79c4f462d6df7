"""A question: when the play stops for it, and what may be answered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.events import Event
from gofish.lessons.case import Case
from gofish.render.layout import UNDEALT


class Option(NamedTuple):
    """An answer and its own reply. In a puzzle, it is picked by tapping its `rank` or `seat`."""

    label: str
    right: bool
    reply: str
    rank: str | None = None
    seat: str | None = None


When = Callable[[Case], int]
Options = Callable[[Case], Iterable[Option]]


@dataclass(frozen=True)
class Question:
    """`when` gives the moment at which it is asked. `at_once` plays on without the learner."""

    text: str
    when: When
    _options: Options
    at_once: bool = False

    def options(self, case: Case) -> list[Option]:
        """The answers for this play, of which exactly one is right."""
        options = list(self._options(case))
        if sum(option.right for option in options) != 1:
            raise ValueError(f'"{self.text}" has no one right answer in this position.')
        return options


def question(text: str, when: When, at_once: bool = False) -> Callable[[Options], Question]:
    """Makes a question of a function that gives its options."""
    return lambda options: Question(text, when, options, at_once)


def before_the_deal(_case: Case) -> int:
    """While all 52 cards are in the deck."""
    return UNDEALT


def at_the_start(case: Case) -> int:
    """Before anything has happened."""
    return case.start


def after(kind: type[Event]) -> When:
    """Just after the first event of a kind."""
    return lambda case: case.moment(kind)


def played_out(case: Case) -> int:
    """When the cards have moved, and the next turn has not begun."""
    return case.played_out
