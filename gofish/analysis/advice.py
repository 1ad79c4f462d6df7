"""What the coach says during a game."""

from typing import NamedTuple

from gofish.analysis.evidence import Fact, holdings, last_lacked, sentence, why_catch, why_miss
from gofish.analysis.odds.chances import Odds, check_view, odds
from gofish.analysis.odds.clues import takes_all
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.i18n import N_, say
from gofish.i18n.nouns import a_book, listed, plural, some, wanted, who
from gofish.players.expert import best_asks
from gofish.players.memory import Memory

MOST_FACTS = 5
# Keeping quiet was measured to win more only where it gives up this much chance.
# benchmarks/coach.py does that.
QUIET_GAP = 0.2


class Advice(NamedTuple):
    """An ask, a true reason for it, and what else you could know."""

    ask: Ask
    reason: str
    facts: list[str]


def advise(view: View, chances: Odds | None = None) -> Advice:
    """Advice for the seat on turn, from its own view alone. Pass its odds if you have them.

    It is the likeliest catch. Among those that are level, it is the expert's choice.
    """
    check_view(view, "advise")
    if not view.legal_asks():
        raise ValueError("The game is over." if view.is_over else "It is not your turn yet.")
    memory, chances = Memory(view), chances or odds(view)
    experts = best_asks(view)
    ask = max(
        chances,
        key=lambda one: (
            chances[one] == 1,
            round(chances[one], 2),
            chances[one] > 0,
            one in experts,
        ),
    )
    reason, cited = _sure_catch(ask, memory) if chances[ask] == 1 else _guess(ask, memory, chances)
    return Advice(ask, reason, _facts(memory, cited))


def makes_book(catch: Ask, memory: Memory) -> bool:
    """Whether a catch is sure to complete a book."""
    view = memory.view
    if takes_all(view) and not catch.suit:
        return True
    return len(view.hand.of(catch.rank)) + max(1, memory.sure_cards(catch)) >= view.book_size


def _sure_catch(ask: Ask, memory: Memory) -> tuple[str, Fact | None]:
    """Why an ask must catch, and the fact that this cites."""
    if fact := why_catch(memory, ask):
        why = sentence(fact, memory)
    elif takes_all(memory.view):
        why = say(
            "The stock is empty, so {player} has every card that you can't see.",
            player=who(ask.player),
        )
    elif ask.suit:
        why = say(
            "Count where the other cards can be, and {player} must have {card}.",
            player=who(ask.player),
            card=wanted(ask.rank, ask.suit),
        )
    else:
        why = say(
            "Count where the other cards can be, and {player} must have at least {card}.",
            player=who(ask.player),
            card=some(1, ask.rank),
        )
    book = say("That catch makes a {book}!", book=a_book(memory.view.book_size))
    return f"{why} {book}" if makes_book(ask, memory) else why, fact


def _guess(ask: Ask, memory: Memory, chances: Odds) -> tuple[str, Fact | None]:
    """Why to make an ask that may miss, when no other is likelier, and the fact that this cites."""
    held, lack = len(memory.view.hand.of(ask.rank)), last_lacked(memory, ask)
    yours, size = some(held, ask.rank), memory.view.book_size
    secret = _no_secret(ask) if memory.given_away(ask.rank) else ""
    if len(chances) == 1:
        return say("It is the only ask that you can make."), None
    if not any(chances.values()):
        anyway = say("You have to ask for something, and you hold {cards}.", cards=yours)
        return f"{say('Every ask will miss this time.')} {secret or anyway}", None
    if secret:
        return f"{secret} {sentence(lack, memory)}".strip(), lack
    if held == size - 1:
        return say(
            "You hold {cards}, so one more makes a {book}.", cards=yours, book=a_book(size)
        ), None
    return f"{say('No other ask is more likely to catch.')} {sentence(lack, memory)}".strip(), lack


def experts_idea(view: View, likeliest: Ask, chances: Odds) -> str:
    """An expert's quieter ask and the reason for it, or nothing where that would not matter."""
    is_measured = len(view.players) == 2 and view.book_size == 4 and not likeliest.suit
    if not is_measured:
        return ""
    quiet = max(best_asks(view), key=chances.__getitem__)
    matters = chances[quiet] + QUIET_GAP <= chances[likeliest] < 1
    if not (matters and is_quieter(quiet, likeliest, Memory(view))):
        return ""
    return say(
        "An expert might ask for {ranks} again. That is less likely to catch, "
        "but it keeps your {secret} a secret.",
        ranks=plural(quiet.rank),
        secret=plural(likeliest.rank),
    )


def _no_secret(ask: Ask) -> str:
    return say("You have asked for {ranks} before, so they are no secret.", ranks=plural(ask.rank))


def _facts(memory: Memory, cited: Fact | None) -> list[str]:
    """What is sure, then what you have given away, then the newest doubts."""
    view = memory.view
    asks = view.legal_asks()
    sure = [why_catch(memory, ask) for ask in asks if ask.suit]
    sure += [*holdings(memory), *(why_miss(memory, ask) for ask in asks)]
    facts = [sentence(fact, memory) for fact in dict.fromkeys(sure) if fact not in (None, cited)]
    del facts[MOST_FACTS - 1 :]
    if told := [plural(rank) for rank in view.hand.ranks if memory.given_away(rank)]:
        others = [name for name in view.players if name != view.player]
        shown = N_("You asked for {ranks}, so {player} can tell that you hold them.")
        if len(others) > 1:
            shown = N_("You asked for {ranks}, so everyone can tell that you hold them.")
        facts.append(say(shown, ranks=listed(told), player=who(others[0])))
    lacks = [last_lacked(memory, ask) for ask in asks]
    doubts = [lack for lack in lacks if lack and lack.draws and lack != cited]
    facts += [sentence(lack, memory) for lack in sorted(doubts, key=lambda lack: lack.draws)]
    return facts[:MOST_FACTS] or [
        say("Every ask is a clue: a player must hold the rank they ask for.")
    ]


def is_quieter(ask: Ask, other: Ask, memory: Memory) -> bool:
    """Whether the other would tell what you hold, and this one would not."""
    return memory.given_away(ask.rank) and not memory.given_away(other.rank)
