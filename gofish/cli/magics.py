"""Turning an entry's `!`, `%` and `?` lines into Python, as IPython does."""

import re

from gofish.tournaments.entries.source import is_python

# These only measure or quieten the code that follows them, which must still be run.
_WRAPPERS = re.compile(
    r"\A(\s*)%%(?:time|capture|prun)\b.*|^([ \t]*(?:\w[\w, ]*= *)?)%time +", re.MULTILINE
)


def as_python(code: str) -> str:
    """With the same line numbers. Code that is wrong is left for its run to explain."""
    if is_python(code):
        return code
    from IPython.core.inputtransformer2 import TransformerManager

    code = _WRAPPERS.sub(r"\1\2", code)
    blank_lines = code.removesuffix(code.lstrip()).count("\n")
    try:
        return "\n" * blank_lines + str(TransformerManager().transform_cell(code))  # type: ignore[no-untyped-call]
    except Exception:
        return code
