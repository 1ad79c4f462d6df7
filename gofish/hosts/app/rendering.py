"""A notebook as a page: each cell goes out as soon as it has run."""

import asyncio

from tornado import web
from tornado.iostream import StreamClosedError

from gofish.hosts.app.access.visitors import Handler
from gofish.hosts.app.kernels.open_pages import OpenPage
from gofish.hosts.app.kernels.running import Cells
from gofish.pages.html import PageHtml
from gofish.pages.notebooks import PROJECTOR, UnreadablePage, pages_in


class PageHandler(Handler):
    """`/voila/render/PATH`."""

    opened: OpenPage | None = None

    def on_connection_close(self) -> None:
        if self.opened and not self.opened.is_sent:
            self.open_pages.free(self.opened)

    async def post(self, path: str) -> None:
        await self.join(self.get_body_argument("code", ""), str(self.request.uri))

    async def get(self, path: str) -> None:
        has_cookie = self.current_user is not None
        if not self.admitted():
            return
        pages = pages_in(self.hosting.notebooks)
        classroom = self.hosting.classroom
        if classroom and path == PROJECTOR:  # A class has one projector page, with this as a mode.
            self.redirect(f"{self.hosting.base_url}board/projector?{self.request.query}#deal")
            return
        if classroom and not self.is_teacher:
            pages.pop(PROJECTOR, None)
        if path not in pages:
            raise web.HTTPError(404)
        page = pages[path]
        try:
            _ = page.notebook
        except UnreadablePage as error:
            self.log.error("%s", error)
            raise web.HTTPError(500) from None
        visitor = self.current_user.username
        opened = self.opened = self.open_pages.take(visitor, self.address, has_cookie)
        if opened is None:
            self.set_header("Retry-After", 10)
            self.show("refusal", 503, code=503)
            return

        self.set_header("X-Accel-Buffering", "no")  # nginx is to pass each piece straight on
        parts = PageHtml(page, pages, self.names() | {"has_friends": not self.hosting.private})
        try:
            await self._send(parts.top())
            opened.kernel_id, cells = await self.settings["runner"].open(page)
            if not opened.is_given_up:
                opened.filling = asyncio.create_task(self._fill(opened.kernel_id, cells, parts))
                await opened.filling
        except (StreamClosedError, asyncio.CancelledError):
            self.open_pages.free(opened)
        except Exception as error:
            self.log.error("The page %s failed. %s: %s", path, type(error).__name__, error)
            self.write(parts.trouble())
        finally:
            self.open_pages.sent(opened)
        self.write(parts.bottom())

    async def _fill(self, kernel_id: str, cells: Cells, parts: PageHtml) -> None:
        config = self.settings["assets"].page_config(self.hosting.base_url)
        await self._send(parts.scripts(config | {"kernelId": kernel_id}))
        async for cell in cells:
            await self._send(parts.cell(cell))

    async def _send(self, html: str) -> None:
        if html:
            self.write(html)
            await self.flush()
