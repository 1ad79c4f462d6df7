"""A screen's place as text for the browser to keep. docs/kept-work.md gives the format."""

import hashlib
import json
from typing import Any, Protocol

from gofish.i18n import N_, say
from gofish.screens.messages import Answered
from gofish.table.marks import Given, Key

VERSION = 1
DAMAGED = N_("Your place here could not be read, so this starts afresh.")
EDITED = N_("This has changed since you were last here, so it starts afresh.")


class Keeper(Protocol):
    """Whatever holds a screen's place."""

    @property
    def identity(self) -> str:
        """What the notebook's cell made, in ids and notation: no words of ours, and no luck."""

    def keep(self) -> dict[str, Any]:
        """The place, as plain data. It is empty if there is nothing to come back to."""

    def resume(self, kept: dict[str, Any]) -> None:
        """Go back to a kept place or, if it does not fit, raise an error and change nothing."""

    def take_answers(self) -> list[Given]:
        """What has been answered since this was last called."""

    def key(self) -> Key:
        """How each option is marked. Only a board is given this."""


def write_place(keeper: Keeper) -> str:
    """The text to keep."""
    place = keeper.keep()
    whole = {"version": VERSION, "of": digest(keeper), **place}
    return json.dumps(whole, separators=(",", ":")) if place else ""


def resume_place(keeper: Keeper, text: str) -> str:
    """Resume from kept text. If that can't be done, this gives a note that says so."""
    try:
        kept = json.loads(text)
        if kept["version"] != VERSION:
            return say(DAMAGED)
        if kept["of"] != digest(keeper):
            return say(EDITED)
        keeper.resume(kept)
    except Exception:  # a browser's storage can hold anything
        return say(DAMAGED)
    return ""


def as_answered(keeper: Keeper, given: list[Given]) -> list[Answered]:
    """For the page to add to the learner's record."""
    return [
        Answered(
            activity=activity_id(keeper),
            item=item,
            option=option,
            hinted=hinted,
            right=mark.right,
            topics=list(mark.topics),
            finishes=mark.finishes,
        )
        for option, mark, hinted, item in given
    ]


def digest(keeper: Keeper) -> str:
    """What names an activity in a kept place. An edit to its cell changes it."""
    return hashlib.sha256(keeper.identity.encode()).hexdigest()[:12]


def activity_id(keeper: Keeper) -> str:
    """What names it in a record, where it has to be short enough for a link."""
    return digest(keeper)[:6]
