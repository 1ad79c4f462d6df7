"""A course as plain data: its pages' steps and its answer keys. It is all that a board needs."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Literal

from gofish.i18n.language import languages, speaking
from gofish.lessons.probability.counting import MARKERS
from gofish.lessons.quiz import remade
from gofish.records.answers import Answer
from gofish.records.tally import Cell, Tally
from gofish.table.marks import WATCHED, Key, Mark, Words, said
from gofish.table.matching import read_tried

Kind = Literal["reading", "activity", "review", "game"]


@dataclass
class Step:
    """A step of a page, for someone who is not looking at it."""

    id: str
    titles: Words
    kind: Kind = "reading"
    cell: str = ""  # the one with its activity
    is_core: bool = True  # and so needed for the page's tick

    @property
    def title(self) -> str:
        return said(self.titles)


@dataclass
class Activity:
    """What one cell made."""

    cell: str
    key: Key
    marker: str = ""  # one of `MARKERS`, for answers that a key can't list
    makes_questions: bool = False  # as a review and the referee do


@dataclass
class Outline:
    """One page."""

    labels: Words
    is_numbered: bool
    steps: list[Step] = field(default_factory=list)
    activities: dict[str, Activity] = field(default_factory=dict)  # by digest

    @property
    def label(self) -> str:
        return said(self.labels)


@dataclass
class Course:
    pages: dict[str, Outline] = field(default_factory=dict)  # by path, in order

    def mark(self, answer: Answer) -> Mark | None:
        """It is `None` if the course has no such activity, or that has no such option."""
        page = self.pages.get(answer.page)
        activity = page.activities.get(answer.activity) if page else None
        if activity is None:
            return None
        if tried := read_tried(answer.item, answer.option):
            return tried.mark
        if answer.item in ("", WATCHED) and not activity.marker:
            return activity.key.get(answer.option)
        labels: Words = {}
        for code in languages():
            with speaking(code):
                mark = _work_out(activity, answer)
            if mark is None or mark.right:  # Only wrong answers are ever read out.
                return mark
            labels |= mark.label
        return mark and mark._replace(label=labels)

    def place(self, answer: Answer) -> Answer:
        """An answer from a copy of the notebook whose cells have other ids is given ours."""
        page = self.pages.get(answer.page)
        activity = page.activities.get(answer.activity) if page else None
        if page and activity and all(step.cell != answer.cell for step in page.steps):
            return answer._replace(cell=activity.cell)
        return answer

    def knows(self, answer: Answer) -> bool:
        """Whether it was given in this course, even at an activity that has since changed."""
        page = self.pages.get(answer.page)
        cells = [step.cell for step in page.steps] if page else []
        return bool(page) and self.place(answer).cell.partition(".")[0] in cells

    def finished(self, tally: Tally) -> list[str]:
        """The numbered pages that have their tick."""
        return [
            path
            for path, page in self.pages.items()
            if page.is_numbered and (path in tally.ticks or _is_finished(path, page, tally))
        ]

    def to_json(self) -> str:
        return json.dumps(asdict(self)["pages"], separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Course":
        course = cls()
        for path, page in json.loads(text).items():
            steps = [Step(**step) for step in page["steps"]]
            outline = course.pages[path] = Outline(page["labels"], page["is_numbered"], steps)
            for digest, activity in page["activities"].items():
                key = {option: read_mark(mark) for option, mark in activity["key"].items()}
                outline.activities[digest] = Activity(**activity | {"key": key})
        return course


def read_mark(fields: list[object]) -> Mark:
    """From its own JSON."""
    mark = Mark._make(fields)
    return mark._replace(topics=tuple(mark.topics))


def _work_out(activity: Activity, answer: Answer) -> Mark | None:
    if activity.marker:
        return MARKERS[activity.marker]().mark(answer.option)
    if activity.makes_questions:
        with suppress(ValueError, LookupError):
            item = remade(answer.item)
            return item.mark({one.id: one for one in item.prediction.options}[answer.option])
    return None


def _is_finished(path: str, page: Outline, tally: Tally) -> bool:
    needed = [step for step in page.steps if step.is_core and step.kind in ("activity", "game")]
    work = [tally.work.get(Cell(path, step.cell)) for step in needed]
    return bool(work) and all(one and one.done for one in work)
