"""The open pages: whose each one is, how many there may be, and when a kernel is freed."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from tornado.websocket import WebSocketHandler

from gofish.app.kernels import Kernels

# How many seconds a seat is kept for a page that is not connected.
ARRIVING = 120  # it was sent, and its scripts are still loading
CLOSED = 3  # the browser said that the tab has gone
HUNG_UP = 120  # it closed the connection and gave no reason
DROPPED = 30 * 60  # the network went, or the device sleeps
DROPPED_WHEN_FULL = 120  # the same, if a newcomer needs the seat

GOING_AWAY = 1001  # the websocket close code of a closing tab


@dataclass(eq=False)
class Seat:
    """One open page."""

    visitor: str
    kernel_id: str = ""
    sockets: set[WebSocketHandler] = field(default_factory=set)
    is_sent: bool = False
    is_given_up: bool = False
    away_since: float = math.inf
    kept_for: float = ARRIVING


class Seats:
    def __init__(self, kernels: Kernels, most: int, now: Callable[[], float] = monotonic) -> None:
        self.kernels = kernels
        self.most = most
        self._now = now
        self._seats: list[Seat] = []
        self._endings: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._seats)

    def take(self, visitor: str) -> Seat | None:
        """A new seat, or None if there is no room. No one browser gets more than half of them."""
        own = [seat for seat in self._seats if seat.visitor == visitor]
        if len(own) >= max(10, self.most // 2):
            spare = [seat for seat in own if seat.is_sent and not seat.sockets]
        elif len(self) >= self.most:
            spare = [seat for seat in self._seats if self._away_for(seat) > DROPPED_WHEN_FULL]
        else:
            spare = None
        if spare == []:
            return None
        if spare:
            self.free(max(spare, key=self._away_for))
        self._seats.append(Seat(visitor))
        return self._seats[-1]

    def find(self, kernel_id: str) -> Seat | None:
        return next((seat for seat in self._seats if seat.kernel_id == kernel_id), None)

    def sent(self, seat: Seat) -> None:
        """The page has gone out, and should connect soon."""
        seat.is_sent = True
        if seat.is_given_up:
            self.free(seat)
        elif not seat.sockets:
            seat.away_since = self._now()

    def connect(self, seat: Seat, socket: WebSocketHandler) -> None:
        seat.sockets.add(socket)
        seat.away_since = math.inf

    def disconnect(self, seat: Seat, socket: WebSocketHandler, code: int | None) -> None:
        seat.sockets.discard(socket)
        if not seat.sockets:
            seat.away_since = self._now()
            seat.kept_for = {None: DROPPED, GOING_AWAY: CLOSED}.get(code, HUNG_UP)

    def free(self, seat: Seat) -> None:
        """Give up the seat, and end its kernel. A cell that is running finishes first."""
        seat.is_given_up = True
        if not seat.is_sent:
            return
        if seat in self._seats:
            self._seats.remove(seat)
        for socket in list(seat.sockets):
            socket.close()
        kernel_id, seat.kernel_id = seat.kernel_id, ""
        if kernel_id:
            ending = asyncio.create_task(self.kernels.end(kernel_id))
            self._endings.add(ending)
            ending.add_done_callback(self._endings.discard)

    async def sweep(self) -> None:
        """Free the seats whose page has been away too long, or whose kernel has died."""
        for seat in list(self._seats):
            died = seat.kernel_id and not await self.kernels.is_living(seat.kernel_id)
            if died or self._away_for(seat) > seat.kept_for:
                self.free(seat)

    def _away_for(self, seat: Seat) -> float:
        return self._now() - seat.away_since
