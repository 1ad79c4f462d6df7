"""A websocket that holds back a page which talks faster than it listens."""

import asyncio
from time import monotonic
from typing import Any

from tornado.websocket import WebSocketHandler

from gofish.hosts.app.access.messages import Filter, news_in

RATE = 100  # messages a second, once a burst is spent
BURST = 300
MOST_UNANSWERED = 32
MOST_UNSENT = 16 * 2**20  # bytes


def next_due(last_due: float, now: float) -> float:
    """The earliest time for a connection's next message. Keeping quiet saves up one burst."""
    return max(last_due, now - BURST / RATE) + 1 / RATE


class PacedSocket(WebSocketHandler):
    """A page over a limit is not read for a while, so the network holds what it has to say."""

    def initialize(self) -> None:
        self._filter = Filter()
        self._due, self._unanswered, self._unsent = 0.0, 0, 0

    @property
    def _is_open(self) -> bool:
        return self.ws_connection is not None and not self.ws_connection.is_closing()

    async def lets_through(self, message: str | bytes) -> bool:
        """Wait for this message's turn, and say whether it may go to the kernel."""
        self._due = next_due(self._due, monotonic())
        while self._is_open and (self._due > monotonic() or self._unanswered >= MOST_UNANSWERED):
            await asyncio.sleep(1 / RATE)
        fits = self._is_open and isinstance(message, bytes) == bool(self.selected_subprotocol)
        passes = fits and self._filter.allows(message)
        self._unanswered += passes
        return passes

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self._unsent > MOST_UNSENT:  # The kernel also says things that this page never asked.
            self.close()
        news, size = news_in(message), len(message)

        def gone(writing: asyncio.Future[None]) -> None:
            self._unsent -= size
            if not writing.cancelled() and not writing.exception() and news == "idle":
                self._unanswered = max(0, self._unanswered - 1)

        if self._is_open and news != "execute_input":  # That would show a cell's code.
            self._unsent += size
            super().write_message(message, binary).add_done_callback(gone)
