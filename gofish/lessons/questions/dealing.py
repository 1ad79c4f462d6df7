"""Questions about the deal."""

from collections.abc import Iterator

from gofish.engine.cards import plural
from gofish.engine.events import BookLaid, Refilled
from gofish.engine.phrases import counted, number
from gofish.lessons.case import Case
from gofish.lessons.forbidden import not_a_book
from gofish.lessons.questions.question import Option, at_the_start, before_the_deal, question


def _each(case: Case) -> int:
    return len(case.hand_at(0))


@question("How many cards does each player get?", before_the_deal)
def _cards_each(case: Case) -> Iterator[Option]:
    seats, each = len(case.after.players), _each(case)
    rule = f"With {number(seats)} players, everyone gets {each} cards."
    for guess in sorted({5, 7, each, 52 // seats}):
        reply = rule if guess == each else f"Count your cards: {each}, not {guess}."
        if guess == 52 // seats != each:
            reply = f"Not every card is dealt. {len(case.after.stock)} stay in the stock."
        yield Option(str(guess), guess == each, reply)


@question("How many cards are left for the stock?", before_the_deal)
def _stock(case: Case) -> Iterator[Option]:
    seats, each, left = len(case.after.players), _each(case), len(case.after.stock)
    sums = f"{seats} hands of {each} use {seats * each} of the 52 cards. That leaves {left}."
    yield Option("None", left == 0, "Most cards are not dealt. You will fish from them later.")
    yield Option(str(left), True, sums)
    yield Option(str(52 - each), left == 52 - each, f"That takes away only your own {each} cards.")


@question("Who asks first?", before_the_deal)
def _first(case: Case) -> Iterator[Option]:
    voice, game = case.voice, case.after
    for name in game.players:
        is_ = voice.does(name, "are")
        reply = f"{is_} not next after the dealer. Go round the way a clock's hands go."
        if name == game.turn:
            reply = f"{is_} on the dealer's left, and that player always asks first."
        elif name == case.dealer:
            reply = f"{is_} the dealer. The dealer gets the last card, and does not start."
        yield Option(voice.subject(name), name == game.turn, reply, seat=name)


@question("You were dealt four of a rank. What happens?", at_the_start)
def _dealt_book(case: Case) -> Iterator[Option]:
    book, drew = case.need(BookLaid), bool(case.find(Refilled))
    left, ranks = counted(case.after.hand_size(book.player), "card"), plural(book.rank)
    kept = bool(case.after.hand(book.player).of(book.rank))
    yield Option("I keep them in my hand", kept, f"Four {ranks} are a book, and a book can't wait.")
    yield Option(
        "I lay them down, and draw nothing",
        not kept and not drew,
        f"The {ranks} go down at once, for a point. You play on with {left}.",
    )
    yield Option(
        "I lay them down, and draw four more",
        drew,
        f"A book is never replaced. The stock still has {counted(len(case.after.stock), 'card')}.",
    )


@question("Which rank is a book?", at_the_start)
def _find_book(case: Case) -> Iterator[Option]:
    book, hand = case.need(BookLaid), case.hand_at(0)
    for rank in hand.ranks:
        count, right = len(hand.of(rank)), rank == book.rank
        laid = f"Four {plural(rank)} are a book. It goes down at once, and nothing replaces it."
        yield Option(
            f"Lay down {plural(rank)}", right, laid if right else not_a_book(count, rank), rank
        )
