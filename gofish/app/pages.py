"""The course's notebooks: where they are, and what the app shows of them."""

from pathlib import Path

START = "00-start.ipynb"


def course_folder() -> Path:
    """The notebooks that came with this installation, or those of the checkout."""
    package = Path(__file__).resolve().parents[1]
    shipped = package / "notebooks"
    return shipped if shipped.is_dir() else package.parent / "notebooks"


def notebooks_in(folder: Path) -> list[str]:
    """Each notebook's path within `folder`, leaving out checkpoints and other hidden ones."""
    paths = (path.relative_to(folder) for path in folder.rglob("*.ipynb"))
    return sorted(p.as_posix() for p in paths if not any(part[0] == "." for part in p.parts))
