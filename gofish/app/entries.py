"""Finding a class's entries, and reading the player in each `.py` file."""

import codecs
import glob
import inspect
import linecache
import sys
import tokenize
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from types import ModuleType

from gofish.engine.cards import listed, quoted
from gofish.players.faults import PlayerError, describe, printable, quote_line, raising_line
from gofish.players.simple import Strategy
from gofish.players.strategies import STRATEGIES
from gofish.players.tournament import distinct
from gofish.players.turns import player_name, read_player

Entry = Path | str  # a file, or a built-in player's name

_BUILT_IN = {name.casefold() for name in STRATEGIES}


def find_entries(words: Iterable[str]) -> tuple[dict[str, Entry], list[Path]]:
    """The entries that some names, files and folders stand for, and the files passed over."""
    entries: list[Entry] = []
    passed_over = []
    for word in words:
        if word.strip().casefold() in _BUILT_IN:
            entries.append(player_name(word))
            continue
        # A Windows shell leaves *.py for the program to expand.
        paths = [Path(word)] if word and Path(word).exists() else map(Path, sorted(glob.glob(word)))
        found = len(entries)
        for path in paths:
            for file in sorted(path.iterdir()) if path.is_dir() else [path]:
                if file != path and file.name.startswith((".", "__")):
                    continue
                if file.suffix.lower() == ".py" and file.is_file():
                    entries.append(file)
                else:
                    passed_over.append(file)
        if len(entries) == found:
            raise ValueError(
                f"{quoted(word)} is not a .py file, a folder with .py files in it, or a built-in "
                f"player ({listed(STRATEGIES, 'or')})."
            )
    stems = Counter(entry.stem for entry in set(entries) if isinstance(entry, Path))
    names = distinct(_name(entry, stems) for entry in entries)
    return dict(zip(names, entries, strict=True)), passed_over


def _name(entry: Entry, stems: Counter[str]) -> str:
    if isinstance(entry, str):
        return entry
    return f"{entry.resolve().parent.name}/{entry.stem}" if stems[entry.stem] > 1 else entry.stem


def load_player(entry: Entry) -> Strategy:
    """Run a file, and return its `my_player` or else its only function of `(view, rng)`."""
    if isinstance(entry, str):
        return read_player(entry)
    file, title = str(entry.resolve()), printable(entry.name)
    module = ModuleType(f"entry_{len(sys.modules)}")
    module.__file__, sys.modules[module.__name__] = file, module
    sys.path.append(str(entry.resolve().parent))  # last, so that a pupil's random.py hides nothing
    try:
        source = _decode(entry.read_bytes())
        linecache.cache[file] = len(source), None, [f"{s}\n" for s in source.split("\n")], file
        exec(compile(source, file, "exec"), vars(module))
    except BaseException as error:
        if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
            line = printable(linecache.getline(file, error.lineno).strip())
            why, where = printable(error.msg), [f"Line {error.lineno} of {title}:", f"    {line}"]
        else:
            why, where = describe(error), quote_line(raising_line(error))
        raise PlayerError("\n".join([f"{title} could not be run: {why}", *where])) from None
    try:
        return read_player(_find_player(vars(module), title))
    except ValueError as error:
        raise PlayerError(str(error)) from None


def _decode(data: bytes) -> str:
    """Python's own reading of a file, or else whatever Notepad or PowerShell meant."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode(tokenize.detect_encoding(BytesIO(data).readline)[0])
        except (SyntaxError, UnicodeError):
            text = data.decode("cp1252", errors="replace")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # code pasted from a web page or an email
    return text.replace("\r\n", "\n").replace("\r", "\n")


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
