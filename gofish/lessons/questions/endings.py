"""Questions about empty hands and the end of the game."""

from collections.abc import Iterator

from gofish.engine.events import Refilled
from gofish.i18n import N_, say, say_count
from gofish.i18n.nouns import counted, listed, plural, who
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.question import (
    Option,
    played_out,
    question,
)
from gofish.table.move import Move


def _books_left(move: Move) -> int:
    game = move.after
    return game.rules.books_in() - sum(len(game.books(name)) for name in game.players)


def _wins_nothing(move: Move) -> str:
    return say_count(
        "An empty hand wins nothing. Only books count, and {count} book is still to be made.",
        "An empty hand wins nothing. Only books count, and {count} books are still to be made.",
        _books_left(move),
    )


@question(
    "your-empty-hand",
    N_("Your hand is empty. What happens?"),
    played_out,
    N_("It is still your turn, and you need a card to ask with."),
    [pre.DRAWS_ONE, pre.YOU_REFILL, pre.TURN_KEPT],
)
def _your_empty_hand(move: Move) -> Iterator[Option]:
    drawn, game = len(move.need(Refilled).cards), move.after
    yield Option("win", say("I win!"), game.is_over, _wins_nothing(move))
    stock = counted(len(game.stock) + drawn, "card")
    reply = say("You are not out. The stock had {cards} to draw from.", cards=stock)
    yield Option("out", say("I am out of the game"), not drawn, reply)
    reply = say("Your turn starts with no cards, so you draw one. Then you ask for its rank.")
    yield Option("draw-one", say("I draw one card"), drawn == 1, reply)
    reply = say("There is no new deal. You hold just one now.")
    yield Option("new-hand", say("I draw a whole new hand"), drawn > 1, reply)


@question(
    "their-empty-hand",
    N_("The other hand is empty. What happens?"),
    played_out,
    N_("Whose turn is it? An empty hand waits for its own."),
    [pre.AN_ASK, pre.YOUR_TURN, pre.DRAWS_ONE, pre.TURN_KEPT, pre.THEY_RUN_OUT],
)
def _their_empty_hand(move: Move) -> Iterator[Option]:
    name, game = move.asked.target, move.after
    player, has_drawn = who(name), bool(game.hand_size(name))
    yield Option(
        "win", say("{Player} wins", player=player), name in game.winners, _wins_nothing(move)
    )
    stock = counted(len(game.stock), "card")
    reply = say("Nobody is out while there is a stock. It has {cards}.", cards=stock)
    yield Option("out", say("{Player} is out of the game", player=player), not game.stock, reply)
    label = say("{Player} draws a card right now", player=player)
    yield Option("draw-now", label, has_drawn, say("It must wait, because it is still your turn."))
    label = say("{Player} draws when its turn starts", player=player)
    reply = say(
        "{Player} has no cards until its own turn starts. Then it draws one.", player=player
    )
    yield Option("draw-later", label, not has_drawn, reply)


@question(
    "empty-stock",
    N_("The stock is empty. What happens?"),
    played_out,
    N_("Count the books. Are they all down?"),
    [pre.NO_STOCK, pre.CAN_END],
)
def _empty_stock(move: Move) -> Iterator[Option]:
    game = move.after
    if game.is_over and not game.rules.ends_early:
        over = goes_on = f"{move.voice.why_over()} {say('At this table, that ends the game.')}"
    elif game.is_over:
        over = say("At this table, an empty stock ends the game.")
        goes_on = say("Not at this table.")
    else:
        over = say("The game does not end with the stock. It ends with the last book.")
        goes_on = say_count(
            "Play goes on with the cards in your hands, as {count} book is still to be made.",
            "Play goes on with the cards in your hands, as {count} books are still to be made.",
            _books_left(move),
        )
    yield Option("over", say("The game is over"), game.is_over, over)
    reply = say("Books are never shuffled back. They stay with whoever won them.")
    yield Option("shuffle", say("The books are shuffled into a new stock"), bool(game.stock), reply)
    yield Option("play-on", say("We play on with no stock"), not game.is_over, goes_on)


@question(
    "game-over",
    N_("Is the game over?"),
    played_out,
    N_("Look at each hand, the stock and the books."),
    [pre.CAN_END],
    "empty-stock",
)
def _over(move: Move) -> Iterator[Option]:
    game = move.after
    if game.is_over:
        yes = f"{move.voice.why_over()} {say('At this table, that ends the game.')}"
        no = say("Look at the hands and the stock again.")
    elif game.rules.ends_early:
        yes = say("Look at the hands and the stock again.")
        no = say("Play goes on, as every hand and the stock still have cards.")
    else:
        yes = say("The last book is not down yet.")
        no = say_count(
            "Play goes on, as {count} book is still to be made.",
            "Play goes on, as {count} books are still to be made.",
            _books_left(move),
        )
    yield Option("yes", say("Yes"), game.is_over, yes)
    yield Option("no", say("No"), not game.is_over, no)


@question(
    "who-wins",
    N_("Who wins?"),
    played_out,
    N_("Count each player's books."),
    [pre.ONE_POINT, pre.IT_ENDS],
)
def _winner(move: Move) -> Iterator[Option]:
    winners, game, voice = move.after.winners, move.after, move.voice
    result = f"{say('Most books wins.')} {voice.result()}"
    for place, name in enumerate(game.players):
        books = counted(len(game.books(name)), voice.book_name)
        high = [plural(rank) for rank in "AK" if rank in game.books(name)]
        if winners == (name,):
            reply = result
        elif name in winners:
            reply = voice.you_or(
                "You have {books}, but so has another player.",
                "{Player} has {books}, but so has another player.",
                name,
                books=books,
            )
        elif high:
            reply = voice.you_or(
                "You have {books}. The {ranks} score no more than any other book.",
                "{Player} has {books}. The {ranks} score no more than any other book.",
                name,
                books=books,
                ranks=listed(high),
            )
        else:
            reply = voice.you_or(
                "You have {books}, and that is not the most.",
                "{Player} has {books}, and that is not the most.",
                name,
                books=books,
            )
        yield Option(f"seat-{place}", voice.subject(name), winners == (name,), reply, seat=name)
    is_shared = len(winners) > 1
    level = say("Nobody is tied with the leader. Count the books again.")
    yield Option("shared", say("The win is shared"), is_shared, result if is_shared else level)
