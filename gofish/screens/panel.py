"""A panel of words, pictures and controls, whose HTML is made in Python."""

from collections.abc import Callable, Mapping
from typing import Any

from gofish.i18n import say
from gofish.render.html import Markup, tag
from gofish.screens.messages import PanelState
from gofish.screens.screen import Part


class Panel(Part[PanelState]):
    """Subclass it, and write `draw`.

    Controls are made inside `draw`. When one is used its action runs and the panel is drawn
    again. A `ValueError` from an action is shown as a message.
    """

    def draw(self) -> Markup:
        """The panel as it is now."""
        raise NotImplementedError

    @property
    def done(self) -> bool | None:
        """Whether its activity is finished, or `None` if it holds none."""
        return None

    def button(
        self,
        id: str,
        label: object,
        action: Callable[[], object],
        *,
        pressed: bool | None = None,
        disabled: bool = False,
        **attributes: object,
    ) -> Markup:
        """A button. With `data_repeat=True`, a double click presses it twice."""
        if not disabled:
            self.actions[id] = lambda _text: action()
        return tag(
            "button",
            label,
            type="button",
            data_choice=id,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            aria_disabled=disabled and "true",
            **attributes,
        )

    def starter(
        self, id: str, label: object, action: Callable[[bool], object], **options: Any
    ) -> Markup:
        """A `button` that starts a game. Its action is told whether the page's pace shows asks."""
        button = self.button(id, label, str, data_starts=True, **options)
        self.actions[id] = lambda pace: action(pace not in ("", "instant"))
        return button

    def field(self, id: str, label: str, value: str, action: Callable[[str], object]) -> Markup:
        """A line of text."""
        self.actions[id] = action
        box = tag("input", type="text", value=value, data_choice=id, autocomplete="off")
        return tag("label", tag("span", label), box)

    def select(
        self,
        id: str,
        label: str,
        options: Mapping[str, str],
        value: str,
        action: Callable[[str], object],
    ) -> Markup:
        """A list of `{value: words}` to pick one from."""
        self.actions[id] = lambda text: text in options and action(text)
        rows = [tag("option", options[key], value=key, selected=key == value) for key in options]
        return tag("label", tag("span", label), tag("select", rows, data_choice=id))

    def state(self) -> PanelState:
        self.actions = {}
        return {"html": str(self.draw()), "done": self.done, "problem": self.problem}


def print_button(selector: str) -> Markup:
    """The page's script prints that element alone."""
    return tag("button", say("Print"), type="button", class_="primary", data_print=selector)
