"""What the board's, the projector's and each pupil's websockets have in common."""

import asyncio

from gofish.hosts.app.live import LiveSocket
from gofish.i18n import N_
from gofish.i18n.language import speaking

REDRAW_SECONDS = 0.15  # All that changes in this time is drawn together.
NOT_THE_TEACHER = N_("This page is for the teacher. Go Fish opens it when it starts.")


class ClassSocket(LiveSocket):
    """A line whose `update` is called soon after the class has changed."""

    _redraw: asyncio.TimerHandle | None = None

    async def get(self, *path: str) -> None:
        self.classroom = self.sharing.classroom
        self.teaching = self.classroom.teaching
        self._told: dict[str, object] = {}
        await super().get(*path)

    def follow(self) -> None:
        self.classroom.roster.listeners.append(self.changed)

    def tell(self, **news: object) -> None:
        """Send it, unless the page has all of it already."""
        if self._told | news != self._told:
            self._told |= news
            self.send(news)

    def changed(self) -> None:
        if self._redraw is None:
            self._redraw = asyncio.get_running_loop().call_later(REDRAW_SECONDS, self._update)

    def _update(self) -> None:
        self._redraw = None
        if self.classroom is not self.sharing.classroom:
            self.close()  # The page connects again, to the class that is now open.
            return
        with speaking(self.language):  # It may be somebody else's doing.
            self.update()

    def update(self) -> None:
        self.refresh()

    def closed(self) -> None:
        if self.changed in self.classroom.roster.listeners:
            self.classroom.roster.listeners.remove(self.changed)
        if self._redraw:
            self._redraw.cancel()
