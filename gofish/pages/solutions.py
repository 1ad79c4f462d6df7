"""What a teacher has marked as not for pupils, in nbgrader's way or with a tag."""

import re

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


def conceal(cell: NotebookNode) -> None:
    """Take out the parts between BEGIN and END or, from a solution that has none, everything."""
    is_code = cell.cell_type == "code"
    source, regions = _REGION.subn(r"\1..." if is_code else "", cell.source)
    if is_solution(cell) and not regions:
        source = ""
    if source != cell.source and "attachments" in cell:
        names = re.findall(r"attachment:(\S+?)[\s\"')>]", source)
        cell.attachments = {name: one for name, one in cell.attachments.items() if name in names}
    cell.source = source
