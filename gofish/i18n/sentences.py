"""Whole sentences with named fields, in the language being spoken.

tools/translate.py finds the English that is written inside `say`, `say_count` and `N_`.

    {ranks}          the field as it was given; a number is written the language's way
    {Ranks}          with a capital, if it is one of our nouns
    {chance:.0%}     a number, in one of Python's formats
    {ranks:the}      another of the noun's forms
    {ranks:los|las}  the word that agrees with the noun
"""

from collections.abc import Mapping
from functools import lru_cache
from string import Formatter

from gofish.i18n.grammar import Noun, capital, figure, joined
from gofish.i18n.language import ENGLISH, catalogue, language, speaking, translation

UNTRANSLATED = "\u2063"  # unseen, at the start of English that stands in for a translation


def say(english: str, /, **fields: object) -> str:
    """A message. `context` tells apart two that are the same in English."""
    message = look_up(english, str(fields.pop("context", "")))
    return _filled(message, english, fields) if fields else message


def say_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """A message that changes with its field `count`."""
    english = one if count == 1 else many
    return _filled(look_up_count(one, many, count), english, {"count": count, **fields})


def _filled(message: str, english: str, fields: Mapping[str, object]) -> str:
    try:
        return "".join(pieces(message, fields))
    except (KeyError, ValueError):  # A .po editor compiles a translation with a wrong field too.
        if message.endswith(english):
            raise
        return UNTRANSLATED + "".join(pieces(english, fields))


def language_name(code: str) -> str:
    """What a language calls itself."""
    with speaking(code):
        name = say("English", context="this language's own name")
    return code if name.startswith(UNTRANSLATED) else name


def N_(english: str) -> str:
    """Marks English that is kept in a table, to be given to `say` when it is needed."""
    return english


def as_written(text: str) -> str:
    """A notebook's words: ours are translated, and a teacher's own stay as they are."""
    return translation(text, "cell") or text


def look_up(english: str, context: str = "") -> str:
    """A message, with its fields still to fill."""
    return translation(english, context) or (english and UNTRANSLATED + english)


def look_up_count(one: str, many: str, count: int) -> str:
    """The same, for a message that changes with a count."""
    if (code := language()) == ENGLISH:
        return one if count == 1 else many
    found = catalogue(code).ngettext(one, many, count)
    return UNTRANSLATED + found if found is one or found is many else found


def pieces(message: str, fields: Mapping[str, object], form: str = "") -> list[str]:
    """A message's words and fields in turn. `form` is for any noun that names none of its own."""
    filled: list[str] = []
    has_joins = language() != ENGLISH
    for words, name, spec in _parsed(message):
        if name is None:
            filled.append(words)
            continue
        text = _field(fields[name.lower()], spec, form)
        if name[0].isupper() and isinstance(text, Noun):
            filled += words, capital(text)
        else:
            filled += joined(words, text) if has_joins else (words, text)
    return filled


@lru_cache(maxsize=4096)
def _parsed(message: str) -> list[tuple[str, str | None, str]]:
    return [(words, name, spec or "") for words, name, spec, _ in Formatter().parse(message)]


def _field(value: object, spec: str, form: str) -> str:
    if "|" in spec:
        words = spec.split("|")
        word = words[(getattr(value, "agrees", 1) - 1) % len(words)]
        return Noun(lambda _: word)
    if isinstance(value, Noun) and (spec or form):
        shaped = value.form(spec or form)
        return Noun(lambda _: shaped)
    if isinstance(value, int | float):
        return figure(value, spec)
    return value if isinstance(value, str) else str(value)
