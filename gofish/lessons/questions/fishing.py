"""Questions about going fishing, and whose turn comes next."""

from collections.abc import Iterator

from gofish.engine.events import BookLaid, Denied, TurnPassed
from gofish.i18n import N_, say
from gofish.i18n.nouns import one, plural, wanted
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.question import (
    Option,
    after,
    played_out,
    question,
)
from gofish.table.move import Move

YOU_FISH = (pre.AN_ASK, pre.YOUR_TURN, pre.BY_RANK, pre.A_FISH, pre.CARDS_LEFT)


def _drawn(move: Move) -> str:
    return one(move.before.stock[0].rank)


@question(
    "cards-drawn",
    N_("How many cards do you draw?"),
    after(Denied),
    N_("You get only one try at a fish."),
    YOU_FISH,
    "draw-one",
)
def _draw(move: Move) -> Iterator[Option]:
    hoped = one(move.asked.rank)
    drawn = len(move.before.stock) - move.layout_at(move.played_out).stock
    missed = move.voice.lacked(move.asked.target, move.asked.rank)
    reply = say('"Go fish!" means: take a card from the stock.')
    yield Option("0", say("None"), drawn == 0, f"{missed} {reply}")
    reply = say("You draw exactly one card, and keep it. You drew {card}.", card=_drawn(move))
    yield Option("1", say("One", context="card"), drawn == 1, reply)
    reply = say("You get one try at {card}. Whatever that card is, you stop drawing.", card=hoped)
    label = say("I keep drawing until I get {card}", card=hoped)
    yield Option("until-match", label, drawn > 1, reply)


@question(
    "after-draw",
    N_("What happens after this draw?"),
    played_out,
    N_("Is the new card the rank that you asked for?"),
    [*YOU_FISH, pre.GOES_ON],
    "unlucky-fish",
)
def _after_draw(move: Move) -> Iterator[Option]:
    rank, card, again = move.asked.rank, _drawn(move), not move.find(TurnPassed)
    fact = say("You asked for {ranks}, and drew {card}.", ranks=plural(rank), card=card)
    lucky = say("That is a lucky fish! Show it, and ask again.")
    unlucky = say("They don't match, so you keep it and your turn ends.")
    needed = say("To ask again, you needed {card}.", card=one(rank))
    ends = say("Going fishing does not always end your turn. This time you drew {card}.", card=card)
    yield Option(
        "again", say("I keep it, and ask again"), again, f"{fact} {lucky}" if again else needed
    )
    reply = ends if again else f"{fact} {unlucky}"
    yield Option("stop", say("I keep it, and my turn ends"), not again, reply, topic="lucky-fish")
    is_back = move.before.stock[0] in move.after.stock
    reply = say("You drew {card}, and it is yours now. No card goes back.", card=card)
    yield Option("put-back", say("I put it back"), is_back, reply, topic="draw-one")
    reply = say("You drew {card}, and that was your one card.", card=card)
    yield Option("draw", say("I draw another card"), False, reply, topic="draw-one")


@question(
    "who-next",
    N_("Who asks next?"),
    played_out,
    N_("Only a catch or a lucky fish keeps the turn. Was there one?"),
    [pre.AN_ASK, pre.GOES_ON],
    "unlucky-fish",
)
def _who_next(move: Move) -> Iterator[Option]:
    for place, name in enumerate(move.after.players):
        right = name == move.after.turn
        topic, reply = ("", move.why()) if right else _not_next(move, name)
        yield Option(
            f"seat-{place}", move.voice.subject(name), right, reply, seat=name, topic=topic
        )


def _not_next(move: Move, name: str) -> tuple[str, str]:
    """What a learner who picks this player has got wrong, and the reply."""
    you_or, asker, book = move.voice.you_or, move.asked.player, move.find(BookLaid)
    what = wanted(move.asked.rank, move.asked.suit)
    if not move.after.hand_size(name) and not move.after.stock:
        return "skipped", you_or(
            "You have no cards, and there is no stock to draw from.",
            "{Player} has no cards, and there is no stock to draw from.",
            name,
        )
    if move.after.turn == asker and not move.find(TurnPassed):
        if move.lucky:
            return "lucky-fish", you_or(
                "Going fishing does not always end your turn. It depends on the card.",
                "Going fishing does not always end {player}'s turn. It depends on the card.",
                asker,
            )
        return "after-catch", you_or(
            "A catch does not end your turn.", "A catch does not end {player}'s turn.", asker
        )
    if name == asker and book and book.player == asker:
        return "book-no-turn", say(
            "That is a {book} of {ranks}. But the ask was for {what}, "
            "and a {book} does not earn another turn.",
            book=move.voice.book,
            ranks=plural(book.rank),
            what=what,
        )
    if name == asker:
        return "unlucky-fish", you_or(
            "The ask for {what} missed, with no lucky fish, so your turn is over.",
            "The ask for {what} missed, with no lucky fish, so {player}'s turn is over.",
            asker,
            what=what,
        )
    if move.after.rules.turn_to_asked and not move.caught and not move.lucky:
        return "unlucky-fish", say('At this table the turn goes to the player who said "Go fish!".')
    return "skipped", say("At this table the turn moves to the left.")
