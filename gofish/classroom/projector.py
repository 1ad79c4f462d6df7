"""What the projector shows. A clicker's keys press a table's choices "next" and "back"."""

from dataclasses import replace
from functools import partial

from gofish.classroom.question import ClassQuestion
from gofish.classroom.teaching import Shown, Teaching
from gofish.classroom.worked_example import WorkedExample
from gofish.i18n import say
from gofish.lessons.beliefs import BELIEFS
from gofish.matches.projector import Projector
from gofish.render.html import Markup, join, tag
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.spec import Choice, Spec


def projector_screen(teaching: Teaching, shown: Shown) -> Screen | None:
    """With no screen, the page says how to join. A room's screens come from its `Projection`."""
    match shown:
        case ClassQuestion():
            return question_screen(teaching, shown)
        case WorkedExample():
            return example_screen(teaching, shown)
        case Projector():
            return Screen(TablePart(shown.spec, shown, large=True))
    return None


def question_screen(teaching: Teaching, question: ClassQuestion) -> Screen:
    """The cards, and the bars as they come in."""

    def spec() -> Spec:
        reveal = Choice("next", say("Reveal"), teaching.reveal, style="primary")
        return replace(question.spec(), choices=[] if question.is_revealed else [reveal])

    return Screen(TablePart(spec, large=True), _QuestionWords(teaching, question))


def example_screen(teaching: Teaching, example: WorkedExample) -> Screen:
    """The cards, and at the end the reason and the rule."""

    def spec() -> Spec:
        back = Choice("back", say("Back"), partial(example.step, -1), style="tool")
        onward = Choice("next", say("Next"), partial(example.step, 1), style="primary")
        choices = [back] * (not example.is_at_start) + [onward] * (not example.is_at_end)
        return replace(example.spec(), choices=choices)

    return Screen(TablePart(spec, large=True), _ExampleWords(teaching, example))


class _QuestionWords(Panel):
    def __init__(self, teaching: Teaching, question: ClassQuestion) -> None:
        self._teaching, self._question = teaching, question

    def draw(self) -> Markup:
        teaching, question = self._teaching, self._question
        after: object = tag("p", teaching.answered())
        if question.is_revealed:
            after = tag("p", question.right.reply, class_="good after-play")
        again = partial(teaching.ask, question.topic)
        return join(
            tag("h1", question.text, class_="title"),
            question.bars(),
            tag("div", after, role="status"),
            question.is_revealed
            and tag(
                "div", self.button("again", say("Ask again, with new cards"), again), class_="row"
            ),
        )


class _ExampleWords(Panel):
    def __init__(self, teaching: Teaching, example: WorkedExample) -> None:
        self._teaching, self._example = teaching, example

    def draw(self) -> Markup:
        teaching, example, topic = self._teaching, self._example, self._example.topic
        notes = [
            tag("p", example.reply, class_="good"),
            tag("p", say(BELIEFS[topic].say), class_="note"),
        ]
        return join(
            tag("p", say(BELIEFS[topic].name), class_="kicker"),
            tag("h1", example.title, class_="title"),
            tag("div", example.is_at_end and notes, class_="after-play", role="status"),
            tag(
                "div",
                self.button("again", say("New cards"), partial(teaching.show_position, topic)),
                self.button("ask", say("Ask the class"), partial(teaching.ask, topic)),
                class_="row",
            ),
        )
