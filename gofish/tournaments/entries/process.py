"""One entry's process, as the referee sees it."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from gofish.players.faults import PlayerError
from gofish.tournaments.entries.wire import Sender
from gofish.tournaments.entries.worker import TICK

MOST_GIGABYTES = 2
_START = (
    "import sys; sys.path[:] = {path!r}; from gofish.tournaments.entries.worker import main; main()"
)
# Sets of strings keep one order, and one entry's numpy does not take every core.
_SETTINGS = {"PYTHONHASHSEED": "0", "MPLBACKEND": "Agg", "OMP_NUM_THREADS": "1"}


class Process:
    """It gives one `answer` when it has loaded, and one for each view that it is sent."""

    def __init__(self, name: str, temporary: Path) -> None:
        self.name, self.sender, self.printed = name, Sender(), ""
        self._where: list[str] = []
        self._why = f"{name} made Python quit."
        ours = str(Path(__file__).parents[3])
        path = [one for one in sys.path if os.path.abspath(one) != os.getcwd()]
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-B", "-c", _START.format(path=[*path, ours])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _SETTINGS | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(temporary)),
            start_new_session=True,  # Ctrl-C is for the referee.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._popen.stdin
        assert self._popen.stdout
        self._to, self._from = self._popen.stdin, self._popen.stdout
        self._watched = psutil.Process(self._popen.pid)
        self._answers, self._timed = 0, -1
        self._spent = self._processor = 0.0

    def send(self, message: object) -> None:
        """If it has died, `answer` says so."""
        try:
            self._to.write(pickle.dumps(message))
            self._to.flush()
        except OSError:
            return

    def answer(self) -> Any:
        """Wait for it, or raise a `PlayerError`."""
        while True:
            try:
                kind, news = pickle.load(self._from)
            except Exception:
                raise PlayerError(self._why) from None
            if kind == "at":
                self._where = news
            elif kind == "printed":
                self.printed = news
            elif kind == "fault":
                raise PlayerError(news)
            else:
                self._where = []
                self._answers += 1
                return news

    def tick(self, limit: float, doing: str, rivals: int) -> None:
        """The referee has been waiting for a `TICK`. End the entry if it is past a limit.

        Time spent queueing for a core behind its `rivals` is not counted, and nor is the time that
        a laptop sleeps.
        """
        with suppress(psutil.Error):
            before, self._processor = self._processor, sum(self._watched.cpu_times()[:2])
            if self._timed != self._answers:
                self._timed, self._spent = self._answers, 0.0
            elif self._watched.status() != psutil.STATUS_RUNNING:
                self._spent += TICK
            else:
                self._spent += max(min(self._processor - before, TICK), TICK / rivals)
            if self._watched.memory_info().rss > MOST_GIGABYTES * 1e9:
                self._stop(f"used over {MOST_GIGABYTES} GB of memory")
            elif self._spent > limit:
                self._stop(f"took over {limit:g} s to {doing}")

    def _stop(self, what: str) -> None:
        if self._popen.returncode is None:
            why = f"{self.name} {what}. Is it in a loop that never ends?"
            self._why = "\n".join([why, *self._where])
            self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._popen.kill()
            else:
                os.killpg(self._popen.pid, signal.SIGKILL)  # with any program that it started

    def end(self) -> None:
        """Leave nothing running."""
        self._kill()
        self._popen.wait()
        for pipe in (self._to, self._from):
            with suppress(OSError):
                pipe.close()
