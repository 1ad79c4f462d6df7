"""The app's small routes: joining, the projector's page, and each page's line to its kernel."""

from typing import Any

from jupyter_core.utils import ensure_async
from tornado import web
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gofish.app.messages import Filter
from gofish.app.pages import START
from gofish.app.seats import Seat
from gofish.app.share import IF_NOBODY_JOINS
from gofish.app.visitors import Handler


class StartHandler(Handler):
    """`/` leads to the start page, and so does `/CODE`, by way of joining."""

    @property
    def start(self) -> str:
        query = self.request.query
        return f"{self.site.base_url}voila/render/{START}{'?' if query else ''}{query}"

    async def get(self, code: str | None = None) -> None:
        if code:
            await self.join(code, self.start)
        elif self.admitted():
            self.redirect(self.start)

    async def post(self, code: str | None = None) -> None:
        await self.join(self.get_body_argument("code", ""), self.start)


class ProjectorHandler(Handler):
    """`/CODE/projector` shows the link and its QR code, large."""

    async def get(self, code: str) -> None:
        classroom = self.site.classroom
        if classroom is None or self.current_user is None:
            await self.join(code, self.request.path)
        elif "count" in self.request.query_arguments:
            self.finish({"devices": classroom.devices})
        else:
            self.show("projector", classroom=classroom, tips=IF_NOBODY_JOINS)

    async def post(self, code: str) -> None:
        await self.join(self.get_body_argument("code", ""), self.request.path)


class KernelHandler(Handler):
    """Tells a page that its kernel is there."""

    def get(self, kernel_id: str) -> None:
        self.own_seat(kernel_id)
        self.finish(self.kernel_manager.kernel_model(kernel_id))


class LeaveHandler(Handler):
    """A page says that it is closing, and may well say so twice."""

    def post(self, kernel_id: str) -> None:
        if self.seats.find(kernel_id):
            self.seats.free(self.own_seat(kernel_id))
        self.set_status(204)


class SocketHandler(VoilaKernelWebsocketHandler, Handler):  # type: ignore[misc]
    """Voilà's websocket, for the page's own visitor and for widget messages only."""

    seat: Seat

    async def get(self, kernel_id: str) -> None:
        self.seat = self.own_seat(kernel_id)
        if not self.check_origin():
            raise web.HTTPError(403)
        if len(self.seat.sockets) >= 3:  # a page needs one, and may not know that it has lost one
            next(iter(self.seat.sockets)).close()
        self.filter = Filter()
        await ensure_async(super().get(kernel_id))

    async def open(self, kernel_id: str) -> None:
        if not self.seat.kernel_id:  # freed during the handshake
            self.close()
            return
        self.set_nodelay(True)  # or each answer waits 40 ms behind the kernel's "busy"
        self.seats.connect(self.seat, self)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        binary = isinstance(message, bytes)
        if binary == bool(self.selected_subprotocol) and self.filter.allows(message):
            super().on_message(message)

    def on_close(self) -> None:
        self.seats.disconnect(self.seat, self, self.close_code)
        if getattr(self, "connection", None):
            super().on_close()


class NotFoundHandler(Handler):
    def get(self, *_: Any) -> None:
        raise web.HTTPError(404)
