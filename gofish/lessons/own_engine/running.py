"""Running a learner's function, so that a loop that never ends does not hang their page."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

MOST_LINES = 100_000  # A right answer runs a few hundred.


class InfiniteLoop(BaseException):
    """It is not an `Exception`, so that the loop can't catch it."""


def run(function: Callable[..., object], *given: object) -> object:
    """Raises `InfiniteLoop` after `MOST_LINES` lines."""
    left = MOST_LINES

    def count(_frame: FrameType, _event: str, _value: object) -> Any:
        nonlocal left
        left -= 1
        if left < 0:
            raise InfiniteLoop
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        return function(*given)
    finally:
        sys.settrace(before)
