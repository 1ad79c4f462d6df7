"""Which language is being spoken, and its catalogue. docs/translating.md says how to add one."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
FOLDER = Path(__file__).with_name("languages")

Given = ParamSpec("Given")
Made = TypeVar("Made")

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    """The code of the language being spoken, such as "es"."""
    return _language.get()


def languages() -> list[str]:
    """English, and then each language that has a catalogue."""
    return [ENGLISH, *sorted(catalogue_files().keys() - {ENGLISH})]


def catalogue_files() -> dict[str, Path]:
    """Ours, and any in the folder that `GOFISH_LANGUAGES` names, by their languages' codes."""
    folders = map(Path, filter(None, [FOLDER, os.environ.get("GOFISH_LANGUAGES")]))
    return {file.stem: file for folder in folders for file in folder.glob("*.mo")}


def best_language(*wishes: str | None) -> str | None:
    """The first that we have. Each wish is a code, or a list as in a browser's Accept-Language."""
    known = {code.lower().replace("_", "-"): code for code in languages()}
    for tag in (tag for wish in wishes for tag in _by_weight(wish or "")):
        if code := known.get(tag) or known.get(tag.partition("-")[0]):
            return code
    return None


def _by_weight(wish: str) -> list[str]:
    found = re.findall(
        r"([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", wish[:500].lower().replace("_", "-")
    )
    weighed = [(tag, float(weight or 1)) for tag, weight in found]
    return [tag for tag, weight in sorted(weighed, key=lambda one: -one[1]) if weight]


def speak(code: str) -> None:
    """Use one of the `languages` from now on, in this context."""
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use one of the `languages` for a while."""
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def cache_by_language(size: int) -> Callable[[Callable[Given, Made]], Callable[Given, Made]]:
    """`lru_cache`, for a function whose result depends on the language being spoken."""

    def decorate(make: Callable[Given, Made]) -> Callable[Given, Made]:
        cached = lru_cache(size, typed=True)(lambda _code, *args, **named: make(*args, **named))
        return wraps(make)(lambda *args, **named: cached(_language.get(), *args, **named))

    return decorate


@cache
def catalogue(code: str) -> "NullTranslations":
    """A language's messages. English never needs this, so it never loads gettext."""
    from gettext import GNUTranslations

    with catalogue_files()[code].open("rb") as file:
        return GNUTranslations(file)


def translation(english: str, context: str = "") -> str | None:
    """A message in the language being spoken, if the catalogue has it."""
    if (code := language()) == ENGLISH or not english:
        return english
    key = f"{context}\x04{english}" if context else english
    found = catalogue(code).gettext(key)
    return None if found is key else found
