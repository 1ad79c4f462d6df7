"""Questions about empty hands and the end of the game."""

from collections.abc import Iterator

from gofish.engine.cards import listed, plural
from gofish.engine.events import Ended, Refilled
from gofish.engine.phrases import counted, number
from gofish.lessons.case import Case
from gofish.lessons.questions.question import Option, played_out, question


def _books_left(case: Case) -> str:
    left = (52 - len(case.after.laid)) // case.after.rules.book_size
    return f"{counted(left, 'book')} {'is' if left == 1 else 'are'} still to be made"


@question("Your hand is empty. What happens?", played_out)
def _your_empty_hand(case: Case) -> Iterator[Option]:
    drawn, game = case.need(Refilled).cards, case.after
    stock = counted(len(game.stock) + len(drawn), "card")
    yield Option(
        "I win!",
        game.is_over,
        f"An empty hand wins nothing. Only books count, and {_books_left(case)}.",
    )
    yield Option(
        "I am out of the game", not drawn, f"You are not out. The stock had {stock} to draw from."
    )
    yield Option(
        "I draw one card",
        len(drawn) == 1,
        "Your turn starts with no cards, so you draw one. Then you ask for its rank.",
    )
    yield Option(
        "I draw a whole new hand",
        len(drawn) > 1,
        f"There is no new deal. You hold just {number(len(drawn))} now.",
    )


@question("The other hand is empty. What happens?", played_out)
def _their_empty_hand(case: Case) -> Iterator[Option]:
    name, game, voice = case.asked.target, case.after, case.voice
    waits = not game.hand_size(name) and bool(game.stock) and not game.is_over
    it = voice.subject(name)
    yield Option(
        f"{it} wins",
        name in game.winners,
        f"An empty hand wins nothing. Only books count, and {_books_left(case)}.",
    )
    yield Option(
        f"{it} is out of the game",
        not game.stock,
        f"Nobody is out while there is a stock. It has {counted(len(game.stock), 'card')}.",
    )
    yield Option(
        f"{it} draws a card right now",
        bool(game.hand_size(name)),
        "It must wait, because it is still your turn.",
    )
    yield Option(
        f"{it} draws when its turn starts",
        waits,
        f"{it} has no cards until its own turn starts. Then it draws one.",
    )


@question("The stock is empty. What happens?", played_out)
def _empty_stock(case: Case) -> Iterator[Option]:
    game = case.after
    over, goes_on = (
        "At this table, an empty stock ends the game.",
        f"Play goes on with the cards in your hands, as {_books_left(case)}.",
    )
    yield Option(
        "The game is over",
        game.is_over,
        over
        if game.is_over
        else "The game does not end with the stock. It ends with the last book.",
    )
    yield Option(
        "The books are shuffled into a new stock",
        bool(game.stock),
        "Books are never shuffled back. They stay with whoever won them.",
    )
    yield Option(
        "We play on with no stock",
        not game.is_over and not game.stock,
        "Not at this table." if game.is_over else goes_on,
    )


@question("Is the game over?", played_out)
def _over(case: Case) -> Iterator[Option]:
    game = case.after
    if game.is_over:
        yield Option("Yes", True, f"{case.voice.why_over()} At this table, that ends the game.")
        yield Option("No", False, "Look at the hands and the stock again.")
    else:
        yield Option("Yes", False, "The last book is not down yet.")
        yield Option("No", True, f"Play goes on, as {_books_left(case)}.")


@question("Who wins?", played_out)
def _winner(case: Case) -> Iterator[Option]:
    winners, game, voice = case.need(Ended).winners, case.after, case.voice
    result = f"Most books wins. {voice.result()}"
    for name in game.players:
        has = f"{voice.does(name, 'have')} {counted(len(game.books(name)), 'book')}"
        high = [plural(rank) for rank in "AK" if rank in game.books(name)]
        reply = f"{has}, and that is not the most."
        if name in winners:
            reply = result if len(winners) == 1 else f"{has}, but so has another player."
        elif high:
            reply = f"{has}. The {listed(high)} score no more than any other book."
        yield Option(voice.subject(name), winners == (name,), reply, seat=name)
    level = "Nobody is tied with the leader. Count the books again."
    yield Option("The win is shared", len(winners) > 1, result if len(winners) > 1 else level)
