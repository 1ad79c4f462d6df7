"""What a page's cells show where there is no kernel: on the site, and for a board's keys."""

import base64
from contextlib import redirect_stdout
from io import StringIO

from gofish.cells import run_cell
from gofish.i18n import say
from gofish.render.html import Markup, svg_url, tag
from gofish.screens.screen import Screen

Output = Screen | Markup
LONGEST_VALUE = 10_000  # letters


class PageCells:
    """One page's cells, which share their names."""

    def __init__(self) -> None:
        self._shown: list[Output] = []
        self._printed = StringIO()
        self.names: dict[str, object] = {"__name__": "__main__", "display": self._display}

    def run(self, code: str, title: str = "<cell>") -> list[Output]:
        """What a cell prints and displays, and then the value of its last line."""
        self._shown, self._printed = [], self.printer()
        with redirect_stdout(self._printed):
            value = run_cell(code, title, self.names)
        self._display(*([] if value is None else [value]))
        return self._shown

    def printer(self) -> StringIO:
        """Where a cell prints."""
        return StringIO()

    def _display(self, *values: object) -> None:
        if text := self._printed.getvalue():
            self._shown.append(_as_text(text))
            self._printed.seek(0)
            self._printed.truncate()
        self._shown += map(_as_output, values)


def _as_text(text: str) -> Markup:
    return tag("div", tag("pre", text), class_="prose")


def _as_output(value: object) -> Output:
    screen = None if getattr(value, "needs_kernel", False) else getattr(value, "screen", value)
    if isinstance(screen, Screen):
        return screen
    if not hasattr(value, "_repr_html_") and hasattr(value, "model_id"):
        return tag("p", say("This part needs the app, or JupyterLab."), class_="trouble")

    def drawn(kind: str) -> object:
        draw = None if isinstance(value, type) else getattr(value, f"_repr_{kind}_", None)
        return draw() if draw else None

    if isinstance(html := drawn("html"), str):
        return Markup(html)
    if isinstance(svg := drawn("svg"), str):
        return tag("img", src=svg_url(svg), alt="")
    if png := drawn("png"):
        data = base64.b64encode(png).decode() if isinstance(png, bytes) else png
        return tag("img", src=f"data:image/png;base64,{data}", alt="")
    text = repr(value)
    return _as_text(text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]} …")
