"""Questions about asking, catching and going fishing."""

from collections.abc import Iterator

from gofish.engine.cards import RANKS, SUIT_NAMES, SUITS, plural
from gofish.engine.events import Asked, BookLaid, Denied, Fished, HandedOver, TurnPassed
from gofish.engine.phrases import number, one, some
from gofish.lessons.case import Case
from gofish.lessons.forbidden import forbidden
from gofish.lessons.questions.question import Option, after, at_the_start, played_out, question
from gofish.render.words import capital


@question("Which ask is allowed?", at_the_start, at_once=True)
def _allowed(case: Case) -> Iterator[Option]:
    game, rank = case.before, case.asked.rank
    hand = game.hand(case.asked.player)
    booked = [book for name in game.players for book in game.books(name)]
    lacked = [other for other in RANKS[::-1] if other not in hand.ranks + booked]
    suit = next(suit for suit in SUITS if (rank, suit) not in hand)
    for move in (*lacked[:1], SUIT_NAMES[hand[0].suit], rank, *booked[:1], rank + suit):
        if refused := forbidden(game, move):
            yield Option(refused[0], False, refused[1])
        else:
            held = some(len(hand.of(rank)), rank)
            yield Option(
                f"Ask for {plural(rank)}",
                True,
                f"You have {held}, so you may ask for {plural(rank)}.",
            )


@question("How many cards will you get?", at_the_start)
def _how_many(case: Case) -> Iterator[Option]:
    handed = case.need(HandedOver)
    count, had = len(handed.cards), case.voice.subject(handed.player)
    held = some(count, case.asked.rank)
    for guess in range(1, max(count + 1, 3) + 1):
        reply = f"{had} had {held}, and a catch gets you every card of that rank."
        if guess < count:
            reply = f"{had} can't hand over just {number(guess)} and keep the rest."
        elif guess > count:
            reply = f"{had} had only {held}, and you draw nothing after a catch."
        yield Option(capital(number(guess)), guess == count, reply)


@question("What must you hand over?", after(Asked))
def _hand_over(case: Case) -> Iterator[Option]:
    rank, count = case.asked.rank, len(case.caught)
    had = f"You had {some(count, rank)}"
    nothing = (
        f'{had}, so "Go fish!" is the answer.'
        if not count
        else f"{had}, and you must tell the truth."
    )
    yield Option('Nothing. I say "Go fish!"', not count, nothing)
    for guess in range(1, count + 1):
        reply = "so you hand over every one." if guess == count else "and you can't keep any back."
        yield Option(capital(some(guess, rank)), guess == count, f"{had}, {reply}")
    yield Option("Any card I like", False, f"The ask was for {plural(rank)}. No other card moves.")


@question("What do you do after this catch?", after(HandedOver))
def _after_catch(case: Case) -> Iterator[Option]:
    again, caught = not case.find(TurnPassed), some(len(case.caught), case.asked.rank)
    yield Option(
        "I draw a card",
        bool(case.find(Fished)),
        f'You caught {caught}, so you draw nothing. You draw only after "Go fish!".',
    )
    yield Option(
        "I stop. My turn is over",
        not again,
        f"You caught {caught}, and a catch never ends your turn.",
    )
    yield Option("I ask again", again, "After a catch you ask again, for any rank in your hand.")


@question("How many cards do you draw?", after(Denied))
def _draw(case: Case) -> Iterator[Option]:
    rank, card = case.asked.rank, case.need(Fished).card
    drawn = len(case.before.stock) - case.layout_at(case.played_out).stock
    missed = f"{case.voice.subject(case.asked.target)} had no {plural(rank)}"
    yield Option("None", drawn == 0, f'{missed}. "Go fish!" means: take a card from the stock.')
    yield Option(
        "One",
        drawn == 1,
        f"You draw exactly one card, and keep it. You drew {one(card.rank if card else rank)}.",
    )
    yield Option(
        f"I keep drawing until I get {one(rank)}",
        drawn > 1,
        f"You get one try at {one(rank)}. Whatever that card is, you stop drawing.",
    )


@question("What happens after this draw?", played_out)
def _after_draw(case: Case) -> Iterator[Option]:
    card, ranks = case.need(Fished).card, plural(case.asked.rank)
    drawn, again = one(card.rank if card else ""), not case.find(TurnPassed)
    fact = f"You asked for {ranks}, and drew {drawn}."
    lucky = f"{fact} That is a lucky fish! Show it, and ask again."
    unlucky = f"{fact} They don't match, so you keep it and your turn ends."
    ends = f"Going fishing does not always end your turn. This time you drew {drawn}."
    yield Option(
        "I keep it, and ask again",
        again,
        lucky if again else f"To ask again, you needed {one(case.asked.rank)}.",
    )
    yield Option("I keep it, and my turn ends", not again, ends if again else unlucky)
    yield Option(
        "I put it back",
        card in case.after.stock,
        f"You drew {drawn}, and it is yours now. No card goes back.",
    )
    yield Option("I draw another card", False, f"You drew {drawn}, and that was your one card.")


@question("Who asks next?", played_out)
def _who_next(case: Case) -> Iterator[Option]:
    for name in case.after.players:
        right = name == case.after.turn
        yield Option(
            case.voice.subject(name),
            right,
            case.why() if right else _not_next(case, name),
            seat=name,
        )


def _not_next(case: Case, name: str) -> str:
    voice, asker, book = case.voice, case.asked.player, case.find(BookLaid)
    turn = f"{voice.whose(asker)} turn"
    if not case.after.hand_size(name) and not case.after.stock:
        return f"{voice.does(name, 'have')} no cards, and there is no stock to draw from."
    if case.after.turn == asker and not case.find(TurnPassed):
        if case.lucky:
            return f"Going fishing does not always end {turn}. It depends on the card."
        return f"A catch does not end {turn}."
    if name == asker and book and case.find(Denied):
        return (
            f"That is a book of {plural(book.rank)}. But the ask was for "
            f"{plural(case.asked.rank)}, and a book does not earn another turn."
        )
    if name == asker and case.find(Denied):
        return (
            f"The ask for {plural(case.asked.rank)} missed, with no lucky fish, so {turn} is over."
        )
    if case.after.rules.turn_to_asked:
        return 'At this table the turn goes to the player who said "Go fish!".'
    return "At this table the turn moves to the left."
