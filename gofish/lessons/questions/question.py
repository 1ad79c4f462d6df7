"""A question: when the play stops for it, and what may be answered."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.events import Event
from gofish.i18n import say
from gofish.lessons.questions.preconditions import Precondition
from gofish.render.layout import UNDEALT
from gofish.table.move import Move


class Option(NamedTuple):
    """An answer and its own reply. In a puzzle, it is picked by tapping its `rank` or `seat`."""

    id: str
    label: str
    right: bool
    reply: str
    rank: str | None = None
    seat: str | None = None
    topic: str | None = None  # what a learner who picks it has got wrong, if not the question's own


When = Callable[[Move], int]
Options = Callable[[Move], Iterable[Option]]


@dataclass(frozen=True)
class Question:
    """`when` gives the moment at which it is asked. With `plays` off, the ask is never made."""

    id: str
    text: str
    when: When
    hint: str
    topic: str  # which of `topics.TOPICS` it is about
    _options: Options
    plays: bool = True
    preconditions: Sequence[Precondition] = ()
    is_ours: bool = True  # and so has a translation

    def said(self, words: str) -> str:
        """Its text or its hint, for the learner."""
        return say(words) if self.is_ours else words

    def check(self, move: Move, open_hands: Collection[str]) -> None:
        """Refuse a position in which a reply would be false, or the answer can't be known."""
        for precondition in self.preconditions:
            if not precondition.is_met(move, open_hands):
                raise ValueError(f'"{self.text}" needs {precondition.words}.')

    def options(self, move: Move) -> list[Option]:
        """The answers for this play, of which exactly one is right."""
        options = list(self._options(move))
        if sum(option.right for option in options) != 1:
            raise ValueError(f'"{self.text}" has no one right answer in this position.')
        return options


def question(
    id: str,
    text: str,
    when: When,
    hint: str,
    preconditions: Sequence[Precondition],
    topic: str = "",
    plays: bool = True,
) -> Callable[[Options], Question]:
    """Makes a question of a function that gives its options. Its topic is its id, unless given."""
    return lambda options: Question(
        id, text, when, hint, topic or id, options, plays, preconditions
    )


def before_the_deal(_played: Move) -> int:
    """While all 52 cards are in the deck."""
    return UNDEALT


def at_the_start(move: Move) -> int:
    """Before anything has happened."""
    return move.start


def after(kind: type[Event]) -> When:
    """Just after the first event of a kind."""
    return lambda move: move.moment(kind)


def played_out(move: Move) -> int:
    """When the cards have moved, and the next turn has not begun."""
    return move.played_out
