"""Running a page's cells in a kernel: ahead of time for the lessons, and otherwise on demand."""

import asyncio
import copy
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from gofish.hosts.app.kernels.manager import Kernels
from gofish.i18n.language import ENGLISH, language, speaking
from gofish.pages.notebooks import Page, pages_in

CELL_SECONDS = 120
REFILL_DELAY = 1.0  # The page that took a kernel has better use for the processor just then.

Cells = AsyncGenerator[NotebookNode, None]


def executor_in(
    kernels: Kernels, kernel_id: str, page: Page, notebook: NotebookNode
) -> NotebookClient:
    """What runs the cells of `notebook` in a kernel, which it moves to the page's folder."""
    kernel = kernels.get_kernel(kernel_id)
    executor = NotebookClient(notebook, km=kernel, timeout=CELL_SECONDS, record_timing=False)
    executor.kc = kernels.clients[kernel_id]
    executor.kc.execute(f"__import__('os').chdir({str(page.file.parent)!r})", silent=True)
    return executor


class Finished(NamedTuple):
    """A page that has been run, and waits for its visitor."""

    kernel_id: str
    notebook: NotebookNode
    cells: list[NotebookNode]


class Runner:
    """Keeps each numbered page finished in each language in use, and `spares` empty kernels."""

    def __init__(self, kernels: Kernels, folder: Path, spares: int) -> None:
        self._kernels, self._folder, self._spares = kernels, folder, spares
        self._finished: dict[tuple[str, str], Finished] = {}  # by path and language
        self._languages = {ENGLISH}
        # These are not run ahead again until they change.
        self._endless: dict[tuple[str, str], NotebookNode] = {}
        self._empty: list[str] = []
        self._taken = asyncio.Event()

    async def open(self, page: Page) -> tuple[str, Cells]:
        """A kernel that goes to nobody else, and the page's cells as it finishes them."""
        self._taken.set()
        self._languages.add(language())
        if finished := self._finished.pop((page.path, language()), None):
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
            for page, code in product(pages_in(self._folder).values(), sorted(self._languages)):
                # A visitor's own page meets the fault, and reports it.
                with suppress(Exception), speaking(code):
                    if page.number is not None and (page.path, code) not in self._finished:
                        await self._finish(page)
                    while len(self._empty) < self._spares:
                        self._empty.append(await self._kernels.start())
            await self._taken.wait()
            await asyncio.sleep(REFILL_DELAY)

    async def _finish(self, page: Page) -> None:
        notebook = page.notebook
        if notebook is self._endless.get((page.path, language())):
            return
        kernel_id = await self._kernels.start()
        try:
            cells = [cell async for cell in self._run(kernel_id, page)]
            self._finished[page.path, language()] = Finished(kernel_id, notebook, cells)
        except Exception as error:
            if isinstance(error, CellTimeoutError):
                self._endless[page.path, language()] = notebook
            await self._kernels.end(kernel_id)

    async def _run(self, kernel_id: str, page: Page) -> Cells:
        notebook = copy.deepcopy(page.notebook)
        executor = executor_in(self._kernels, kernel_id, page, notebook)
        if language() != ENGLISH:
            setting = f"__import__('gofish.course').course.use_language({language()!r})"
            self._kernels.clients[kernel_id].execute(setting, silent=True)
        for index, cell in enumerate(notebook.cells):
            try:
                yield await executor.async_execute_cell(cell, index, store_history=False)
            except DeadKernelError:
                task = asyncio.current_task()
                if task and task.cancelling():  # nbclient reports being cancelled as a dead kernel
                    raise asyncio.CancelledError from None
                raise
        self._kernels.hang_up(kernel_id)


async def _each(cells: Iterable[NotebookNode]) -> Cells:
    for cell in cells:
        yield cell
