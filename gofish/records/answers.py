"""One answer in a learner's record. A record is a set of them, so copies merge in any order."""

from typing import Any, NamedTuple

from gofish.lessons.topics import TOPICS
from gofish.table.marks import Mark

LONGEST_FIELD = 200  # characters
LATEST = 2**50  # well within what a script can count exactly

TICK = "tick"  # the option, at no cell, that a page records once all of its core is done


class Answer(NamedTuple):
    """Two with the same fields are the same answer, however they came."""

    time: int  # seconds since 1970, and later than any other in the record when it was given
    page: str
    cell: str
    activity: str  # the digest of what the cell made
    item: str
    option: str
    hinted: bool


Record = dict[Answer, Mark | None]  # `None` where the answer could not be marked


def read_answer(fields: object) -> Answer:
    """From its fields in order, which may have come from anywhere. Or else a `ValueError`."""
    match fields:
        case [int(time), str(), str(), str(), str(), str(), bool()] if 0 <= time < LATEST:
            answer = Answer._make(fields)
            if all(len(text.encode()) <= 4 * LONGEST_FIELD for text in answer[1:-1]):
                return answer
    raise ValueError("That is no answer.")


def read_entry(entry: object) -> tuple[Answer, Mark]:
    """An answer as a page keeps it, with the mark that its screen gave it."""
    match entry:
        case {
            "right": bool() | None as right,
            "topics": list(topics),
            "finishes": bool(finishes),
            **rest,
        }:
            known = tuple(topic for topic in TOPICS if topic in topics)
            answer = read_answer([rest.get(field) for field in Answer._fields])
            return answer, Mark(right, known, finishes, {})
    raise ValueError("That is no answer.")


def write_entry(answer: Answer, mark: Mark) -> dict[str, Any]:
    marked = {"right": mark.right, "topics": list(mark.topics), "finishes": mark.finishes}
    return answer._asdict() | marked
