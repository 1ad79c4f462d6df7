"""A notebook's file as cells that can be relied on. Whatever is said about a file names it."""

import json
import logging
import warnings
from functools import cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.validator import iter_validate

from gofish.files import read_text
from gofish.i18n.text import printable


def read_notebook(file: Path) -> NotebookNode:
    """Each cell has an id of its own, and a list of tags. Any error says what is wrong."""
    text = read_text(file)
    saved = json.loads(text)
    for key in ("nbformat", "nbformat_minor"):
        if type(version := saved.get(key, 0)) is not int:
            raise ValueError(f'its "{key}" is {version!r}, and must be a whole number, as in 4.')
    with warnings.catch_warnings(action="ignore"):  # They are about ids, which are mended below.
        notebook: NotebookNode = nbformat.convert(nbformat.reader.reads(text), 4)
    str(notebook.metadata.get("title")).encode()  # It goes into every other page too.
    taken = set()
    for number, cell in enumerate(notebook.cells, 1):
        tags = cell.metadata.setdefault("tags", [])
        if not (isinstance(tags, list) and isinstance(cell.source, str)):
            raise ValueError(f"cell {number} needs a text as its source, and a list as its tags.")
        id = cell.get("id")  # From an old format, nbformat makes up another each time.
        if not (id and isinstance(id, str)) or id in taken or f'"{id}"' not in text:
            cell.id = f"cell-{number}"
        taken.add(cell.id)
    with_ids = {**notebook, "nbformat_minor": max(notebook.get("nbformat_minor", 0), 5)}
    if flaw := next(iter_validate(with_ids), None):
        place = [*flaw.absolute_path]
        where = f", cell {int(place[1]) + 1}" if place[:1] == ["cells"] and place[1:] else ""
        cause = printable(flaw.message, 200)
        warn_once(f"{file}{where} breaks the notebook format, but is used: {cause}")
    return notebook


@cache
def warn_once(words: str) -> None:
    """Once, though a notebook is read many times."""
    logging.getLogger(__name__).warning(words)
