"""`/rooms`, `/rooms/CODE`, and each table's websocket."""

from urllib.parse import urlsplit

from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.live import STRANGER, LiveSocket
from gofish.i18n import N_, say
from gofish.rooms.registry import CLOSED
from gofish.rooms.visit import Visit

NO_SUCH_TABLE = N_("No table has that code. Check it with your friend. An empty table closes.")


class RoomsHandler(Handler):
    """Opens a table, or finds one by its code."""

    def offer(self, status: int = 200, problem: str = "", typed: str = "") -> None:
        person, private = self.person, self.hosting.private
        names = {"person": person, "tables": self.rooms.tables_of(person), "private": private}
        self.show("rooms", status, problem=say(problem), typed=typed[:40], **names)

    def get(self) -> None:
        if not self.admitted():
            return
        typed = self.get_query_argument("table", None)
        if typed is None:
            self.offer()
        elif room := self.rooms.find(typed.rstrip("/").rpartition("/")[2]):  # or its whole link
            self.redirect(f"{self.hosting.base_url}rooms/{room.code}")
        else:
            self.offer(404, NO_SUCH_TABLE, typed)

    async def post(self, *code: str) -> None:
        if code or "code" in self.request.body_arguments:  # The class's code was asked for.
            await self.join(self.get_body_argument("code", ""), str(self.request.uri))
        elif self.admitted():
            try:
                room = self.rooms.open(self.person, self.address)
            except ValueError as refusal:
                self.offer(503, str(refusal))
            else:
                self.redirect(f"{self.hosting.base_url}rooms/{room.code}", status=303)


class RoomHandler(RoomsHandler):
    """A table's page. Only its websocket takes a seat, so a link's preview takes none."""

    def get(self, code: str = "") -> None:
        if not self.admitted():
            return
        if room := self.rooms.find(code):
            line = f"{self.hosting.base_url}rooms/{room.code}/line"
            self.show("room", line=line, person=self.person, title=say("Play a friend"))
        else:
            self.offer(404, NO_SUCH_TABLE, code)


class RoomSocket(LiveSocket):
    visit: Visit | None = None

    def opened(self, *path: str) -> None:
        room = self.rooms.find(path[0])
        is_nobody = self.hosting.sharing and not (self.is_teacher or self.sitting)
        if room is None or is_nobody:
            self.refuse(STRANGER if is_nobody else CLOSED)
            return
        try:
            self.visit = Visit(room, self, self.person, f"{self._home}rooms/{room.code}")
        except ValueError as refusal:
            self.refuse(str(refusal))

    @property
    def _home(self) -> str:
        """The app's address as this browser knows it, unless that is no use to another device."""
        origin = self.request.headers.get("Origin") or f"http://{self.request.host}"
        classroom = self.hosting.classroom
        if classroom and urlsplit(origin).hostname in ("127.0.0.1", "localhost"):
            return classroom.homes[0]
        return origin[:300] + self.hosting.base_url

    def chose(self) -> None:
        if self.visit:
            self.visit.room.settle()
        if classroom := self.hosting.classroom:
            classroom.teaching.save()

    def closed(self) -> None:
        if self.visit:
            self.visit.leave()
            self.visit = None
