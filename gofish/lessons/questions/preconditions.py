"""What a question may need of its position, so that each of its replies is true there."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from gofish.analysis.odds.clues import Clues, takes_all
from gofish.engine.events import Asked, BookLaid, Ended, Fished, Refilled, TurnPassed
from gofish.players.memory import Memory
from gofish.table.move import Move


class Precondition(NamedTuple):
    """`words` are for the lesson's writer. `is_met` is given the play, and the open hands."""

    words: str
    is_met: Callable[[Move, Collection[str]], object]


def _of_play(words: str, is_met: Callable[[Move], object]) -> Precondition:
    return Precondition(words, lambda move, _open_hands: is_met(move))


def _yours(move: Move, kind: type[BookLaid | Refilled]) -> int:
    return sum(isinstance(one, kind) and one.player == move.voice.you for one in move.events)


def _is_dealt_evenly(move: Move) -> bool:
    game, dealt = move.after, move.layout_at(0)
    each = game.rules.cards_each(len(game.players))
    return {*map(len, dealt.hands.values())} == {each} and not any(dealt.books.values())


def _is_your_one_book(move: Move) -> bool:
    return _yours(move, BookLaid) == 1 and move.need(BookLaid).player == move.voice.you


def _can_count(move: Move, open_hands: Collection[str]) -> bool:
    view = move.before.view(move.asked.player)
    unseen = 4 - sum(card.rank == move.asked.rank for card in (*view.hand, *view.laid))
    is_known = unseen == max(1, Memory(view).sure_cards(move.ask))
    return move.asked.target in open_hands or takes_all(view) or is_known


def _is_only_heard(move: Move, open_hands: Collection[str]) -> bool:
    from gofish.analysis.odds.certainty import certain_asks  # which the first lessons need not load

    view = move.before.view(move.before.players[0])
    certain, _ = certain_asks(Clues(view))
    sure = [ask for ask, catches in certain.items() if catches]
    return len(open_hands) == 1 and all(map(Memory(view).sure_cards, sure))


BY_RANK = _of_play("asks by rank, not named_card", lambda m: not m.after.rules.named_card)
FOURS = _of_play("books of four, not pairs", lambda m: m.after.rules.book_size == 4)
ONE_POINT = _of_play("one point a book, not face_value", lambda m: not m.after.rules.face_value)
DRAWS_ONE = _of_play(
    "rules under which an empty hand draws one card and plays on",
    lambda m: m.after.rules.refill == 1 and not m.after.rules.ends_early,
)
A_DEAL = _of_play(
    "a new deal, with no ask or first, and nobody skipped",
    lambda m: not any(isinstance(e, Asked | TurnPassed | Ended) for e in m.after.events),
)
EVEN_HANDS = _of_play("the hands that the rules deal. Make it with deal()", _is_dealt_evenly)
AN_ASK = _of_play('an ask, such as ask="sevens"', lambda m: m.before is not m.after)
YOUR_TURN = _of_play("the first seat to be on turn", lambda m: m.before.turn == m.voice.you)
YOU_ARE_ASKED = _of_play(
    'another player to ask the first seat. Add turn="Computer"',
    lambda m: m.asked.target == m.voice.you,
)
A_CATCH = _of_play("an ask that catches", lambda m: m.caught)
A_FISH = _of_play("an ask that misses, and a stock to draw from", lambda m: m.find(Fished))
A_BOOK = _of_play("a book to be laid down", lambda m: m.find(BookLaid))
YOUR_BOOK = _of_play("one new book, in the first seat's hand", _is_your_one_book)
CARDS_LEFT = _of_play(
    "the first seat to have cards left afterwards",
    lambda m: m.hand_at(m.played_out) and not _yours(m, Refilled),
)
GOES_ON = _of_play("a game that goes on afterwards", lambda m: not m.after.is_over)
IT_ENDS = _of_play("the game to end", lambda m: m.after.is_over)
TURN_KEPT = _of_play(
    "the first seat to keep the turn, with a catch or a lucky fish",
    lambda m: m.after.turn == m.voice.you and not m.find(TurnPassed),
)
YOU_REFILL = _of_play(
    "the first seat's hand to run out, and a stock to draw from", lambda m: _yours(m, Refilled)
)
THEY_RUN_OUT = _of_play(
    "the player who is asked to be left with no cards, and a stock to be left too",
    lambda m: not m.after.hand_size(m.asked.target) and m.after.stock,
)
NO_STOCK = _of_play("the stock to be empty", lambda m: not m.layout_at(m.played_out).stock)
CAN_END = _of_play(
    "an ask, as the traditional ending comes only after one",
    lambda m: m.before is not m.after or m.after.is_over or not m.after.rules.ends_early,
)
CAN_COUNT = Precondition('the learner to see those cards. Add peek="Computer"', _can_count)
ONLY_HEARD = Precondition(
    "no peek, and no catch that counting the cards makes sure. Leave more in the stock",
    _is_only_heard,
)
