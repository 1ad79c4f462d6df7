"""The one screen for every activity: its table, and the words beside it."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

from gofish.lessons.activities.activity import Activity, Note
from gofish.lessons.activities.review import Review
from gofish.render.html import Markup, tag
from gofish.screens.messages import State
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.marks import Given, Key
from gofish.table.spec import Choice

_SHORT_ANSWER = 12  # letters


class Lesson(Screen):
    """Runs an activity. Its kept place is its seed and the ids of the choices made."""

    def __init__(self, activity: Activity) -> None:
        self.activity, self.identity = activity, activity.identity
        self._made: list[str] = []
        table, words = TablePart(lambda: self.activity.spec()), _Words(lambda: self.activity)
        super().__init__(table, words, kind="lesson", keeper=self)

    def _act(self, id: str, text: str) -> None:
        if id == "missed" and isinstance(self.activity, Review):
            waiting = self.activity.waiting
            self.activity.tell(text.split(","))
            if self.activity.waiting != waiting:
                self._made.append(f"missed={','.join(self.activity.waiting)}")
        elif any(id in part.actions for part in self.parts):
            self._made.append(id)
            text = ""  # No choice in an activity takes any.
        super()._act(id, text)

    def _draw(self, serial: int) -> State:
        state, activity = super()._draw(serial), self.activity
        state["reviews"] = activity.waiting if isinstance(activity, Review) else None
        return state

    def keep(self) -> dict[str, Any]:
        """An activity that has no luck in it, and has not been touched, keeps nothing."""
        activity = self.activity
        is_new = not self._made and (activity.seed is None or activity.idle)
        return {} if is_new else {"seed": activity.seed, "choices": self._made}

    def resume(self, kept: dict[str, Any]) -> None:
        """Make the same choices again. Another tab's place may go on from this one's."""
        activity, made, begun = deepcopy(self.activity), list(kept["choices"]), len(self._made)
        if begun and (kept["seed"], made[:begun]) != (activity.seed, self._made):
            return
        if activity.seed is not None and not begun:
            activity.start(int(kept["seed"]))
        for choice in made[begun:]:
            id, _, topics = choice.partition("=")
            if id == "missed" and isinstance(activity, Review):
                activity.tell(topics.split(","))
            else:
                activity.choices()[id].action()
        self.activity, self._made = activity, made

    def take_answers(self) -> list[Given]:
        answers = self.activity.answers.copy()
        self.activity.answers.clear()  # in place, as the referee's practice adds to the same list
        return answers

    def key(self) -> Key:
        return self.activity.key()


class _Words(Panel):
    """An activity's question or goal, its answers, and its feedback."""

    def __init__(self, activity: Callable[[], Activity]) -> None:
        self._activity = activity

    @property
    def done(self) -> bool:
        return self._activity().done

    def draw(self) -> Markup:
        activity = self._activity()
        notice = activity.notice()
        title = tag(
            "div",
            notice.heading and tag("p", notice.heading, class_="kicker"),
            tag("p", notice.title, class_="title"),
            class_="after-play" if notice.title_waits else None,
            role="status",
        )
        buttons = tag("div", map(self._button, notice.buttons), class_="buttons after-play")
        notes = tag("div", map(_note, notice.notes), class_="notes after-play", role="status")
        answers = tag(
            "div",
            map(self._button, notice.answers),
            class_=f"{answers_class(one.label for one in notice.answers)} after-play",
        )
        return tag(
            "div",
            [title, notes, answers, buttons],
            class_="activity",
            data_alone=not notice.needs_table,
            data_idle=activity.idle,
        )

    def _button(self, choice: Choice) -> Markup:
        return self.button(choice.id, choice.label, choice.action, class_=choice.style or None)


def answers_class(labels: Iterable[str]) -> str:
    """Long answers get more room each."""
    return "answers long" if any(len(label) > _SHORT_ANSWER for label in labels) else "answers"


def _note(note: Note) -> Markup:
    words = tag("a", note.text, href=note.link) if note.link else note.text
    return tag("p", words, class_=note.tone or None)
