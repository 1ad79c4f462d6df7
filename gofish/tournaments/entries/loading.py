"""Running an entry's cells, and finding the player that they make."""

import inspect
import sys
from pathlib import Path
from types import ModuleType

from gofish.cells import run_cell, unreadable_line
from gofish.i18n.nouns import listed
from gofish.i18n.text import printable
from gofish.players.faults import PlayerError, describe, quote_line, raising_line
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player
from gofish.tournaments.entries.inert import notebook_names
from gofish.tournaments.entries.source import Cell, is_notebook


class Loader:
    """A notebook is run as the main program, and a `.py` file as if it were imported."""

    def __init__(self, entry: Path) -> None:
        self._file, self._title = str(entry.resolve()), printable(entry.name)
        module = ModuleType("__main__" if is_notebook(entry) else "__entry__")
        module.__file__, sys.modules[module.__name__] = self._file, module
        self._names = vars(module)
        self._names.update(notebook_names(self._names))

    def run(self, cell: Cell) -> str:
        """What went wrong and where, if anything did."""
        file = f"<cell {cell.number}>" if cell.number else self._file
        try:
            run_cell(cell.code, file, self._names)
        except BaseException as error:
            if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
                where = f"Line {error.lineno}" + ("" if cell.number else f" of {self._title}")
                line = printable(unreadable_line(error) or "")
                return f"{printable(error.msg)}\n{where}:\n    {line}"
            return "\n".join([describe(error), *quote_line(raising_line(error))])
        return ""

    def player(self) -> Strategy:
        """Its `my_player`, or else its only function of `(view, rng)`."""
        try:
            return read_player(_find_player(self._names, self._title))
        except ValueError as error:
            raise PlayerError(str(error)) from None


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
