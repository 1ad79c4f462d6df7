"""The anywidget host, for JupyterLab and Voilà. web/widget.js is the other end."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, ClassVar
from uuid import uuid4

from anywidget import AnyWidget
from IPython.display import DisplayHandle, display
from ipywidgets import Text, widget_serialization
from traitlets import Bool, Instance, Unicode

from gofish.i18n import say
from gofish.i18n.language import language, speaking
from gofish.players.faults import describe, quote_line, raising_line
from gofish.render.html import Markup, tag
from gofish.screens.connection import Connection
from gofish.screens.files import loader, script_with_words, styles
from gofish.screens.screen import BY_THE_PAGE, Screen
from gofish.screens.still import still_html, still_words

VIEW = "application/vnd.jupyter.widget-view+json"


class ScreenWidget(AnyWidget):
    """Each key of the screen's state is a trait, as JSON: ipywidgets is slow with nested data.

    In a notebook it has a second output, its still form, which the live one hides. They are apart
    because JupyterLab would make a widget afresh each time that its own output changed.
    """

    _esm = loader()
    is_in_app = False  # whose pages have loaded the script, and are never saved
    needs_kernel = False  # or else the site can run its screen
    _scripts: ClassVar[dict[str, Text]] = {}  # by language

    serial, kind, kept, note, answers, reviews = (Unicode().tag(sync=True) for _ in range(6))
    above, table, beside, below, faces, shelf = (Unicode().tag(sync=True) for _ in range(6))
    name = Unicode().tag(sync=True)  # its model's id, by which JupyterLab finds its cell
    script = Instance(Text, allow_none=True).tag(sync=True, **widget_serialization)
    error = Unicode(help="What last went wrong in one of your callbacks.").tag(sync=True)
    disabled = Bool().tag(sync=True)
    done = Bool(read_only=True, help="Whether its activity, or its game, is finished.")

    def __init__(self, screen: Screen, **traits: Any) -> None:
        self.screen, self._connection = screen, Connection(screen)
        self._lock = threading.RLock()  # ipykernel may run callbacks on several threads
        self._display_id, self._still = "", ""
        name, script = uuid4().hex, None if self.is_in_app else self._script()
        state = self._connection.changes()
        super().__init__(model_id=name, name=name, script=script, **state, **traits)
        self._follow()
        self.on_msg(self._receive)

    def _script(self) -> Text:
        held = self._scripts.get(language())
        if held is None or held.comm is None:  # as after `Widget.close_all()`
            held = self._scripts[language()] = Text(json.dumps([script_with_words(), styles()]))
        return held

    def _receive(self, _widget: object, chosen: object, _buffers: object) -> None:
        with self._lock:
            if (
                self.disabled
                and isinstance(chosen, dict)
                and chosen.get("choice") not in BY_THE_PAGE
            ):
                chosen = chosen | {"choice": ""}  # It is answered, but does nothing.
            if not self.screen.choose(chosen):
                self.send_state(list(self.screen.state))  # The page is behind, and catches up.
                return
            self._push()
            self._follow(self._showing_errors)

    def _push(self) -> None:
        with self.hold_sync():
            self.error = ""
            for key, text in self._connection.changes().items():
                setattr(self, key, text)
        if self._display_id and self._still != (still := self.still()):
            self._still = still
            DisplayHandle(self._display_id).update(self._still_bundle(), raw=True)  # type: ignore[no-untyped-call]

    def redraw(self) -> None:
        """Python has changed what the screen shows."""
        with self._lock:
            self.screen.redraw(moved=True)
            self._push()
            self._follow()

    def followed(self) -> dict[str, object]:
        """The traits that tell Python how the screen stands."""
        panel = self.screen.state["beside"]
        return {"done": bool(panel and panel["done"])}

    def _follow(self, guard: Any = nullcontext) -> None:
        """One at a time, and each as it then stands, since a callback may change the others."""
        for name in self.followed():
            with guard():
                if getattr(self, name) != (value := self.followed()[name]):
                    self.set_trait(name, value)

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """An error in a callback would otherwise vanish, and the tap seem to do nothing."""
        try:
            yield
        except Exception as error:
            with speaking(self.screen.language):
                words = say("Something went wrong. {cause}", cause=describe(error))
                line = [] if self.is_in_app else quote_line(raising_line(error))
            self.error = "\n".join([words, *line])

    def set_state(self, sync_data: object) -> None:
        """The page only reports choices. It never sets a trait."""

    # As an output

    def still(self) -> Markup:
        with speaking(self.screen.language):
            return still_html(self.screen)

    def _still_bundle(self) -> dict[str, object]:
        html = tag("div", self.still(), class_=f"gofish-still gofish-still-{self.name}")
        return {"text/html": str(html), "text/plain": repr(self)}

    def _repr_mimebundle_(self, **_: Any) -> Any:
        view = {"model_id": self.model_id, "version_major": 2, "version_minor": 1}
        return {VIEW: view, **({"text/plain": ""} if self.is_in_app else self._still_bundle())}

    def _ipython_display_(self) -> None:
        bundle = self._repr_mimebundle_()
        display({VIEW: bundle.pop(VIEW), "text/plain": ""}, raw=True)  # type: ignore[no-untyped-call]
        if not self.is_in_app:
            self._display_id, self._still = self.name, self.still()
            display(bundle, raw=True, display_id=self.name)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        with speaking(self.screen.language):
            return f"<{' '.join(still_words(self.screen))}>"
