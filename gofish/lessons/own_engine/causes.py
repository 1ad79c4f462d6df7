"""What a learner's function did wrong, judged by the game that it left."""

from gofish.engine.cards import BY_CODE
from gofish.i18n import N_, say, say_count
from gofish.i18n.nouns import listed, the_card
from gofish.lessons.own_engine.calls import Call
from gofish.lessons.own_engine.state import PLAYERS, State, differences, miscounted

WORDS = {
    "hand-size": N_("Each player must get 7 cards, and the rest are the stock."),
    "deal-order": N_('Deal one card at a time from the top, deck[0], starting with "You".'),
    "first-turn": N_('The computer deals, so "You" ask first.'),
    "not-refused": N_("The asker holds no {ranks}, so this ask must raise ValueError."),
    "refusal-costs": N_("An ask that is refused must change nothing: no card, and no turn."),
    "drew-after-catch": N_("After a catch, the asker draws nothing."),
    "kept-back": N_("A catch hands over every card of the rank. Some were left behind."),
    "catch-ends-turn": N_("After a catch, the same player asks again."),
    "miss-changes": N_("On a miss, ask changes nothing. Drawing is the job of go_fish."),
    "wrong-cards": N_("Only the {ranks} move, from the other player to the asker."),
    "draw-one": N_("Going fishing takes exactly one card from the stock."),
    "draw-top": N_("The player on turn keeps the top card, which is the first in the list."),
    "lucky-ends-turn": N_("That was a lucky fish, so the same player asks again."),
    "unlucky-keeps-turn": N_("That was no lucky fish, so the turn passes."),
    "dealt-book-stays": N_("A book that is dealt goes down at once, in either hand."),
    "book-stays": N_("A book is still in a hand. It goes down at once, whoever's turn it is."),
    "false-book": N_("A book is all four cards of a rank, and goes to the player who held them."),
    "book-keeps-turn": N_("A book does not change whose turn it is."),
    "book-replaced": N_("A book is never replaced. Laying one down draws nothing."),
    "no-refill": N_("The turn starts with an empty hand, so that player draws one card."),
    "needless-refill": N_("Only the player on turn draws, and only if they have no cards."),
    "refill-one": N_("An empty hand draws just one card, from the top of the stock."),
    "refill-ends-turn": N_("A player who draws into an empty hand keeps the turn."),
    "ends-with-stock": N_("The game does not end with the stock. It ends with the last book."),
    "ends-early": N_("The game goes on until all 13 books are down. Until then, give None."),
    "never-ends": N_("All 13 books are down, so the game is over. Give the winner's name."),
    "wrong-winner": N_("The player with the most books wins."),
    "winner-changes": N_("winner only looks at the game. It must change nothing."),
}


def lost_or_doubled(state: State) -> tuple[str, str] | None:
    """A cause and its words, which name the cards."""
    lost, doubled = miscounted(state)
    if not lost and not doubled:
        return None
    cards = [the_card(BY_CODE[code]) for code in lost or doubled]
    names = listed(
        cards if len(cards) <= 4 else [*cards[:3], say("{count} others", count=len(cards) - 3)]
    )
    if lost:
        return "lost-card", say_count(
            "A card is lost: {cards}.", "Some cards are lost: {cards}.", len(cards), cards=names
        )
    return "doubled-card", say_count(
        "A card is in two places: {cards}.",
        "Some cards are in two places: {cards}.",
        len(cards),
        cards=names,
    )


def cause_of(call: Call, before: State | None, got: State) -> str:
    """One of the `WORDS`, for a game that differs from the call's."""
    wrong, wanted = differences(got, call.state), call.state
    drawn = len(wanted["stock"]) - len(got["stock"])  # more than there should have been
    if before is None:
        if wrong == {"turn"}:
            return "first-turn"
        return "deal-order" if {len(got["hands"][name]) for name in PLAYERS} == {7} else "hand-size"
    if call.is_refused:
        return "refusal-costs"
    asker = before["turn"]
    short = len(got["hands"][asker]) < len(wanted["hands"][asker])
    match call.part:
        case "ask" if not call.gives:
            return "miss-changes" if "stock" in wrong or wrong == {"turn"} else "wrong-cards"
        case "ask" if drawn > 0:
            return "drew-after-catch"
        case "ask":
            return (
                "catch-ends-turn" if wrong == {"turn"} else "kept-back" if short else "wrong-cards"
            )
        case "go_fish" if wrong == {"turn"}:
            return "lucky-ends-turn" if wanted["turn"] == asker else "unlucky-keeps-turn"
        case "go_fish":
            return "draw-one" if drawn else "draw-top"
        case "lay_books" if wrong == {"turn"}:
            return "book-keeps-turn"
        case "lay_books" if drawn > 0:
            return "book-replaced"
        case "lay_books" if _books(got) < _books(wanted):
            is_new = not _books(before) and [*map(len, before["hands"].values())] == [7, 7]
            return "dealt-book-stays" if is_new else "book-stays"
        case "lay_books":
            return "false-book"
        case "start_turn" if before["hands"][asker]:
            return "needless-refill"
        case "start_turn" if wrong == {"turn"}:
            return "refill-ends-turn"
        case "start_turn":
            return "no-refill" if short else "refill-one"
    return "winner-changes"


def wrong_ending(call: Call, got: object) -> str:
    """One of the `WORDS`, for a wrong answer from `winner`."""
    if call.gives:
        return "never-ends" if got is None else "wrong-winner"
    return "ends-early" if call.state["stock"] else "ends-with-stock"


def _books(state: State) -> int:
    return sum(len(state["books"][name]) for name in PLAYERS)
