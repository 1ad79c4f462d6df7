"""The course's notebooks: where they are, and what the app shows of them."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import nbformat

START = "00-start.ipynb"
PLAY = "07-play.ipynb"
REFERENCE = "more/reference.ipynb"


def course_folder() -> Path:
    """The notebooks that came with this installation, or those of the checkout."""
    package = Path(__file__).resolve().parents[1]
    shipped = package / "notebooks"
    return shipped if shipped.is_dir() else package.parent / "notebooks"


def notebooks_in(folder: Path) -> list[str]:
    """Each notebook's path within `folder`, leaving out checkpoints and other hidden ones."""
    paths = (path.relative_to(folder) for path in folder.rglob("*.ipynb"))
    return sorted(p.as_posix() for p in paths if not any(part[0] == "." for part in p.parts))


class UnreadablePage(ValueError):
    """A file that is no notebook."""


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
        """The notebook as it was last saved, without its `lab-only` cells."""
        try:
            return _read(self.file, self.file.stat().st_mtime_ns)
        except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
            raise UnreadablePage(f"{self.file} can't be read as a notebook: {error}") from error

    @property
    def title(self) -> str:
        try:
            return str(self.notebook.metadata.get("title") or self.label)
        except UnreadablePage:
            return self.label

    @property
    def number(self) -> int | None:
        """3 for `03-go-fish.ipynb`. A page with no number is listed under "More"."""
        match = re.match(r"(\d+)-[^/]*$", self.path)
        return int(match[1]) if match else None

    @property
    def label(self) -> str:
        """A word or two for the navigation: "Go fish" for `03-go-fish.ipynb`."""
        return re.sub(r"^\d+-", "", self.file.stem).replace("-", " ").capitalize()


def pages_in(folder: Path) -> dict[str, Page]:
    return {path: Page(folder, path) for path in notebooks_in(folder)}


@lru_cache(maxsize=64)
def _read(file: Path, _saved_at: int) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.read(file, as_version=4)
    notebook.cells = [c for c in notebook.cells if "lab-only" not in c.metadata.get("tags", ())]
    return notebook
