"""Printing that never waits. A Windows console takes no output while its text is selected."""

import io
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

MOST_WAITING = 1000  # pieces of text; any more are dropped


class _Relay(io.StringIO):
    """Stands in for a stream, and leaves the writing to a thread."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self.waiting: queue.Queue[str | None] = queue.Queue(MOST_WAITING)
        self.writer = threading.Thread(target=self._pass_on, args=(stream,), daemon=True)
        self.writer.start()

    def write(self, text: str) -> int:
        with suppress(queue.Full):
            self.waiting.put_nowait(text)
        return len(text)

    def _pass_on(self, stream: TextIO) -> None:
        for text in iter(self.waiting.get, None):
            with suppress(OSError, UnicodeError):  # Nobody reads, or the stream lacks a letter.
                print(text, end="", file=stream, flush=True)

    def __exit__(self, *_: object) -> None:
        self.waiting.put(None)
        self.writer.join()


@contextmanager
def never_waiting() -> Iterator[None]:
    """For `print` and logging alike. What is left is written when the block ends."""
    with _Relay(sys.stdout) as out, _Relay(sys.stderr) as errors:  # noqa: SIM117
        with redirect_stdout(out), redirect_stderr(errors):
            yield


def takes_colours() -> bool:
    if not (sys.__stdout__ and sys.__stdout__.isatty()):
        return False
    if sys.platform == "win32":  # whose console has to be asked
        from ctypes import windll

        return bool(windll.kernel32.SetConsoleMode(windll.kernel32.GetStdHandle(-11), 7))
    return True
