"""Running a page's cells in a kernel: ahead of time for the lessons, and otherwise on demand."""

import asyncio
import copy
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import zmq
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode
from voila.execute import VoilaExecutor

from gofish.app.kernels import KernelFailed, Kernels
from gofish.app.pages import Page, UnreadablePage, pages_in

CELL_SECONDS = 120
REFILL_DELAY = 1.0  # The page that took a kernel has better use for the processor just then.
FAILURES = (KernelFailed, DeadKernelError, CellExecutionError, OSError, zmq.ZMQError)

Cells = AsyncGenerator[NotebookNode, None]


class Finished(NamedTuple):
    """A page that has been run, and waits for its visitor."""

    kernel_id: str
    notebook: NotebookNode
    cells: list[NotebookNode]


class Runner:
    """Keeps one finished copy of each numbered page, and `spares` empty kernels for any page."""

    def __init__(self, kernels: Kernels, folder: Path, spares: int) -> None:
        self._kernels, self._folder, self._spares = kernels, folder, spares
        self._finished: dict[str, Finished] = {}
        self._empty: list[str] = []
        self._taken = asyncio.Event()

    async def open(self, page: Page) -> tuple[str, Cells]:
        """A kernel that goes to nobody else, and the page's cells as it finishes them."""
        self._taken.set()
        if finished := self._finished.pop(page.path, None):
            is_current = finished.notebook is page.notebook
            if is_current and await self._kernels.is_living(finished.kernel_id):
                return finished.kernel_id, _each(finished.cells)
            await self._kernels.end(finished.kernel_id)
        while self._empty:
            kernel_id = self._empty.pop(0)
            if await self._kernels.is_living(kernel_id):
                return kernel_id, self._run(kernel_id, page)
            await self._kernels.end(kernel_id)
        kernel_id = await self._kernels.start()
        return kernel_id, self._run(kernel_id, page)

    async def keep_ahead(self) -> None:
        """Replace what visitors take, one kernel at a time, until cancelled."""
        while True:
            self._taken.clear()
            with suppress(*FAILURES):  # A visitor's own page meets the fault too, and reports it.
                for page in pages_in(self._folder).values():
                    if page.number is not None and page.path not in self._finished:
                        await self._finish(page)
                    while len(self._empty) < self._spares:
                        self._empty.append(await self._kernels.start())
            await self._taken.wait()
            await asyncio.sleep(REFILL_DELAY)

    async def _finish(self, page: Page) -> None:
        kernel_id = await self._kernels.start()
        try:
            notebook = page.notebook
            cells = [cell async for cell in self._run(kernel_id, page)]
            self._finished[page.path] = Finished(kernel_id, notebook, cells)
        except (UnreadablePage, *FAILURES):
            await self._kernels.end(kernel_id)

    async def _run(self, kernel_id: str, page: Page) -> Cells:
        notebook, kernel = copy.deepcopy(page.notebook), self._kernels.get_kernel(kernel_id)
        executor = VoilaExecutor(notebook, km=kernel, timeout=CELL_SECONDS, record_timing=False)
        executor.kc = self._kernels.clients[kernel_id]
        executor.kc.execute(f"__import__('os').chdir({str(page.file.parent)!r})", silent=True)
        for index, cell in enumerate(notebook.cells):
            try:
                yield await executor.async_execute_cell(cell, index, store_history=False)
            except DeadKernelError:
                task = asyncio.current_task()
                if task and task.cancelling():  # nbclient reports Ctrl-C as a dead kernel
                    raise asyncio.CancelledError from None
                raise
        self._kernels.hang_up(kernel_id)


async def _each(cells: Iterable[NotebookNode]) -> Cells:
    for cell in cells:
        yield cell
