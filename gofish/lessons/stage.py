"""What an activity or a game wants the table to show, and what the player may do there."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from gofish.engine.cards import Card
from gofish.engine.game import Game


class Choice(NamedTuple):
    """Something to press: a `rank` in your hand, a `seat`, or else a button."""

    label: str
    action: Callable[[], object]
    rank: str | None = None
    seat: str | None = None
    # A "tool" works even while cards are moving. The page presses an "auto" by itself.
    style: Literal["", "primary", "picked", "hint", "tool", "auto"] = ""
    badge: str = ""


@dataclass(frozen=True)
class Stage:
    """A moment of a game, and the choices on offer."""

    game: Game
    you: str | None  # whom the table speaks to
    run: object  # while this stays the same, later moments are played out step by step
    open_hands: Collection[str]
    moment: int | None = None  # how many events have happened; `None` is all of them
    start: int | None = None  # the moment that a new run is played out from
    peek: tuple[Card, int] | None = None  # the stock's top card, while the stock is this tall
    dealer: str | None = None
    glow_from: int = 0  # cards gained before this moment are not marked as new
    shows_turn: bool = True
    quiet: bool = False  # a new run leaves the page scrolled where it is
    prompt: str = ""
    refusal: str = ""  # why the last choice is not allowed
    choices: Sequence[Choice] = ()


class Note(NamedTuple):
    """A paragraph beside the table. It may link to a notebook."""

    text: str
    tone: Literal["", "good", "bad", "note"] = ""
    link: str = ""


@dataclass(frozen=True)
class Notice:
    """The words beside the table: the question or goal, the feedback, and their buttons."""

    kind: str
    title: str
    notes: Sequence[Note] = ()
    answers: Sequence[Choice] = ()
    buttons: Sequence[Choice] = ()


class Activity(Protocol):
    """Anything that the lesson controller can run."""

    @property
    def done(self) -> bool:
        """Whether it has ever been finished."""

    def stage(self) -> Stage:
        """What the table shows now."""

    def notice(self) -> Notice:
        """What is written beside it."""
