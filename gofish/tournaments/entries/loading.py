"""Reading the player in a `.py` file or a notebook."""

import inspect
import json
import re
import sys
from pathlib import Path
from types import ModuleType

from gofish.cells import run_cell, unreadable_line
from gofish.i18n.nouns import listed
from gofish.i18n.text import printable
from gofish.players.faults import PlayerError, describe, quote_line, raising_line
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player
from gofish.tournaments.dependencies import player_source


def source_of(file: Path, text: str) -> str:
    """The code to run: all of a `.py` file, or a notebook's player and what that needs."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # code pasted from a web page or an email
    return _player_in_notebook(text) if file.suffix.lower() == ".ipynb" else text


def load_player(entry: Path, text: str) -> Strategy:
    """Run a file's text, and return its `my_player` or else its only function of `(view, rng)`."""
    file, title = str(entry.resolve()), printable(entry.name)
    module = ModuleType("__entry__")
    module.__file__, sys.modules[module.__name__] = file, module
    try:
        run_cell(source_of(entry, text), file, vars(module))
    except BaseException as error:
        if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
            line = printable(unreadable_line(error) or "")
            why, where = printable(error.msg), [f"Line {error.lineno} of {title}:", f"    {line}"]
        else:
            why, where = describe(error), quote_line(raising_line(error))
        raise PlayerError("\n".join([f"{title} could not be run: {why}", *where])) from None
    try:
        return read_player(_find_player(vars(module), title))
    except ValueError as error:
        raise PlayerError(str(error)) from None


def _player_in_notebook(text: str) -> str:
    """The player and what it needs, so that none of the notebook's races is run."""
    try:
        cells = [
            cell["source"] for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"
        ]
        # A line such as `%time …` is for Jupyter, and is not Python.
        code = [re.sub(r"(?m)^[%!].*", "", "".join(source)) for source in cells]
    except (ValueError, LookupError, TypeError):
        raise ValueError("it can't be read as a notebook.") from None
    return player_source({f"cell {number}": source for number, source in enumerate(code, 1)})


def _find_player(names: dict[str, object], title: str) -> object:
    if "my_player" in names:
        return names["my_player"]
    functions = {
        function: list(inspect.signature(function).parameters)
        for function in names.values()
        if inspect.isfunction(function) and function.__module__ == names["__name__"]
    }
    players = [function for function, takes in functions.items() if takes[:2] == ["view", "rng"]]
    if len(players) == 1 or len(functions) == 1:
        return (players or list(functions))[0]
    if players:
        raise ValueError(
            f"{title} has more than one player: {listed(map(player_name, players))}. "
            "Name the one to race my_player."
        )
    raise ValueError(f"{title} has no player in it. Start one with: def my_player(view, rng):")
