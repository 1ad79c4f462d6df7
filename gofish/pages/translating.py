"""A notebook in the language being spoken. Its English is the one source."""

import re
from collections.abc import Collection
from copy import deepcopy

import nbformat
from nbformat import NotebookNode

from gofish.i18n import as_written
from gofish.i18n.language import ENGLISH, language, translation
from gofish.render.html import tag

HEADING = re.compile(r"(?m)^(#{1,6} +)(.*)")
COMMENT = re.compile(r"(?m)(?:^|(?<=  ))# (.+)")
_FENCED = re.compile(r"(?s)(```.*?```)")


def translate_prose(notebook: NotebookNode, ours: Collection[str]) -> None:
    """A cell that is `ours`, and has no translation, is marked. A teacher's own is left alone."""
    for cell in notebook.cells:
        if cell.cell_type != "markdown":
            continue
        if words := translation(cell.source, f"cell {cell.id}"):
            cell.source = _with_anchors(words, cell.source)
        elif cell.source in ours:
            cell.metadata.lang = ENGLISH


def headings(source: str) -> list[tuple[str, str]]:
    """The hashes and the words of each."""
    return HEADING.findall(_FENCED.sub("", source))


def _with_anchors(words: str, english: str) -> str:
    """A link names a heading by its English, in every language."""
    ids = iter(heading.replace(" ", "-") for _, heading in headings(english))

    def anchored(heading: re.Match[str]) -> str:
        id = next(ids, "")
        is_same = id in ("", heading[2].replace(" ", "-"))
        return heading[0] if is_same else f"{heading[1]}{tag('span', id=id)}{heading[2]}"

    parts = _FENCED.split(words)
    return "".join(part if n % 2 else HEADING.sub(anchored, part) for n, part in enumerate(parts))


def for_jupyter(translated: NotebookNode, title: str) -> bytes:
    """A file for a learner to keep: it sets its own language, and its comments are in that too."""
    notebook, code = deepcopy(translated), language()
    notebook.metadata.update(
        title=title, gofish={**notebook.metadata.get("gofish", {}), "language": code}
    )
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = COMMENT.sub(lambda comment: f"# {as_written(comment[1])}", cell.source)
            cell.update(outputs=[], execution_count=None)  # Their words are English.
        elif cell.metadata.pop("lang", None):
            cell.source = f'<div lang="{ENGLISH}">\n\n{cell.source}\n\n</div>'
    first = next((n for n, cell in enumerate(notebook.cells) if cell.cell_type == "code"), 0)
    metadata = {"tags": ["lab-only", "needs-lab"], "jupyter": {"source_hidden": True}}
    source = f'from gofish.course import use_language\n\nuse_language("{code}")'
    setting = nbformat.v4.new_code_cell(source, id="gofish-language", metadata=metadata)
    notebook.cells.insert(first, setting)
    return f"{nbformat.writes(notebook)}\n".encode()
