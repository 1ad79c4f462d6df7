"""Cards and players as parts of a sentence, for the table and the coach alike."""

from gofish.engine.cards import RANK_NAMES, Card, card_name, plural

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


def number(count: int) -> str:
    """Small numbers are words."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, thing: str) -> str:
    """As in "1 book" and "7 cards"."""
    return f"{count} {thing}{'' if count == 1 else 's'}"


def some(count: int, rank: str) -> str:
    """As in "no sevens", "one seven" and "two sevens"."""
    return f"{number(count)} {RANK_NAMES[rank] if count == 1 else plural(rank)}"


def one(rank: str) -> str:
    """As in "a seven" and "an ace"."""
    return f"{'an' if rank in ('A', '8') else 'a'} {RANK_NAMES[rank]}"


def wanted(rank: str, suit: str | None = None) -> str:
    """What an ask names: "sevens", or "the seven of hearts"."""
    return f"the {card_name(Card(rank, suit))}" if suit else plural(rank)


def who(name: str | None, first: bool = False) -> str:
    """Another player, in the middle of a sentence or as its `first` words."""
    ours = {"Computer": "computer", "You": "player called You"}.get(name or "")
    return f"{'The' if first else 'the'} {ours}" if ours else name or ""
