"""When a page keeps its kernel, on a clock that the test turns."""

import asyncio
from dataclasses import dataclass, field

import pytest

from gofish.app.seats import GOING_AWAY, Seats

MINUTE = 60


@dataclass
class Room:
    """Stands in for the clock, the kernels and the sockets."""

    time: float = 0
    living: set = field(default_factory=set)

    async def is_living(self, kernel_id):
        return kernel_id in self.living

    async def end(self, kernel_id):
        self.living.discard(kernel_id)

    def seats(self, most=100):
        return Seats(self, most, lambda: self.time)

    def seat(self, seats, visitor):
        seat = seats.take(visitor)
        seat.kernel_id = f"kernel {id(seat)}"
        self.living.add(seat.kernel_id)
        seats.sent(seat)
        return seat

    async def wait(self, seats, seconds):
        self.time += seconds
        await seats.sweep()
        await asyncio.sleep(0)


class Socket:
    closed = False

    def close(self):
        self.closed = True


async def test_a_connected_page_keeps_its_kernel_however_long_it_idles():
    room = Room()
    seats = room.seats()
    seats.connect(room.seat(seats, "a"), Socket())
    await room.wait(seats, 600 * MINUTE)
    assert len(seats) == len(room.living) == 1


@pytest.mark.parametrize(
    ("code", "kept", "freed"),
    [(None, 20 * MINUTE, 31 * MINUTE), (1000, MINUTE, 3 * MINUTE), (GOING_AWAY, 0, 5)],
)
async def test_a_page_that_has_gone_is_kept_according_to_how_it_went(code, kept, freed):
    room, socket = Room(), Socket()
    seats = room.seats()
    seat = room.seat(seats, "a")
    seats.connect(seat, socket)
    seats.disconnect(seat, socket, code)
    await room.wait(seats, kept)
    assert len(seats) == len(room.living) == 1
    await room.wait(seats, freed - kept)
    assert len(seats) == len(room.living) == 0


async def test_a_page_that_never_connects_is_freed():
    room = Room()
    seats = room.seats()
    room.seat(seats, "a")
    await room.wait(seats, 3 * MINUTE)
    assert not room.living


async def test_a_dead_kernel_frees_its_seat_and_tells_its_page():
    room, socket = Room(), Socket()
    seats = room.seats()
    seats.connect(room.seat(seats, "a"), socket)
    room.living.clear()
    await room.wait(seats, 1)
    assert (len(seats), socket.closed) == (0, True)


async def test_a_newcomer_takes_a_long_empty_seat_but_not_one_just_dropped():
    room, socket = Room(), Socket()
    seats = room.seats(most=1)
    seat = room.seat(seats, "a")
    seats.connect(seat, socket)
    seats.disconnect(seat, socket, None)
    await room.wait(seats, MINUTE)
    assert seats.take("b") is None
    await room.wait(seats, 2 * MINUTE)
    assert seats.take("b").visitor == "b"


async def test_one_browser_cannot_fill_the_class():
    room = Room()
    seats = room.seats()
    for _ in range(500):  # a finger held on the reload key
        room.seat(seats, "a")
    assert len(seats) == 50
    for _ in range(50):
        seats.connect(room.seat(seats, "a"), Socket())
    assert seats.take("a") is None
    assert seats.take("b") is not None
