"""A hand-in: a learner's name and their answers to the set lessons, with no marks, as one text.

The text is all that a link holds after its `#`, and all that a file holds. docs/kept-work.md
gives the format, and web/work/hand-in.js writes it.
"""

import base64
import json
import re
import zlib
from typing import NamedTuple

from gofish.i18n import N_, say
from gofish.records.answers import LONGEST_FIELD, Answer, read_answer

VERSION = 1
MOST_BYTES = 1_000_000  # once it is unpacked
MOST_ANSWERS = 5000

_TEXT = re.compile(r"hand-in=(\d{1,4})\.([\w-]*)", re.ASCII)
_DAMAGED = N_("It is damaged, or a part of it is missing.")


class HandIn(NamedTuple):
    learner: str  # an id that stays with their work
    name: str
    title: str  # of the homework
    answers: list[Answer]


def hand_ins_in(text: str) -> list[str]:
    """Each one in some links, a file or a message."""
    return [found[0] for found in _TEXT.finditer(text)]


def read_hand_in(text: str) -> HandIn:
    """A `ValueError` says why it can't be read."""
    if not (found := _TEXT.search(text)):
        raise ValueError(say("It is not a hand-in."))
    if int(found[1]) > VERSION:
        raise ValueError(say("It was made by a newer Go Fish. Update this one."))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MOST_BYTES)
        hand_in = _read(json.loads(data)) if unpacker.eof else None
    except (ValueError, TypeError, zlib.error, RecursionError):
        raise ValueError(say(_DAMAGED)) from None
    if len(data) == MOST_BYTES or (hand_in and len(hand_in.answers) > MOST_ANSWERS):
        raise ValueError(say("It is too large: over {most:,} answers.", most=MOST_ANSWERS))
    if hand_in is None:
        raise ValueError(say(_DAMAGED))
    return hand_in


def _read(fields: object) -> HandIn | None:
    match fields:
        case [str(learner), str(name), str(title), list(runs)] if all(
            len(text.encode()) <= LONGEST_FIELD for text in (learner, name, title)
        ):
            answers, time = [], 0
            for page, cell, activity, tries in runs:
                for wait, item, option, hinted in tries:
                    time += wait
                    answers.append(
                        read_answer([time, page, cell, activity, item, option, bool(hinted)])
                    )
            return HandIn(learner, name, title, answers)
    return None
