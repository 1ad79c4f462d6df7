"""Noticing the players that make a race slow."""

from collections.abc import Callable

SLOW_ASK = 0.01  # seconds on average, which adds four minutes to a race of 1,000 games
NOTICED = 1.0  # seconds in all


class Pace:
    """It keeps each slow player's seconds for an ask in `slow`, and calls `tell` at a new one."""

    def __init__(self, slow: dict[str, float], tell: Callable[[], object]) -> None:
        self._slow, self._tell = slow, tell
        self._totals: dict[str, tuple[int, float]] = {}

    def add(self, name: str, seconds: float) -> None:
        """One ask took this long by the clock."""
        asks, total = self._totals.get(name, (0, 0.0))
        asks, total = self._totals[name] = asks + 1, total + seconds
        if total > NOTICED and total > asks * SLOW_ASK:
            is_new = name not in self._slow
            self._slow[name] = total / asks
            if is_new:
                self._tell()
        else:
            self._slow.pop(name, None)
