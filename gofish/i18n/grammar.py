"""What a language's catalogue says of its grammar: nouns' forms, joined words, and numbers."""

import re
from collections.abc import Callable

from gofish.i18n.language import cache_by_language, translation

# These two are messages, which each language rewrites. Every line is `key = value`.
NUMBERS = "thousand = 1,000\nhalf = 0.5\nall = 100%"
JOINS = "first second = joined"


class Noun(str):
    """Our own words for something. A message may ask for another `form`, or agree with it.

    `agrees` numbers the language's genders, singular and then plural, from 1.
    """

    form: Callable[[str], str]
    agrees: int

    def __new__(cls, form: Callable[[str], str], agrees: int = 1) -> "Noun":
        noun = super().__new__(cls, form(""))
        noun.form, noun.agrees = form, agrees
        return noun

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


@cache_by_language(1024)
def entry(english: str, context: str) -> dict[str, str]:
    """The `key = value` lines of a message, in the language being spoken."""
    lines = (line.partition("=") for line in (translation(english, context) or english).split("\n"))
    return {key.strip(): value.strip() for key, equals, value in lines if equals}


@cache_by_language(1024)
def noun(english: str, usual: str = "one") -> Noun:
    """A noun in its `usual` form. Asked for the form "the", "many" gives "the many"."""
    forms = entry(english, "noun")
    agrees = forms.get("many agrees" if usual == "many" else "agrees", "1")
    plain = forms.get(usual) or forms["one"]
    return Noun(lambda form: forms.get(f"{form} {usual}") or forms.get(form) or plain, int(agrees))


def joined(before: str, after: str) -> tuple[str, str]:
    """Two neighbours, as the language runs them together: "a el" is "al", and "o ocho" "u ocho".

    Only a `Noun` ever loses a word, so that a name stays as it was typed.
    """
    last = re.search(r"(\w+) $", before)
    for words, result in entry(JOINS, "grammar").items() if last else ():
        first, _, second = words.partition(" ")
        if last is None or last[1].lower() != first or words == "first second":
            continue
        start = before[: last.start()] + (capital(result) if last[1].istitle() else result)
        if second.endswith("*") and after.lower().startswith(second[:-1]):
            return start + " ", after
        if isinstance(after, Noun) and f"{after} ".startswith(f"{second} "):
            return start, after[len(second) :]
    return before, after


def capital(words: str) -> str:
    """Our own words, ready to start a sentence. Never a name, which stays as it was typed."""
    return words[:1].upper() + words[1:]


def figure(value: float, spec: str = "") -> str:
    """A number as the language writes it. `spec` is Python's, such as "," or ".0%"."""
    marks = entry(NUMBERS, "grammar")
    swaps = {",": marks["thousand"][1:-3], ".": marks["half"][1:-1]}
    digits = format(value, spec).translate(str.maketrans(swaps))
    return marks["all"].replace("100", digits[:-1]) if digits.endswith("%") else digits
