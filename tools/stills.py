"""Write each notebook's outputs, as still pictures. Run this after changing a notebook's cards.

A cell that draws the same cards twice gets a tag, by which nbval checks that they are current. One
with luck in it keeps what it has. No widget is saved, and a race is not run.
"""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).resolve().parents[1] / "notebooks"
CHECKED = "nbval-check-output"
VIEW = "application/vnd.jupyter.widget-view+json"
LIVE_NAME = re.compile(r" gofish-still-\w+")  # tests/nbval.cfg has it too


def outputs_of(file: Path) -> dict[str, list[nbformat.NotebookNode]]:
    """By cell. A widget that has no still form, and a cell that needs a race, give none."""
    notebook = nbformat.read(file, as_version=4)
    notebook.cells = [cell for cell in notebook.cells if "tournament(" not in cell.source]
    resources = {"metadata": {"path": file.parent}}
    NotebookClient(notebook, allow_error_names=["NameError"], resources=resources).execute()
    outputs = {}
    for cell in notebook.cells:
        shown = cell.get("outputs", [])
        for output in shown:
            output.update({"execution_count": 0} if "execution_count" in output else {})
            data = output.get("data", {})
            data.update({"text/plain": ""} if data.pop(VIEW, None) else {})
            data.update(
                {"text/html": LIVE_NAME.sub("", data["text/html"])} if "text/html" in data else {}
            )
        is_blank = all(output.get("data") == {"text/plain": ""} for output in shown)
        has_failed = any(output.output_type == "error" for output in shown)
        outputs[cell.id] = [] if is_blank or has_failed else shown
    return outputs


def write_stills(file: Path) -> None:
    notebook, once, twice = nbformat.read(file, as_version=4), outputs_of(file), outputs_of(file)
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        shown = once.get(cell.id, [])
        is_fixed = shown == twice.get(cell.id, [])
        cell.outputs = shown if is_fixed or not cell.outputs else cell.outputs
        cell.execution_count = 0 if cell.outputs else None  # nbval wants a count with an output.
        tags = [tag for tag in cell.metadata.pop("tags", []) if tag != CHECKED]
        tags += [CHECKED] if is_fixed and "data:image/svg" in str(shown) else []
        cell.metadata.update({"tags": tags} if tags else {})
    nbformat.write(notebook, file)


if __name__ == "__main__":
    for file in [*map(Path, sys.argv[1:])] or sorted(FOLDER.glob("**/[!.]*.ipynb")):
        if ".ipynb_checkpoints" not in file.parts:
            write_stills(file)
