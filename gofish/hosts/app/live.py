"""The websocket host: a screen that runs in the server itself, for a page with no kernel.

web/live/line.js is the other end. Each message is a JSON object. The page sends a screen's
choices, or news of its own. It is sent `{"screen": state or null}` for a new screen,
`{"changed": keys, "answers": bool}` for a redraw, `{"refusal": words}`, or any other news.
"""

import asyncio
import json
from collections.abc import Mapping
from time import monotonic
from typing import Any

from tornado.websocket import WebSocketHandler

from gofish.hosts.app.access.messages import LONGEST
from gofish.hosts.app.access.pacing import next_due
from gofish.hosts.app.access.visitors import Handler
from gofish.i18n import N_, say
from gofish.i18n.language import speaking
from gofish.rooms.fair_share import over_their_share
from gofish.screens.screen import Screen

MOST_CONNECTIONS = 2000
MOST_EACH = 20  # for one visitor
MOST_UNSENT = 2**21  # bytes
PING_SECONDS = 10

STRANGER = N_("Go Fish has started again, or does not know this browser. Load the page again.")
FULL = N_("Too many people are here just now. Try again in a few minutes.")
TOO_MANY_TABS = N_("You have too many Go Fish pages open. Close some, and load this one again.")
TOO_LONG = N_("This page sent a message that was too long. Load it again.")
TOO_FAST = N_("This page sent too many messages at once. Load it again.")


class LiveSocket(WebSocketHandler, Handler):  # type: ignore[misc]
    """Subclass it, and write `opened`, and `received` and `closed` if they are needed."""

    ping_interval = ping_timeout = PING_SECONDS

    def initialize(self) -> None:
        self.screen: Screen | None = None
        self._sent: dict[str, str] = {}
        self._due, self._unsent = 0.0, 0

    def opened(self, *path: str) -> None:
        """A visitor has connected. `path` holds the route's groups."""

    def received(self, news: dict[str, Any]) -> None:
        """The page has sent something that is not a choice. It may hold anything."""

    def chose(self) -> None:
        """The screen has taken a choice, and the page has been answered."""

    def closed(self) -> None:
        """The connection has ended. This follows `opened`, exactly once."""

    def show_screen(self, screen: Screen | None) -> None:
        """Put another screen on the page, or take it away."""
        self.screen, self._sent = screen, {}
        self.send({"screen": self._changes() if screen else None})

    def refresh(self, moved: bool = False) -> None:
        """Draw the screen again. If the game has `moved`, a choice on its way is now stale."""
        if self.screen:
            self.screen.redraw(moved)
            if changed := self._changes():
                self.send({"changed": changed, "answers": False})

    def send(self, news: Mapping[str, object]) -> None:
        """A page that has stopped reading is cut off, and starts afresh if it connects again."""
        if self.ws_connection is None or self.ws_connection.is_closing():
            return
        if self._unsent > MOST_UNSENT:
            self.close()
            return
        text = json.dumps(news, separators=(",", ":"))
        self._unsent += len(text)

        def gone(writing: asyncio.Future[None]) -> None:
            self._unsent -= len(text)
            _ = writing.cancelled() or writing.exception()  # `on_close` deals with a failure

        self.write_message(text).add_done_callback(gone)

    def refuse(self, words: str) -> None:
        """Say why, and hang up. The page does not connect again. `words` is a message's English."""
        with speaking(self.language):
            self.send({"refusal": say(words)})
        self.close()
        self.on_close()

    def _changes(self) -> dict[str, str]:
        now = self.screen.as_json() if self.screen else {}
        before, self._sent = self._sent, now
        return {key: text for key, text in now.items() if before.get(key) != text}

    @property
    def _everyone(self) -> dict["LiveSocket", str]:
        """Each open connection, and its visitor."""
        everyone: dict[LiveSocket, str] = self.settings.setdefault("live_sockets", {})
        return everyone

    def open(self, *path: str, **_: str) -> None:
        self.set_nodelay(True)
        if self.current_user is None:
            self.refuse(STRANGER)
        elif len(self._everyone) >= MOST_CONNECTIONS and not self._make_room():
            self.refuse(FULL)
        elif list(self._everyone.values()).count(self.current_user.username) >= MOST_EACH:
            self.refuse(TOO_MANY_TABS)
        else:
            self._everyone[self] = self.current_user.username
            self.opened(*path)

    def _make_room(self) -> bool:
        crowd = over_their_share({one: one.address for one in self._everyone}, self.address)
        if crowd:
            crowd[0].refuse(FULL)
        return bool(crowd)

    def on_message(self, message: str | bytes) -> None:
        if self not in self._everyone:
            return
        self._due = next_due(self._due, monotonic())
        if len(message) > LONGEST or self._due > monotonic():
            self.refuse(TOO_LONG if len(message) > LONGEST else TOO_FAST)
            return
        try:
            news = json.loads(message)
        except (ValueError, RecursionError):
            return
        if isinstance(news, dict) and "choice" in news:
            self._choose(news)
        elif isinstance(news, dict):
            self.received(news)

    def _choose(self, chosen: dict[str, Any]) -> None:
        was_taken = self.screen is not None and self.screen.choose(chosen)
        self.send({"changed": self._changes(), "answers": True})
        if was_taken:
            self.chose()

    def on_pong(self, data: bytes) -> None:
        self.send({})  # A page's script can't see pings, and needs to know that we are there.

    def on_close(self) -> None:
        if self._everyone.pop(self, None) is not None:
            self.closed()
            self.screen, self._sent = None, {}
