"""`gofish new`: a short lesson that works, for a teacher to make their own."""

import argparse
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from string import ascii_lowercase

import nbformat

from gofish.cli.lab import OWN_FOLDER, copy_course
from gofish.cli.options import user_path
from gofish.errors import CommandError
from gofish.files import write_whole
from gofish.i18n.language import ENGLISH, speaking
from gofish.i18n.text import quoted
from gofish.pages.names import PLAY, START, is_draft, label_of, mark_of, notebooks_in, place
from gofish.pages.navigation import Navigation
from gofish.pages.notebooks import Page, UnreadablePage

STARTER = Path(__file__).with_name("starter.ipynb")
LONGEST_NAME = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        nargs="?",
        default="My lesson",
        metavar="NAME",
        help='a title, such as "Good asks", for a lesson just before Play; '
        "or a file's name, such as 03a-good-asks or more/good-asks",
    )
    parser.add_argument(
        "--notebooks",
        type=user_path,
        metavar="FOLDER",
        help=f"your own copy of the course, which is made if need be (default: {OWN_FOLDER})",
    )


def run(args: argparse.Namespace) -> int:
    # In JupyterLab's terminal, the working folder is the copy itself.
    folder = (args.notebooks or (Path() if Path(START).is_file() else OWN_FOLDER)).resolve()
    path, title = _named(args.name, notebooks_in(folder))
    if is_draft(folder, path) or is_draft(folder, f"{title}.ipynb".replace("/", " ")):
        raise CommandError(
            f"{quoted(args.name)} is a name for a draft, which is hidden. Pick another."
        )
    try:
        with speaking(_language_of(folder)):
            if copied := copy_course(folder):
                print(f"Copied {len(copied)} notebooks of the course to {folder}.")
        paths = notebooks_in(folder)
        taken = next((one for one in paths if one.casefold() == path.casefold()), path)
        order = sorted({*paths, path}, key=place)
        (folder / path).parent.mkdir(exist_ok=True)
        if taken != path or not write_whole(folder / path, _starter(path, title, order)):
            raise CommandError(
                f"{folder / taken} is there already, and is kept. Pick another name."
            )
    except OSError as error:
        raise CommandError(f"The lesson can't be written in {folder}: {error.strerror}.") from None
    where = f"after {order[order.index(path) - 1]}" if mark_of(path) else "in the menu"
    print(f"Wrote {folder / path}\nIt comes {where}. To move it, rename it.\n")
    print(f'  Edit it:   gofish lab "{folder}"')
    print(f'  Check it:  gofish check --notebooks "{folder}"')
    print(f'  Teach it:  gofish app --notebooks "{folder}"')
    print("\nIf you start Go Fish with start.py, put `python3 start.py` in place of `gofish`.")
    return 0


def _language_of(folder: Path) -> str:
    """What a copy lacks is to match what it has."""
    with suppress(UnreadablePage):
        return Page(folder, START).own_language
    return ENGLISH


def _named(typed: str, paths: list[str]) -> tuple[str, str]:
    """The lesson's path, and its title."""
    name = " ".join(unicodedata.normalize("NFC", typed).split()).removesuffix(".ipynb")
    found = re.fullmatch(r"(more[/\\]|[0-9]{1,3}[a-z]?-)?(.*)", name)
    assert found
    start, title = (found[1] or "").replace("\\", "/"), found[2]
    if re.search(r"[/\\]", re.sub(r"\d/\d", "", title)):
        raise CommandError(
            f"{quoted(typed)} has a folder in it. Name that with --notebooks FOLDER."
        )
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " * (c not in "'’") for c in title)
    slug = "-".join("".join(letters).lower().split())
    if not 0 < len(slug.encode()) <= 3 * LONGEST_NAME or len(slug) > LONGEST_NAME:
        raise CommandError(f'A name needs from 1 to {LONGEST_NAME} letters, as in "Good asks".')
    path = f"{start or _free_number(slug, paths)}{slug}.ipynb"
    return path, label_of(path) if title == slug else title


def _free_number(slug: str, paths: list[str]) -> str:
    """The next place before Play; or else the one that this lesson has, so it is not made twice."""
    for path in paths:
        if mark_of(path) and path.partition("-")[2] == f"{slug}.ipynb":
            return path.removesuffix(f"{slug}.ipynb")
    marks = {mark_of(path) for path in paths if path != PLAY}
    before_play = (f"07{letter}" for letter in ("", *ascii_lowercase))
    free = next((start for start in before_play if start[1:] not in marks), None)
    return f"{free or next(f'{n:02}' for n in count(8) if str(n) not in marks)}-"


def _starter(path: str, title: str, order: list[str]) -> bytes:
    notebook = nbformat.read(STARTER, as_version=4)
    first, *_, last = notebook.cells
    first.source = first.source.replace("My lesson", title)
    if mark_of(path):
        last.source = Navigation(path, [last.source], order).followed(last.source)
    else:
        last.source = last.source.rpartition("\n\n")[0] + f"\n\n[Start](../{START})"
    return f"{nbformat.writes(notebook)}\n".encode()
