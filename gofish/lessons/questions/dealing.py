"""Questions about the deal."""

from collections.abc import Iterator

from gofish.engine.events import BookLaid
from gofish.engine.forbidden import why_not_lay_down
from gofish.i18n import N_, say
from gofish.i18n.nouns import counted, number, plural
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.question import (
    Option,
    at_the_start,
    before_the_deal,
    question,
)
from gofish.table.move import Move

A_DEALT_BOOK = (pre.A_DEAL, pre.FOURS, pre.YOUR_BOOK, pre.CARDS_LEFT)


def _dealt(move: Move) -> tuple[int, int, int]:
    """How many seats there are, the cards in each hand, and those in the stock."""
    return len(move.after.players), len(move.hand_at(0)), move.layout_at(0).stock


@question(
    "cards-each",
    N_("How many cards does each player get?"),
    before_the_deal,
    N_("Count the players. Usually, two players get more cards than three or more."),
    [pre.A_DEAL, pre.EVEN_HANDS],
)
def _cards_each(move: Move) -> Iterator[Option]:
    seats, each, left = _dealt(move)
    for guess in sorted({5, 7, each, 52 // seats}):
        if guess == each:
            reply = say(
                "With {number} players, everyone gets {cards}.",
                number=number(seats),
                cards=counted(each, "card"),
            )
        elif guess == 52 // seats:
            reply = say("Not every card is dealt. {left} stay in the stock.", left=left)
        else:
            reply = say("Count your cards: {each}, not {guess}.", each=each, guess=guess)
        yield Option(str(guess), str(guess), guess == each, reply)


@question(
    "stock-size",
    N_("How many cards are left for the stock?"),
    before_the_deal,
    N_("The deck has 52 cards. Take away every hand that is dealt."),
    [pre.A_DEAL, pre.EVEN_HANDS],
)
def _stock(move: Move) -> Iterator[Option]:
    seats, each, left = _dealt(move)
    reply = say("Not every card is dealt. You will fish from the rest later.")
    yield Option("0", say("None"), left == 0, reply)
    reply = say(
        "{seats} hands of {each} use {used} of the 52 cards. That leaves {left}.",
        seats=seats,
        each=each,
        used=seats * each,
        left=left,
    )
    yield Option(str(left), str(left), True, reply)
    reply = say("That takes away only your own {cards}.", cards=counted(each, "card"))
    yield Option("one-hand", str(52 - each), left == 52 - each, reply)


@question(
    "who-first",
    N_("Who asks first?"),
    before_the_deal,
    N_("Find the dealer. Then go one seat round, like a clock."),
    [pre.A_DEAL],
)
def _first(move: Move) -> Iterator[Option]:
    voice, game = move.voice, move.after
    for place, name in enumerate(game.players):
        if name == game.turn:
            reply = voice.you_or(
                "You are on the dealer's left, and that player always asks first.",
                "{Player} is on the dealer's left, and that player always asks first.",
                name,
            )
        elif name == move.dealer:
            reply = voice.you_or(
                "You are the dealer. The dealer gets the last card, and does not start.",
                "{Player} is the dealer. The dealer gets the last card, and does not start.",
                name,
            )
        else:
            reply = voice.you_or(
                "You are not next after the dealer. Go round the way a clock's hands go.",
                "{Player} is not next after the dealer. Go round the way a clock's hands go.",
                name,
            )
        yield Option(f"seat-{place}", voice.subject(name), name == game.turn, reply, seat=name)


@question(
    "dealt-book",
    N_("You were dealt four of a rank. What happens?"),
    at_the_start,
    N_('A book goes down at once. Has anyone said "Go fish!"?'),
    [*A_DEALT_BOOK, pre.ONE_POINT],
)
def _dealt_book(move: Move) -> Iterator[Option]:
    book, hand = move.need(BookLaid), move.after.hand(move.after.players[0])
    kept, ranks = bool(hand.of(book.rank)), plural(book.rank)
    drew = len(hand) > len(move.hand_at(0)) - len(book.cards)
    reply = say("Four {ranks} are a book, and a book can't wait.", ranks=ranks)
    yield Option("keep", say("I keep them in my hand"), kept, reply)
    reply = say(
        "The {ranks} go down at once, for a point. You play on with {cards}.",
        ranks=ranks,
        cards=counted(len(hand), "card"),
    )
    yield Option("lay", say("I lay them down, and draw nothing"), not kept and not drew, reply)
    stock = counted(len(move.after.stock), "card")
    reply = say("A book is never replaced. The stock still has {cards}.", cards=stock)
    yield Option("replace", say("I lay them down, and draw four more"), drew, reply)


@question(
    "find-book",
    N_("Which rank is a book?"),
    at_the_start,
    N_("Count the cards of each rank."),
    A_DEALT_BOOK,
    "which-book",
)
def _find_book(move: Move) -> Iterator[Option]:
    book, hand = move.need(BookLaid), move.hand_at(0)
    laid = say(
        "Four {ranks} are a book. It goes down at once, and nothing replaces it.",
        ranks=plural(book.rank),
    )
    for rank in hand.ranks:
        label = say("Lay down {ranks}", ranks=plural(rank))
        breach = why_not_lay_down(hand, rank, move.after.rules)
        yield Option(f"lay-{rank}", label, rank == book.rank, str(breach or laid), rank)
