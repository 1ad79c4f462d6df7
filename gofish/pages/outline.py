"""A folder of notebooks as a `Course`, for a board. This runs their cells."""

import ast
from contextlib import suppress
from pathlib import Path
from warnings import catch_warnings

from markupsafe import Markup
from nbformat import NotebookNode

from gofish.i18n import as_written, say
from gofish.i18n.language import language, languages, speaking, translation
from gofish.lessons.activities.referee import Referee
from gofish.lessons.activities.review import Review
from gofish.lessons.probability.counting import MARKERS
from gofish.pages.html import GAMES
from gofish.pages.maths import with_plain_formulas
from gofish.pages.names import PLAY
from gofish.pages.notebooks import UnreadablePage, calls, pages_in
from gofish.pages.prose import Block
from gofish.pages.running import Run, run_page
from gofish.pages.steps import MorePractice, Steps
from gofish.pages.steps import Step as StepStart
from gofish.records.course import Activity, Course, Outline, Step
from gofish.screens.keeping import Keeper, activity_id
from gofish.screens.screen import Screen

_TITLED = ("predict", "puzzle", "tutorial", "explore")  # Their first text is a question or a goal.
_LONGEST_TITLE = 90


def course_in(folder: Path) -> Course:
    """With its words in every language. A page that can't be read is left out."""
    course = Course()
    for page in pages_in(folder).values():
        for code in languages():
            with speaking(code), suppress(UnreadablePage):
                add_page(course, run_page(page))
    return course


def add_page(course: Course, run: Run) -> None:
    """Or, if the course has that page, only its words in the language being spoken."""
    outline = _outline(run)
    _add_words(course.pages.setdefault(run.page.path, outline), outline)


def _outline(run: Run) -> Outline:
    """A cell that needs a kernel has no key here. Its pupils' pages then mark their own answers."""
    page, steps, is_core = run.page, Steps(run.page), True
    outline = Outline({language(): page.label}, page.number is not None)
    for cell in page.notebook.cells:
        outputs = run.outputs.get(cell.id, [])
        for piece in steps.add(cell, bool(outputs)):
            if isinstance(piece, StepStart):
                outline.steps.append(Step(piece.id, {language(): ""}, is_core=is_core))
            elif isinstance(piece, MorePractice):
                is_core = outline.steps[-1].is_core = False
            elif isinstance(piece, Block) and not outline.steps[-1].title:
                first_line = Markup(with_plain_formulas(piece.html).partition("\n")[0]).striptags()
                outline.steps[-1].titles = {language(): first_line[:_LONGEST_TITLE]}
        for output in outputs:
            if isinstance(output, Screen) and output.keeper:
                _add_activity(outline, cell, output.keeper)
    for step in outline.steps if page.path == PLAY else ():  # Its guided games may be skipped.
        step.is_core = step.kind == "game"
    return outline


def _add_activity(outline: Outline, cell: NotebookNode, keeper: Keeper) -> None:
    step, activity = outline.steps[-1], getattr(keeper, "activity", None)
    marker = keeper.identity if keeper.identity in MARKERS else ""
    makes_questions = isinstance(activity, Review | Referee)
    made = Activity(cell.id, keeper.key(), marker, makes_questions)
    outline.activities[activity_id(keeper)] = made
    step.cell, title = cell.id, _question(cell.source)[:_LONGEST_TITLE]
    if isinstance(activity, Review):
        step.kind, title = "review", say("Another go at mistakes")
    else:
        step.kind = "game" if calls(cell, *GAMES) else "activity"
    step.titles = {language(): title or step.title}


def _add_words(outline: Outline, translated: Outline) -> None:
    outline.labels |= translated.labels
    for step, same in zip(outline.steps, translated.steps, strict=False):
        step.titles |= same.titles
    for id in outline.activities.keys() & translated.activities.keys():
        key, same_key = outline.activities[id].key, translated.activities[id].key
        for option in key.keys() & same_key.keys():
            key[option].label.update(same_key[option].label)


def _question(source: str) -> str:
    # IPython takes more than Python does, and running the cell has given its warnings.
    with suppress(SyntaxError), catch_warnings(action="ignore"):
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(_TITLED):
                for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
                    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                        return translation(argument.value) or as_written(argument.value)
    return ""
