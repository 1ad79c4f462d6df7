"""The rules in short, worded for whichever house rules are being played."""

from collections.abc import Mapping

from gofish.engine.decks import STANDARD, Deck
from gofish.engine.rules import PRACTICE, Rules, most_seats
from gofish.i18n import N_, say
from gofish.i18n.language import cache_by_language
from gofish.i18n.nouns import a_book, counted, rank_name
from gofish.render.html import Markup, tag
from gofish.render.pictures import cards_picture

TITLES = {
    "deal": N_("Deal"), "ask": N_("Ask"), "catch": N_("Catch"),
    "go-fish": N_("Go fish"), "book": N_("{Book}"), "empty-hand": N_("Empty hand"),
    "finish": N_("Finish"),
}  # fmt: skip


def titled_guide(rules: Rules, games: int = 1, deck: Deck = STANDARD) -> dict[str, tuple[str, str]]:
    """Each part of the `guide`, as its heading and its words."""
    book, parts = a_book(rules.book_in(deck)), guide(rules, games, deck)
    return {part: (say(TITLES[part], book=book), words) for part, words in parts.items()}


@cache_by_language(32)  # Every click's answer has it.
def guide(rules: Rules, games: int = 1, deck: Deck = STANDARD) -> Mapping[str, str]:
    """A few sentences for each of the `TITLES`. Every figure in them is the engine's."""
    each, has_ranks = rules.hand_size, deck is STANDARD
    fewer = PRACTICE.cards_each(3, deck)
    fields = {
        "cards": counted(each if isinstance(each, int) else PRACTICE.cards_each(2, deck), "card"),
        "fewer": fewer,
        "book": a_book(rules.book_in(deck)),
        "books": a_book(rules.book_in(deck), 2),
        "all": rules.books_in(deck),
        "size": deck.size,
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
            if has_ranks
            else N_("Ask one player for one card. You must hold another of its family.")
        ]
        if rules.named_card
        else [
            N_("Ask one player for a rank that is in your hand. Suits don't matter.")
            if has_ranks
            else N_("Pick one of your cards, and ask one player for a match.")
        ],
        "catch": [
            N_("If they have it, they hand over that card.")
            if rules.named_card
            else N_("If they have it, they hand over every card of that rank.")
            if has_ranks
            else N_("If they have any, they hand over every card that matches."),
            N_("You draw nothing, and ask again."),
        ],
        "go-fish": [
            N_("If not, draw one card and keep it."),
            N_("If it is that very card, show it and ask again.")
            if rules.named_card
            else N_("If it is the rank you asked for, show it and ask again.")
            if has_ranks
            else N_("If it matches, show it and ask again."),
            N_("Otherwise the turn passes to the player you asked.")
            if rules.turn_to_asked
            else N_("Otherwise the turn passes to the left."),
        ],
        "book": [
            {
                (4, True): N_("All four cards of a rank are a book."),
                (4, False): N_("All {size} cards of a family are a {book}."),
                (2, True): N_("Two cards of a rank are a pair."),
                (2, False): N_("Two cards that match are a pair."),
            }[rules.book_size, has_ranks],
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
    if not each and PRACTICE.cards_each(most_seats(deck), deck) < fewer:
        parts["deal"][:1] = [
            N_("Shuffle, and deal {cards} each to two players, or {fewer} each to three."),
            N_("With more, deal fewer, to leave a quarter of the cards."),
        ]
    if each == "all":
        parts["deal"] = [N_("Shuffle, and deal every card. The dealer's left asks first.")]
        parts["go-fish"] = [N_("If not, your turn is over.")]
        parts["empty-hand"] = [N_("With no cards, you are skipped.")]
        if rules.turn_to_asked:
            parts["go-fish"].append(N_("The player you asked goes next."))
    if games > 1:
        parts["finish"].append(
            N_("Play {games} games, moving the deal one seat left. Points add up.")
        )
    return {part: " ".join(say(one, **fields) for one in words) for part, words in parts.items()}


def guide_sheet(rules: Rules, games: int = 1, deck: Deck = STANDARD) -> Markup:
    """The table-side guide. It fits one page of A4 or Letter, and needs no colour."""
    # The sevens, or another deck's first family.
    family = deck.cards[24:28] if deck is STANDARD else deck.cards[: deck.size]
    cards = {
        "ask": family[:1],
        "catch": family[: 2 if rules.named_card else 3],
        "book": family[: rules.book_size],
    }
    pictures = {name: cards_picture(shown, 46) for name, shown in cards.items()}
    pictures |= {"deal": cards_picture([None] * 5, 46), "go-fish": cards_picture([None], 46)}
    row = "display:flex;align-items:center;gap:10px;padding:0.6em 0;border-top:1px solid #888"
    rows = [
        tag(
            "div",
            tag("div", tag("b", f"{n}. {heading}"), tag("br"), words, style="flex:1"),
            pictures.get(name),
            style=row,
        )
        for n, (name, (heading, words)) in enumerate(titled_guide(rules, games, deck).items(), 1)
    ]
    title = tag("div", say("How to play Go Fish"), style="font-size:26px;font-weight:700")
    needs = N_("{fewest} to {most} players. {cards} cards.")
    if deck is STANDARD:
        needs = N_("{fewest} to {most} players. {cards} cards, no jokers.")
    fewest = 3 if rules.hand_size == "all" else 2
    needs = say(needs, fewest=fewest, most=most_seats(deck), cards=len(deck.cards))
    need = tag("div", needs, style="margin-bottom:10px")
    style = "max-width:680px;margin:0 auto;font:min(18px,4vw)/1.4 system-ui,sans-serif"
    return tag("div", title, need, rows, class_="gofish-guide", style=style)
