"""The open pages: whose each one is, how many there may be, and when a kernel is freed."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from tornado.websocket import WebSocketHandler

from gofish.hosts.app.kernels.manager import Kernels
from gofish.rooms.fair_share import over_their_share

# How many seconds a page is kept while it is not connected.
ARRIVING = 120  # it was sent, and its scripts are still loading
CLOSED = 3  # the browser said that the tab has gone
HUNG_UP = 120  # it closed the connection and gave no reason
DROPPED = 30 * 60  # the network went, or the device sleeps
DROPPED_WHEN_FULL = 120  # the same, if a newcomer needs its place

GOING_AWAY = 1001  # the websocket close code of a closing tab


@dataclass(eq=False)
class OpenPage:
    """One open page."""

    visitor: str
    address: str = ""
    is_unproven: bool = False  # it was fetched with no cookie, and has never connected
    kernel_id: str = ""
    sockets: list[WebSocketHandler] = field(default_factory=list)
    filling: asyncio.Task[None] | None = None  # runs its cells, and sends them
    is_sent: bool = False
    is_given_up: bool = False
    away_since: float = math.inf
    kept_for: float = ARRIVING


class OpenPages:
    def __init__(self, kernels: Kernels, most: int, now: Callable[[], float] = monotonic) -> None:
        self.kernels = kernels
        self.most = most
        self._now = now
        self._pages: list[OpenPage] = []
        self._endings: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._pages)

    def take(self, visitor: str, address: str = "", has_cookie: bool = True) -> OpenPage | None:
        """A new open page, or None if there is no room. One browser gets at most half of them."""
        own = self.of(visitor)
        if len(own) >= max(10, self.most // 2):
            spare = [page for page in own if page.is_sent and not page.sockets]
        elif len(self) >= self.most:
            spare = [page for page in self._pages if self._away_for(page) > DROPPED_WHEN_FULL]
            spare = spare or self._giving_way(address, has_cookie)
        else:
            spare = None
        if spare == []:
            return None
        if spare:
            self.free(max(spare, key=self._away_for))
        self._pages.append(OpenPage(visitor, address, not has_cookie))
        return self._pages[-1]

    def _giving_way(self, address: str, has_cookie: bool) -> list[OpenPage]:
        """So that one visitor who discards cookies can't keep everyone else out."""
        crowd = over_their_share({page: page.address for page in self._pages}, address)
        unproven = [page for page in self._pages if page.is_unproven and has_cookie]
        return [page for page in unproven + crowd if page.is_sent]

    def find(self, kernel_id: str) -> OpenPage | None:
        return next((page for page in self._pages if page.kernel_id == kernel_id), None)

    def of(self, visitor: str) -> list[OpenPage]:
        return [page for page in self._pages if page.visitor == visitor]

    def sent(self, page: OpenPage) -> None:
        """The page has gone out, and should connect soon."""
        page.is_sent = True
        if page.is_given_up:
            self.free(page)
        elif not page.sockets:
            page.away_since = self._now()

    def connect(self, page: OpenPage, socket: WebSocketHandler) -> None:
        page.sockets.append(socket)
        page.is_unproven = False
        if len(page.sockets) > 3:  # It needs one, and may not know that it has lost one.
            page.sockets.pop(0).close()
        page.away_since = math.inf

    def disconnect(self, page: OpenPage, socket: WebSocketHandler, code: int | None) -> None:
        page.sockets = [other for other in page.sockets if other is not socket]
        if not page.sockets:
            page.away_since = self._now()
            page.kept_for = {None: DROPPED, GOING_AWAY: CLOSED}.get(code, HUNG_UP)

    def free(self, page: OpenPage) -> None:
        """Give up the page, and end its kernel, even in the middle of a cell."""
        page.is_given_up = True
        if not page.is_sent:  # Its handler is to stop, and to call `sent`.
            if page.filling:
                page.filling.cancel()
            return
        if page in self._pages:
            self._pages.remove(page)
        page.filling = None
        for socket in page.sockets:
            socket.close()
        kernel_id, page.kernel_id = page.kernel_id, ""
        if kernel_id:
            ending = asyncio.create_task(self.kernels.end(kernel_id))
            self._endings.add(ending)
            ending.add_done_callback(self._endings.discard)

    async def sweep(self) -> None:
        """Free the pages that have been away too long, or whose kernel has died."""
        for page in list(self._pages):
            died = page.kernel_id and not await self.kernels.is_living(page.kernel_id)
            if died or self._away_for(page) > page.kept_for:
                self.free(page)

    def _away_for(self, page: OpenPage) -> float:
        return self._now() - page.away_since
