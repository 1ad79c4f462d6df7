"""Ranks, suits and cards, in the ways that people type them, in any of our languages."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from gofish.engine.cards import BY_CODE, DECK, RANKS, SUIT_SIGNS, Card
from gofish.i18n import N_, say
from gofish.i18n.language import ENGLISH, languages
from gofish.i18n.nouns import SUIT_NAMES
from gofish.i18n.spellings import Spellings, plain, spellings
from gofish.i18n.text import quoted

Found = TypeVar("Found")

# Letters mean the same in every language: "7C" is always the seven of clubs.
_RANK_SIGNS = {"t": "10"} | {
    sign: rank
    for rank in RANKS
    for sign in (rank.lower(), rank + "s" if rank.isdigit() else rank.lower())
}
_SUIT_SIGNS = {
    sign: suit
    for (suit, name), hollow in zip(SUIT_NAMES.items(), "♤♡♢♧", strict=True)
    for sign in (suit.lower(), name[:-1], SUIT_SIGNS[suit], hollow)
}
_LONGEST = 60  # letters, for one card


def _words(typed: object) -> tuple[str, ...]:
    """What was typed, without its punctuation."""
    if not isinstance(typed, str) and not (isinstance(typed, int) and abs(typed) < 100):
        return ()
    text = str(typed).strip()
    if len(text) == 1 and unicodedata.name(text, "").startswith("PLAYING CARD"):
        text = unicodedata.name(text).removeprefix("PLAYING CARD")
    text = re.sub(r"(?<=\w)['’]s\b", "", plain(text)) if len(text) <= _LONGEST else ""
    return tuple(re.sub(r"""["'“”’«»!?¡¿_:()]|\.(?!\d)|(?<=\S)-(?=\S)""", " ", text).split())


def _languages() -> Iterator[Spellings]:
    """Another language's catalogue is opened only if English will not do."""
    yield spellings(ENGLISH)
    yield from map(spellings, languages()[1:])


def _rank(word: str, known: Spellings) -> str | None:
    return _RANK_SIGNS.get(word) or known.ranks.get(word)


def _suit(word: str, known: Spellings) -> str | None:
    return _SUIT_SIGNS.get(word) or known.suits.get(word)


def _card(text: str, known: Spellings) -> Card | None:
    """A rank and a suit, either way round, with or without a space."""
    cuts = [text.split()] if " " in text else [[text[:n], text[n:]] for n in range(1, len(text))]
    for first, second in (cut for cut in cuts if len(cut) == 2):
        for rank, suit in ((first, second), (second, first)):
            is_a_word = text.isalpha() and len(text) > 2  # "sevens" is no seven of spades
            if not is_a_word and (one := _rank(rank, known)) and (other := _suit(suit, known)):
                return Card(one, other)
    return None


def _find(words: tuple[str, ...], read: Callable[[str, Spellings], Found | None]) -> Found | None:
    for known in _languages() if words else ():
        if words[-1] in known.small_words and len(words) > 1 and words[-1] not in _RANK_SIGNS:
            continue
        kept = [word for word in words if word not in known.small_words or word in _RANK_SIGNS]
        for start in range(1 + (len(kept) > 1 and kept[0] in known.small_words)):  # "a" or an ace?
            if found := read(" ".join(kept[start:]), known):
                return found
    return None


def find_rank(typed: object) -> str | None:
    """The rank that was typed, if it is one."""
    return typed if isinstance(typed, str) and typed in RANKS else _find(_words(typed), _rank)


def find_suit(typed: object) -> str | None:
    """The suit that was typed, if it is one."""
    return _find(_words(typed), _suit)


def find_card(typed: object) -> Card | None:
    """The card that was typed, if it is one."""
    if isinstance(typed, Card):
        return typed if typed in DECK else None
    return (isinstance(typed, str) and BY_CODE.get(typed)) or _find(_words(typed), _card)


def read_rank(typed: object) -> str:
    """`7`, `" 7 "`, `"7's"`, `"Sevens"` and `"sietes"` are all `"7"`."""
    if rank := find_rank(typed):
        return rank
    why = N_('{typed} is not a rank. Try A, 2 to 10, J, Q or K, or a word: "sevens".')
    if find_suit(typed):
        why = N_('{typed} is a suit, not a rank. Try A, 2 to 10, J, Q or K, or a word: "sevens".')
    raise ValueError(say(why, typed=quoted(typed)))


def read_suit(typed: object) -> str:
    """`"h"`, `"♥"` and `"Hearts"` are all `"H"`."""
    if suit := find_suit(typed):
        return suit
    why = N_("{typed} is not a suit. Try spades, hearts, diamonds or clubs.")
    raise ValueError(say(why, typed=quoted(typed)))


def read_card(typed: object) -> Card:
    """`"7s"`, `"♠7"` and `"the seven of spades"` are all the same card."""
    if card := find_card(typed):
        return card
    why = N_('{typed} is not a card. Give its rank and then its suit, like "7S" or "10♥".')
    raise ValueError(say(why, typed=quoted(typed)))


def _is_link(words: list[str]) -> bool:
    """Whether the first is one such as "and". An ace with no suit is not."""
    first = plain(words[0])
    is_small = any(first in known.small_words for known in _languages())
    return is_small and len(words) > 1 and first not in _RANK_SIGNS


def _pieces(
    typed: object, find: Callable[[object], object], lengths: Sequence[int]
) -> Iterator[object]:
    """Each run of one of these `lengths` that `find` can read, or else a word that it can't."""
    if not isinstance(typed, str):
        if isinstance(typed, Iterable) and not isinstance(typed, Card):
            yield from typed
        elif typed is not None:
            yield typed
        return
    text = re.sub(r"^no cards$|[][()]|(?<=\w[♠♥♦♣])(?=\w+[♠♥♦♣])", " ", typed.strip())
    for words in map(str.split, re.split(r"[,;/&+\n]", text)):
        while words:
            tries = (1,) if words[0] in BY_CODE else lengths
            run = next((run for n in tries if find(run := " ".join(words[:n]))), None)
            if run and run.startswith("A ") and find(run[2:]):  # an ace with no suit
                run = None
            if run or not _is_link(words):
                yield run or words[0]
            words = words[len(run.split()) if run else 1 :]


def read_cards(typed: object) -> list[Card]:
    """`"7S 10H"`, `"7♠, 10♥"` and `["7S", "10H"]` are all the same two cards."""
    return [read_card(piece) for piece in _pieces(typed, find_card, (4, 3, 2, 1))]


def read_ranks(typed: object) -> list[str]:
    """`"A 3"` and `["aces", 3]` are the same two ranks."""
    return [read_rank(piece) for piece in _pieces(typed, find_rank, (1, 2))]
