"""The anywidget host, for JupyterLab and Voilà. web/widget.js is the other end."""

import threading
from uuid import uuid4

from anywidget import AnyWidget
from traitlets import Unicode

from gofish.screens.connection import Connection
from gofish.screens.files import script_with_words, styles
from gofish.screens.screen import Screen


class ScreenWidget(AnyWidget):
    """Each key of the screen's state is a trait, as JSON: ipywidgets is slow with nested data."""

    _esm, _css = script_with_words(), styles()
    has_own_script = True  # or else the page has loaded it, with the words
    serial, kind, kept, note, answers, reviews = (Unicode().tag(sync=True) for _ in range(6))
    above, table, beside, below = (Unicode().tag(sync=True) for _ in range(4))
    name = Unicode().tag(sync=True)  # its model's id, by which JupyterLab finds its cell

    def __init__(self, screen: Screen) -> None:
        self.screen, self._connection = screen, Connection(screen)
        self._lock = threading.Lock()  # ipykernel may run callbacks on several threads
        if self.has_own_script:
            self._esm = script_with_words()
        name = uuid4().hex
        super().__init__(model_id=name, name=name, **self._connection.changes())
        self.on_msg(self._receive)

    def _receive(self, _widget: object, chosen: object, _buffers: object) -> None:
        with self._lock:
            changed = self._connection.answer(chosen)
            if not changed:
                self.send_state(list(self.screen.state))  # The page is behind, and catches up.
            with self.hold_sync():
                for key, text in changed.items():
                    setattr(self, key, text)

    def set_state(self, sync_data: object) -> None:
        """The page only reports choices. It never sets a trait."""

    def __repr__(self) -> str:
        return "<Go Fish: run this cell to see it>"
