"""Showing what somebody typed, safely, in a message."""

import re

UNPRINTABLE = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]")  # controls and surrogates


def printable(text: str, longest: int = 300) -> str:
    """One line that can't move a terminal's cursor or fill the screen, and hides nothing."""
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[: longest + 1])
    return line if len(line) <= longest else line[: longest - 1] + "…"


def quoted(typed: object) -> str:
    """What somebody typed, in quotes if it is text, and short enough for a message."""
    if isinstance(typed, int) and typed.bit_length() > 200:
        return "a huge number"
    return printable(f'"{typed}"' if isinstance(typed, str) else repr(typed), 42)
