"""Cards, players and counts as the fields of a sentence, in the language being spoken."""

import unicodedata
from collections.abc import Iterable

from gofish.i18n.grammar import Noun, figure, noun
from gofish.i18n.language import cache_by_language, language, speaking
from gofish.i18n.sentences import N_, look_up, look_up_count, pieces, say

RANK_NAMES = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
    "8": "eight", "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_THINGS = ("card", "hidden card", "book", "pair", "point")


def _forms(name: str) -> str:
    many = name + ("es" if name.endswith("x") else "s")
    return f"one = {name}\nmany = {many}\na = {'an' if name[0] in 'ae' else 'a'} {name}"


# Each noun is one message, with a line for each form. A language adds the forms that it needs.
NOUNS = {
    **{name: _forms(name) for name in (*RANK_NAMES.values(), *_THINGS)},
    **{name: f"one = {name}" for name in SUIT_NAMES.values()},
    "Computer": "one = the computer\nname = Computer",
    "You": "one = the player called You\nname = You",
}
_NUMBERS = N_("no, one, two, three, four, five, six, seven, eight, nine, ten")

# Every scene of a game needs the same few phrases.
_cached = cache_by_language(4096)


class OwnName(str):
    """A rank that is somebody's own word. It is only ever quoted, and never made a plural."""

    def face(self, suit: str | None = None) -> str:
        """What one of its cards shows or, with no suit, what to call them all."""
        raise NotImplementedError


def in_quotes(face: str) -> str:
    """A face in a sentence. The voice knows one by these marks, and reads it in its language."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in face):
        face = f"\N{FIRST STRONG ISOLATE}{face}\N{POP DIRECTIONAL ISOLATE}"
    return f"“{face}”"


def _like(rank: OwnName, form: str) -> Noun:
    cards = noun(NOUNS["card"], form)
    return _phrase(look_up("{cards} like {face}"), cards, cards=cards, face=in_quotes(rank.face()))


def _rank(rank: str, form: str) -> Noun:
    return _like(rank, form) if isinstance(rank, OwnName) else noun(NOUNS[RANK_NAMES[rank]], form)


def _phrase(message: str, like: str, **fields: object) -> Noun:
    """Nouns put together. The whole agrees `like` one of them, and hands its form on to them."""
    code = language()

    def form(name: str) -> str:
        with speaking(code):
            return "".join(pieces(message, fields, name))

    return Noun(form, getattr(like, "agrees", 1))


def rank_name(rank: str) -> Noun:
    """`"7"` is "seven"."""
    return _rank(rank, "one")


def plural(rank: str) -> Noun:
    """`"7"` is "sevens"."""
    return _rank(rank, "many")


def one(rank: str) -> Noun:
    """As in "a seven" and "an ace"."""
    return _rank(rank, "a")


def suit_name(suit: str) -> Noun:
    """`"S"` is "spades"."""
    return noun(NOUNS[SUIT_NAMES[suit]])


def card_name(card: tuple[str, str]) -> Noun:
    """`7♠` is "seven of spades"."""
    return _card(N_("{rank} of {suit}"), N_("card {face}"), *card)


def the_card(card: tuple[str, str]) -> Noun:
    """`7♠` is "the seven of spades"."""
    return _card(N_("the {rank} of {suit}"), N_("the card {face}"), *card)


def _card(ours: str, own: str, rank: str, suit: str) -> Noun:
    if isinstance(rank, OwnName):
        return _phrase(look_up(own), thing("card"), face=in_quotes(rank.face(suit)))
    return _playing_card(ours, rank, suit)


@_cached
def _playing_card(message: str, rank: str, suit: str) -> Noun:
    return _phrase(look_up(message), rank_name(rank), rank=rank_name(rank), suit=suit_name(suit))


def wanted(rank: str, suit: str | None = None) -> Noun:
    """What an ask names: "sevens", or "the seven of hearts"."""
    return the_card((rank, suit)) if suit else plural(rank)


def number(count: int) -> Noun:
    """Small numbers are words. They can't agree with a noun, so "one" is best left to `some`."""
    words = say(_NUMBERS).split(", ")
    word = words[count] if count < len(words) else figure(count)
    return Noun(lambda _: word)


def some(count: int, rank: str) -> Noun:
    """As in "one seven" and "two sevens". "You have no sevens" needs a sentence of its own."""
    return (_some if isinstance(rank, OwnName) else _some_of_ours)(count, rank)


def _some(count: int, rank: str) -> Noun:
    single, many = rank_name(rank), plural(rank)
    if count == 0:
        return _phrase(look_up("no {ranks}"), single, rank=single, ranks=many)
    message = look_up_count("one {rank}", "{number} {ranks}", count)
    like = single if count == 1 else many
    return _phrase(message, like, number=number(count), rank=single, ranks=many)


_some_of_ours = _cached(_some)


def thing(name: str, count: int = 1) -> Noun:
    """A "card", "hidden card", "book", "pair" or "point", or several."""
    return noun(NOUNS.get(name) or _forms(name), "one" if count == 1 else "many")


@_cached
def counted(count: int, name: str) -> Noun:
    """So many of a `thing`, as in "1 book" and "7 cards"."""
    message = look_up_count("{count} {thing}", "{count} {things}", count)
    single, many = thing(name), thing(name, 2)
    return _phrase(message, thing(name, count), count=count, thing=single, things=many)


def book_name(size: int) -> str:
    """Which `thing` a book is: one of two cards is a pair."""
    return "pair" if size == 2 else "book"


def a_book(size: int, count: int = 1) -> Noun:
    """The word for a book of this size, or for several."""
    return thing(book_name(size), count)


def listed(words: Iterable[str], last: str = "and") -> Noun:
    """Words joined as in "twos, fives and sevens", or with "or" as the `last` link."""
    *most, final = list(words) or [""]
    whole = most.pop(0) if most else None
    if whole is None:
        return final if isinstance(final, Noun) else _phrase("{only}", final, only=final)
    for word in most:
        whole = _phrase(look_up("{others}, {next}"), whole, others=whole, next=word)
    link = look_up("{others} or {last}") if last == "or" else look_up("{others} and {last}")
    return _phrase(link, whole, others=whole, last=final)


def who(name: str | None) -> str:
    """Another player in a sentence. A name stays as it was typed."""
    return noun(NOUNS[name]) if name in ("You", "Computer") else name or ""


def seat_name(name: str) -> str:
    """A player's name on its own, as on their seat."""
    return str(noun(NOUNS[name], "name")) if name in ("You", "Computer") else name
