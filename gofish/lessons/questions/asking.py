"""Questions about asking and catching."""

from collections.abc import Iterator

from gofish.engine.cards import RANKS, SUITS
from gofish.engine.events import Asked, Fished, HandedOver, Refilled, TurnPassed
from gofish.i18n import N_, say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import SUIT_NAMES, number, plural, some, who
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.question import (
    Option,
    after,
    at_the_start,
    question,
)
from gofish.lessons.temptations import temptation
from gofish.table.move import Move

YOUR_ASK = (pre.AN_ASK, pre.YOUR_TURN)


@question(
    "allowed-ask",
    N_("Which ask is allowed?"),
    at_the_start,
    N_("You ask for a rank, and you must hold it."),
    [*YOUR_ASK, pre.BY_RANK],
    plays=False,
)
def _allowed(move: Move) -> Iterator[Option]:
    game, rank = move.before, move.asked.rank
    hand = game.hand(move.asked.player)
    booked = [book for name in game.players for book in game.books(name) if book not in hand.ranks]
    lacked = [other for other in RANKS[::-1] if other not in hand.ranks + booked]
    suit = next(suit for suit in SUITS if (rank, suit) not in hand)
    for typed in (*lacked[:1], SUIT_NAMES[hand[0].suit], rank, *booked[:1], rank + suit):
        if refused := temptation(game, typed):
            yield Option(refused.id, refused.label, False, str(refused.breach))
        else:
            held, ranks = some(len(hand.of(rank)), rank), plural(rank)
            reply = say("You have {held}, so you may ask for {ranks}.", held=held, ranks=ranks)
            yield Option(f"ask-{rank}", say("Ask for {what}", what=ranks), True, reply)


@question(
    "cards-caught",
    N_("How many cards will you get?"),
    at_the_start,
    N_("Count that rank in the other hand. May any be kept back?"),
    [*YOUR_ASK, pre.BY_RANK, pre.A_CATCH, pre.CAN_COUNT],
    "hand-over",
)
def _how_many(move: Move) -> Iterator[Option]:
    count = len(move.caught)
    fields = {"player": who(move.asked.target), "held": some(count, move.asked.rank)}
    for guess in range(1, max(count + 1, 3) + 1):
        reply = N_("{Player} had {held}, and a catch gets you every card of that rank.")
        if guess == 1 < count:
            reply = N_("{Player} can't hand over just one and keep the rest.")
        elif guess < count:
            reply = N_("{Player} can't hand over just {number} and keep the rest.")
        elif guess > count and move.find(Refilled):
            reply = N_("{Player} had only {held}.")
        elif guess > count:
            reply = N_("{Player} had only {held}, and you draw nothing after a catch.")
        label = say("One", context="card") if guess == 1 else capital(number(guess))
        topic = "after-catch" if guess > count else None
        reply = say(reply, number=number(guess), **fields)
        yield Option(str(guess), label, guess == count, reply, topic=topic)


@question(
    "hand-over",
    N_("What must you hand over?"),
    after(Asked),
    N_("Count your cards of that rank. May you keep any back?"),
    [pre.AN_ASK, pre.YOU_ARE_ASKED, pre.BY_RANK],
)
def _hand_over(move: Move) -> Iterator[Option]:
    rank, count = move.asked.rank, len(move.caught)
    held, ranks = some(count, rank), plural(rank)
    nothing = say('You had no {ranks}, so "Go fish!" is the answer.', ranks=ranks)
    if count:
        nothing = say("You had {held}, and you must tell the truth.", held=held)
    yield Option("0", say('Nothing. I say "Go fish!"'), not count, nothing)
    for guess in range(1, count + 1):
        reply = say("You had {held}, and you can't keep any back.", held=held)
        if guess == count:
            reply = say("You had {held}, so you hand over every one.", held=held)
        yield Option(str(guess), capital(some(guess, rank)), guess == count, reply)
    reply = say("The ask was for {ranks}. No other card moves.", ranks=ranks)
    yield Option("any", say("Any card I like"), False, reply)


@question(
    "after-catch",
    N_("What do you do after this catch?"),
    after(HandedOver),
    N_('Did anyone say "Go fish!"? If not, you are doing well.'),
    [*YOUR_ASK, pre.A_CATCH, pre.GOES_ON, pre.CARDS_LEFT],
)
def _after_catch(move: Move) -> Iterator[Option]:
    again, caught = not move.find(TurnPassed), some(len(move.caught), move.asked.rank)
    reply = say(
        'You caught {cards}, so you draw nothing. You draw only after "Go fish!".', cards=caught
    )
    yield Option("draw", say("I draw a card"), bool(move.find(Fished)), reply)
    reply = say("You caught {cards}, and a catch never ends your turn.", cards=caught)
    yield Option("stop", say("I stop. My turn is over"), not again, reply)
    reply = say("After a catch you ask again, for any rank in your hand.")
    yield Option("again", say("I ask again"), again, reply)
