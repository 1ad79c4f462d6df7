"""The websocket host: a screen that runs in the server itself, for a page with no kernel.

web/live/line.js is the other end. Each message is a JSON object. The page sends a screen's
choices, or news of its own. It is sent `{"screen": state or null}` for a new screen,
`{"changed": keys, "answers": bool}` for a redraw, `{"refusal": words}`, or any other news.
"""

import json
from collections.abc import Mapping
from typing import Any

from gofish.hosts.app.access.messages import LONGEST
from gofish.hosts.app.access.pacing import GuardedSocket
from gofish.hosts.app.access.visitors import Handler
from gofish.i18n import N_, say
from gofish.i18n.language import speaking
from gofish.rooms.fair_share import over_their_share
from gofish.screens.connection import Connection
from gofish.screens.screen import Screen

MOST_CONNECTIONS = 2000
MOST_EACH = 20  # for one visitor
PING_SECONDS = 10

STRANGER = N_("Go Fish has started again, or does not know this browser. Load the page again.")
FULL = N_("Too many people are here just now. Try again in a few minutes.")
TOO_MANY_TABS = N_("You have too many Go Fish pages open. Close some, and load this one again.")
TOO_LONG = N_("This page sent a message that was too long. Load it again.")
TOO_FAST = N_("This page sent too many messages at once. Load it again.")


class LiveSocket(GuardedSocket, Handler):  # type: ignore[misc]
    """Subclass it, and write `opened`, and `received` and `closed` if they are needed."""

    ping_interval = ping_timeout = PING_SECONDS
    _connection: Connection | None = None

    @property
    def screen(self) -> Screen | None:
        return self._connection.screen if self._connection else None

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
        self._connection = Connection(screen) if screen else None
        self.send({"screen": self._connection and self._connection.changes()})

    def refresh(self, moved: bool = False) -> None:
        """Draw the screen again. If the game has `moved`, a choice on its way is now stale."""
        if self._connection:
            self._connection.screen.redraw(moved)
            if changed := self._connection.changes():
                self.send({"changed": changed, "answers": False})

    def send(self, news: Mapping[str, object]) -> None:
        """A page that has stopped reading is cut off, and starts afresh if it connects again."""
        self.write_message(json.dumps(news, separators=(",", ":")))

    def refuse(self, words: str) -> None:
        """Say why, and hang up. The page does not connect again. `words` is a message's English."""
        with speaking(self.language):
            self.send({"refusal": say(words)})
        self.close()
        self.on_close()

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
        self.count_message()
        if len(message) > LONGEST or self.is_too_fast:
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
        changed = self._connection.changes() if self._connection else {}  # perhaps a new screen's
        self.send({"changed": changed, "answers": True})
        if was_taken:
            self.chose()

    def on_pong(self, data: bytes) -> None:
        self.send({})  # A page's script can't see pings, and needs to know that we are there.

    def on_close(self) -> None:
        if self._everyone.pop(self, None) is not None:
            self.closed()
            self._connection = None
