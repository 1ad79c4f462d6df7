"""What an activity or a game wants the table to show, and what the player may do there."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gofish.engine.cards import Card
from gofish.engine.game import Game

Style = Literal["", "primary", "picked", "hint", "tool", "auto"]


class Choice(NamedTuple):
    """Something to press: a `rank` in your hand or in a `seat`'s, a `seat`, or else a button."""

    id: str  # what the page sends back; no two that are on offer share one
    label: str
    action: Callable[[], object]
    rank: str | None = None
    seat: str | None = None
    # A "tool" works even while cards are moving. The page presses an "auto" by itself.
    style: Style = ""
    badge: str = ""
    card: Card | None = None  # in a loose hand, which card of the `rank`


class Cover(NamedTuple):
    """What hides the table while the device is passed on."""

    title: str
    since: int  # it tells what everyone has seen since this moment


@dataclass(frozen=True)
class Spec:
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
    recalls: bool = False  # a lesson's table lists the asks so far only if they matter
    quiet: bool = False  # a new run leaves the page scrolled where it is
    lead: str = ""  # what goes before the prompt, such as why it is your turn
    prompt: str = ""
    refusal: str = ""  # why the last choice is not allowed
    choices: Sequence[Choice] = ()
    badges: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by seat, then rank
    lists_asks: bool = False  # in large type, with the tools beside them
    people: Sequence[str] = ()  # who share this device, if several do
    cover: Cover | None = None
    result: tuple[str, bool] | None = None  # of a series that is over, and whether you won it
    afterword: Sequence[str] = ()  # under the result
    is_replay: bool = False
    is_loose: bool = False  # whether each card stands alone, and not with its family

    @property
    def words(self) -> str:
        """The lead and the prompt."""
        return f"{self.lead} {self.prompt}".strip()
