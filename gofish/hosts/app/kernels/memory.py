"""Giving memory back once the last page has closed."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

EMPTY_SECONDS = 65  # Jupyter's timers hold on to a closed connection for a minute.


def give_memory_back() -> None:
    """An idle Python never collects its garbage, and glibc keeps what Python frees."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


class MemoryTrimmer:
    """Tidies once, each time that the app has stood empty for a while."""

    def __init__(
        self, tidy: Callable[[], None] = give_memory_back, now: Callable[[], float] = monotonic
    ) -> None:
        self._tidy, self._now = tidy, now
        self._last_used: float | None = None

    def notice(self, open_pages: int) -> None:
        """Call this every so often."""
        if open_pages:
            self._last_used = self._now()
        elif self._last_used is not None and self._now() - self._last_used > EMPTY_SECONDS:
            self._last_used = None
            self._tidy()
