"""`gofish tournament`: race built-in players and `.py` files in a terminal."""

import argparse
import io
import sys
import warnings
from pathlib import Path

from gofish.app.entries import find_entries
from gofish.app.watchdog import Race, run_race
from gofish.engine.cards import listed
from gofish.engine.rules import read_rules
from gofish.players.contest import usual_seats
from gofish.players.faults import printable
from gofish.players.results import Results
from gofish.players.tournament import check_settings, progress_bar, show_progress

_CHARTS = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add = parser.add_argument
    add("players", nargs="+", metavar="PLAYER", help="a built-in name, a .py file or a folder")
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
    add("--seconds", type=float, default=3, metavar="S", help="the longest one ask may take (3)")
    add("--chart", type=Path, metavar="FILE", help="also save the chart, as .png, .svg or .pdf")
    parser.epilog = "Each .py file is run as a program, so race only files that you trust."


def run(args: argparse.Namespace) -> int:
    """Race them, and print the results."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # some Windows consoles have no ♠
    try:
        race = _read_race(args)
    except (ValueError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    with progress_bar(race.games) as bar:
        results = run_race(race, lambda so_far: show_progress(bar, so_far))
    print(results)
    if args.chart and results.games and not _save_chart(results, args.chart):
        return 1
    return 130 if results.interrupted else 0 if results.games else 1


def _read_race(args: argparse.Namespace) -> Race:
    entries, passed_over = find_entries(args.players)
    if len(entries) < 2:
        raise ValueError("A tournament needs two players or more. Add one, like memory.")
    if not args.seconds > 0:
        raise ValueError("--seconds must be more than 0.")
    if args.chart and args.chart.suffix.lower() not in _CHARTS:
        raise ValueError(f"The chart's file name must end in {listed(_CHARTS, 'or')}.")
    seats = min(args.seats or usual_seats(len(entries)), len(entries))
    rules = read_rules(args.rules)
    games, seed = check_settings(args.games, rules, args.seed, seats)
    for path in passed_over:
        print(f"{printable(str(path))} is not a .py file, so it is not in the race.")
    return Race(entries, games, rules, seed, seats, args.seconds)


def _save_chart(results: Results, path: Path) -> bool:
    from gofish.render.charts import win_chart

    try:
        with warnings.catch_warnings(action="ignore"):
            chart = win_chart(results.standings, results._leads(), 1 / results._tally.seats)
            chart.savefig(path, dpi=200)
    except OSError as error:
        print(f"The chart could not be saved: {error}", file=sys.stderr)
        return False
    return True
