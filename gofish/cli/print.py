"""`gofish print`: the lesson on paper, for the day that the network fails."""

import argparse
from dataclasses import replace
from pathlib import Path

from gofish.classroom import class_list
from gofish.cli.options import add_language, user_path
from gofish.engine.dealing import read_deal_number
from gofish.engine.deck_files import title_of
from gofish.engine.decks import Deck
from gofish.engine.notation import read_rules
from gofish.engine.rules import Rules
from gofish.errors import CommandError
from gofish.files import write_whole
from gofish.hosts.site.build.pages import outputs_of
from gofish.i18n.language import ENGLISH, speaking
from gofish.i18n.text import printable
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import Puzzle
from gofish.pages.notebooks import Page, course_folder, pages_in
from gofish.pages.plans import PLANS, plan_page
from gofish.paper import PaperSet, class_sheets, guide_page, lesson_sheets, sheets
from gofish.paper.pages import document
from gofish.paper.probability import odds_sheets
from gofish.render.cut_outs import cut_outs
from gofish.screens.lesson import Lesson

MOST_SETS = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Where the sheets go, and which ones."""
    parser.add_argument(
        "folder",
        nargs="?",
        type=user_path,
        default=Path("go-fish-sheets"),
        help="where to put them (default: %(default)s)",
    )
    parser.add_argument("--seed", default="1", help="the number of the first set (default: 1)")
    parser.add_argument(
        "--sets",
        type=int,
        default=2,
        help="how many different sets, so that neighbours differ (default: 2)",
    )
    add = parser.add_argument
    add("--rules", default="practice", help="practice, traditional, authors, or like book_size-2")
    add("--names", type=user_path, metavar="FILE", help="a class list, as .csv, .txt or .xlsx")
    add("--notebooks", type=user_path, metavar="FOLDER", help="also print your own lessons")
    add("--deck", metavar="FILE", help="also print a deck to cut out: a list, or a built-in's name")
    add("--backs", action="store_true", help="give its cards backs, to print on both sides")
    add_language(parser, "the sheets' language (default: en)")


def _pages(args: argparse.Namespace) -> dict[str, str]:
    try:
        first = read_deal_number(args.seed)
    except ValueError:
        raise CommandError("--seed must be a whole number, like 42.") from None
    if not 1 <= args.sets <= MOST_SETS:
        raise CommandError(f"--sets must be from 1 to {MOST_SETS}, not {args.sets}.")
    try:
        rules = read_rules(args.rules)
        rules.cards_each(3)
    except ValueError as error:
        raise CommandError(f"--rules: {error}") from None
    names = read_names(args.names) if args.names else []
    with_stock = replace(rules, hand_size=None) if rules.hand_size == "all" else rules
    sets = [PaperSet(number, with_stock) for number in range(first, first + args.sets)]
    pages = {"guide": guide_page(rules)}
    if args.deck:
        pages["cards"] = _cards(args.deck, rules, args.backs)
    for papers in sets:
        pages |= {f"{kind}-{papers.number}": page for kind, page in sheets(papers).items()}
    if names:
        pages |= {f"class-{kind}": page for kind, page in class_sheets(names, sets).items()}
    if args.notebooks:
        pages |= _own_lessons(args.notebooks, names)
    return pages | odds_sheets() | {name: plan_page(name) for name in PLANS}


def _cards(typed: str, rules: Rules, has_backs: bool) -> str:
    file = user_path(typed)
    try:
        deck = Deck.read(file) if file.suffix or file.is_file() else Deck.named(typed)
        seats = 3 if rules.hand_size == "all" else 2
        (rules := rules.cut_for(seats, deck)).cards_dealt(seats, deck)
    except OSError as error:
        raise CommandError(f"Can't read {file}: {error.strerror}.") from None
    except ValueError as error:
        raise CommandError(f"--deck: {error}") from None
    return document(title_of(deck), cut_outs(deck, rules, has_backs))


def _activities(page: Page) -> list[Prediction | Puzzle]:
    shown = [output for outputs in outputs_of(page).values() for output in outputs]
    made = [screen.activity for screen in shown if isinstance(screen, Lesson)]
    return [activity for activity in made if isinstance(activity, Prediction | Puzzle)]


def _own_lessons(folder: Path, names: list[str]) -> dict[str, str]:
    """A sheet and a key for each notebook that has a question or a puzzle of the teacher's."""
    ours, pages = pages_in(course_folder()), {}
    for path, page in pages_in(folder.resolve()).items():
        activities = _activities(page)
        shipped = {one.identity for one in _activities(ours[path])} if path in ours else set()
        if any(activity.identity not in shipped for activity in activities):
            name = path.removesuffix(".ipynb").replace("/", "-")
            both = lesson_sheets(page.title, activities, names)
            pages[f"lesson-{name}"], pages[f"lesson-{name}-key"] = both
    if not pages:
        raise CommandError(
            f"No notebook in {folder} has a question or a puzzle of your own. Try `gofish new`."
        )
    return pages


def read_names(file: Path) -> list[str]:
    """They are listed as they were read, for the teacher to check."""
    try:
        with file.open("rb") as opened:
            names, notes, _ = class_list.read_class_list(opened.read(class_list.MOST_BYTES + 1))
    except OSError as error:
        raise CommandError(f"Can't read {file}: {error.strerror}.") from None
    except ValueError as error:
        raise CommandError(f"Can't take names from {file}: {error}") from None
    print(f"There are {len(names)} pupils:", *(printable(name, 100) for name in names), sep="\n  ")
    for note in notes:
        print(note)
    return names


def run(args: argparse.Namespace) -> int:
    """Write the pages. A file that holds something else is never overwritten."""
    with speaking(args.lang or ENGLISH):
        pages = {args.folder / f"{name}.html": page for name, page in _pages(args).items()}
    try:
        for path, page in pages.items():
            if path.exists() and path.read_bytes() != page.encode():
                raise CommandError(
                    f"{path} is there already, and is different. Name another folder."
                )
        args.folder.mkdir(parents=True, exist_ok=True)
        for path, page in pages.items():
            write_whole(path, page.encode())
    except OSError as error:
        raise CommandError(f"Can't write to {args.folder}: {error.strerror}.") from None
    print(f"The sheets are in {args.folder.resolve()}:", *(path.name for path in pages), sep="\n  ")
    print("Open each in a browser, and print it. Keep the keys for yourself.")
    return 0
