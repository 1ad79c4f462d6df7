"""A notebook as a page: its cells run in the visitor's kernel, and go out as they finish."""

import copy
import json
from collections.abc import AsyncIterator
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbconvert.filters.markdown_mistune import MarkdownWithMath
from tornado import web
from tornado.iostream import StreamClosedError
from voila.execute import VoilaExecutor
from voila.exporter import VoilaMarkdownRenderer

from gofish.app.kernels import KernelFailed, Kernels, Ready
from gofish.app.pages import PLAY, REFERENCE, START, Page, UnreadablePage, pages_in
from gofish.app.seats import Seat
from gofish.app.visitors import TEMPLATES, Handler

CELL_SECONDS = 120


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
            notebook = copy.deepcopy(page.notebook)
        except UnreadablePage as error:
            self.log.error("%s", error)
            raise web.HTTPError(500) from None
        seat = self.seats.take(self.current_user.username)
        if seat is None:
            self.set_header("Retry-After", 10)
            self.show("refusal", 503, code=503)
            return

        self.set_header("X-Accel-Buffering", "no")  # nginx is to pass each piece straight on
        names = {"page": page, "pages": pages, "START": START, "PLAY": PLAY, "REFERENCE": REFERENCE}
        parts: Any = TEMPLATES.get_template("page.html").make_module(self.names() | names)
        try:
            await self._send(parts.top())
            await self._fill(seat, page, notebook, parts)
        except StreamClosedError:
            self.seats.free(seat)
        except (KernelFailed, DeadKernelError, TimeoutError, OSError) as error:
            self.log.error("%s lost its kernel: %s", page.path, error)
            self.seats.free(seat)
            self.write(parts.trouble())
        finally:
            self.seats.sent(seat)
        self.write(parts.bottom())

    async def _fill(self, seat: Seat, page: Page, notebook: Any, parts: Any) -> None:
        kernels: Kernels = self.settings["kernel_manager"]
        ready = await kernels.take()
        try:
            seat.kernel_id = ready.id
            if self.seats.find(ready.id) is None:
                raise StreamClosedError  # the seat went to a later page of the same visitor
            config = self.settings["assets"].page_config(self.site.base_url)
            await self._send(parts.scripts(config | {"kernelId": ready.id}))
            async for html in self._cells(ready, page, notebook, parts):
                await self._send(html)
        finally:
            ready.hang_up()

    async def _cells(
        self, ready: Ready, page: Page, notebook: Any, parts: Any
    ) -> AsyncIterator[str]:
        kernel = self.kernel_manager.get_kernel(ready.id)
        executor = VoilaExecutor(notebook, km=kernel, timeout=CELL_SECONDS, record_timing=False)
        executor.kc = ready.client
        ready.client.execute(f"__import__('os').chdir({str(page.file.parent)!r})", silent=True)
        for index, cell in enumerate(notebook.cells):
            if cell.cell_type == "markdown":
                attachments = json.dumps(cell.get("attachments", {}))
                yield parts.prose(_prose(cell.source, self.contents_manager, attachments))
            elif cell.cell_type == "code" and cell.source.strip():
                try:
                    await executor.async_execute_cell(cell, index, store_history=False)
                except CellExecutionError as error:
                    self.log.error("%s has a cell that fails.\n%s", page.path, error)
                    yield parts.trouble()
                    return
                yield "".join(map(parts.output, cell.outputs))

    async def _send(self, html: str) -> None:
        if html:
            self.write(html)
            await self.flush()
