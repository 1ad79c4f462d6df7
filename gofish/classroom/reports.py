"""What a pupil's page says that they did: checking it, and counting it exactly once.

A page keeps each report until it hears that it has been counted, so one may come twice. The
page's load and the report's number within that load tell it from a new one.
"""

from collections.abc import Callable
from time import monotonic

from gofish.classroom.roster import Pupil
from gofish.classroom.work import Place, Work
from gofish.lessons.activities.activity import Mark
from gofish.lessons.topics import TOPICS

MOST_MARKS = 5000  # for one pupil
MOST_LOADS = 500  # whose last report is remembered, for one pupil
LONGEST_ID = 40


def arrive(pupil: Pupil, place: Place, tapped: bool = False) -> None:
    """The pupil is at this step, and may have just tapped something in it."""
    if tapped or place != pupil.place:
        pupil.busy_at = monotonic()
    pupil.place = place
    pupil.work.setdefault(place, Work()).tried |= tapped


def count(pupil: Pupil, report: object, exists: Callable[[Place], bool]) -> None:
    """A report that is malformed, or has been counted, changes nothing."""
    match report:
        case {
            "load": str(load),
            "number": int(number),
            "page": str(page),
            "step": str(step),
            "done": bool(done),
            "helped": bool(helped),
            "slipped": bool(slipped),
            "marks": list(marks),
            "topics": list(topics),
        } if len(load) <= LONGEST_ID and exists(place := Place(page, step)):
            if not _is_new(pupil, load, number):
                return
            known = _read_marks(marks)
            pupil.marks += known[: MOST_MARKS - len(pupil.marks)]
            work = pupil.work.setdefault(place, Work())
            if work.done:
                return
            work.tried, work.done = True, done
            work.helped |= helped or slipped
            work.slips += slipped
            work.slips_running = 0 if any(r for _, r in known) else work.slips_running + slipped
            if done and not work.helped:
                pupil.first_time |= {topic for topic in TOPICS if topic in topics}


def _is_new(pupil: Pupil, load: str, number: int) -> bool:
    if number <= pupil.counted.get(load, 0):
        return False
    pupil.counted[load] = number
    if len(pupil.counted) > MOST_LOADS:
        del pupil.counted[next(iter(pupil.counted))]
    return True


def _read_marks(marks: list[object]) -> list[Mark]:
    known = []
    for mark in marks:
        match mark:
            case [str(topic), bool(right)] if topic in TOPICS:
                known.append((topic, right))
    return known
