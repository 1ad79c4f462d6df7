"""All that passes between a screen and its script. web/messages.d.ts says the same."""

from typing import Literal, TypedDict

from gofish.render.asks import AskRow
from gofish.render.scenes import Scene, Step

Size = Literal["lesson", "full", "large"]
# In a lesson, `beside` is next to the table if there is room. A plain screen has no frame.
Kind = Literal["lesson", "page", "plain"]
# How a family lies in a hand: fanned, side by side because its faces differ, or not together.
Spread = Literal["fan", "row", "loose"]


class Chosen(TypedDict):
    """The one message that comes back. It answers the state with this `serial`."""

    serial: int
    choice: str
    text: str  # what was typed or picked, if anything


class Offer(TypedDict):
    id: str
    label: str
    rank: str | None
    seat: int | None
    style: str
    badge: str


class Player(TypedDict):
    name: str
    face: str
    tags: list[str]
    badges: dict[str, str]  # by rank


class CoverState(TypedDict):
    title: str
    since: str
    lines: list[str]


class TableState(TypedDict):
    size: Size
    run: int
    quiet: bool
    recalls: bool
    players: list[Player]
    scene: Scene
    steps: list[Step]  # what has happened since the last state
    log: list[str]  # a line for each event; an ask's starts with a tab
    result: str
    won: bool
    afterword: list[str]
    prompt: str
    problem: str
    choices: list[Offer]
    rules: list[tuple[str, str]]
    deal: str | None  # None at a shared table, which has no box for it
    link: str
    spent: list[str]  # keys that must leave the page's address
    paused: bool  # whether a new run that plays by itself waits to be started
    replay: bool
    spread: Spread
    asks: list[AskRow] | None
    cover: CoverState | None
    secret: bool  # whether others can hear this device, and must not learn the hand on show


class PanelState(TypedDict):
    html: str
    done: bool | None
    problem: str


class Answered(TypedDict):
    """An answer for the learner's record. The page adds its time, page and cell."""

    activity: str
    item: str
    option: str
    hinted: bool
    right: bool | None
    topics: list[str]
    finishes: bool


class Face(TypedDict):
    """A card of a deck other than the standard one."""

    src: str
    name: str
    family: str
    language: str


class Shelved(TypedDict):
    """A deck for the page to keep among the learner's own. With no `text`, it is deleted."""

    id: str
    name: str
    digest: str
    text: str


class State(TypedDict):
    """A host need only send the keys that have changed, and `serial` changes every time."""

    serial: int
    kind: Kind
    kept: str | None  # for the browser to store, and to send back with the choice "resume"
    note: str  # why it could not be resumed
    answers: list[Answered]  # given by the last choice; after "recover", by those made again
    reviews: list[str] | None  # the missed topics that it knows of, if it takes the choice "missed"
    faces: dict[str, Face]  # by code
    shelf: Shelved | None
    above: PanelState | None
    table: TableState | None
    beside: PanelState | None
    below: PanelState | None
