"""Keeping learners' code from flooding the screen, waiting for somebody to type, or quitting."""

import builtins
import io
import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from gofish.cells import swapped
from gofish.i18n import say
from gofish.i18n.text import printable

LINES_KEPT, LETTERS_KEPT = 5, 400


class _FirstLines(io.RawIOBase):
    """What lies under a stand-in for `sys.stdout`. Nobody can close it."""

    name = "<stdout>"

    def __init__(self, kept: dict[str, str], speaker: Callable[[], str], nowhere: int) -> None:
        self._kept, self._speaker, self._nowhere = kept, speaker, nowhere

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._nowhere

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        name = self._speaker()
        so_far = self._kept.get(name, "")
        if data and len(so_far) < LETTERS_KEPT and so_far.count("\n") < LINES_KEPT:
            text = bytes(data[:LETTERS_KEPT]).decode(errors="replace").replace("\r\n", "\n")
            lines = (so_far + text).split("\n")
            if len(lines) > LINES_KEPT:
                lines[LINES_KEPT:] = [""]  # the last line kept still ends
            self._kept[name] = "\n".join(printable(line.expandtabs()) for line in lines)
        return len(data)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError(say("a computer player can't use input(), because nobody is there to type."))


@contextmanager
def captured_output(kept: dict[str, str], speaker: Callable[[], str]) -> Iterator[None]:
    """Keep only the first lines that each speaker prints. Afterwards, put `random` back too."""
    with open(os.devnull, "wb") as nowhere, ExitStack() as afterwards:
        under: Any = _FirstLines(kept, speaker, nowhere.fileno())
        out, err = (io.TextIOWrapper(under, "utf-8", "replace", write_through=True) for _ in "12")
        keyboard = io.TextIOWrapper(io.BytesIO(), "utf-8")
        if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
            afterwards.enter_context(swapped(shell, ask_exit=sys.exit))  # or exit() ends the kernel
        afterwards.callback(random.setstate, random.getstate())
        with (
            swapped(sys, stdout=out, stderr=err, stdin=keyboard),
            swapped(builtins, input=_no_input),
        ):
            yield
