"""Running each notebook in one of the app's kernels, to find the cells that fail."""

import re
import tempfile
from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from gofish.hosts.app.kernels.manager import Kernels
from gofish.hosts.app.kernels.running import CELL_SECONDS, executor_in
from gofish.pages.faults import Fault, fault_in
from gofish.pages.notebooks import LAB_ONLY, Page, course_folder


async def failing_cells(pages: Iterable[Page]) -> list[Fault]:
    """As the app runs each page; and then, if that works, as JupyterLab runs a changed one."""
    faults = []
    with tempfile.TemporaryDirectory(prefix="gofish-", ignore_cleanup_errors=True) as folder:
        kernels = Kernels(connection_dir=folder)
        try:
            for page in pages:
                found = await _run(kernels, page, page.notebook, in_app=True)
                if not found and _has_own_lab_code(page):
                    found = await _run(kernels, page, page.as_written, in_app=False)
                faults += found
        finally:
            await kernels.end_all()
    return faults


def _code(page: Page) -> list[NotebookNode]:
    return [cell for cell in page.as_written.cells if cell.cell_type == "code"]


def _has_own_lab_code(page: Page) -> bool:
    ours = Page(course_folder(), page.path)
    shipped = [cell.source for cell in _code(ours)] if ours.file.is_file() else []
    cells = _code(page)
    return any(LAB_ONLY in c.metadata.tags for c in cells) and shipped != [c.source for c in cells]


async def _run(kernels: Kernels, page: Page, notebook: NotebookNode, in_app: bool) -> list[Fault]:
    kernel_id, notebook = await kernels.start(), deepcopy(notebook)
    executor = executor_in(kernels, kernel_id, page, notebook)
    executor.allow_errors = True
    faults: list[Fault] = []
    failed: list[str] = []  # sources
    for index, cell in enumerate(notebook.cells):
        try:
            await executor.async_execute_cell(cell, index, index + 1)
        except (CellTimeoutError, DeadKernelError) as error:
            is_slow = isinstance(error, CellTimeoutError)
            cause = f"It runs for over {CELL_SECONDS} seconds." if is_slow else "It ends Python."
            faults.append(fault_in(page, cell, cause, stops_page=in_app))
            break
        errors = [one for one in cell.get("outputs", ()) if one.output_type == "error"]
        if errors and "raises-exception" not in cell.metadata.tags:
            if not any(_sets(source, errors[0]) for source in failed):
                faults.append(_fault(page, cell, errors[0], in_app))
            failed.append(cell.source)
    await kernels.end(kernel_id)
    return faults


def _sets(source: str, error: Any) -> bool:
    """Whether `source` would have set the name whose lack is the `error`."""
    missing = re.match(r"name '(\w+)' is not defined", error.evalue)
    setting = r"(?m)^\s*(?:(?:from|import|def|class)\b.*\b{0}\b|[\w, ]*\b{0}\b[\w, ]*=)"
    return bool(missing and re.search(setting.format(missing[1]), source))


def _fault(page: Page, cell: NotebookNode, error: Any, in_app: bool) -> Fault:
    cause = f"{error.ename}: {error.evalue}".removesuffix(": ")
    if in_app and any(_sets(c.source, error) for c in _code(page) if LAB_ONLY in c.metadata.tags):
        cause += f"\nThe app leaves out the cell that sets it, which is tagged {LAB_ONLY}."
    line = re.search(r"Cell In\[\d+\], line (\d+)", "\n".join(error.traceback))
    return fault_in(page, cell, cause, int(line[1]) if line else 1, in_app)
