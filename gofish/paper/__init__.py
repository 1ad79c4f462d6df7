"""The paper version: the guide, worksheets, an exit quiz, and the answers on a sheet apart."""

from collections.abc import Iterable, Sequence

from gofish.engine.rules import PRACTICE, Rules
from gofish.i18n import N_, say
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import Puzzle
from gofish.lessons.quiz import Item
from gofish.paper.easy import easy_problems
from gofish.paper.pages import document, pupils_sheet, table, teachers_sheet
from gofish.paper.problems import Problem, answers, problem_of, questions
from gofish.paper.sets import exit_quiz, worksheet
from gofish.render.guide import guide, guide_sheet
from gofish.render.html import Markup, tag

_TITLES = {
    "worksheet": N_("Go Fish worksheet, set {number}"),
    "easy": N_("Go Fish in pictures, set {number}"),
    "quiz": N_("Go Fish exit quiz, set {number}"),
}


def guide_page(rules: Rules = PRACTICE) -> str:
    """The table-side guide."""
    return document(say("How to play Go Fish"), guide_sheet(rules))


class PaperSet:
    """The three sheets of one number, and their key."""

    def __init__(self, number: int, rules: Rules = PRACTICE) -> None:
        self.number, self._rules = number, rules
        self.problems = {
            "worksheet": _problems(worksheet(number, rules)),
            "easy": easy_problems(number, rules),
            "quiz": _problems(exit_quiz(number, rules)),
        }

    def title(self, kind: str) -> str:
        """Of one of its sheets."""
        return say(_TITLES[kind], number=self.number)

    def sheet(self, kind: str, name: str = "") -> Markup:
        """For a pupil."""
        usual = guide(PRACTICE)
        ours = [words for part, words in guide(self._rules).items() if words != usual[part]]
        return pupils_sheet(
            self.title(kind),
            bool(ours)
            and tag("p", tag("small", tag("b", say("House rules")), ": ", " ".join(ours))),
            kind != "easy" and tag("p", say("Circle one letter in each box.")),
            tag("div", questions(self.problems[kind]), class_=kind),
            name=name,
        )

    def key(self) -> Markup:
        """For the teacher."""
        parts = [[tag("h2", self.title(kind)), answers(one)] for kind, one in self.problems.items()]
        return teachers_sheet(say("Go Fish answer key, set {number}", number=self.number), parts)


def sheets(papers: PaperSet) -> dict[str, str]:
    """One set's sheets and its key, by kind, as pages of HTML."""
    pages = {kind: document(papers.title(kind), papers.sheet(kind)) for kind in _TITLES}
    return pages | {
        "key": document(say("Go Fish answer key, set {number}", number=papers.number), papers.key())
    }


def class_sheets(names: Sequence[str], sets: Sequence[PaperSet]) -> dict[str, str]:
    """A file of each kind with a named sheet for everyone. Pupils take the sets in turn."""
    pupils = [(name, sets[place % len(sets)]) for place, name in enumerate(names)]
    pages = {
        kind: document(
            say("Sheets to print"), *(papers.sheet(kind, name) for name, papers in pupils)
        )
        for kind in _TITLES
    }
    rows = [
        (
            tag("bdi", name),
            papers.number,
            *(_letters(papers.problems[kind]) for kind in ("worksheet", "quiz")),
        )
        for name, papers in pupils
    ]
    title = say("Answers for each pupil")
    headings = [say("Pupil"), say("Set"), say("Worksheet"), say("Exit quiz")]
    keys = [papers.key() for papers in sets[: len(names)]]
    return pages | {"key": document(title, teachers_sheet(title, table(headings, rows)), *keys)}


def _problems(items: Iterable[Item]) -> list[Problem]:
    return [problem_of(item.prediction, item.topic) for item in items]


def _letters(problems: Sequence[Problem]) -> str:
    return " ".join(f"{number}{one.letter}" for number, one in enumerate(problems, 1))


def lesson_sheets(
    title: str, activities: Iterable[Prediction | Puzzle], names: Sequence[str]
) -> tuple[str, str]:
    """A sheet of one lesson's predictions and puzzles, for any names, and its key."""
    problems = [*map(problem_of, activities)]
    copies = [pupils_sheet(title, questions(problems), name=name) for name in names or [""]]
    key = say("{title}: answer key", title=title)
    return document(title, *copies), document(key, teachers_sheet(key, answers(problems)))
