"""Questions about books."""

from collections.abc import Iterator

from gofish.engine.cards import listed, plural
from gofish.engine.events import BookLaid
from gofish.engine.phrases import counted, some
from gofish.engine.rules import FACE_VALUES
from gofish.lessons.case import Case
from gofish.lessons.forbidden import not_a_book
from gofish.lessons.questions.question import Option, after, question


def _before_the_book(case: Case) -> int:
    return case.moment(BookLaid) - 1


@question("Which cards make a book?", _before_the_book)
def _which(case: Case) -> Iterator[Option]:
    book, hand = case.need(BookLaid), case.hand_at(_before_the_book(case))
    for rank in hand.ranks:
        count, right = len(hand.of(rank)), rank == book.rank
        if count > 1:
            laid = f"All four {plural(rank)} are a book. You lay it down at once."
            yield Option(
                f"The {some(count, rank)}", right, laid if right else not_a_book(count, rank)
            )
    if len(hand.ranks) >= 4:
        mixed = hand.ranks[:4]
        reply = "Those are four different ranks. A book is four cards of one rank."
        yield Option(f"One each of {listed(mixed)}", False, reply)


@question("How many points is this book worth?", after(BookLaid))
def _points(case: Case) -> Iterator[Option]:
    book = case.need(BookLaid)
    points = case.after.score(book.player) - case.before.score(book.player)
    ranks = plural(book.rank)
    for guess in sorted({1, 4, FACE_VALUES[book.rank]}):
        reply = f"No rank is higher than another. {ranks.capitalize()} score the same as any book."
        if guess == points:
            reply = f"A book of {ranks} is worth {counted(points, 'point')}."
        elif guess == 4:
            reply = f"There are four {ranks} in it, but you count books, not cards."
        yield Option(str(guess), guess == points, reply)


@question("What happens to this book now?", after(BookLaid))
def _face_down(case: Case) -> Iterator[Option]:
    book, down = case.need(BookLaid), case.after.rules.books_face_down
    ranks, back = plural(book.rank), book.cards[0] in case.after.stock
    lies = f"Everyone sees the {ranks} once. Then they lie face {'down' if down else 'up'}."
    yield Option(
        "It stays face up",
        not down,
        "That is the rule at the practice table, but not here." if down else lies,
    )
    yield Option(
        "It is turned face down",
        down,
        lies if down else "That is the rule at the big table, but not here.",
    )
    yield Option(
        "It goes under the stock",
        back,
        f"A book never goes back. The {ranks} stay with whoever won them.",
    )
