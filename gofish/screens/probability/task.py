"""What every activity on the odds page has: a hint, a reply, a kept place, and its answers."""

from typing import Any

from gofish.i18n import say
from gofish.render.html import Markup, tag
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.table.marks import Given, Key, Mark


class Task(Panel):
    """Subclass it, and write `draw`, `place` and `go_back`."""

    identity = ""
    is_done = is_hinted = False
    _answers: tuple[Given, ...] = ()

    @property
    def done(self) -> bool:
        return self.is_done

    def place(self) -> dict[str, Any]:
        """Its own fields of the kept place."""
        raise NotImplementedError

    def go_back(self, kept: dict[str, Any]) -> None:
        """Read those fields, or else raise an error and change nothing."""
        raise NotImplementedError

    def keep(self) -> dict[str, Any]:
        """A field that is off or empty is left out."""
        fields = {"done": self.is_done, "hint": self.is_hinted, **self.place()}
        return {name: value for name, value in fields.items() if value}

    def resume(self, kept: dict[str, Any]) -> None:
        """Everything is read before anything is changed."""
        self.go_back(kept)
        self.is_done = bool(kept.get("done"))
        self.is_hinted = bool(kept.get("hint"))

    def key(self) -> Key:
        """It is empty where the options can't be listed. A board then asks `counting.MARKERS`."""
        return {}

    def record(self, option: str, mark: Mark) -> None:
        """Once it is done, further tries are only play."""
        if not self.is_done:
            self._answers += (Given(option, mark, self.is_hinted),)
        self.is_done |= mark.finishes

    def take_answers(self) -> list[Given]:
        answers, self._answers = self._answers, ()
        return list(answers)

    def laid_out(self, title: str, *body: object, reply: object = None, hint: str = "") -> Markup:
        """As a lesson's words are, so that they look alike and are read aloud alike."""
        can_hint = bool(hint) and not self.is_hinted and not self.is_done
        button = can_hint and self.button("hint", say("Hint"), self._hint)
        note = reply or (
            self.is_hinted and bool(hint) and not self.is_done and tag("p", hint, class_="note")
        )
        return tag(
            "div",
            tag("div", tag("p", title, class_="title")),
            tag("div", button, class_="buttons"),
            tag("div", body, class_="work"),
            tag("div", note, class_="notes", role="status"),
            class_="activity odds",
        )

    def _hint(self) -> None:
        self.is_hinted = True
        self.clear_reply()

    def clear_reply(self) -> None:
        """Make room for the hint."""


class TaskScreen(Screen):
    """One task, as a step of a lesson."""

    def __init__(self, id: str, task: Task) -> None:
        self.task, task.identity = task, id
        super().__init__(beside=task, kind="lesson", keeper=task)
