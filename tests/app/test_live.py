"""The websocket host, with a counter that everyone shares."""

import json
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from tornado import web
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.websocket import websocket_connect

from gofish.hosts.app import live
from gofish.hosts.app.access.pacing import BURST
from gofish.hosts.app.hosting import Hosting
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen


class Counter(Panel):
    def __init__(self, presses):
        self.presses = presses

    def draw(self):
        return self.button("add", len(self.presses), lambda: self.presses.append(1))


class Counting(live.LiveSocket):
    async def prepare(self):
        name = self.get_argument("name", "")
        self.current_user = SimpleNamespace(username=name) if name else None

    def opened(self):
        self.show_screen(Screen(beside=Counter(self.settings["presses"])))

    def chose(self):
        for other in self._everyone.keys() - {self}:
            other.refresh(moved=True)

    def received(self, news):
        self.send({"echo": news})

    def closed(self):
        self.settings["closings"].append(self.current_user.username)


@asynccontextmanager
async def serving():
    app = web.Application([("/", Counting)], presses=[], closings=[], identity_provider=None)
    app.settings["hosting"] = Hosting(Path(), "127.0.0.1", 0, "/", 1, public=True)
    server, (socket, port) = HTTPServer(app), bind_unused_port()
    server.add_socket(socket)

    async def connect(name, **headers):
        request = HTTPRequest(f"ws://127.0.0.1:{port}/?name={name}", headers=headers)
        page = await websocket_connect(request)
        return page, await hear(page)

    yield connect, app.settings
    server.stop()


async def hear(page):
    return json.loads(await page.read_message())


async def test_a_change_reaches_everyone_and_makes_an_earlier_choice_stale():
    async with serving() as (connect, settings):
        (ada, first), (bo, _) = await connect("ada"), await connect("bo")
        assert ">0<" in first["screen"]["beside"]
        press = json.dumps({"serial": 0, "choice": "add"})
        await ada.write_message(press)
        answer, news = await hear(ada), await hear(bo)
        assert answer == news | {"answers": True} != news
        assert set(news["changed"]) == {"serial", "beside"}
        await bo.write_message(press)
        assert await hear(bo) == {"changed": {}, "answers": True}
        assert settings["presses"] == [1]


async def test_a_malformed_message_is_dropped():
    async with serving() as (connect, _):
        page, _ = await connect("ada")
        for message in ("", "{", "[1]", "null", "[" * 100_000, '{"a": 1}'):
            await page.write_message(message)
        assert await hear(page) == {"echo": {"a": 1}}


async def test_each_limit_has_its_refusal(monkeypatch):
    monkeypatch.setattr(live, "MOST_EACH", 1)
    monkeypatch.setattr(live, "MOST_CONNECTIONS", 2)
    monkeypatch.setattr("gofish.hosts.app.access.pacing.monotonic", lambda: 1000.0)
    async with serving() as (connect, settings):
        ada, _ = await connect("ada")
        assert (await connect(""))[1] == {"refusal": live.STRANGER}
        assert (await connect("ada"))[1] == {"refusal": live.TOO_MANY_TABS}
        bo, _ = await connect("bo")
        assert (await connect("cy"))[1] == {"refusal": live.FULL}
        await ada.write_message(" " * (live.LONGEST + 1))
        assert await hear(ada) == {"refusal": live.TOO_LONG}
        for _ in range(BURST + 2):
            await bo.write_message("0")
        assert await hear(bo) == {"refusal": live.TOO_FAST}
        assert settings["closings"] == ["ada", "bo"]
        assert "screen" in (await connect("cy"))[1]


async def test_a_page_that_stops_reading_is_cut_off():
    async with serving() as (connect, settings):
        await connect("ada")
        [socket] = settings["live_sockets"]
        for _ in range(1000):
            socket.send({"words": "x" * 100_000})
        assert socket.ws_connection is None
        assert socket._unsent < socket.most_unsent + 200_000


async def test_another_sites_page_cannot_connect():
    async with serving() as (connect, _):
        with pytest.raises(HTTPClientError, match="403"):
            await connect("ada", Origin="http://127.0.0.2:1")


async def test_an_address_that_holds_most_connections_gives_way(monkeypatch):
    monkeypatch.setattr(live, "MOST_CONNECTIONS", 3)
    crowd, other = ({"X-Forwarded-For": f"127.0.0.{number}"} for number in (2, 3))
    async with serving() as (connect, _):
        pages = [(await connect(name, **crowd))[0] for name in "abc"]
        assert (await connect("d", **crowd))[1] == {"refusal": live.FULL}
        assert "screen" in (await connect("e", **other))[1]
        assert await hear(pages[-1]) == {"refusal": live.FULL}
