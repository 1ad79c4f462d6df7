"""Keeping learners' code from flooding the screen, or waiting for somebody to type."""

import builtins
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
    before = sys.stdin, sys.stdout, sys.stderr, builtins.input
    luck = random.getstate()
    try:
        sys.stdout = sys.stderr = _FirstLines(kept, speaker)
        sys.stdin, builtins.input = StringIO(), _no_input
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, builtins.input = before
        random.setstate(luck)
