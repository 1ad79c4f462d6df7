"""One question for the whole class: its answers, and the screen that lies over a pupil's page."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from gofish.i18n import say
from gofish.i18n.language import languages, speaking
from gofish.lessons.questions import Option
from gofish.lessons.quiz import Shared
from gofish.render.html import Markup, tag
from gofish.screens.lesson import answers_class
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.marks import Mark, Words
from gofish.table.spec import Spec


class ClassQuestion:
    """A fresh position on a topic. Until it `is_revealed`, its table stops at the question."""

    def __init__(self, topic: str, seed: int) -> None:
        self.topic, self.seed, self.id = topic, seed, f"{topic}:{seed}"
        self._shared = Shared(topic, Random(seed))
        self._asked = self._shared.prediction
        self.answers: dict[str, Option] = {}  # by pupil
        self.is_revealed = False
        self._replay = object()

    @property
    def text(self) -> str:
        return say(self._asked().question.text)

    @property
    def options(self) -> list[Option]:
        return self._asked().options

    @property
    def right(self) -> Option:
        return self._asked().right

    def answer(self, pupil: str, option: Option) -> None:
        """Only a pupil's first answer counts."""
        if not self.is_revealed:
            self.answers.setdefault(pupil, option)

    def mark(self, pupil: str) -> Mark:
        """What a pupil's answer shows."""
        labels: Words = {}
        for code in languages():
            with speaking(code):
                option = next(one for one in self.options if one.id == self.answers[pupil].id)
                mark = self._shared.item().mark(option)
                labels |= mark.label
        return mark._replace(label=labels)

    def spec(self) -> Spec:
        """The table at the question or, once revealed, the whole ask played from its start."""
        asked, spec = self._asked(), self._asked().spec()
        if not self.is_revealed:
            return spec
        turn, voice = asked.move.after.turn, asked.move.voice
        return replace(
            spec,
            run=self._replay,
            start=min(asked.pause, asked.move.start),
            moment=None,
            shows_turn=True,
            prompt=voice.turn_or_ending(turn),
        )

    def bars(self) -> Markup:
        """How many chose each answer. The right one is ticked only after the reveal."""
        counts = Counter(option.id for option in self.answers.values())
        rows = []
        for option in self.options:
            is_ticked = self.is_revealed and option.right
            tick = is_ticked and tag(
                "b", "✓ ", role="img", aria_label=say("Right:"), class_="after-play"
            )
            share = counts[option.id] / max(len(self.answers), 1)
            rows.append(
                tag(
                    "li",
                    tag("span", tick, option.label),
                    tag("b", counts[option.id]),
                    tag("i", style=f"--share:{share:.0%}"),
                    data_right=is_ticked,
                )
            )
        return tag("ul", rows, class_="tally")


class QuestionScreen(Screen):
    """The question as one pupil sees it. They see no bars, so that they answer for themselves."""

    def __init__(self, question: ClassQuestion, pupil: str, answered: Callable[[], None]) -> None:
        self.question = question
        self._has_told = question.is_revealed
        super().__init__(
            TablePart(question.spec), _Answers(question, pupil, answered), kind="lesson"
        )

    def redraw(self, moved: bool = False) -> None:
        """The reveal makes an answer that is on its way stale."""
        is_news = self.question.is_revealed and not self._has_told
        super().redraw(moved or is_news)
        self._has_told |= is_news


class _Answers(Panel):
    def __init__(self, question: ClassQuestion, pupil: str, answered: Callable[[], None]) -> None:
        self._question, self._pupil, self._answered = question, pupil, answered

    def _answer(self, option: Option) -> None:
        self._question.answer(self._pupil, option)
        self._answered()

    def _notes(self, chosen: Option | None) -> list[tuple[str, str]]:
        right = self._question.right
        if not self._question.is_revealed:
            wait = chosen and say("You said: {answer}. Wait for your teacher.", answer=chosen.label)
            return [("note", wait)] if wait else []
        if chosen is None:
            return [("note", f"{say('The answer: {answer}.', answer=right.label)} {right.reply}")]
        if chosen.right:
            return [("good", f"{say('Right!')} {right.reply}")]
        return [("bad", f"{say('Not this time.')} {chosen.reply}"), ("note", right.reply)]

    def draw(self) -> Markup:
        question = self._question
        given = question.answers.get(self._pupil)  # perhaps in another language
        chosen = next((one for one in question.options if given and one.id == given.id), None)
        # An option's own id can tell the right one from the rest, so these go by place.
        answers = [
            self.button(f"answer-{place}", option.label, partial(self._answer, option))
            for place, option in enumerate(question.options)
            if not (chosen or question.is_revealed)
        ]
        notes = [tag("p", words, class_=tone) for tone, words in self._notes(chosen)]
        return tag(
            "div",
            tag(
                "div",
                tag("p", say("Your teacher asks"), class_="kicker"),
                tag("p", question.text, class_="title"),
            ),
            tag("div", notes, class_="notes after-play", role="status"),
            tag("div", answers, class_=answers_class(one.label for one in question.options)),
            class_="activity",
        )
