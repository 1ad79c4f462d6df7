"""The join code, and the throttle on guessing it."""

import secrets
from collections.abc import Callable
from time import monotonic

from gofish.rooms.codes import read_code

FREE_GUESSES = 5
SECONDS_A_GUESS = 1.0
LONGEST_WAIT = 30.0


def is_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(read_code(typed).encode(), code.encode())


class Throttle:
    """Each wrong guess makes its address wait a second longer, and the wait runs off with time.

    A right guess waits its turn too, or a quick answer would give it away. A class behind one
    address is therefore delayed by its typing mistakes, but not shut out.
    """

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._clear_at: dict[str, float] = {}

    def wait(self, address: str, right: bool) -> float | None:
        """Seconds to hold back the answer to this guess, or None if it is to get no answer."""
        now = self._now()
        self._clear_at = {who: time for who, time in self._clear_at.items() if time > now}
        clear_at = self._clear_at.get(address, now)
        wait = max(0.0, clear_at - now - FREE_GUESSES * SECONDS_A_GUESS)
        if wait > LONGEST_WAIT:
            return None
        if not right:
            self._clear_at[address] = clear_at + SECONDS_A_GUESS
        return wait
