"""The rules in short, worded for whichever house rules are being played."""

from functools import lru_cache

from gofish.engine.parsing import read_cards
from gofish.engine.rules import PRACTICE, Rules
from gofish.i18n import N_, say
from gofish.i18n.language import language
from gofish.i18n.nouns import a_book, counted, rank_name
from gofish.render.html import Markup, tag
from gofish.render.pictures import cards_picture

TITLES = {
    "deal": N_("Deal"), "ask": N_("Ask"), "catch": N_("Catch"),
    "go-fish": N_("Go fish"), "book": N_("{Book}"), "empty-hand": N_("Empty hand"),
    "finish": N_("Finish"),
}  # fmt: skip


def titled_guide(rules: Rules, games: int = 1) -> dict[str, tuple[str, str]]:
    """Each part of the `guide`, as its heading and its words."""
    book, parts = a_book(rules.book_size), guide(rules, games)
    return {part: (say(TITLES[part], book=book), words) for part, words in parts.items()}


def guide(rules: Rules, games: int = 1) -> dict[str, str]:
    """A few sentences for each of the `TITLES`. Every figure in them is the engine's."""
    return dict(_guide(rules, games, language()))


@lru_cache(maxsize=32)  # Every click's answer has it.
def _guide(rules: Rules, games: int, _language: str) -> dict[str, str]:
    fields = {
        "cards": counted(rules.hand_size or PRACTICE.cards_each(2), "card"),
        "fewer": PRACTICE.cards_each(3),
        "book": a_book(rules.book_size),
        "books": a_book(rules.book_size, 2),
        "all": rules.books_in_deck,
        "refill": rules.refill,
        "high": ", ".join(f"{rank_name(rank)} {rules.points(rank)}" for rank in "JQKA"),
        "games": games,
    }
    parts = {
        "deal": [
            N_("Shuffle, and deal {cards} each.")
            if rules.hand_size
            else N_("Shuffle, and deal {cards} each to two players, or {fewer} each to more."),
            N_("The rest is the stock, face down. The player on the dealer's left asks first."),
        ],
        "ask": [
            N_("Ask one player for one card, by rank and suit. You must hold that rank yourself.")
            if rules.named_card
            else N_("Ask one player for a rank that is in your hand. Suits don't matter.")
        ],
        "catch": [
            N_("If they have it, they hand over that card.")
            if rules.named_card
            else N_("If they have it, they hand over every card of that rank."),
            N_("You draw nothing, and ask again."),
        ],
        "go-fish": [
            N_("If not, draw one card and keep it."),
            N_("If it is that very card, show it and ask again.")
            if rules.named_card
            else N_("If it is the rank you asked for, show it and ask again."),
            N_("Otherwise the turn passes to the player you asked.")
            if rules.turn_to_asked
            else N_("Otherwise the turn passes to the left."),
        ],
        "book": [
            N_("All four cards of a rank are a book.")
            if rules.book_size == 4
            else N_("Two cards of a rank are a pair."),
            N_("Lay the {book} down at once, show it, and turn it face down.")
            if rules.books_face_down
            else N_("Lay the {book} down at once, face up."),
            N_("A {book} does not earn another turn."),
        ],
        "empty-hand": [N_("If an ask leaves any hand empty, the game is over.")]
        if rules.ends_early
        else [
            N_("If your turn starts with no cards, draw one card.")
            if rules.refill == 1
            else N_("If your turn starts with no cards, draw {refill} cards (or what is left)."),
            N_("With no stock, you are skipped."),
        ],
        "finish": [
            N_("The game ends when the stock or any hand is empty.")
            if rules.ends_early
            else N_("Play until all {all} {books} are down, even with no stock."),
            N_(
                "A {book} scores its rank: 2 to 10, {high}. Most points wins, "
                "and tied players share the win."
            )
            if rules.face_value
            else N_(
                "Every {book} is one point. Most {books} wins, and tied players share the win."
            ),
        ],
    }
    if games > 1:
        parts["finish"].append(
            N_("Play {games} games, moving the deal one seat left. Points add up.")
        )
    return {part: " ".join(say(one, **fields) for one in words) for part, words in parts.items()}


def guide_sheet(rules: Rules, games: int = 1) -> Markup:
    """The table-side guide. It fits one page of A4 or Letter, and needs no colour."""
    caught = "7H" if rules.named_card else "7H 7D"
    cards = {
        "ask": "7S",
        "catch": f"7S {caught}",
        "book": ["7S", "7H", "7D", "7C"][: rules.book_size],
    }
    pictures = {name: cards_picture(read_cards(typed), 46) for name, typed in cards.items()}
    pictures |= {"deal": cards_picture([None] * 5, 46), "go-fish": cards_picture([None], 46)}
    row = "display:flex;align-items:center;gap:10px;padding:0.6em 0;border-top:1px solid #888"
    rows = [
        tag(
            "div",
            tag("div", tag("b", f"{n}. {heading}"), tag("br"), words, style="flex:1"),
            pictures.get(name),
            style=row,
        )
        for n, (name, (heading, words)) in enumerate(titled_guide(rules, games).items(), 1)
    ]
    title = tag("div", say("How to play Go Fish"), style="font-size:26px;font-weight:700")
    need = tag("div", say("2 to 6 players. 52 cards, no jokers."), style="margin-bottom:10px")
    style = "max-width:680px;margin:0 auto;font:min(18px,4vw)/1.4 system-ui,sans-serif"
    return tag("div", title, need, rows, class_="gofish-guide", style=style)
