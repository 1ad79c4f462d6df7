"""A page's Python, as the data that "Show the Python" fetches. web/site/code/page.js draws it."""

import json
from typing import Any

from gofish.hosts.site.build.pages import NEEDS_LAB, site_outputs
from gofish.hosts.site.links import with_page_links
from gofish.pages.notebooks import LAB_ONLY
from gofish.pages.prose import prose_html
from gofish.pages.running import Run
from gofish.pages.steps import Step, Steps

_ABOUT_LAB = {"how-to-start", NEEDS_LAB}


def page_code(run: Run) -> bytes:
    """The notebook, the `shown` cells of each step that is there, and the further `steps`."""
    notebook = run.page.whole_notebook
    notebook.nbformat_minor = max(notebook.nbformat_minor, 5)  # from when cells have ids
    notebook.metadata.pop("widgets", None)
    shown, before = _usual_steps(run)
    steps: list[dict[str, Any]] = []
    is_open = False
    for number, cell in enumerate(notebook.cells):
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
        if LAB_ONLY not in cell.metadata.tags:
            is_open = False
        elif cell.cell_type != "raw" and not _ABOUT_LAB & {*cell.metadata.tags}:
            is_prose = cell.cell_type == "markdown"
            if not is_open or (is_prose and steps[-1]["cells"]):
                following = (before[c.id] for c in notebook.cells[number:] if c.id in before)
                after = next(following, before[""])
                steps.append({"id": cell.id, "after": after, "prose": "", "cells": []})
            is_open = True
            if is_prose:
                steps[-1]["prose"] += with_page_links(prose_html(cell, run.page))
            else:
                steps[-1]["cells"].append(cell.id)
    data = {"notebook": notebook, "shown": shown, "steps": steps}
    return json.dumps(data, separators=(",", ":")).encode()


def _usual_steps(run: Run) -> tuple[dict[str, str], dict[str, str]]:
    """The step of each code cell; and the last step begun before each cell, or under "", at all."""
    cutter, step, outputs = Steps(run.page), "", site_outputs(run)
    shown: dict[str, str] = {}
    before: dict[str, str] = {}
    waiting: list[str] = []  # A cell that draws nothing goes with the next that does.
    for cell in run.page.notebook.cells:
        before[cell.id], draws = step, bool(outputs.get(cell.id))
        step = [step, *(one.id for one in cutter.add(cell, draws) if isinstance(one, Step))][-1]
        waiting += [cell.id] if cell.cell_type == "code" else []
        if draws:
            shown |= dict.fromkeys(waiting, step)
            waiting = []
    return shown | dict.fromkeys(waiting, step), before | {"": step}
