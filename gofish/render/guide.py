"""The rules in short, worded for whichever house rules are being played."""

from markupsafe import Markup

from gofish.engine.cards import read_cards
from gofish.engine.phrases import counted
from gofish.engine.rules import Rules
from gofish.render.html import tag
from gofish.render.pictures import cards_picture


def guide(rules: Rules, games: int = 1) -> dict[str, str]:
    """A few sentences for each part of the game."""
    each = (
        f"{counted(rules.hand_size, 'card')} each"
        if rules.hand_size
        else "7 cards each to two players, or 5 each to more"
    )
    it = "that very card" if rules.named_card else "the rank you asked for"
    caught = "that card" if rules.named_card else "every card of that rank"
    book = "All four cards" if rules.book_size == 4 else "Two cards"
    lies = ", show it, and turn it face down" if rules.books_face_down else ", face up"
    after = "to the player you asked" if rules.turn_to_asked else "to the left"
    draws = "one card" if rules.refill == 1 else f"{rules.refill} cards (or what is left)"
    score = (
        "A book scores its rank: 2 to 10, jack 11, queen 12, king 13, ace 15. Most points wins"
        if rules.face_value
        else "Every book is one point. Most books wins"
    )
    series = f" Play {games} games, moving the deal one seat left. Points add up." * (games > 1)
    return {
        "Deal": f"Shuffle, and deal {each}. The rest is the stock, face down. "
        "The player on the dealer's left asks first.",
        "Ask": "Ask one player for one card, by rank and suit. You must hold that rank yourself."
        if rules.named_card
        else "Ask one player for a rank that is in your hand. Suits don't matter.",
        "Catch": f"If they have it, they hand over {caught}. You draw nothing, and ask again.",
        "Go fish": f"If not, draw one card and keep it. If it is {it}, show it and ask again. "
        f"Otherwise the turn passes {after}.",
        "Book": f"{book} of a rank are a book. "
        f"Lay it down at once{lies}. "
        "A book does not earn another turn.",
        "Empty hand": "If an ask leaves any hand empty, the game is over."
        if rules.ends_early
        else f"If your turn starts with no cards, draw {draws}. With no stock, you are skipped.",
        "Finish": (
            "The game ends when the stock or any hand is empty. "
            if rules.ends_early
            else f"Play until all {52 // rules.book_size} books are down, even with no stock. "
        )
        + f"{score}, and tied players share the win.{series}",
    }


def guide_sheet(rules: Rules, games: int = 1) -> Markup:
    """The table-side guide. It fits one page of A4 or Letter, and needs no colour."""
    caught = "7H" if rules.named_card else "7H 7D"
    cards = {
        "Ask": "7S",
        "Catch": f"7S {caught}",
        "Book": "7S 7H 7D 7C" if rules.book_size == 4 else "7S 7H",
    }
    pictures = {name: cards_picture(read_cards(typed), 46) for name, typed in cards.items()}
    pictures |= {"Deal": cards_picture([None] * 5, 46), "Go fish": cards_picture([None], 46)}
    row = "display:flex;align-items:center;gap:10px;padding:0.6em 0;border-top:1px solid #888"
    rows = [
        tag(
            "div",
            tag("div", tag("b", f"{n}. {name}"), tag("br"), words, style="flex:1"),
            pictures.get(name),
            style=row,
        )
        for n, (name, words) in enumerate(guide(rules, games).items(), 1)
    ]
    title = tag("div", "How to play Go Fish", style="font-size:26px;font-weight:700")
    need = tag("div", "2 to 6 players. 52 cards, no jokers.", style="margin-bottom:10px")
    style = "max-width:680px;margin:0 auto;font:min(18px,4vw)/1.4 system-ui,sans-serif"
    return tag("div", title, need, rows, class_="gofish-guide", style=style)
