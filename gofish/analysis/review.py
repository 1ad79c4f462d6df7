"""What the replay points out after a game."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.analysis.advice import makes_book
from gofish.analysis.evidence import sentence, why_catch, why_miss
from gofish.analysis.odds.certainty import certain_asks
from gofish.analysis.odds.clues import Clues, takes_all
from gofish.engine.cards import Card
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.i18n import N_, say
from gofish.i18n.nouns import a_book, wanted, who
from gofish.players.expert import best_asks
from gofish.players.memory import Memory


class Highlight(NamedTuple):
    """One of your asks that mattered. `index` is its place among the asks given."""

    index: int  # type: ignore[assignment]  # hides tuple.index
    good: bool
    text: str


class _Verdict(NamedTuple):
    weight: float  # how much it mattered
    about: object  # of the highlights about one thing, only the first is kept
    good: bool
    text: str


def highlights(asks: Sequence[tuple[View, Ask]], most: int = 3) -> list[Highlight]:
    """The few asks that mattered, in order. Each is judged by its view, never by what came next."""
    found: dict[object, tuple[float, Highlight]] = {}
    for index, (view, ask) in enumerate(asks):
        if verdict := _judge(view, ask):
            highlight = Highlight(index, verdict.good, verdict.text)
            found.setdefault(verdict.about, (verdict.weight, highlight))
    ranked = [highlight for _, highlight in sorted(found.values(), key=lambda each: -each[0])]
    kept = ranked[: max(most, 0)]
    if len(kept) > 1 and not any(each.good for each in kept):
        kept[-1] = next((each for each in ranked if each.good), kept[-1])
    return sorted(kept)


def _judge(view: View, ask: Ask) -> _Verdict | None:
    memory, legal = Memory(view), view.legal_asks()
    ask = ask._replace(player=ask.player or next(p for p in view.players if p != view.player))
    if ask not in legal:
        raise ValueError(f"{ask} is not an ask that {view.player} could make in that view.")
    sure = [each for each in legal if memory.sure_cards(each)]
    if len(legal) == 1 or len(sure) == len(legal) or takes_all(view):
        return None
    is_crowd, what = len(view.players) > 2, wanted(ask.rank, ask.suit)
    asked = say("You asked for {what}", what=what)
    if is_crowd:
        asked = say("You asked {player} for {what}", player=who(ask.player), what=what)

    def stake(catch: Ask) -> int:
        return len(view.hand.of(catch.rank)) + memory.sure_cards(catch)

    if ask in sure:
        age, why = _age(ask, memory), sentence(why_catch(memory, ask), memory, past=True)
        praise = say("Well remembered!") if age > 2 else say("Well spotted!")
        text = f"{praise} {say('{asked}, a sure catch.', asked=asked)} {why}"
        return _Verdict(stake(ask) + min(age, 10) / 5, ("caught", ask.rank), True, text)
    if ask in best_asks(view):
        text = say("Good choice. {asked}, just as an expert would.", asked=asked)
        return _Verdict(len(legal) / 1000, "expert", True, text)
    if not sure and not memory.sure_miss(ask):
        return None

    certain, finished = certain_asks(Clues(view))
    if not finished:  # the ask may have been as good as any
        return None
    if sure and not certain.get(ask):
        better = max(sure, key=stake)
        catch: str = wanted(better.rank, better.suit)
        if is_crowd:
            catch = say("{what} from {player}", what=catch, player=who(better.player))
        passed = N_("{asked}, but there was a sure catch: {catch}.")
        if makes_book(better, memory):
            passed = N_("{asked}, but there was a sure catch, and a {book}: {catch}.")
        why = sentence(why_catch(memory, better), memory, past=True)
        text = f"{say(passed, asked=asked, catch=catch, book=a_book(view.book_size))} {why}"
        return _Verdict(5 + stake(better), ("passed", better.rank), False, text)
    if not sure and all(certain.get(each) is not False for each in best_asks(view)):
        why = sentence(why_miss(memory, ask), memory, past=True)
        text = f"{say('{asked}, which was sure to miss.', asked=asked)} {why}"
        return _Verdict(4.5, ("missed", ask.rank), False, text)
    return None


def _age(catch: Ask, memory: Memory) -> int:
    """How many asks have gone by since the record last showed a sure catch."""
    if catch.suit:
        return memory.asks - memory.cards[Card(catch.rank, catch.suit)][1]
    return memory.asks - memory.holds[catch.player or ""][catch.rank]
