"""The course's steps, learned from the notebooks as the server runs each one."""

import re
from contextlib import suppress

from nbformat import NotebookNode

from gofish.classroom.outlines import Outlines
from gofish.classroom.work import AT_A_TABLE, Place
from gofish.i18n import say
from gofish.i18n.language import language
from gofish.pages import names
from gofish.pages.notebooks import Page, UnreadablePage
from gofish.pages.outline import outline
from gofish.records.steps import Outlined


class NotebookOutlines(Outlines):
    def __init__(self) -> None:
        self.pages: dict[str, Page] = {}
        self._run: dict[str, dict[str, NotebookNode]] = {}  # each page's code cells, by id
        self._steps: dict[str, dict[str, list[Outlined]]] = {}  # by language
        self._cells: dict[str, set[str]] = {}

    def expect(self, page: Page) -> None:
        """A page is being sent, and may be heard from before its last cell has run."""
        self.pages[page.path] = page
        self._cells.setdefault(page.path, set()).update(cell.id for cell in page.notebook.cells)

    def learn(self, page: Page, cells: list[NotebookNode]) -> None:
        self.pages[page.path] = page
        self._run[page.path] = {cell.id: cell for cell in cells if cell.cell_type == "code"}
        for steps in self._steps.values():
            steps.pop(page.path, None)

    @property
    def steps(self) -> dict[str, list[Outlined]]:
        """Each page's, with their titles in the language being spoken."""
        if (steps := self._steps.get(language())) is None:
            table = Outlined(AT_A_TABLE.step, say("At a shared table"), "game")
            steps = self._steps[language()] = {AT_A_TABLE.page: [table]}
        for path in self._run.keys() - steps.keys() if len(steps) <= len(self._run) else ():
            steps[path] = self._outline(self.pages[path], self._run[path])
        return steps

    def _outline(self, page: Page, run: dict[str, NotebookNode]) -> list[Outlined]:
        with suppress(UnreadablePage):
            return outline((run.get(cell.id, cell) for cell in page.notebook.cells), page.folder)
        return []

    def has(self, place: Place) -> bool:
        """Whether a page that was sent could have this step: a cell's id, or a cut inside one."""
        cell = re.sub(r"\.[0-9]{1,2}\Z", "", place.step)
        return place == AT_A_TABLE or cell in self._cells.get(place.page, ())

    def label(self, path: str) -> str:
        return self.pages[path].label if path in self.pages else say("Tables")

    def in_order(self, visited: set[str]) -> list[str]:
        """The numbered pages, and then any others that are among the `visited`."""
        numbered = {path for path, page in self.pages.items() if page.number is not None}
        paths = [*sorted(numbered, key=names.place), *sorted(visited - numbered)]
        return [path for path in paths if self.steps.get(path)]
