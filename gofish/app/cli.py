"""The `gofish` command. Each subcommand is a module that loads only when it is chosen."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from gofish.app.options import Refusal

# Each module has `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "app": ("serve", "open the course in a browser (the default)"),
    "lab": ("lab", "open your own copy of the notebooks in JupyterLab"),
    "check": ("check", "test this computer the day before a class"),
    "print": ("paper", "make the paper version of the lesson"),
    "tournament": ("race", "race computer players against each other"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "app")

    parser = argparse.ArgumentParser(prog="gofish", description="Learn Go Fish, rule by rule.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"gofish {name}: {summary}.")
        if name == words[0]:
            module = import_module(f"gofish.app.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)

    args = parser.parse_args(words)
    try:
        return int(args.run(args))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
