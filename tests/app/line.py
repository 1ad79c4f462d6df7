"""A page's websocket to a class, a board or a room, as web/live/line.js keeps it."""

import asyncio
import json
from urllib.parse import urljoin

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 60  # seconds


class Line:
    """`news` has the latest of all that was heard, and `state` the screen."""

    def __init__(self, browser, path):
        self.browser, self.path = browser, path
        self.news, self.state = {}, {}
        self._heard, self._is_closed = asyncio.Event(), False

    @classmethod
    async def open(cls, browser, path):
        """Connect with the cookies of `browser`."""
        line = cls(browser, path)
        url = urljoin(browser.address, path).replace("http", "ws", 1)
        request = HTTPRequest(url, headers=browser.headers)
        line.socket = await websocket_connect(request, on_message_callback=line._hear)
        return line

    def _hear(self, message):
        self._is_closed = message is None
        news = json.loads(message or "{}")
        if "screen" in news:
            self.state = {}
        self.news |= {key: value for key, value in news.items() if key != "answers" or value}
        changed = news.get("screen") or news.get("changed") or {}
        self.state |= {key: json.loads(text) for key, text in changed.items()}
        self._heard.set()

    def send(self, **news):
        self.socket.write_message(json.dumps(news))

    async def until(self, condition):
        """The first true value of `condition()`."""
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):
                assert not self._is_closed, f"closed, after {self.news}"
                self._heard.clear()
                await self._heard.wait()
        return value

    async def hears(self, key):
        """That piece of news, which is then forgotten."""
        await self.until(lambda: key in self.news)
        return self.news.pop(key)

    async def shows(self, words):
        await self.until(lambda: words in json.dumps(self.state))

    async def choose(self, choice, text=""):
        self.send(serial=self.state["serial"], choice=choice, text=text)
        await self.hears("answers")

    @property
    def table(self):
        return self.state.get("table") or {}

    @property
    def moves(self):
        return [choice for choice in self.table.get("choices", ()) if choice["style"] != "tool"]
