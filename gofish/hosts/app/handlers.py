"""The app's small routes: joining, each page's line to its kernel, and what a host asks for."""

from typing import Any

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado import web

from gofish.hosts.app.access.pacing import PacedSocket
from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.kernels.open_pages import OpenPage
from gofish.pages.names import START
from gofish.pages.preview import preview_picture


class StartHandler(Handler):
    """`/` leads to the start page, and so does `/CODE`, by way of joining."""

    @property
    def start(self) -> str:
        query = self.request.query
        return f"{self.hosting.base_url}voila/render/{START}{'?' if query else ''}{query}"

    async def get(self, code: str | None = None) -> None:
        if code:
            self.stay_in(None)  # Whoever scans the code may not be who had this tablet before.
            await self.join(code, self.start)
        elif self.admitted():
            self.redirect(self.start)

    async def post(self, code: str | None = None) -> None:
        await self.join(self.get_body_argument("code", ""), self.start)


class KernelHandler(Handler):
    """Tells a page that its kernel is there."""

    def get(self, kernel_id: str) -> None:
        self.own_page(kernel_id)
        self.finish(self.kernel_manager.kernel_model(kernel_id))


class LeaveHandler(Handler):
    """A page says that it is closing, and may well say so twice."""

    def post(self, kernel_id: str) -> None:
        if self.open_pages.find(kernel_id):
            self.open_pages.free(self.own_page(kernel_id))
        self.set_status(204)


class SocketHandler(KernelWebsocketHandler, PacedSocket, Handler):
    """Jupyter's websocket, for the page's own visitor and for widget messages only."""

    page: OpenPage

    async def get(self, kernel_id: str) -> None:
        self.page = self.own_page(kernel_id)
        if not self.check_origin():
            raise web.HTTPError(403)
        await super().get(kernel_id)  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        if not self.page.kernel_id:  # freed during the handshake
            self.close()
            return
        self.set_nodelay(True)  # or each answer waits 40 ms behind the kernel's "busy"
        self.open_pages.connect(self.page, self)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    async def on_message(self, message: str | bytes) -> None:
        if await self.lets_through(message):
            super().on_message(message)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        self.open_pages.disconnect(self.page, self, self.close_code)
        if getattr(self, "connection", None):
            super().on_close()  # type: ignore[no-untyped-call]


class HealthHandler(Handler):
    """For a monitor or a load balancer. It takes no place, and sets no cookie."""

    def get(self) -> None:
        places = self.open_pages.most
        self.finish({"status": "ok", "places": places, "free": places - len(self.open_pages)})

    def head(self) -> None:
        self.get()


class PreviewHandler(Handler):
    def get(self) -> None:
        self.set_header("Content-Type", "image/png")
        self.set_header("Cache-Control", "max-age=86400")
        self.finish(preview_picture())


class NotFoundHandler(Handler):
    def get(self, *_: Any) -> None:
        raise web.HTTPError(404)
