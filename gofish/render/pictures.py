"""Cards and positions as still pictures.

They are images and inline styles on their own green ground, so they need no style sheet, survive
an untrusted notebook, and look the same in a dark theme. The app's steps.css packs a pair of
them closer, by their classes, to fit a step on a phone.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from gofish.engine.cards import BY_CODE, Card, Family, Hand
from gofish.engine.events import TurnPassed
from gofish.engine.game import Game
from gofish.engine.position import Position
from gofish.engine.views import View
from gofish.i18n import say
from gofish.i18n.nouns import book_name, card_name, counted, seat_name
from gofish.i18n.text import quoted
from gofish.render.art.cards import card_url
from gofish.render.art.rows import row_of
from gofish.render.html import Markup, join, svg_url, tag
from gofish.render.layout import UNDEALT, Layout
from gofish.render.narration import Voice

_FELT = (
    "background-color:#14583f;color:#fff;border-radius:14px;padding:10px 14px;max-width:676px;"
    "font-family:system-ui,sans-serif;font-size:15px;line-height:1.35;text-align:left"
)
_WIDTH = 50  # of a card in a position
_LABEL = "width:6.2em;word-wrap:break-word"
_ROW = "display:flex;flex-wrap:wrap;align-items:center"


class Picture:
    """Some HTML that draws itself at the end of a cell."""

    def __init__(self, html: Markup) -> None:
        self._html = html

    def __repr__(self) -> str:
        return "<A picture of cards>"

    def _repr_html_(self) -> str:
        return self._html


def _image(card: Card | None, width: int, shown: float = 1) -> Markup:
    """One card, of which only the part `shown` stays clear of the next."""
    alt = card_name(card) if card else ""
    size = f"width:{width}px;height:{round(width * 1.4)}px;max-width:none"
    style = f"{size};margin:2px {round(width * (shown - 1))}px 2px 0"
    return tag("img", src=card_url(card), alt=alt, width=width, style=style)


def small_row(codes: Sequence[str], faces: Mapping[str, str] | None = None) -> Markup:
    """Far fewer bytes than `cards_picture`, and just as good with its styles stripped.

    Another deck's cards are given as their `faces`, by code.
    """
    if faces and any(codes):
        return join(" · ".join(faces[code] for code in codes))
    if not codes:
        return tag("em", say("no cards"))
    names = [card_name(BY_CODE[code]) for code in codes if code]
    svg, width = row_of(codes)
    alt = ", ".join(names) or counted(len(codes), "card")
    return tag("img", src=svg_url(svg), alt=alt, width=width, style="max-width:100%")


def _fan(cards: Sequence[Card | None], width: int, shown: float) -> Markup:
    images = [_image(card, width, shown) for card in cards[:-1]] + [_image(cards[-1], width)]
    return tag("span", images, style="display:flex;margin-right:5px")


def cards_picture(cards: Sequence[Card | None], width: int = 60) -> Markup:
    """A row of cards, with neighbours of one rank fanned together. `None` lies face down."""
    groups = [list(group) for _, group in groupby(cards, lambda card: card and card.rank)]
    if cards and cards[0] and isinstance(rank := cards[0].rank, Family) and rank.deck.differs:
        return tag(
            "span", [_fan(group, width, 1.02) for group in groups], style=f"{_ROW};gap:0 6px"
        )
    fans = [_fan(group, width, 0.27 if group[0] else min(0.2, 3 / len(group))) for group in groups]
    return tag("span", fans or tag("em", say("no cards")), style=_ROW)


def _row(label: str, detail: str, picture: Markup, kind: str = "hand", **marks: bool) -> Markup:
    words = tag("span", tag("b", label, style="display:block"), detail, style=_LABEL)
    cards = tag("span", picture, style=f"{_ROW};flex:1 1 150px")
    return tag(
        "div", words, cards, class_=f"gofish-{kind}-row", style=f"{_ROW};margin:0.2em 0", **marks
    )


def row_of_cards(label: str, detail: str, cards: Sequence[Card | None], width: int = 44) -> Markup:
    """A row for `felt`."""
    return _row(label, detail, cards_picture(cards, width))


def felt(rows: object, caption: str = "", is_row: bool = False) -> Markup:
    """Some rows, or the things of one row, on the table's green."""
    words = caption and tag("div", caption, style="color:#ffe29a;margin-top:6px")
    style = f"{_FELT};{_ROW};justify-content:center" if is_row else _FELT
    return tag("div", rows, words, class_="gofish-picture", style=style)


def layout_rows(layout: Layout, position: Position) -> Markup:
    """Each seat's hand and books, and then the stock."""
    rows = []
    for name, hand in layout.hands.items():
        rows.append(row_of_cards(seat_name(name), counted(len(hand), "card"), hand, _WIDTH))
        if books := layout.books[name]:
            down, small = position.rules.books_face_down, round(_WIDTH * 0.66)
            shown = 4 if len(books) <= 2 else 1  # a long row shows only each book's top card
            piles = [_fan([None if down else c for c in b[:shown]], small, 0.27) for b in books]
            count = counted(len(books), book_name(len(books[0])))
            rows.append(_row("", count, join(piles), "books", data_many=shown == 1))
    pile = [None] * min(layout.stock, 3)
    stock = _fan(pile, _WIDTH, 0.05) if pile else tag("em", say("empty"))
    return join(rows, _row(say("Stock"), counted(layout.stock, "card"), stock, "stock"))


def position_picture(position: Game | View, note: str = "") -> Markup:
    """A game with every hand open, or a view as its seat sees it."""
    if isinstance(position, Game):
        layout, voice = Layout.of_game(position, position.players), Voice(position)
    else:
        layout, voice = Layout.of_view(position), Voice(position, position.player)
    story = " ".join(map(voice.tells, layout.last_ask))
    if position.turn and not (layout.events and isinstance(layout.events[-1], TurnPassed)):
        story += f" {voice.turn_of(position.turn)}"
    return felt(layout_rows(layout, position), f"{story} {note}".strip())


def deck_picture(game: Game) -> Markup:
    """A game's table before its deal."""
    return felt(layout_rows(Layout.of_game(game, ()).at(UNDEALT), game))


def labelled_pictures(things: Mapping[str, object]) -> Markup:
    """Cards, games and plain values, each with its name."""
    rows = []
    for name, thing in things.items():
        if isinstance(thing, Game):
            rows.append(layout_rows(Layout.of_game(thing, thing.players), thing))
        elif isinstance(thing, Card | Hand):
            rows.append(
                _row(name, "", cards_picture([thing] if isinstance(thing, Card) else thing, 50))
            )
        else:
            rows.append(_row(name, "", join(quoted(thing))))
    return tag("div", rows, style=_FELT)


def side_by_side(pictures: Mapping[str, Markup], narrowest: int = 300) -> Markup:
    """Labelled pictures in a row, or one under another where a row won't fit."""
    parts = [
        tag(
            "div",
            tag("b", label),
            picture,
            style=f"flex:1 1 {narrowest}px;margin:4px;display:grid;grid-template-rows:auto 1fr",
        )
        for label, picture in pictures.items()
    ]
    style = "display:flex;flex-wrap:wrap;max-width:1080px;margin:0 auto"
    return tag("div", parts, class_="gofish-pictures", style=style)
