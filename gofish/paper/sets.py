"""The twelve questions of a set, in the order of the lessons, under any house rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random

from gofish.engine.dealing import arrange
from gofish.engine.events import Refilled
from gofish.engine.rules import PRACTICE, Rules
from gofish.i18n import N_
from gofish.lessons.activities.peeks import Peeks
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.questions import QUESTIONS, Option, Question
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.preconditions import Precondition
from gofish.lessons.questions.question import When, at_the_start, played_out
from gofish.lessons.quiz import SLOTS, Item, quiz, shuffled
from gofish.lessons.topics import TOPICS, Dealer
from gofish.players.turns import stream
from gofish.table.move import Move

_ORDER = [topic for slot in SLOTS for topic in slot]


def worksheet(seed: int, rules: Rules) -> list[Item]:
    """Two questions for each rule."""
    return _in_order(_items("worksheet", seed, rules))


def exit_quiz(seed: int, rules: Rules) -> list[Item]:
    """One question for each rule."""
    return _in_order({item.rule: item for item in _items("exit quiz", seed, rules)}.values())


def _in_order(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: _ORDER.index(item.topic))


def _items(sheet: str, seed: int, rules: Rules) -> list[Item]:
    if rules == PRACTICE:
        return quiz(sheet, seed)
    rng = stream(sheet, seed)
    items = [_under(rules, rng.choice(slot), rng) for slot in SLOTS]
    return rng.sample(items, len(items))


def _under(rules: Rules, topic: str, rng: Random) -> Item:
    """The topic's own question if that is true under these rules, or else another on its cards."""
    dealer, id = Dealer(rng, rules=rules), TOPICS[topic].question
    move = TOPICS[topic].make(dealer)
    if topic in ("unlucky-fish", "draw-one") and rules.turn_to_asked:
        move, id = _three_seats(dealer), "who-next"
    elif topic == "book-no-turn" and rules.books_face_down and rng.random() < 0.5:
        id = "book-lies"
    for question in (QUESTIONS[id], *_OTHERWISE.get(topic, ())):
        peeks = Peeks.of(
            move.before, (*move.before.players, "stock") if question is _HANDED else ()
        )
        with suppress(ValueError):
            question.check(move, peeks.hands)
            return Item(topic, shuffled(Prediction(peeks, move, question), rng))
    peeks = Peeks.of(move.before, (*move.before.players, "stock"))
    return Item(topic, Prediction(peeks, move, _POINTS))


def _three_seats(dealer: Dealer) -> Move:
    hands = {"You": dealer.cards("ab"), "Alan": dealer.cards("cd"), "Betty": dealer.cards("ef")}
    game = arrange(hands, dealer.cards("g"), rules=dealer.rules)
    return Move(game, game.ask(next(ask for ask in game.legal_asks() if ask.player == "Betty")))


def _counting(
    text: str,
    count: Callable[[Move], int],
    wants: Sequence[Precondition] = (),
    when: When = at_the_start,
) -> Question:
    """A question whose answer is a number that the engine's play gives, whatever the rules."""

    def options(move: Move) -> Iterator[Option]:
        right = count(move)
        why = (
            move.why()
            if move.before is not move.after
            else " ".join(map(move.voice.tells, move.events))
        )
        for guess in sorted({0, 1, 2, right, right + 1, *([7] if right > 7 else [])}):
            yield Option(str(guess), str(guess), guess == right, why)

    return Question(text, text, when, "", "", options, preconditions=wants)


_HANDED = _counting(N_("How many cards will be handed over?"), lambda move: len(move.caught))
_POINTS = _counting(
    N_("How many points will you have in all?"), lambda move: move.after.score("You")
)
_REFILL = _counting(
    N_("Your hand is empty. How many cards do you draw?"),
    lambda move: len(move.need(Refilled).cards),
    [pre.YOU_REFILL],
    played_out,
)
_WHO_NEXT, _OVER = QUESTIONS["who-next"], QUESTIONS["game-over"]
_OTHERWISE = {
    **dict.fromkeys(["allowed-ask", "after-catch", "hand-over"], (_HANDED,)),
    **dict.fromkeys(["unlucky-fish", "draw-one", "lucky-fish", "lucky-draw"], (_WHO_NEXT, _OVER)),
    "your-empty-hand": (_REFILL, _OVER),
    "their-empty-hand": (_OVER,),
    "empty-stock": (_OVER,),
}
