"""A notebook as a page: each cell goes out as soon as it has run."""

import json
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape
from nbconvert.filters.markdown_mistune import MarkdownWithMath
from tornado import web
from tornado.iostream import StreamClosedError
from voila.exporter import VoilaMarkdownRenderer

from gofish.app.pages import PLAY, REFERENCE, START, Page, UnreadablePage, pages_in
from gofish.app.running import FAILURES
from gofish.app.seats import Seat
from gofish.app.visitors import TEMPLATES, Handler


class _Markdown(VoilaMarkdownRenderer):  # type: ignore[misc]
    def heading(self, text: str, level: int, **attrs: Any) -> str:
        """A heading with the id that JupyterLab gives it, and no ¶."""
        anchor = Markup(text).striptags().replace(" ", "-")
        return f'<h{level} id="{escape(anchor)}">{text}</h{level}>\n'


@lru_cache(maxsize=1024)
def _prose(source: str, contents: Any, attachments: str) -> Markup:
    renderer = _Markdown(contents, escape=False, attachments=json.loads(attachments))
    return Markup(MarkdownWithMath(renderer=renderer).render(source))


class PageHandler(Handler):
    """`/voila/render/PATH`."""

    seat: Seat | None = None

    def on_connection_close(self) -> None:
        if self.seat and not self.seat.is_sent:
            self.seats.free(self.seat)

    async def post(self, path: str) -> None:
        await self.join(self.get_body_argument("code", ""), str(self.request.uri))

    async def get(self, path: str) -> None:
        if not self.admitted():
            return
        pages = pages_in(self.site.notebooks)
        if path not in pages:
            raise web.HTTPError(404)
        page = pages[path]
        try:
            _ = page.notebook
        except UnreadablePage as error:
            self.log.error("%s", error)
            raise web.HTTPError(500) from None
        seat = self.seat = self.seats.take(self.current_user.username)
        if seat is None:
            self.set_header("Retry-After", 10)
            self.show("refusal", 503, code=503)
            return

        self.set_header("X-Accel-Buffering", "no")  # nginx is to pass each piece straight on
        names = {"page": page, "pages": pages, "START": START, "PLAY": PLAY, "REFERENCE": REFERENCE}
        parts: Any = TEMPLATES.get_template("page.html").make_module(self.names() | names)
        try:
            await self._send(parts.top(), seat)
            await self._fill(seat, page, parts)
        except StreamClosedError:
            self.seats.free(seat)
        except FAILURES as error:
            self.log.error("The page %s failed. %s", page.path, error)
            self.write(parts.trouble())
        finally:
            self.seats.sent(seat)
        self.write(parts.bottom())

    async def _fill(self, seat: Seat, page: Page, parts: Any) -> None:
        seat.kernel_id, cells = await self.settings["runner"].open(page)
        config = self.settings["assets"].page_config(self.site.base_url)
        await self._send(parts.scripts(config | {"kernelId": seat.kernel_id}), seat)
        async for cell in cells:
            if cell.cell_type == "markdown":
                attachments = json.dumps(cell.get("attachments", {}))
                html = parts.prose(_prose(cell.source, self.contents_manager, attachments))
            else:
                html = "".join(map(parts.output, cell.get("outputs", ())))
            await self._send(html, seat)

    async def _send(self, html: str, seat: Seat) -> None:
        if seat.is_given_up:
            raise StreamClosedError
        if html:
            self.write(html)
            await self.flush()
