"""What a teacher has marked as not for pupils, in nbgrader's way or with a tag."""

import re
from urllib.parse import unquote

from nbformat import NotebookNode

SOLUTION = "solution"  # a tag, and a key of nbgrader's

# One that is never ended runs to the end of its cell.
_REGION = re.compile(
    r"(?ms)^([ \t]*)[^\w\n]*BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)\b.*?(?:END \2[^\n]*|\Z)"
)


def is_solution(cell: NotebookNode) -> bool:
    marks = cell.metadata.get("nbgrader")
    is_marked = isinstance(marks, dict) and marks.get(SOLUTION)
    return bool(is_marked) or SOLUTION in (
        str(tag).lower() for tag in cell.metadata.get("tags", ())
    )


def conceal(cell: NotebookNode) -> bool:
    """Take out each part from BEGIN to END, or all of a solution with none. Says if any went."""
    is_code = cell.cell_type == "code"
    source, regions = _REGION.subn(r"\1..." if is_code else "", cell.source)
    if is_solution(cell) and not regions:
        source = ""
    if source == cell.source:
        return False
    if "attachments" in cell:
        kept = unquote(source)
        cell.attachments = {n: a for n, a in cell.attachments.items() if f":{unquote(n)}" in kept}
    cell.source = source
    return True
