"""What every activity has: a table, and words beside it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gofish.engine.cards import codes
from gofish.engine.game import Game
from gofish.engine.notation import write_asks, write_rules
from gofish.table.marks import DONE, FINISHED, Given, Key, Mark
from gofish.table.spec import Choice, Spec


class Note(NamedTuple):
    """A paragraph beside the table. It may link to a notebook."""

    text: str
    tone: Literal["", "good", "bad", "note"] = ""
    link: str = ""


@dataclass(frozen=True)
class Notice:
    """The words beside the table: the question or goal, the feedback, and their buttons."""

    title: str
    notes: Sequence[Note] = ()
    answers: Sequence[Choice] = ()
    buttons: Sequence[Choice] = ()
    heading: str = ""  # where this stands among several questions
    title_waits: bool = True  # until the cards have stopped, as it might give the play away
    needs_table: bool = True


class Activity(ABC):
    """Anything that a lesson's screen can run. Its `seed` and its choices decide all of it."""

    done = False  # whether it has been finished
    idle = False  # whether it has nothing to ask, so that its step can be skipped
    seed: int | None = None
    topics: tuple[str, ...] = ()  # what a wrong try could count against, if that is fixed

    def __init__(self, *identity: object) -> None:
        """`identity` is what the notebook's cell said, and tells whether that has been edited."""
        self.identity = repr([_cards(one) if isinstance(one, Game) else one for one in identity])
        self.answers: list[Given] = []  # its screen takes these away after each choice

    def start(self, seed: int) -> None:
        """Begin with another seed, before any choice has been made."""
        self.seed = seed

    @abstractmethod
    def spec(self) -> Spec:
        """What the table shows now."""

    @abstractmethod
    def notice(self) -> Notice:
        """What is written beside it."""

    def key(self) -> Key:
        """Each option that can go in the record, other than those of made-up questions."""
        return {DONE: FINISHED}

    def record(self, option: str, mark: Mark, hinted: bool) -> None:
        """Once it is done, trying the other options is only reading their replies."""
        if not self.done:
            self.answers.append(Given(option, mark, hinted))
        self.done |= mark.finishes

    def finish(self, hinted: bool = False) -> None:
        """End an activity that has no one right answer."""
        self.record(DONE, FINISHED, hinted)

    def choices(self) -> dict[str, Choice]:
        """All that can be chosen now, by id."""
        notice = self.notice()
        return {one.id: one for one in (*self.spec().choices, *notice.answers, *notice.buttons)}


def _cards(game: Game) -> object:
    piles = [game.stock, *map(game.hand, game.players)]
    seats = [(name, game.books(name)) for name in game.players]
    return write_rules(game.rules), seats, [*map(codes, piles)], game.turn, write_asks(game)
