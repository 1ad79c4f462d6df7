"""A page's cells as steps. A step is some prose, and then at most one cell's output."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbformat import NotebookNode

from gofish.pages.notebooks import MORE_PRACTICE, PRAISE, Page, calls
from gofish.pages.prose import Block, blocks
from gofish.pages.solutions import is_solution


@dataclass(frozen=True)
class Step:
    """The start of a step. Its id is that of its first cell, so it outlasts edits elsewhere."""

    id: str
    is_review: bool = False
    is_praise: bool = False  # for the activities before it, and shown only once they are done


class MorePractice:
    """The end of a lesson's core."""


Piece = Step | MorePractice | Block | NotebookNode  # the last is a code cell, for its outputs


class Steps:
    """Cuts a page into steps, a finished cell at a time."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_open = False  # whether the last step can take more
        self._has_body = False  # whether it holds anything but headings
        self._practice_is_next = False

    def add(self, cell: NotebookNode, has_output: bool) -> Iterator[Piece]:
        is_tagged = MORE_PRACTICE in cell.metadata.tags
        if cell.cell_type == "markdown":
            yield from self._prose(cell, blocks(cell, self._page), is_tagged)
            return
        self._practice_is_next |= is_tagged
        if has_output and not is_solution(cell):
            is_review = calls(cell, "review")
            self._is_open &= not is_review
            yield from self._enter(Step(cell.id, is_review))
            yield cell
            self._is_open = False

    def _prose(self, cell: NotebookNode, parts: list[Block], is_tagged: bool) -> Iterator[Piece]:
        # The words that end a lesson's core may share a cell with the heading that follows them.
        headings = (n for n, part in enumerate(parts) if part.level and _is_practice(part))
        practice_at = next(headings, 0) if is_tagged else None
        self._practice_is_next |= is_tagged and not parts
        cuts = 0
        for number, part in enumerate(parts):
            self._practice_is_next |= number == practice_at
            self._is_open &= not (part.level in (1, 2) and self._has_body)
            first = Step(cell.id, is_praise=PRAISE in cell.metadata.tags)
            start = [*self._enter(Step(f"{cell.id}.{cuts + 1}") if number else first)]
            cuts += bool(number and start)
            yield from (*start, part)
            self._has_body |= not part.level

    def _enter(self, step: Step) -> Iterator[Piece]:
        """Start `step`, unless the last one goes on."""
        if not self._is_open or (self._practice_is_next and self._has_body):
            self._is_open, self._has_body = True, False
            yield step
        if self._practice_is_next:
            self._practice_is_next = False
            yield MorePractice()


def _is_practice(heading: Block) -> bool:
    is_translated = 'id="More-practice"' in heading.html
    return is_translated or bool(re.match("more practice", heading.html.striptags(), re.IGNORECASE))
