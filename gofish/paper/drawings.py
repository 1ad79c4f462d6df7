"""Tables, seats and books for paper. Only faces use much ink, and nothing needs colour."""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin

from gofish.engine.cards import Card
from gofish.engine.rules import Rules
from gofish.i18n import say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import a_book, counted, listed, seat_name
from gofish.render.html import Markup, join, tag
from gofish.render.layout import Layout
from gofish.render.pictures import cards_picture


def backs(count: int) -> Markup:
    """Cards that lie face down, one by one, so that they can be counted."""
    return tag("span", [tag("i")] * count, class_="backs")


def tiles(ranks: Iterable[str]) -> Markup:
    """Ranks with no suit, as in an ask."""
    return tag("span", [tag("b", rank, class_="tile") for rank in ranks], class_="cards")


def books(ranks: Iterable[str]) -> Markup:
    """Each is a small pile with its rank on top."""
    return tag("span", [tag("b", rank, class_="tile book") for rank in ranks], class_="cards")


def row(label: str, *things: object) -> Markup:
    """Something on the table, with its name."""
    return tag("div", tag("span", label), tag("div", things), class_="pile")


def table_picture(layout: Layout, rules: Rules, top: Card | None, has_moved: bool) -> Markup:
    """The others, the stock, and then you. After a move, it says that the cards have moved."""
    you, *others = layout.hands

    def seat(name: str) -> list[object]:
        hand, laid = layout.hands[name], [book[0].rank for book in layout.books[name]]
        faces = cards_picture(hand, 36) if name in layout.open_hands else backs(len(hand))
        held = row(seat_name(name), faces if hand else tag("em", say("no cards")))
        return [held, bool(laid) and row(capital(a_book(rules.book_size, 2)), books(laid))]

    size = counted(layout.stock, "card") if layout.stock else say("empty")
    shown = top and [say(", with this on top:"), cards_picture([top], 30)]
    lines = [*map(seat, others), seat(you)]
    lines[-2].append(row(say("Stock"), backs(min(layout.stock, 1)), size, shown))
    return join(
        has_moved and tag("p", say("Now the table looks like this:"), class_="now"),
        [tag("div", line, class_="side") for line in lines],
    )


def seats_picture(players: Sequence[str], dealer: str) -> Markup:
    """A round table, seen from above, with the first seat nearest. The dealer has the deck."""
    parts = [tag("ellipse", cx=150, cy=62, rx=72, ry=38, fill="none", stroke="#000")]
    for place, name in enumerate(players):
        across, down = (way(pi / 2 + 2 * pi * place / len(players)) for way in (cos, sin))
        x, y = round(150 + 104 * across), round(62 + 48 * down)
        parts += [
            tag("rect", x=x - 42, y=y - 12, width=84, height=24, rx=12, fill="#fff", stroke="#000"),
            tag("text", seat_name(name), x=x, y=y + 4, font_size=12),
        ]
        if name == dealer:
            x, y = round(150 + 34 * across), round(62 + 20 * down)
            parts += [
                tag(
                    "rect",
                    x=x - 27,
                    y=y - 9,
                    width=54,
                    height=18,
                    rx=3,
                    fill="none",
                    stroke="#000",
                    stroke_width=2.5,
                ),
                tag("text", say("dealer"), x=x, y=y + 4, font_size=11, font_weight=700),
            ]
    words = say(
        "{players} sit clockwise round a table. The dealer is {dealer}.",
        players=listed(map(seat_name, players)),
        dealer=seat_name(dealer),
    )
    return tag(
        "svg",
        parts,
        viewBox="0 0 300 124",
        text_anchor="middle",
        role="img",
        aria_label=words,
        class_="seats",
    )
