"""Moves that the rules forbid, offered in lessons so that a learner can see why."""

from gofish.engine.cards import SUIT_NAMES, find_card, find_rank, listed, plural, quoted, read_rank
from gofish.engine.game import Game
from gofish.engine.phrases import some, wanted


def forbidden(game: Game, move: str) -> tuple[str, str] | None:
    """A move's label, and why the player on turn can't make it. `None` if they can.

    A move is a rank, a suit, a card, "draw", or "lay down" and a rank.
    """
    hand = game.hand(game.turn or "")
    could = listed(map(plural, hand.ranks), "or")
    if move == "draw":
        return "Draw a card", f'You draw only when you are told "Go fish!". Ask for {could}.'
    if move.startswith("lay down "):
        rank = read_rank(move.removeprefix("lay down "))
        return (
            (f"Lay down {plural(rank)}", not_a_book(len(hand.of(rank)), rank))
            if hand.of(rank)
            else None
        )
    if move in SUIT_NAMES.values():
        return (
            f"Ask for {move}",
            f"Suits don't matter, so you can't ask for {move}. Ask for {could}.",
        )
    card = find_card(move)
    named = card.rank if card else find_rank(move)
    if named is None:
        raise ValueError(f'{quoted(move)} is not a move. Try "kings", "hearts", "7H" or "draw".')
    try:
        game.ask(move, game.legal_asks()[0].player)
    except ValueError as error:
        return f"Ask for {wanted(named, card.suit if card else None)}", str(error)
    return None


def not_a_book(count: int, rank: str) -> str:
    """Why fewer than four cards of a rank can't be laid down."""
    what = {1: "One card", 2: "A pair", 3: "Three of a kind"}[count]
    return f"You have {some(count, rank)}. {what} is not a book: you need all four."
