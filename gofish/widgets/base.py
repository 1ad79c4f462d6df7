"""What the table and the panels share: one trait of state out, one kind of message back."""

import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget

HERE = Path(__file__).parent
LONGEST_TEXT = 20_000

# A table and its panels share one game, and ipykernel may run callbacks on several threads.
LOCK = threading.RLock()

Action = Callable[[str], object]


def source(*files: str) -> str:
    """Files beside this one, joined. A widget's module comes as one text, so imports go."""
    text = "\n".join((HERE / name).read_text(encoding="utf-8") for name in files)
    return re.sub(r"^import .*;$|^export (?!default)", "", text, flags=re.MULTILINE)


class Widget(AnyWidget):
    """Sends `state`, and runs the action for each `{serial, choice, text}` that comes back."""

    state: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    leads = False  # whether it is redrawn before the widgets beside it

    def __init__(self) -> None:
        self._actions: dict[str, Action] = {}
        self._serial = 0
        self.problem = ""  # why the last choice failed
        self.after_choice: Callable[[], None] = self.redraw
        super().__init__(state={**self._state(), "serial": 0})
        self.on_msg(self._receive)

    def _state(self) -> dict[str, Any]:
        """What to show now. It fills `_actions` with the choices on offer."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Send the state, if it has changed."""
        with LOCK:
            state = {**self._state(), "serial": self._serial}
            if state != self.state:
                self._send_anew(state)

    def _send_anew(self, state: dict[str, Any]) -> None:
        self._serial += 1
        self.state = {**state, "serial": self._serial}

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        with LOCK:
            serial = self._serial
            match message:
                case {"serial": int(sent), "choice": str(choice), **rest} if sent == serial:
                    self._choose(choice, rest.get("text", ""))
                    if self._serial == serial:
                        self._send_anew(self.state)  # every choice gets an answer
                case _:
                    self.send_state("state")  # stale or malformed: the page catches up

    def _choose(self, choice: str, text: object) -> None:
        if choice not in self._actions or not isinstance(text, str) or len(text) > LONGEST_TEXT:
            return
        self.problem = ""
        try:
            try:
                self._actions[choice](text)
            except ValueError as mistake:
                self.problem = str(mistake)
            self.after_choice()
        except Exception as error:  # otherwise it would vanish, and the click would do nothing
            self.problem = f"Something went wrong. {type(error).__name__}: {error}"
            self._send_anew({**self.state, "problem": self.problem})

    def set_state(self, sync_data: object) -> None:
        """The page only reports choices. It never sets a trait."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: run this cell to see it>"
