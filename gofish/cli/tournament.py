"""`gofish tournament`: race built-in players and what a class has handed in."""

import argparse
import errno
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from gofish.cli.magics import as_python
from gofish.cli.options import user_path
from gofish.engine.notation import read_rules
from gofish.errors import CommandError
from gofish.files import write_whole
from gofish.i18n.nouns import listed
from gofish.i18n.text import printable
from gofish.players.faults import PlayerError
from gofish.render.charts.formats import SUFFIXES, can_draw_text, convert
from gofish.render.charts.results import FONT, win_chart
from gofish.spreadsheet import Cell, csv_bytes
from gofish.tournaments.contest import Contest
from gofish.tournaments.entries.finding import Entry, Finder
from gofish.tournaments.entries.isolated import IsolatedPlayers
from gofish.tournaments.entries.scratch import Scratch
from gofish.tournaments.entries.starting import Starter
from gofish.tournaments.results import Results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add = parser.add_argument
    add(
        "players",
        nargs="+",
        type=os.path.expanduser,
        metavar="PLAYER",
        help="a built-in name, a .py file, a notebook, a folder or a .zip",
    )
    add("--games", type=int, default=1000, metavar="N", help="games for each player (1000)")
    add("--rules", default="practice", help="practice, traditional, or like book_size=2,named_card")
    add("--seed", type=int, default=0, metavar="N", help="another number gives other deals (0)")
    add(
        "--seats",
        type=int,
        choices=range(2, 7),
        metavar="N",
        help="players at each table (all of them, or 2 if there are more than six)",
    )
    add("--seconds", type=float, default=3, metavar="S", help="processor time for one ask (3)")
    add(
        "--chart", type=user_path, metavar="FILE", help="also save the chart, as .png, .svg or .pdf"
    )
    add("--csv", type=user_path, metavar="FILE", help="also save a row for every entry")
    parser.epilog = (
        "Each file is run as a program. It is guarded against accidents and pranks, "
        "but that won't stop an expert."
    )


def run(args: argparse.Namespace) -> int:
    """Race them, and print the results."""
    try:
        with Scratch() as scratch:
            try:
                entries, contest = _read_race(args, Finder(scratch.folder))
            except (ValueError, OSError) as error:
                print(error, file=sys.stderr)
                return 2
            starter = Starter(entries, scratch, args.seed, args.seconds, as_python)
            contest.play(IsolatedPlayers(starter))
    except BrokenPipeError:
        raise
    except OSError as error:
        hint = "It needs a temporary folder with room in it, which the variable TMPDIR can name."
        if error.errno in (errno.EMFILE, errno.ENOMEM, errno.EAGAIN):
            hint = "Race fewer entries, or add --seats 2."
        raise CommandError(f"The race could not be run: {error.strerror}. {hint}") from None
    results = contest.results
    results.problems = dict(sorted(results.problems.items()))
    results.printed = dict(sorted(starter.printed.items()))
    results.notes = {
        name: "\n".join(starter.notes[name].values()) for name in sorted(starter.notes)
    }
    unsaved = [
        why for path, content in _files(args, results, entries) if (why := _save(path, content))
    ]
    print(results)
    if unsaved:
        raise CommandError("\n".join(unsaved))
    return 130 if results.interrupted else 0 if results.games else 1


def _read_race(args: argparse.Namespace, finder: Finder) -> tuple[dict[str, Entry], Contest]:
    entries = finder.entries(args.players)
    if len(entries) < 2:
        raise ValueError("A tournament needs two players or more. Add one, like memory.")
    if not args.seconds > 0:
        raise ValueError("--seconds must be more than 0.")
    if args.chart and args.chart.suffix.lower() not in SUFFIXES:
        raise ValueError(f"The chart's file name must end in {listed(SUFFIXES, 'or')}.")
    if args.chart and args.chart.suffix.lower() != ".svg" and not can_draw_text(FONT):
        raise ValueError("The chart needs a font. Install DejaVu Sans, or save the chart as .svg.")
    if args.csv and args.csv.suffix.lower() not in (".csv", ".txt"):
        raise ValueError(f"--csv writes text, so {args.csv} won't do. Try a name like results.csv.")
    for path in filter(None, (args.chart, args.csv)):
        _check_writable(path)
    contest = Contest(entries, args.games, read_rules(args.rules), args.seed, args.seats)
    for source in sorted(finder.passed_over):
        print(f"{printable(source)} is not a .py file or a notebook, so it is not in the race.")
    contest.leave_out({name: PlayerError(e.problem) for name, e in entries.items() if e.problem})
    return entries, contest


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise ValueError(f"{path} is a folder. Give a file's name.")
    try:
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
        if path.is_file():  # It may be read-only, or open in Excel.
            path.open("r+b").close()
    except OSError as error:
        raise ValueError(f"{path} can't be saved: {error.strerror}.") from None


def _files(
    args: argparse.Namespace, results: Results, entries: dict[str, Entry]
) -> Iterator[tuple[Path, bytes]]:
    if args.csv:
        yield args.csv, csv_bytes(_rows(results, entries))
    if args.chart and results.games:
        chart = win_chart(results.standings, results._leads(), 1 / results._tally.seats)
        yield args.chart, convert(chart, args.chart.suffix.lower())


def _rows(results: Results, entries: dict[str, Entry]) -> Iterator[Sequence[Cell]]:
    yield "player", "source", "games", "rate", "low", "high", "problem"
    raced = {name: shares for name, *shares in results.standings}
    for name, shares in raced.items():
        yield name, _line(entries[name].source), results.games, *(round(n, 4) for n in shares), None
    for name, entry in entries.items():
        if name not in raced:
            why = results.problems.get(name, results.verdict)
            yield name, _line(entry.source), 0, None, None, None, _line(" ".join(str(why).split()))


def _line(text: str) -> str:
    return printable(text, 10_000)


def _save(path: Path, content: bytes) -> str:
    """Why it could not be saved, if so."""
    try:
        write_whole(Path(os.path.realpath(path)), content, overwrite=True)
    except OSError as error:
        return f"{path} could not be saved: {error.strerror}."
    return ""
