"""`gofish print`: the lesson on paper, for the day that the network fails."""

import argparse
from pathlib import Path

from gofish.app.options import Refusal
from gofish.engine.dealing import read_deal_number
from gofish.lessons.sheets import guide_page, sheets

MOST_SETS = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Where the sheets go, and which ones."""
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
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


def run(args: argparse.Namespace) -> int:
    """Write the pages. A file that holds something else is never overwritten."""
    try:
        first = read_deal_number(args.seed)
    except ValueError:
        raise Refusal("--seed must be a whole number, like 42.") from None
    if not 1 <= args.sets <= MOST_SETS:
        raise Refusal(f"--sets must be from 1 to {MOST_SETS}, not {args.sets}.")
    pages = {args.folder / "guide.html": guide_page()}
    for seed in range(first, first + args.sets):
        pages |= {args.folder / f"{name}-{seed}.html": page for name, page in sheets(seed).items()}
    try:
        for path, page in pages.items():
            if path.exists() and path.read_bytes() != page.encode():
                raise Refusal(f"{path} is there already, and is different. Name another folder.")
        args.folder.mkdir(parents=True, exist_ok=True)
        for path, page in pages.items():
            path.write_bytes(page.encode())
    except OSError as error:
        raise Refusal(f"Can't write to {args.folder}: {error.strerror}.") from None
    print(f"The sheets are in {args.folder.resolve()}:", *(path.name for path in pages), sep="\n  ")
    print("Open each in a browser, and print it. Keep the keys for yourself.")
    return 0
