"""The course's notebooks: where they are, and what the app shows of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from json import JSONDecodeError
from pathlib import Path

import nbformat

from gofish.errors import CommandError
from gofish.i18n.language import ENGLISH, best_language, cache_by_language, language, translation
from gofish.pages.names import START, label_of, mark_of, notebooks_in, number_of
from gofish.pages.navigation import Navigation
from gofish.pages.reading import read_notebook
from gofish.pages.solutions import conceal
from gofish.pages.translating import for_jupyter, translate_prose

REFERENCE = "more/reference.ipynb"
PROJECTOR = "more/projector.ipynb"  # In a shared class, it is the teacher's.
LAB_ONLY = "lab-only"  # the tag of a cell that the app leaves out
PRAISE = "praise"
MORE_PRACTICE = "more-practice"  # the tag of the first cell after a lesson's core


def shipped_folder(name: str, in_checkout: str) -> Path:
    """A folder that came with this installation, or else the one that it is made from."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parent / in_checkout


def course_folder() -> Path:
    return shipped_folder("notebooks", "notebooks")


def chosen_course(folder: Path | None) -> Path:
    """The folder that was named, which needs a start page, or else our own."""
    folder = (folder or course_folder()).resolve()
    if not (folder / START).is_file():
        raise CommandError(f"There is no {START} in {folder}. `gofish lab FOLDER` makes a copy.")
    return folder


class UnreadablePage(CommandError):
    """A file that is no notebook."""

    def __init__(self, file: Path, error: Exception) -> None:
        if isinstance(error, AttributeError | KeyError | TypeError) or not str(error):
            self.reason = f"a part of it is missing, or is of the wrong kind ({error!r})."
        elif isinstance(error, JSONDecodeError):
            self.reason = f"it is not JSON ({error})."
        else:
            self.reason = str(error)
        super().__init__(f"{file} can't be read as a notebook: {self.reason}")


@dataclass(frozen=True)
class Page:
    """A notebook of the course, by its path within the folder."""

    folder: Path
    path: str

    @property
    def file(self) -> Path:
        return self.folder / self.path

    @property
    def notebook(self) -> nbformat.NotebookNode:
        """The notebook as it was last saved, less its `lab-only` cells, and with reviews."""
        try:
            return _read(self.file, bool(self.number), self.file.stat().st_mtime_ns)
        except Exception as error:  # nbformat takes any JSON on trust, so anything may fail.
            raise UnreadablePage(self.file, error) from error

    @property
    def whole_notebook(self) -> nbformat.NotebookNode:
        """Every cell that pupils may read, less its solutions, in the language being spoken."""
        return _translated(_concealed(self.as_written, "markdown", "code", "raw"))

    @property
    def as_written(self) -> nbformat.NotebookNode:
        """Every cell as it was saved, each with an id and a list of tags."""
        try:
            return read_notebook(self.file)
        except Exception as error:
            raise UnreadablePage(self.file, error) from error

    @property
    def title(self) -> str:
        try:
            title = str(self.notebook.metadata.get("title") or "")
            return translation(title, "page") or title or self.label
        except UnreadablePage:
            return self.label

    @property
    def view(self) -> str:
        """How the page opens: "steps", or "all" for the long page."""
        settings = self.notebook.metadata.get("gofish")
        view = settings.get("view") if isinstance(settings, dict) else None
        return "all" if view == "all" else "steps"

    @property
    def number(self) -> int | None:
        """A page with no number is listed in the menu."""
        return number_of(self.path)

    @property
    def mark(self) -> str:
        return mark_of(self.path)

    @property
    def label(self) -> str:
        return label_of(self.path)

    @property
    def own_language(self) -> str:
        """That of a copy which `for_jupyter` made, or else English."""
        settings = self.notebook.metadata.get("gofish")
        code = settings.get("language") if isinstance(settings, dict) else None
        return best_language(str(code)) or ENGLISH

    def for_jupyter(self) -> bytes:
        """The file for a learner's own folder, in the language being spoken."""
        is_english = language() == ENGLISH
        return (
            self.file.read_bytes() if is_english else for_jupyter(self.whole_notebook, self.title)
        )

    def navigation(self, paths: Iterable[str]) -> Navigation:
        """Its Back and Next links, among the `paths` that are in its folder."""
        prose = (cell.source for cell in self.notebook.cells if cell.cell_type == "markdown")
        return Navigation(self.path, prose, paths)


def pages_in(folder: Path) -> dict[str, Page]:
    return {path: Page(folder, path) for path in notebooks_in(folder)}


def code_cells(notebook: nbformat.NotebookNode) -> list[nbformat.NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def calls(cell: nbformat.NotebookNode, *functions: str) -> bool:
    """Whether a cell's code calls any of the course's `functions`."""
    call = rf"(?m)^(?!\s*def )[^#\n]*?(?:(?<![\w.])|gofish\.|course\.)(?:{'|'.join(functions)})\("
    return cell.cell_type == "code" and bool(re.search(call, cell.source))


def _concealed(notebook: nbformat.NotebookNode, *kinds: str) -> nbformat.NotebookNode:
    for cell in notebook.cells:
        if cell.cell_type in kinds:
            conceal(cell)
    return notebook


@cache_by_language(256)
def _read(file: Path, is_lesson: bool, _saved_at: int) -> nbformat.NotebookNode:
    notebook = _concealed(read_notebook(file), "markdown")  # Other cells may need the code.
    cells = [c for c in notebook.cells if LAB_ONLY not in c.metadata.tags]
    if not any(MORE_PRACTICE in cell.metadata.tags for cell in cells):  # The heading will do.
        heading = re.compile(r"^ {0,3}###?[ \t]+more practice", re.IGNORECASE | re.MULTILINE)
        for cell in cells:
            if cell.cell_type == "markdown" and heading.search(cell.source):
                cell.metadata.tags.append(MORE_PRACTICE)
                break
    notebook.cells = _with_reviews(cells) if is_lesson else cells
    return _translated(notebook)


def _translated(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    if language() != ENGLISH:
        translate_prose(notebook, _our_prose())
    return notebook


@cache
def _our_prose() -> set[str]:
    files = (course_folder() / path for path in notebooks_in(course_folder()))
    return {cell.source for file in files for cell in read_notebook(file).cells}


def _with_reviews(cells: list[nbformat.NotebookNode]) -> list[nbformat.NotebookNode]:
    """What was got wrong is asked again at the end of a lesson's core, and at the end of all."""
    end = max((n for n, cell in enumerate(cells, 1) if cell.cell_type == "code"), default=0)
    core = next((n for n, cell in enumerate(cells) if MORE_PRACTICE in cell.metadata.tags), end)
    result, is_owed = [], False
    for number, cell in enumerate(cells[:end]):
        if number == core and is_owed:
            result.append(_review("gofish-review-core"))
            is_owed = False
        result.append(cell)
        is_owed = (is_owed or calls(cell, "predict", "puzzle")) and not calls(cell, "review")
    return [*result, *([_review("gofish-review-end")] if is_owed else []), *cells[end:]]


def _review(id: str) -> nbformat.NotebookNode:
    # Under another name, as the notebook may have a `review` of its own.
    source = "import gofish.course as _course\n_course.review()"
    cell: nbformat.NotebookNode = nbformat.v4.new_code_cell(source, id=id, metadata={"tags": []})
    return cell
