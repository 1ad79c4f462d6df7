"""Playing a learner's engine in step with ours, as far as the first difference."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import cache, partial
from itertools import pairwise
from typing import Any

from gofish.engine.dealing import arrange, deal
from gofish.engine.game import Game
from gofish.i18n import N_, say
from gofish.i18n.nouns import plural
from gofish.i18n.text import quoted
from gofish.lessons.exercises.checked import Checked
from gofish.lessons.exercises.checker import NOT_TRIED, is_same, shown
from gofish.lessons.own_engine.calls import PARTS, Call, current, opening, playing
from gofish.lessons.own_engine.causes import WORDS, cause_of, lost_or_doubled, wrong_ending
from gofish.lessons.own_engine.running import InfiniteLoop, run
from gofish.lessons.own_engine.state import State, differences, misshapen, picture
from gofish.lessons.quiz import LESSONS
from gofish.players.faults import Place, describe, raising_line
from gofish.players.simple import memory_player
from gofish.players.turns import take_turn
from gofish.render.html import join, tag
from gofish.render.pictures import side_by_side
from gofish.table.move import Move
from gofish.tournaments.streams import captured_output

GAMES = 25
_HINTS = (
    N_("deck.pop(0) takes the top card. Do that for each player in turn, seven times."),
    N_("Make a list of the matching cards first. A list that shrinks in a loop skips items."),
    N_("Draw with pop(0), and then compare that card's rank with the one that was asked for."),
    N_("For each player and each rank, count the cards. Look at both players, not just one."),
    N_("An empty list is false, so `if not hand:` finds an empty hand."),
    N_("Add up both players' books first. With fewer than 13, there is no winner yet."),
)
_LAST_BOOKS = {"You": "A 2 3 4 5", "Computer": "6 8 9 10 J Q"}
# Small positions come first, as a mistake is easier to see there. Each has its asks.
_POSITIONS: Sequence[tuple[dict[str, str], str, dict[str, str], str]] = (
    ({"You": "7S", "Computer": "7H 7D 2S"}, "", {}, "7"),
    ({"You": "7S KS", "Computer": "7H"}, "KH 2C", {}, "7 7"),
    ({"You": "KS KH KD 7S", "Computer": "2S"}, "KC", {}, "7"),
    ({"You": "10S 3H", "Computer": "2S 9D"}, "10H 4C", {}, "10 3 9"),
    ({"You": "7S 7H 7D", "Computer": "7C KS"}, "KH", {}, "7"),
    ({"You": "7S 7H KS", "Computer": "KH KD KC 7D"}, "7C", _LAST_BOOKS, "7 7 K"),
)
_DEALT_BOOKS = (
    {"You": "7S 7H 7D 7C 2S 3S 4S", "Computer": "5S 6S 8S 9S 10S JS QS"},
    {"You": "AS AH AD AC 2S 3S 4S", "Computer": "KS KH KD KC 10S JS QS"},
)


class Difference(Exception):
    """The learner's engine and ours have parted."""

    def __init__(self, checked: Checked) -> None:
        self.checked = checked


class OwnEngine:
    """Their functions, and their `state`. Our engine stands in for the parts still to come."""

    def __init__(self, parts: Sequence[object]) -> None:
        if not 1 <= len(parts) <= len(PARTS) or not all(map(callable, parts)):
            why = N_("Give your functions in order, with no brackets after them: {parts}.")
            raise ValueError(say(why, parts=", ".join(PARTS)))
        self._parts: dict[str, Any] = dict(zip(PARTS, parts, strict=False))
        self._printed: dict[str, str] = {}
        self.state: State = {}

    def follow(self, calls: Iterable[Call]) -> None:
        """Make these calls, or raise the first `Difference`."""
        with captured_output(self._printed, lambda: ""):
            for call in calls:
                self._printed.clear()
                if call.part in self._parts:
                    self._try(call)
                else:
                    self.state.update(deepcopy(call.state))

    def _try(self, call: Call) -> None:
        is_deal = call.part == "deal"
        before = None if is_deal else _copy(self.state)
        given = deepcopy(call.given) if is_deal else (self.state, *call.given)
        fault = partial(self._difference, call, before)
        try:
            got, was_refused = run(self._parts[call.part], *given), False
        except InfiniteLoop as error:
            words = say("It never finished. Is it in a loop that never ends?")
            raise fault("endless", words, raising_line(error)) from None
        except (Exception, SystemExit) as error:
            if not (call.is_refused and isinstance(error, ValueError)):
                words = say("It stopped with {error}", error=describe(error))
                raise fault("error", words, raising_line(error)) from None
            got, was_refused = None, True
        if got is ...:
            raise Difference(Checked("not tried yet", say(NOT_TRIED), hint=_hint(call)))
        if is_deal or isinstance(got, dict):
            self.state = got  # type: ignore[assignment]
        if words := misshapen(self.state):
            raise fault("shape", words)
        if call.is_refused and not was_refused:
            raise fault("not-refused")
        if found := lost_or_doubled(self.state):
            raise fault(*found)
        if differences(self.state, call.state):
            raise fault(cause_of(call, before, self.state))
        if call.part == "winner" and not is_same(got, call.gives):
            gave = say("It gave {value}.", value=quoted(got))
            cause = wrong_ending(call, got)
            raise fault(cause, f"{gave} {say(WORDS[cause])}")
        if call.part == "ask" and not was_refused and not is_same(got, call.gives):
            words = say(
                "It gave {value}. Give True for a catch, and False for a miss.", value=shown(got)
            )
            raise fault("catch-or-miss", words)

    def _difference(
        self,
        call: Call,
        before: State | None,
        cause: str,
        words: str = "",
        place: Place | None = None,
    ) -> Difference:
        rank = str(call.given[0]) if call.part in ("ask", "go_fish") else ""
        words = words or say(WORDS[cause], ranks=rank and plural(rank))
        given = "deck" if before is None else f'game, "{rank}"' if rank else "game"
        where = say("Not right yet, in {call}.", call=f"{call.part}({given})")
        pictures = {
            say("Before"): before and picture(before),
            say("What your code did"): not misshapen(self.state) and picture(self.state),
            say("What the rules say"): picture(call.state),
        }
        name, page = [*LESSONS.values()][PARTS.index(call.part)]
        lesson, printed = say("The lesson: {name}", name=say(name)), self._printed.get("")
        shows = join(
            side_by_side({label: one for label, one in pictures.items() if one}, 205),
            printed and [tag("p", say("Your code printed:")), tag("pre", printed)],
            tag("p", tag("a", lesson, href=f"../{page}", style="color:inherit")),
        )
        return Difference(
            Checked("wrong", f"{where} {words}", shows, _hint(call), "", place, cause)
        )


def _hint(call: Call) -> str:
    return _HINTS[PARTS.index(call.part)]


def _copy(state: State) -> State:
    piles = {
        key: {name: [*state[key][name]] for name in ("You", "Computer")}
        for key in ("hands", "books")
    }
    return {**piles, "stock": [*state["stock"]], "turn": state["turn"]}


def check_engine(*parts: object) -> Checked:
    """Try your Go Fish: deal, ask, go_fish, lay_books, start_turn and winner, or the first few."""
    engine, asks = OwnEngine(parts), 0
    try:
        for start, calls in _trials():
            if start:
                engine.state.update(deepcopy(start))
            else:
                engine.state = {}
            engine.follow(calls)
            asks += sum(call.part == "winner" for call in calls)
    except Difference as difference:
        return difference.checked
    words = N_("Right so far! Your code agrees with the rules in {games} games, and {asks:,} asks.")
    if len(parts) == len(PARTS):
        words = N_(
            "You have built Go Fish! It agrees with the rules in {games} games, and {asks:,} asks."
        )
    return Checked("right", say(words, games=GAMES, asks=asks))


@cache
def _trials() -> list[tuple[State | None, list[Call]]]:
    """Each has the position that it starts from, unless it is dealt."""
    trials: list[tuple[State | None, list[Call]]] = [(None, [*opening(deal(seed=0))])]
    for hands, stock, books, ranks in _POSITIONS:
        games = [arrange(hands, stock, books)]
        for rank in ranks.split():
            games.append(games[-1].ask(rank))
        trials.append((current(games[0]), _played(games)))
    trials += [(None, [*opening(arrange(hands))]) for hands in _DEALT_BOOKS]
    for seed in range(1, GAMES + 1):
        games = [deal(seed=seed)]
        while not games[-1].is_over:
            games.append(take_turn(games[-1], memory_player))
        trials.append((None, [*opening(games[0]), *_played(games)]))
    return trials


def _played(games: list[Game]) -> list[Call]:
    return [call for pair in pairwise(games) for call in playing(Move(*pair))]
