"""What a game's end says to the one who played it."""

from gofish.engine.events import BookLaid
from gofish.i18n import N_, say
from gofish.i18n.nouns import a_book, counted, wanted
from gofish.table.move import Move
from gofish.table.session import Session


def afterword(session: Session, you: str) -> list[str]:
    """A cheer or a kind word, which is true of this game, and then your best ask."""
    game = session.game
    if you in game.winners and game.books(you):
        word = say("Hooray! Well played.")
    elif game.books(you):
        books = counted(len(game.books(you)), "pair" if game.book_size == 2 else "book")
        word = say("Good game. You made {books}.", books=books)
    else:
        word = say("Good try. The next deal may be luckier.")
    catches = [move for move in session.moves if move.asked.player == you and move.caught]
    if not catches:
        return [word]
    best = max(catches, key=lambda move: (len(move.caught), _made_a_book(move)))
    words = N_("Your best ask, for {what}, caught {cards}.")
    if _made_a_book(best):
        words = N_("Your best ask, for {what}, caught {cards} and made a {book}.")
    what, cards = wanted(best.asked.rank, best.asked.suit), counted(len(best.caught), "card")
    return [word, say(words, what=what, cards=cards, book=a_book(game.book_size))]


def _made_a_book(move: Move) -> bool:
    book = move.find(BookLaid)
    return book is not None and book.rank == move.asked.rank
