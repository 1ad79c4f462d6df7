"""Each pupil's results, as a spreadsheet. It is made when asked for, and never stored."""

from collections.abc import Iterator, Sequence

from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import Pupil
from gofish.classroom.reteach import own_questions
from gofish.classroom.standings import work_at
from gofish.i18n import N_, say
from gofish.lessons.beliefs import BELIEFS
from gofish.lessons.quiz import LESSONS
from gofish.lessons.topics import TOPICS
from gofish.records.course import Outline, Step
from gofish.records.tally import Tally, Work
from gofish.spreadsheet import Cell
from gofish.table.marks import WATCHED, said

_TOPICS = {rule: {id for id in TOPICS if TOPICS[id].rule == rule} for rule in LESSONS}
# Listening is taught on another rule's page, so it has none of its own.
_PAGES = {rule: one.page.partition("#")[0] for rule, one in LESSONS.items() if rule != "listening"}


def results(classroom: Classroom) -> Iterator[list[Cell]]:
    """Headings, then a row a pupil. Counts have a column each, as Excel reads 3/4 as a date."""
    course, pages, pupils = classroom.course, classroom.pages, classroom.roster.pupils
    names = [say(lesson.name) for lesson in LESSONS.values()]
    pair = N_("{rule}: right"), N_("{rule}: wrong")
    counts = [say(heading, rule=name) for name in names for heading in pair]
    questions = [*own_questions(course)]
    yield [
        *(say("Pupil"), say("Given name"), *names, say("To go over"), *counts),
        *(say("Lessons finished"), say("Which lessons"), say("Games finished"), say("Unmarked")),
        *(say("Right matches"), say("Wrong matches"), say("Cards to practise")),
        *(f"{pages[page].label}: {step.title}" for page, step in questions),
    ]
    for pupil in pupils:
        tally, finished = pupil.tally, course.finished(pupil.tally)
        missed = [say(belief.name) for topic, belief in BELIEFS.items() if topic in tally.missed]
        yield [
            pupil.full_name or pupil.name,
            pupil.given_name,
            *(_standing(tally, rule) for rule in LESSONS),
            " / ".join(missed),
            *(len(_TOPICS[r] & {*got}) for r in LESSONS for got in (tally.right, tally.missed)),
            len(finished),
            " / ".join(pages[path].label for path in finished),
            games_finished(pupil, pages),
            len(tally.unmarked),
            tally.matched,
            len(tally.confused),
            "; ".join(dict.fromkeys(" ≠ ".join(filter(None, pair)) for pair in tally.confused)),
            *(_outcome(work_at(pupil, page, step)) for page, step in questions),
        ]


def games_finished(pupil: Pupil, pages: dict[str, Outline]) -> int:
    return sum(
        end.item != WATCHED and _is_game(end.cell, pages[end.page].steps)
        for end in pupil.tally.ends
        if end.page in pages
    )


def _is_game(cell: str, steps: Sequence[Step]) -> bool:
    return any(step.kind == "game" and step.cell == cell.partition(".")[0] for step in steps)


def _standing(tally: Tally, rule: str) -> str:
    """A step that is done shows something of its lesson's rule, even if it has no topic."""
    topics, page = _TOPICS[rule], _PAGES.get(rule)
    done = [work for cell, work in tally.work.items() if cell.page == page and work.done]
    if topics & {*tally.missed}:
        return say("needs work")
    if topics & tally.put_right:
        return say("put right")
    if topics & tally.right or not all(work.helped for work in done):
        return say("right so far")
    return say("right after help") if done else say("not shown")


def _outcome(work: Work) -> str:
    if work.wrong:
        words = N_("chose “{answer}”, then right") if work.solved else N_("chose “{answer}”")
        return say(words, answer=said(work.wrong[0].label))
    if work.done:
        return say("right after help") if work.helped else say("right first time")
    return ""
