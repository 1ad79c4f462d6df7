"""A stand-in for a browser, which opens pages and clicks by the same protocol."""

import asyncio
import json
import re
import uuid
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import HTTPRequest, HTTPResponse
from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.websocket import WebSocketClientConnection, websocket_connect

from gofish.hosts.app.access.messages import CONTROL

PATIENCE = 120  # seconds
PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Browser:
    """One browser's worth of cookies, at the app whose address ends in a slash."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.headers: dict[str, str] = {}
        self._cookies: dict[str, str] = {}

    async def fetch(self, path: str, **options: Any) -> HTTPResponse:
        """The answer at `path`, whatever its status, after any redirects."""
        client = SimpleAsyncHTTPClient(force_instance=True)
        url = urljoin(self.address, path)
        options["headers"] = self.headers | options.get("headers", {})
        request = HTTPRequest(url, follow_redirects=False, request_timeout=PATIENCE, **options)
        try:
            response = await client.fetch(request, raise_error=False)
        finally:
            client.close()
        for cookie in response.headers.get_list("Set-Cookie"):
            self._cookies[cookie.partition("=")[0]] = cookie.split(";")[0]
            self.headers["Cookie"] = "; ".join(self._cookies.values())
        if "Location" in response.headers:
            return await self.fetch(response.headers["Location"])
        return response

    async def join(self, code: str, who: object = "new", name: str = "") -> HTTPResponse:
        """Give the class's code, and say who this is: "new", "claim" or a pupil's number."""
        (await self.fetch(code)).rethrow()
        form = urlencode({"who": who, "name": name})
        then = urlencode({"then": f"{urlsplit(self.address).path}rooms"})  # which needs no kernel
        return await self.fetch(f"class/who?{then}", method="POST", body=form)

    async def open(self, path: str) -> "Tab":
        """The page at `path`, connected, with the state of its widgets."""
        response = await self.fetch(path)
        response.rethrow()
        tab = Tab(self, response.body.decode())
        await tab.connect()
        return tab


class Tab:
    """An open page."""

    socket: WebSocketClientConnection

    def __init__(self, browser: Browser, html: str) -> None:
        self.browser, self.html = browser, html
        config = re.search(r'id="jupyter-config-data"[^>]*>(.*?)</script>', html, re.DOTALL)
        if config is None:
            raise ConnectionError("the page came with no kernel")
        self.config = json.loads(config[1])
        self.kernel_id: str = self.config["kernelId"]
        self.widgets: dict[str, dict[str, Any]] = {}
        self._session = uuid.uuid4().hex

    async def connect(self) -> None:
        channels = f"api/kernels/{self.kernel_id}/channels?session_id={self._session}"
        url = urljoin(self.browser.address, channels).replace("http", "ws", 1)
        request = HTTPRequest(url, headers=self.browser.headers, request_timeout=PATIENCE)
        self._inbox: asyncio.Queue[str | bytes | None] = asyncio.Queue()
        self.socket = await websocket_connect(
            request, subprotocols=[PROTOCOL], on_message_callback=self._inbox.put_nowait
        )
        control = {"comm_id": str(uuid.uuid4())}
        self.send("comm_open", control | {"target_name": CONTROL, "data": {}}, version="1.0.0")
        self.send("comm_msg", control | {"data": {"method": "request_states"}})
        states = (await self.answer(control["comm_id"]))["states"]
        self.widgets = {widget: model["state"] for widget, model in states.items()}

    def send(self, kind: str, content: object, **metadata: str) -> None:
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        parts: list[object] = [header | {"version": "5.3"}, {}, metadata, content]
        packed = serialize_msg_to_ws_v1([json.dumps(part).encode() for part in parts], "shell")
        self.socket.write_message(packed, binary=True)

    async def receive(self) -> tuple[str, dict[str, Any]]:
        """The kind and content of the next message. A widget's update also goes into `widgets`."""
        raw = await asyncio.wait_for(self._inbox.get(), PATIENCE)
        if raw is None:
            raise ConnectionError("the app closed the connection")
        header, _, _, content = map(json.loads, deserialize_msg_from_ws_v1(raw)[1][:4])
        if header["msg_type"] == "comm_msg" and content["data"].get("method") == "update":
            self.widgets.setdefault(content["comm_id"], {}).update(content["data"]["state"])
        return header["msg_type"], content

    async def answer(self, comm_id: str) -> dict[str, Any]:
        """The next message from that widget."""
        while True:
            kind, content = await self.receive()
            if kind == "comm_msg" and content["comm_id"] == comm_id:
                return dict(content["data"])

    def state(self, widget: str) -> dict[str, Any]:
        """A widget's table and its `serial`, if it has a table."""
        traits = self.widgets[widget]
        table = json.loads(traits.get("table", "null"))
        return table | {"serial": int(traits["serial"])} if table else {}

    @property
    def game(self) -> str:
        """The table that holds a whole game."""
        return next(widget for widget in self.widgets if self.state(widget).get("link"))

    async def choose(self, widget: str, choice: str, text: str = "") -> dict[str, Any]:
        """Click, and return the widget's new state."""
        click = {"serial": self.state(widget)["serial"], "choice": choice, "text": text}
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": click}})
        await self.answer(widget)
        return self.state(widget)

    def moves(self, table: str) -> list[str]:
        """The choices that would move the game at that table on."""
        return [c["id"] for c in self.state(table)["choices"] if c["style"] != "tool"]

    async def close(self) -> None:
        """Leave, as a closing tab does."""
        await self.browser.fetch(f"voila/api/shutdown/{self.kernel_id}", method="POST", body="")
        self.socket.close()
