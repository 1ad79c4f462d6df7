"""Codes that people read off a screen and type: a table's, and a class's."""

import secrets

# No vowels, so no code spells a word, and nothing that looks like something else on a projector.
LETTERS = "cdfhjkmnprtvwx34679"


def new_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    """A code, whatever its capitals, spaces and punctuation."""
    return "".join(filter(str.isalnum, typed)).lower()
