"""What to reteach: the wrong beliefs that a class has shown, the most widely held first."""

from collections.abc import Iterable
from typing import NamedTuple

from gofish.classroom.roster import Pupil
from gofish.lessons.beliefs import BELIEFS


class Finding(NamedTuple):
    """Of those who ever got a topic wrong: who still does, and who has since got it right."""

    topic: str
    holding: list[Pupil]
    put_right: list[Pupil]


def latest(pupil: Pupil) -> dict[str, bool]:
    """Each topic that a pupil has ever got wrong, and whether their last mark for it is right."""
    missed = {topic for topic, is_right in pupil.marks if not is_right}
    return {topic: is_right for topic, is_right in pupil.marks if topic in missed}


def findings(pupils: Iterable[Pupil]) -> list[Finding]:
    """Topics that are held equally widely come in the order of the lessons."""
    found = {topic: Finding(topic, [], []) for topic in BELIEFS}
    for pupil in pupils:
        for topic, is_right in latest(pupil).items():
            if finding := found.get(topic):
                (finding.put_right if is_right else finding.holding).append(pupil)
    shown = [finding for finding in found.values() if finding.holding or finding.put_right]
    return sorted(shown, key=lambda finding: -len(finding.holding))
