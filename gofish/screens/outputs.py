"""What a page's cells show where there is no kernel: on the site, and for a board's keys."""

import base64
from collections.abc import Mapping
from contextlib import redirect_stdout
from contextvars import ContextVar
from io import StringIO
from typing import Any, Self

from gofish.cells import run_cell
from gofish.i18n import say
from gofish.render.html import Markup, svg_url, tag
from gofish.screens.screen import Screen

Output = Screen | Markup
LONGEST_VALUE = 10_000  # letters
# The type that each `_repr_…_` method gives, in the order in which JupyterLab prefers them.
_TYPES = {
    "json": "application/json",
    "html": "text/html",
    "markdown": "text/markdown",
    "latex": "text/latex",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "javascript": "application/javascript",
    "pdf": "application/pdf",
}


class Undrawn(Markup):
    """An output that takes more to draw than a browser's Python has. Its `data` is by type."""

    data: Mapping[str, Any]

    def __new__(cls, data: Mapping[str, Any]) -> Self:
        words = data.get("text/markdown") or data.get("text/latex")
        undrawn = super().__new__(cls, _as_text(words) if words else needs_app())
        undrawn.data = data
        return undrawn


class PageCells:
    """One page's cells, which share their names."""

    def __init__(self) -> None:
        self._shown: list[Output] = []
        self._printed = StringIO()
        self.names: dict[str, object] = {"__name__": "__main__", "display": display}
        _running.set(self)

    def run(self, code: str, title: str = "<cell>") -> list[Output]:
        """What a cell prints and displays, and then the value of its last line."""
        self._shown, self._printed = [], self.printer()
        _running.set(self)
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


_running: ContextVar[PageCells] = ContextVar("running")


def running_names() -> dict[str, object]:
    """Those of the cell that is running."""
    return _running.get().names


def display(*values: object, **_options: object) -> None:
    """Show values under the cell that is running."""
    _running.get()._display(*values)


def needs_app() -> Markup:
    return tag("p", say("This part needs the app, or JupyterLab."), class_="trouble")


def _as_text(text: str) -> Markup:
    return tag("div", tag("pre", text), class_="prose")


def _as_picture(**attributes: object) -> Markup:
    return tag("div", tag("img", **attributes), class_="prose", style="text-align: center")


def _as_output(value: object) -> Output:
    screen = None if getattr(value, "needs_kernel", False) else getattr(value, "screen", value)
    if isinstance(screen, Screen):
        return screen
    if not hasattr(value, "_repr_html_") and hasattr(value, "model_id"):
        return needs_app()
    data = {} if isinstance(value, type) else _data_of(value)
    if "text/html" in data:
        return Markup(data["text/html"])
    kind = next((kind for kind in (*_TYPES.values(), *data) if kind in data), "")
    if kind == "image/svg+xml":
        return _as_picture(src=svg_url(data[kind]), alt="")
    if kind.startswith("image/"):
        code = base64.b64encode(data[kind]).decode() if type(data[kind]) is bytes else data[kind]
        size = {side: getattr(value, side, None) for side in ("width", "height")}
        size = {side: n for side, n in size.items() if isinstance(n, int | str)}
        alt = getattr(value, "alt", None) or ""
        return _as_picture(src=f"data:{kind};base64,{code}", alt=alt, **size)
    if kind or (hasattr(value, "_ipython_display_") and not isinstance(value, type)):
        return Undrawn(data or {f"a {type(value).__name__}": None})
    text = repr(value)
    return _as_text(text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]} …")


def _data_of(value: object) -> dict[str, Any]:
    """Each form but plain text in which a value offers itself, by IPython's protocol."""

    def given(form: str, **options: None) -> Any:
        method = getattr(value, f"_repr_{form}_", None)
        result = method(**options) if callable(method) else None
        return result[0] if isinstance(result, tuple) else result  # The second is its metadata.

    if type(value) is dict and all(key in (*_TYPES.values(), "text/plain") for key in value):
        return {kind: one for kind, one in value.items() if kind != "text/plain"}  # a raw display
    if isinstance(html := given("html"), str):
        return {"text/html": html}
    data = {kind: given(form) for form, kind in _TYPES.items() if form != "html"}
    data |= given("mimebundle", include=None, exclude=None) or {}
    return {kind: one for kind, one in data.items() if one is not None and kind != "text/plain"}
