"""The record ask by ask: short enough for the back of a room, or in sentences for a cover."""

from collections.abc import Iterable
from typing import TypedDict

from gofish.engine.cards import Card
from gofish.engine.events import Asked, BookLaid, Event, Fished, HandedOver, TurnPassed
from gofish.i18n import say
from gofish.i18n.nouns import seat_name
from gofish.render.narration import Voice


class AskRow(TypedDict):
    at: int  # the moment at which it is spoken
    done: int  # the moment from which its outcome may show
    who: str
    what: str
    outcome: str
    good: bool


def _by_ask(events: Iterable[Event]) -> list[list[Event]]:
    """What came before the first ask, and then each ask with all that came of it."""
    groups: list[list[Event]] = [[]]
    for event in events:
        if isinstance(event, Asked):
            groups.append([])
        groups[-1].append(event)
    return groups


def ask_rows(events: Iterable[Event], voice: Voice) -> list[AskRow]:
    """A row for each ask. It says only what the whole table heard."""
    dealt, *asks = _by_ask(events)
    rows, moment = [], len(dealt)
    for group in asks:
        asked = group[0]
        assert isinstance(asked, Asked)
        outcome, good, done = say("Go fish", context="outcome"), False, 2
        for count, event in enumerate(group, 1):
            match event:
                case HandedOver(cards=cards):
                    outcome, good = say("Got {count}", count=len(cards)), True
                case Fished(lucky=lucky):
                    outcome, good, done = say("Lucky fish") if lucky else outcome, lucky, count
                case BookLaid(rank=asked.rank) if good:
                    outcome, done = say("{Book}!", book=voice.book), count
        seats = asked[: 1 if len(voice.position.players) == 2 else 2]
        rows.append(
            AskRow(
                at=moment + 1,
                done=moment + done,
                who=" → ".join(seat_name(str(name)) for name in seats),
                what=str(Card(asked.rank, asked.suit) if asked.suit else asked.shown or asked.rank),
                outcome=outcome,
                good=good,
            )
        )
        moment += len(group)
    return rows


def ask_stories(events: Iterable[Event], voice: Voice) -> list[str]:
    """A short paragraph for each ask."""
    stories = (
        " ".join(voice.tells(event) for event in group if not isinstance(event, TurnPassed))
        for group in _by_ask(events)
    )
    return [story for story in stories if story]
