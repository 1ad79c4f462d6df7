"""Pupils and a teacher with no browser, on the lines that their pages would use."""

import asyncio
import json
import re
from urllib.parse import urljoin

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from gofish.hosts.app.client import PATIENCE, Pupil


def report(number, page, step, load="one", **changes):
    nothing = {"done": False, "helped": False, "slipped": False, "marks": [], "topics": []}
    return {"load": load, "number": number, "page": page, "step": step} | nothing | changes


class Line:
    """`news` has the latest of all that was heard, and `state` the screen."""

    @classmethod
    async def open(cls, browser, path):
        line = cls()
        line.news, line.state, line.inbox = {}, {}, asyncio.Queue()
        url = urljoin(browser.address, path).replace("http", "ws", 1)
        request = HTTPRequest(url, headers=browser.headers)
        line.socket = await websocket_connect(request, on_message_callback=line.inbox.put_nowait)
        return line

    def send(self, **news):
        self.socket.write_message(json.dumps(news))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE / 4):
            while not (value := condition()):
                message = await self.inbox.get()
                assert message is not None, f"closed, after {self.news}"
                news = json.loads(message)
                self.news |= news
                self.state |= news.get("screen") or news.get("changed") or {}
        return value

    async def hears(self, key):
        await self.until(lambda: key in self.news)
        return self.news.pop(key)

    @property
    def html(self):
        return json.loads(self.state["above"])["html"] if self.state else ""

    async def press(self, pattern, text=""):
        """The board's first control whose id starts like this."""
        found = await self.until(lambda: re.search(f'data-choice="({pattern}[^"]*)"', self.html))
        self.news.pop("answers", None)
        self.send(serial=int(self.state["serial"]), choice=found[1], text=text)
        await self.until(lambda: self.news.get("answers"))


async def joined(address, code):
    """A browser that is on the roster. It has asked for a page, but one that needs no kernel."""
    browser = Pupil(address)
    await browser.fetch(f"{code}/projector")
    await browser.fetch("voila/render/none.ipynb")
    return browser
