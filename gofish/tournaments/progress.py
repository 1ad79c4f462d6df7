"""Showing how far a race has got, and who is making it slow."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.util import find_spec

from gofish.i18n import say
from gofish.i18n.nouns import listed
from gofish.tournaments.results import Results

SLOW_ASK = 0.01  # seconds on average, which adds four minutes to a race of 1,000 games
NOTICED = 1.0  # seconds in all
# A host with no terminal sets this. It is given the results so far, and the games to be played.
watcher: ContextVar[Callable[[Results, int], None] | None] = ContextVar("watcher", default=None)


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


@contextmanager
def progress(games: int) -> Iterator[Callable[[Results], None]]:
    """Shows the results so far to the `watcher`, or else as a bar that goes away afterwards.

    It is text even in a notebook: a widget would be saved as an output that can't be shown again.
    """
    if (watch := watcher.get()) or not find_spec("tqdm"):  # The lessons can do without it.
        yield lambda results: watch(results, games) if watch else None
        return
    from tqdm import tqdm

    def show(results: Results) -> None:
        played = min(results.games, games)
        if played < bar.n:  # The race has started again.
            bar.reset()
        bar.update(played - bar.n)
        slowest = sorted(sorted(results.slow, key=results.slow.__getitem__)[-3:])
        words = say("slowed by {names}", names=listed(slowest)) if slowest else ""
        if words != (bar.postfix or ""):
            bar.set_postfix_str(words)

    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    screen = sys.stdout if in_notebook else sys.stderr  # Jupyter paints stderr red
    parts = {"bar": "{bar:15}", "games": "{n:,}/{total:,}", "time": "{remaining}"}
    shape = say("Playing {bar} {games} games, {time} to go", **parts) + "{postfix}"
    watched = in_notebook or screen.isatty()  # a log file would keep every redraw
    pause = 0.1 if watched else 10
    with tqdm(total=games, file=screen, bar_format=shape, leave=False, mininterval=pause) as bar:
        yield show
