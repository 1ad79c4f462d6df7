"""Each pupil's results by rule, as a spreadsheet. It is made when asked for, and never stored."""

from collections.abc import Iterable, Iterator

from gofish.classroom.reteach import latest
from gofish.classroom.roster import Pupil
from gofish.i18n import N_, say
from gofish.lessons.beliefs import BELIEFS
from gofish.lessons.quiz import LESSONS
from gofish.lessons.topics import TOPICS
from gofish.spreadsheet import Cell


def results(pupils: Iterable[Pupil]) -> Iterator[list[Cell]]:
    """Headings, then a row a pupil. Counts have a column each, as Excel reads 3/4 as a date."""
    names = [say(lesson.name) for lesson in LESSONS.values()]
    pair = N_("{rule}: right"), N_("{rule}: wrong")
    counts = [say(heading, rule=name) for name in names for heading in pair]
    yield [say("Pupil"), say("Given name"), *names, say("To go over"), *counts]
    for pupil in pupils:
        missed = latest(pupil)
        right = pupil.first_time | {topic for topic, is_right in pupil.marks if is_right}
        standings: list[Cell] = []
        numbers: list[Cell] = []
        for rule in LESSONS:
            topics = {topic for topic in TOPICS if TOPICS[topic].rule == rule}
            wrong = {topic for topic in topics if missed.get(topic) is False}
            got = (right & topics) - wrong
            standings.append(_standing(bool(got), bool(wrong), bool(topics & set(missed))))
            numbers += [len(got), len(wrong)]
        to_do = [
            say(belief.name) for topic, belief in BELIEFS.items() if missed.get(topic) is False
        ]
        yield [pupil.name, pupil.given_name, *standings, " / ".join(to_do), *numbers]


def _standing(has_right: bool, has_wrong: bool, had_wrong: bool) -> str:
    if has_wrong:
        return say("needs work")
    if had_wrong:
        return say("put right")
    return say("right so far") if has_right else say("not shown")
