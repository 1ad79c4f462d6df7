"""One process of an entry's, as the referee sees it."""

import os
import pickle
import site
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any, Self

import psutil

from gofish.players.faults import PlayerError
from gofish.tournaments.entries.limits import Allowance
from gofish.tournaments.entries.scratch import Scratch, start_python
from gofish.tournaments.entries.wire import Places

MOST_GIGABYTES = 2
# Sets of strings keep one order, and one entry's numpy does not take every core.
_SETTINGS = {"PYTHONHASHSEED": "0", "MPLBACKEND": "Agg", "PYTHONUSERBASE": site.getuserbase()}
_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_HOMES = (
    *("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR"),
    *("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "IPYTHONDIR"),
)


class Ended(PlayerError):
    """The process died, or went past a limit."""


class Process:
    """After `greet`, it gives one `answer` for each cell, one when ready, and one for each view."""

    def __init__(self, name: str, home: Path, scratch: Scratch) -> None:
        self.name, self.printed = name, ""
        self.notes: list[str] = []
        self.may_remember = True
        self.events_sent: Places = {}
        self.took = 0.0  # by the clock, over its last answer
        self._where: list[str] = []
        self._why = ""
        environment = os.environ | _SETTINGS | dict.fromkeys(_THREADS, "1")
        environment |= dict.fromkeys(_HOMES, str(home))
        self._popen = start_python("gofish.tournaments.entries.worker", environment)
        self._scratch = scratch
        scratch.adopt(self._popen.pid)
        assert self._popen.stdin
        assert self._popen.stdout
        self._to, self._from = self._popen.stdin, self._popen.stdout
        self._watched = psutil.Process(self._popen.pid)
        self._awaited: Allowance | None = None

    def greet(self) -> Self:
        """Learn which process it is. In a Windows virtual environment, ours is only a launcher."""
        pid = self.answer(inf, "start")
        self._scratch.adopt(pid)
        with suppress(psutil.Error):
            self._watched = psutil.Process(pid)
        return self

    def send(self, message: object) -> None:
        """If it has died, `answer` says so."""
        try:
            self._to.write(pickle.dumps(message))
            self._to.flush()
        except OSError:
            return

    def answer(self, limit: float, doing: str) -> Any:
        """Wait for one that takes up to `limit` seconds of processor time, or raise."""
        self._awaited = allowance = Allowance(limit, doing)
        try:
            kind, news, processor, self.took = self._next_answer()
        finally:
            self._awaited = None
        if kind == "fault":
            raise PlayerError(news)
        if processor > limit:  # as it may have done while the referee waited for another
            raise self._ended(allowance.spent)
        self._where = []
        return news

    def _next_answer(self) -> Any:
        while True:
            try:
                message = pickle.load(self._from)
            except Exception:
                raise self._ended(self._why or "made Python quit.") from None
            if (kind := message[0]) == "at":
                self._where = message[1]
            elif kind == "printed":
                self.printed = message[1]
            elif kind == "note":
                self.notes.append(message[1])
            else:
                return message

    def _ended(self, why: str) -> Ended:
        return Ended("\n".join([f"{self.name} {why}", *self._where]))

    def tick(self) -> None:
        """A `TICK` has passed. End the process if it is past a limit."""
        with suppress(psutil.Error):
            if self._watched.memory_info().rss > MOST_GIGABYTES * 1e9:
                self._stop(f"used over {MOST_GIGABYTES:g} GB of memory.")
            elif (awaited := self._awaited) and (
                why := awaited.tick(sum(self._watched.cpu_times()[:2]))
            ):
                self._stop(why)

    def _stop(self, why: str) -> None:
        self._why = self._why or why
        with suppress(psutil.Error):
            self._watched.kill()

    def end(self) -> None:
        """Leave nothing running."""
        self._stop("")
        self._popen.kill()
        self._popen.wait()
        for pipe in (self._to, self._from):
            with suppress(OSError):
                pipe.close()
