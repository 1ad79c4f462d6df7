"""The words that a page's scripts need. web/language.js reads them."""

from gofish.i18n.language import ENGLISH, cache_by_language, catalogue, language, speaking
from gofish.i18n.nouns import (
    RANK_NAMES,
    SUIT_NAMES,
    card_name,
    counted,
    number,
    plural,
    rank_name,
    some,
    suit_name,
    the_card,
)

_CONTEXT = "script\x04"


@cache_by_language(16)
def script_words() -> dict[str, dict[str, str]] | None:
    """The `messages`, and `nouns` in every form that a script makes, by their English."""
    if (code := language()) == ENGLISH:
        return None
    every: dict[object, str] = vars(catalogue(code))["_catalog"]  # gettext has no way to list them
    messages = {
        key.removeprefix(_CONTEXT): text
        for key, text in every.items()
        if isinstance(key, str) and key.startswith(_CONTEXT)
    }
    with speaking(ENGLISH):
        english = _nouns()
    return {"messages": messages, "nouns": dict(zip(english, _nouns(), strict=True))}


def english_names() -> dict[str, object]:
    """What web/nouns.js makes its English from."""
    with speaking(ENGLISH):
        plurals = {rank: str(plural(rank)) for rank in RANK_NAMES}
        numbers = [str(number(count)) for count in range(len(SUIT_NAMES) + 1)]
    return {"ranks": RANK_NAMES, "plurals": plurals, "suits": SUIT_NAMES, "numbers": numbers}


def _nouns() -> list[str]:
    cards = [(rank, suit) for rank in RANK_NAMES for suit in SUIT_NAMES]
    return [
        *map(str, (form(rank) for rank in RANK_NAMES for form in (rank_name, plural))),
        *map(str, (form(card) for card in cards for form in (card_name, the_card))),
        *map(str, (some(count, rank) for rank in RANK_NAMES for count in range(1, 5))),
        *map(str, (counted(count, "card") for count in range(len(cards) + 1))),
        *map(str, map(suit_name, SUIT_NAMES)),
    ]
