"""A panel of words, pictures and controls, whose HTML is made in Python."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from gofish.engine.cards import quoted
from gofish.render.html import tag
from gofish.widgets.base import Widget, source


class Panel(Widget):
    """Subclass it, set your attributes before calling `__init__`, and write `draw`.

    Controls are made inside `draw`. When one is used its action runs and the panel is drawn
    again. A `ValueError` from an action is shown as a message.
    """

    _esm = source("dom.js", "link.js", "panel.js")
    _css = source("panel.css")

    def draw(self) -> Markup:
        """The panel as it is now."""
        raise NotImplementedError

    @property
    def done(self) -> bool | None:
        """Whether its activity is finished, or `None` if it holds none."""
        return None

    def button(
        self,
        label: object,
        action: Callable[[], object],
        *,
        key: str | None = None,
        pressed: bool | None = None,
        disabled: bool = False,
        **attributes: object,
    ) -> Markup:
        """A button. With `data_repeat=True`, a double click presses it twice."""
        key = key or str(label)
        if not disabled:
            self._actions[key] = lambda _text: action()
        return tag(
            "button",
            label,
            type="button",
            data_choice=key,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            aria_disabled=disabled and "true",
            **attributes,
        )

    def field(self, label: str, value: str, action: Callable[[str], object]) -> Markup:
        """A line of text."""
        self._actions[label] = action
        box = tag("input", type="text", value=value, data_choice=label, autocomplete="off")
        return tag("label", tag("span", label), box)

    def select(
        self, label: str, options: Mapping[str, str], value: str, action: Callable[[str], object]
    ) -> Markup:
        """A list of `{value: words}` to pick one from."""
        self._actions[label] = lambda text: text in options and action(text)
        rows = [tag("option", options[key], value=key, selected=key == value) for key in options]
        return tag("label", tag("span", label), tag("select", rows, data_choice=label))

    def slider(
        self,
        label: str,
        value: int,
        low: int,
        high: int,
        action: Callable[[int], object],
        shown: str | None = None,
    ) -> Markup:
        """A whole number from `low` to `high`. `shown` is the value in words."""

        def slide(text: str) -> None:
            if not (
                text.isascii() and text.isdigit() and len(text) < 10 and low <= int(text) <= high
            ):
                raise ValueError(f"{quoted(text)} is not a number from {low} to {high}.")
            action(int(text))

        self._actions[label] = slide
        shown = str(value) if shown is None else shown
        bar = tag(
            "input", type="range", min=low, max=high, value=value, data_choice=label,
            aria_label=label, aria_valuetext=shown,
        )  # fmt: skip
        return tag("label", tag("span", label, ": ", tag("b", shown)), bar, class_="slider")

    def _state(self) -> dict[str, Any]:
        self._actions = {}
        return {"html": str(self.draw()), "done": self.done, "problem": self.problem}
