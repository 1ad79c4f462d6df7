"""A page that talks faster than it listens."""

import asyncio

import pytest
from app.test_messages import as_bytes, as_text

from gofish.hosts.app.access import pacing


class Socket(pacing.PacedSocket):
    """Stands in for the network too, and for a clock that only sleeping turns."""

    selected_subprotocol = None

    def __init__(self, monkeypatch):
        self.ws_connection, self.writes, self.time = self, [], 1000.0
        self.initialize()
        monkeypatch.setattr(pacing, "monotonic", lambda: self.time)
        monkeypatch.setattr(pacing.asyncio, "sleep", self.sleep)
        monkeypatch.setattr(pacing.WebSocketHandler, "write_message", self.send)

    async def sleep(self, seconds, sleep=asyncio.sleep):
        self.time += seconds
        await sleep(0)

    def send(self, message, binary):
        self.writes.append(asyncio.Future())
        return self.writes[-1]

    def is_closing(self):
        return False

    def close(self):
        self.ws_connection = None


async def test_a_page_is_heard_again_only_once_it_has_taken_an_answer(monkeypatch):
    socket, question = Socket(monkeypatch), as_text("kernel_info_request", {})
    for _ in range(pacing.MOST_UNANSWERED):
        assert await socket.lets_through(question)
    held = asyncio.create_task(socket.lets_through(question))
    for state in ("busy", "idle"):
        socket.write_message(as_text("status", {"execution_state": state}))
    for write in socket.writes:
        for _ in range(100):
            await socket.sleep(1)
        assert not held.done()
        write.set_result(None)
    assert await held
    held = asyncio.create_task(socket.lets_through(question))
    await socket.sleep(1)
    socket.close()
    assert not await held


async def test_after_a_burst_even_noise_is_read_at_the_rate(monkeypatch):
    socket = Socket(monkeypatch)
    for count, seconds in [(pacing.BURST, 0), (10 * pacing.RATE, 10)]:
        for _ in range(count):
            assert not await socket.lets_through("noise")
        assert socket.time == pytest.approx(1000 + seconds, abs=0.05)


async def test_a_page_that_takes_nothing_is_cut_off(monkeypatch):
    socket = Socket(monkeypatch)
    for _ in range(100):
        socket.write_message(bytes(socket.most_unsent // 4))
    assert (len(socket.writes), socket.ws_connection) == (5, None)


@pytest.mark.parametrize("pack", [as_text, as_bytes])
async def test_a_running_cells_code_is_not_sent(monkeypatch, pack):
    socket = Socket(monkeypatch)
    socket.write_message(pack("execute_input", {"code": "secret"}))
    assert not socket.writes
    socket.write_message(pack("stream", {"text": "execute_input"}))
    assert socket.writes
