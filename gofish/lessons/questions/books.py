"""Questions about books."""

from collections.abc import Iterator

from gofish.engine.events import BookLaid
from gofish.engine.forbidden import why_not_lay_down
from gofish.engine.rules import FACE_VALUES
from gofish.i18n import N_, say
from gofish.i18n.nouns import counted, listed, plural, some
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.question import (
    Option,
    after,
    question,
)
from gofish.table.move import Move


def _before_the_book(move: Move) -> int:
    return move.moment(BookLaid) - 1


@question(
    "which-book",
    N_("Which cards make a book?"),
    _before_the_book,
    N_("Count the cards of each rank. A book needs them all."),
    [pre.FOURS, pre.YOUR_BOOK],
)
def _which(move: Move) -> Iterator[Option]:
    book, hand = move.need(BookLaid), move.hand_at(_before_the_book(move))
    laid = say("All four {ranks} are a book. You lay it down at once.", ranks=plural(book.rank))
    for rank in hand.ranks:
        if (count := len(hand.of(rank))) > 1:
            label = say("The {cards}", cards=some(count, rank))
            breach = why_not_lay_down(hand, rank, move.after.rules)
            yield Option(rank, label, rank == book.rank, str(breach or laid))
    if len(hand.ranks) >= 4:
        label = say("One each of {ranks}", ranks=listed(hand.ranks[:4]))
        reply = say("Those are four different ranks. A book is four cards of one rank.")
        yield Option("mixed", label, False, reply)


@question(
    "book-points",
    N_("How many points is this book worth?"),
    after(BookLaid),
    N_("Do you count cards, ranks or books?"),
    [pre.A_BOOK, pre.FOURS, pre.ONE_POINT],
    "who-wins",
)
def _points(move: Move) -> Iterator[Option]:
    rank = move.need(BookLaid).rank
    points, ranks = move.after.rules.points(rank), plural(rank)
    for guess in sorted({1, 4, FACE_VALUES[rank]}):
        reply = N_("No rank is higher than another. {Ranks} score the same as any book.")
        if guess == points:
            reply = N_("A book of {ranks} is worth {points}.")
        elif guess == 4:
            reply = N_("There are four {ranks} in it, but you count books, not cards.")
        reply = say(reply, ranks=ranks, points=counted(points, "point"))
        yield Option(str(guess), str(guess), guess == points, reply)


@question(
    "book-lies",
    N_("What happens to this book now?"),
    after(BookLaid),
    N_("Think which rules this table plays."),
    [pre.A_BOOK],
    "which-book",
)
def _face_down(move: Move) -> Iterator[Option]:
    book, down = move.need(BookLaid), move.after.rules.books_face_down
    ranks, back = plural(book.rank), book.cards[0] in move.after.stock
    if down:
        up_reply = say("That is the rule at the practice table, but not here.")
        down_reply = say("Everyone sees the {ranks} once. Then they lie face down.", ranks=ranks)
    else:
        up_reply = say("Everyone sees the {ranks} once. Then they lie face up.", ranks=ranks)
        down_reply = say("That is the rule at the big table, but not here.")
    yield Option("face-up", say("It stays face up"), not down, up_reply)
    yield Option("face-down", say("It is turned face down"), down, down_reply)
    reply = say("A book never goes back. The {ranks} stay with whoever won them.", ranks=ranks)
    yield Option("stock", say("It goes under the stock"), back, reply)
