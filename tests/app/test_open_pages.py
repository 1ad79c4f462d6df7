"""When a page keeps its kernel, on a clock that the test turns."""

import asyncio
from dataclasses import dataclass, field

import pytest

from gofish.hosts.app.kernels.open_pages import GOING_AWAY, OpenPages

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

    def pages(self, most=100):
        return OpenPages(self, most, lambda: self.time)

    def open(self, pages, visitor):
        page = pages.take(visitor)
        page.kernel_id = f"kernel {id(page)}"
        self.living.add(page.kernel_id)
        pages.sent(page)
        return page

    async def wait(self, pages, seconds):
        self.time += seconds
        await pages.sweep()
        await asyncio.sleep(0)


class Socket:
    closed = False

    def close(self):
        self.closed = True


async def test_a_connected_page_keeps_its_kernel_however_long_it_idles():
    room = Room()
    pages = room.pages()
    pages.connect(room.open(pages, "a"), Socket())
    await room.wait(pages, 600 * MINUTE)
    assert len(pages) == len(room.living) == 1


@pytest.mark.parametrize(
    ("code", "kept", "freed"),
    [(None, 20 * MINUTE, 31 * MINUTE), (1000, MINUTE, 3 * MINUTE), (GOING_AWAY, 0, 5)],
)
async def test_a_page_that_has_gone_is_kept_according_to_how_it_went(code, kept, freed):
    room, socket = Room(), Socket()
    pages = room.pages()
    page = room.open(pages, "a")
    pages.connect(page, socket)
    pages.disconnect(page, socket, code)
    await room.wait(pages, kept)
    assert len(pages) == len(room.living) == 1
    await room.wait(pages, freed - kept)
    assert len(pages) == len(room.living) == 0


async def test_a_page_that_never_connects_is_freed():
    room = Room()
    pages = room.pages()
    room.open(pages, "a")
    await room.wait(pages, 3 * MINUTE)
    assert not room.living


async def test_a_dead_kernel_frees_its_place_and_tells_its_page():
    room, socket = Room(), Socket()
    pages = room.pages()
    pages.connect(room.open(pages, "a"), socket)
    room.living.clear()
    await room.wait(pages, 1)
    assert (len(pages), socket.closed) == (0, True)


async def test_a_page_keeps_only_its_newest_three_sockets():
    room, sockets = Room(), [Socket() for _ in range(5)]
    pages = room.pages()
    page = room.open(pages, "a")
    for socket in sockets:
        pages.connect(page, socket)
    assert [socket.closed for socket in sockets] == [True, True, False, False, False]


async def test_a_newcomer_takes_a_long_empty_place_but_not_one_just_dropped():
    room, socket = Room(), Socket()
    pages = room.pages(most=1)
    page = room.open(pages, "a")
    pages.connect(page, socket)
    pages.disconnect(page, socket, None)
    await room.wait(pages, MINUTE)
    assert pages.take("b") is None
    await room.wait(pages, 2 * MINUTE)
    assert pages.take("b").visitor == "b"


async def test_one_browser_cannot_fill_the_class():
    room = Room()
    pages = room.pages()
    for _ in range(500):  # a finger held on the reload key
        room.open(pages, "a")
    assert len(pages) == 50
    for _ in range(50):
        pages.connect(room.open(pages, "a"), Socket())
    assert pages.take("a") is None
    assert pages.take("b") is not None


async def test_one_address_may_use_every_page_but_not_keep_others_out():
    room = Room()
    pages = room.pages(most=10)

    def take(number, address):
        if page := pages.take(f"visitor {number}", address):
            pages.sent(page)
            pages.connect(page, Socket())
        return page

    school = [take(number, "school") for number in range(10)]
    assert take(10, "school") is None
    pages.disconnect(school[0], school[0].sockets[0], None)
    assert all(take(20 + number, f"home {number}") for number in range(5))
    assert [page.is_given_up for page in school] == [True] + [False] * 5 + [True] * 4
    assert take(30, "home 5") is None
    assert len(pages) == 10


async def test_a_page_fetched_with_no_cookie_gives_way_until_it_connects():
    pages = Room().pages(most=2)
    real, fetched = (pages.take(name, has_cookie=False) for name in "ab")
    for page in (real, fetched):
        pages.sent(page)
    pages.connect(real, Socket())
    assert pages.take("c", has_cookie=False) is None
    assert pages.take("d")
    assert (real.is_given_up, fetched.is_given_up) == (False, True)
    assert pages.take("e") is None
