"""The `gofish` command. Each subcommand is a module that loads only when it is chosen."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from gofish.errors import CommandError

# Each has a module of its name, with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "app": "open the course in a browser (the default)",
    "lab": "open your own copy of the notebooks in JupyterLab",
    "new": "start a lesson of your own",
    "check": "test this computer the day before a class",
    "print": "make the paper version of the lesson",
    "tournament": "race computer players against each other",
    "site": "build the course as a web site that needs no server",
    "outline": "",  # It is the app's own, and so is not listed.
}


def _skip_unused_grammar() -> None:
    """jsonschema builds an optional grammar of IRIs on import, which no Jupyter schema asks for.

    It would double the time that a command takes to start.
    """
    modules: dict[str, Any] = sys.modules
    modules.setdefault("rfc3987_syntax", None)  # None makes its import fail, as if it were absent.


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Its encoding may lack ♠, or a folder's letters.
    _skip_unused_grammar()
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "app")

    parser = argparse.ArgumentParser(prog="gofish", description="Learn Go Fish, rule by rule.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        listed: dict[str, Any] = {"help": summary} if summary else {}
        command = commands.add_parser(name, description=f"gofish {name}: {summary}.", **listed)
        if name == words[0]:
            module = import_module(f"gofish.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)

    args = parser.parse_args(words)
    try:
        status = int(args.run(args))
        sys.stdout.flush()
        return status
    except CommandError as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except BrokenPipeError:  # Its reader has gone, as in `gofish print | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
