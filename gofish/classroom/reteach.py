"""What to reteach: the wrong answers that a class has given, the most widely held first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gofish.classroom.pupils import Pupil
from gofish.classroom.standings import work_at
from gofish.i18n import say_count
from gofish.i18n.nouns import listed
from gofish.lessons.beliefs import BELIEFS
from gofish.records.course import Course, Step
from gofish.table.marks import Mark, said

MOST_CHOICES = 4  # that are read out


class Finding(NamedTuple):
    """A topic or, with a `step`, a question that is about none, such as a teacher's own."""

    topic: str  # or else that question's page
    step: Step | None
    wrong: dict[Pupil, Mark]  # a topic's last wrong answer, or a question's first
    put_right: list[Pupil]  # A question's are among the `wrong` too, as its reply told them.


def findings(pupils: Sequence[Pupil], course: Course) -> list[Finding]:
    """Those that are held equally widely come in the order of the lessons."""
    found = {topic: Finding(topic, None, {}, []) for topic in BELIEFS}
    for pupil in pupils:
        for topic, mark in pupil.tally.missed.items():
            found[topic].wrong[pupil] = mark
        for topic in pupil.tally.put_right:
            found[topic].put_right.append(pupil)
    every = [*found.values()]
    for page, step in own_questions(course):
        tried = {pupil: work for pupil in pupils if (work := work_at(pupil, page, step)).wrong}
        first = {pupil: work.wrong[0] for pupil, work in tried.items()}
        every.append(Finding(page, step, first, [one for one in tried if tried[one].solved]))
    shown = [finding for finding in every if finding.wrong or finding.put_right]
    return sorted(shown, key=lambda finding: -len(finding.wrong))


def own_questions(course: Course) -> Iterator[tuple[str, Step]]:
    """Each activity that can be got wrong, but is about none of our topics; and its page."""
    for path, page in course.pages.items():
        cells = {
            one.cell.partition(".")[0]
            for one in page.activities.values()
            if one.marker or _is_own(one.key.values())
        }
        yield from ((path, step) for step in page.steps if step.cell in cells)


def _is_own(key: Iterable[Mark]) -> bool:
    wrong = [mark for mark in key if mark.right is False]
    return bool(wrong) and not any(mark.topics for mark in wrong)


def choices(marks: Iterable[Mark]) -> str:
    """As in "6 chose 17, and 3 chose 7"."""
    counts = Counter(filter(None, (said(mark.label) for mark in marks)))
    parts = [
        say_count("{count} chose “{answer}”", "{count} chose “{answer}”", count, answer=answer)
        for answer, count in counts.most_common(MOST_CHOICES)
    ]
    return f"{listed(parts)}." if parts else ""
