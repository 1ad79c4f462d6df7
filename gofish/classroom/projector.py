"""What the projector shows. A clicker's keys press a table's choices "next" and "back"."""

from dataclasses import dataclass, replace
from functools import partial

from gofish.classroom.question import ClassQuestion
from gofish.classroom.teaching import Teaching
from gofish.classroom.worked_example import WorkedExample
from gofish.i18n import say
from gofish.lessons.beliefs import BELIEFS
from gofish.matches.projector import Projector
from gofish.render.html import Markup, join, tag
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.spec import Choice, Spec


def projector_screen(teaching: Teaching) -> Screen | None:
    """With no screen, the page says how to join. A room's screens come from a `Visit`."""
    panel: _QuestionPanel | _ExamplePanel
    match shown := teaching.shown:
        case ClassQuestion():
            panel = _QuestionPanel(teaching, shown)
        case WorkedExample():
            panel = _ExamplePanel(teaching, shown)
        case Projector():
            return Screen(TablePart(shown.spec, shown, large=True))
        case _:
            return None
    return Screen(TablePart(panel.spec, large=True), panel)


@dataclass
class _QuestionPanel(Panel):
    """The cards, and the bars as they come in."""

    teaching: Teaching
    question: ClassQuestion

    def spec(self) -> Spec:
        reveal = Choice("next", say("Reveal"), self.teaching.reveal, style="primary")
        return replace(self.question.spec(), choices=[] if self.question.is_revealed else [reveal])

    def draw(self) -> Markup:
        teaching, question = self.teaching, self.question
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


@dataclass
class _ExamplePanel(Panel):
    """The cards, and at the end the reason and the rule."""

    teaching: Teaching
    example: WorkedExample

    def spec(self) -> Spec:
        example = self.example
        back = Choice("back", say("Back"), partial(example.step, -1), style="tool")
        onward = Choice("next", say("Next"), partial(example.step, 1), style="primary")
        choices = [back] * (not example.is_at_start) + [onward] * (not example.is_at_end)
        return replace(example.spec(), choices=choices)

    def draw(self) -> Markup:
        teaching, example, topic = self.teaching, self.example, self.example.topic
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
