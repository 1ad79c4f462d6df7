"""Websockets that hold back a page which talks faster than it listens."""

import asyncio
from time import monotonic
from typing import Any

from tornado.websocket import WebSocketHandler

from gofish.hosts.app.access.messages import Filter, news_in

RATE = 100  # messages a second, once a burst is spent
BURST = 300
MOST_UNANSWERED = 32


class GuardedSocket(WebSocketHandler):
    """It knows when its page talks too fast, and cuts off one that has stopped reading."""

    most_unsent = 2 * 2**20  # bytes
    _due, _unsent = 0.0, 0

    @property
    def is_open(self) -> bool:
        return self.ws_connection is not None and not self.ws_connection.is_closing()

    def count_message(self) -> None:
        """Each message moves on the earliest time for the next. Keeping quiet saves up a burst."""
        self._due = max(self._due, monotonic() - BURST / RATE) + 1 / RATE

    @property
    def is_too_fast(self) -> bool:
        return self._due > monotonic()

    def write_message(self, message: Any, binary: bool = False) -> Any:
        """Gives a future that is done when the message has gone, or `None` if it will not go."""
        if self.is_open and self._unsent > self.most_unsent:
            self.close()
        if not self.is_open:
            return None
        size = len(message)

        def gone(writing: asyncio.Future[None]) -> None:
            self._unsent -= size
            _ = writing.cancelled() or writing.exception()  # `on_close` deals with a failure

        self._unsent += size
        writing = super().write_message(message, binary)
        writing.add_done_callback(gone)
        return writing


class PacedSocket(GuardedSocket):
    """A kernel's socket. A page over a limit is not read for a while, so the network holds it."""

    most_unsent = 16 * 2**20  # The kernel also says things that this page never asked.

    def initialize(self) -> None:
        self._filter, self._unanswered = Filter(), 0

    async def lets_through(self, message: str | bytes) -> bool:
        """Wait for this message's turn, and say whether it may go to the kernel."""
        self.count_message()
        while self.is_open and (self.is_too_fast or self._unanswered >= MOST_UNANSWERED):
            await asyncio.sleep(1 / RATE)
        fits = self.is_open and isinstance(message, bytes) == bool(self.selected_subprotocol)
        passes = fits and self._filter.allows(message)
        self._unanswered += passes
        return passes

    def write_message(self, message: Any, binary: bool = False) -> Any:
        news = news_in(message)
        if news != "execute_input":  # That would show a cell's code.
            writing = super().write_message(message, binary)
            if writing and news == "idle":
                writing.add_done_callback(self._answered)

    def _answered(self, _writing: object) -> None:
        self._unanswered = max(0, self._unanswered - 1)
