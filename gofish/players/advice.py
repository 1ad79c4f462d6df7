"""What the coach says during a game, and what the replay points out after it."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.engine.cards import listed, plural
from gofish.engine.phrases import some, wanted, who
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.certainty import certain_asks
from gofish.players.clues import Clues
from gofish.players.evidence import Evidence
from gofish.players.expert import best_asks
from gofish.players.odds import Odds, check_view, odds

MOST_FACTS = 5


class Advice(NamedTuple):
    """The expert's ask, a true reason for it, and what else you could know."""

    ask: Ask
    reason: str
    facts: list[str]


class Moment(NamedTuple):
    """One of your asks that mattered. `index` is its place among the asks given."""

    index: int  # type: ignore[assignment]  # hides tuple.index
    good: bool
    text: str


def advise(view: View, chances: Odds | None = None) -> Advice:
    """Advice for the seat on turn, from its own view alone. Pass its odds if you have them."""
    check_view(view, "advise")
    if not view.legal_asks():
        raise ValueError("The game is over." if view.is_over else "It is not your turn yet.")
    knows, chances = Evidence(view), chances or odds(view)
    ask = max(best_asks(view), key=lambda each: round(chances[each], 3))
    reason = _reason(ask, knows, chances)
    return Advice(ask, reason, _facts(knows, reason))


def _reason(ask: Ask, knows: Evidence, chances: dict[Ask, float]) -> str:
    view, ranks = knows.view, plural(ask.rank)
    held = len(view.hand.of(ask.rank))
    if chances[ask] == 1:
        book = " That catch makes a book!" if _makes_book(ask, knows) else ""
        return (knows.why_catch(ask) or _by_counting(ask, view)) + book
    if len(chances) == 1:
        return "It is the only ask that you can make."
    if chances[ask] == 0:
        start = "This ask will miss" if any(chances.values()) else "Every ask will miss this time"
        if knows.given_away(ask.rank):
            return f"{start}. But you have asked for {ranks} before, so they are no secret."
        return f"{start}. You have to ask for something, and you hold {some(held, ask.rank)}."

    top = max(chances, key=chances.__getitem__)
    if knows.given_away(ask.rank):
        secret = f"You have asked for {ranks} before, so they are no secret."
        if chances[top] > chances[ask] + 0.05 and not knows.given_away(top.rank):
            tempting = f"Asking for {plural(top.rank)} is more likely to catch"
            return f"{secret} {tempting}, but it would show that you hold them."
        return f"{secret} {knows.last_lacked(ask)}".strip()
    if held == view.rules.book_size - 1:
        return f"You hold {some(held, ask.rank)}, so one more makes a book."
    if chances[ask] >= chances[top] - 1e-3:
        return f"No other ask is more likely to catch. {knows.last_lacked(ask)}".strip()
    if held == 1:
        return (
            f"Asking tells everyone what you hold. With just {some(1, ask.rank)}, you risk little."
        )
    return f"You hold {some(held, ask.rank)}, so a catch would give you at least three."


def _makes_book(ask: Ask, knows: Evidence) -> bool:
    view = knows.view
    if _takes_all(view) and not ask.suit:
        return True
    return len(view.hand.of(ask.rank)) + max(1, knows.at_least(ask)) >= view.rules.book_size


def _by_counting(ask: Ask, view: View) -> str:
    if _takes_all(view):
        return f"The stock is empty, so {who(ask.player)} has every card that you can't see."
    what = wanted(ask.rank, ask.suit) if ask.suit else f"at least {some(1, ask.rank)}"
    return f"Count where the other cards can be, and {who(ask.player)} must have {what}."


def _facts(knows: Evidence, reason: str) -> list[str]:
    view = knows.view
    asks = view.legal_asks()
    facts = [knows.why_catch(ask) for ask in asks if ask.suit] + knows.holdings()
    facts += [knows.why_miss(ask) for ask in asks]
    facts = [fact for fact in dict.fromkeys(facts) if fact and fact not in reason]
    del facts[MOST_FACTS - 1 :]
    if told := [plural(rank) for rank in view.hand.ranks if knows.given_away(rank)]:
        everyone = who(knows.others[0]) if len(knows.others) == 1 else "everyone"
        facts.append(f"You asked for {listed(told)}, so {everyone} can tell that you hold them.")
    doubts = sorted(filter(knows.draws_since, asks), key=lambda ask: knows.draws_since(ask) or 0)
    facts += [fact for fact in map(knows.last_lacked, doubts) if fact not in reason]
    return facts[:MOST_FACTS] or ["Every ask is a clue: a player must hold the rank they ask for."]


class _Verdict(NamedTuple):
    weight: float  # how much it mattered
    about: object  # of the moments about one thing, only the first is kept
    good: bool
    text: str


def moments(asks: Sequence[tuple[View, Ask]], most: int = 3) -> list[Moment]:
    """The few asks that mattered, in order. Each is judged by its view, never by what came next."""
    found: dict[object, tuple[float, Moment]] = {}
    for index, (view, ask) in enumerate(asks):
        if verdict := _judge(view, ask):
            moment = Moment(index, verdict.good, verdict.text)
            found.setdefault(verdict.about, (verdict.weight, moment))
    ranked = [moment for _, moment in sorted(found.values(), key=lambda each: -each[0])]
    kept = ranked[: max(most, 0)]
    if len(kept) > 1 and not any(moment.good for moment in kept):
        kept[-1] = next((moment for moment in ranked if moment.good), kept[-1])
    return sorted(kept)


def _judge(view: View, ask: Ask) -> _Verdict | None:
    knows, legal = Evidence(view, past=True), view.legal_asks()
    ask = ask._replace(player=ask.player or knows.others[0])
    if ask not in legal:
        raise ValueError(f"{ask} is not an ask that {view.player} could make in that view.")
    sure = [each for each in legal if knows.at_least(each)]
    if len(legal) == 1 or len(sure) == len(legal) or _takes_all(view):
        return None

    def stake(catch: Ask) -> int:
        return len(view.hand.of(catch.rank)) + knows.at_least(catch)

    if ask in sure:
        age = knows.age(ask)
        praise = "Well remembered!" if age > 2 else "Well spotted!"
        text = f"{praise} {_you_asked(ask, view)}, a sure catch. {knows.why_catch(ask)}"
        return _Verdict(stake(ask) + min(age, 10) / 5, ("caught", ask.rank), True, text)
    if ask in best_asks(view):
        text = f"Good choice. {_you_asked(ask, view)}, just as an expert would."
        return _Verdict(len(legal) / 1000, "expert", True, text)
    if not sure and not knows.why_miss(ask):
        return None

    certain = certain_asks(Clues(view))
    if sure and not certain.get(ask):
        better = max(sure, key=stake)
        book = ", and a book" if _makes_book(better, knows) else ""
        whom = f" from {who(better.player)}" if len(view.players) > 2 else ""
        text = (
            f"{_you_asked(ask, view)}, but there was a sure catch{book}: "
            f"{wanted(better.rank, better.suit)}{whom}. {knows.why_catch(better)}"
        )
        return _Verdict(5 + stake(better), ("passed", better.rank), False, text)
    if not sure and all(certain.get(each) is not False for each in best_asks(view)):
        text = f"{_you_asked(ask, view)}, which was sure to miss. {knows.why_miss(ask)}"
        return _Verdict(4.5, ("missed", ask.rank), False, text)
    return None


def _takes_all(view: View) -> bool:
    """With two seats and no stock, every ask catches."""
    return len(view.players) == 2 and not view.stock_size


def _you_asked(ask: Ask, view: View) -> str:
    whom = f" {who(ask.player)}" if len(view.players) > 2 else ""
    return f"You asked{whom} for {wanted(ask.rank, ask.suit)}"
