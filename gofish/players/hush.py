"""Keeping learners' code from flooding the screen, waiting for somebody to type, or quitting."""

import builtins
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from io import StringIO
from typing import NoReturn

from gofish.players.faults import printable

LINES_KEPT, LETTERS_KEPT = 5, 400


class _FirstLines(StringIO):
    def __init__(self, kept: dict[str, str], speaker: Callable[[], str]) -> None:
        super().__init__()
        self._kept, self._speaker = kept, speaker

    def write(self, text: str) -> int:
        name = self._speaker()
        so_far = self._kept.get(name, "")
        if text and len(so_far) < LETTERS_KEPT and so_far.count("\n") < LINES_KEPT:
            lines = (so_far + text[:LETTERS_KEPT]).split("\n")
            self._kept[name] = "\n".join(
                map(printable, lines[:LINES_KEPT] + [""] * (len(lines) > LINES_KEPT))
            )
        return len(text)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("a computer player can't use input(), because nobody is there to type.")


@contextmanager
def hushed(kept: dict[str, str], speaker: Callable[[], str]) -> Iterator[None]:
    """Keep only the first lines that each speaker prints. Afterwards, put `random` back too."""
    screen = _FirstLines(kept, speaker)
    swaps: list[tuple[object, str, object]] = [
        (sys, "stdout", screen),
        (sys, "stderr", screen),
        (sys, "stdin", StringIO()),
        (builtins, "input", _no_input),
    ]
    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        swaps.append((shell, "ask_exit", sys.exit))  # a notebook's exit() would end the kernel
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        for owner, name, stand_in in swaps:
            afterwards.callback(setattr, owner, name, getattr(owner, name, None))
            setattr(owner, name, stand_in)
        yield
