"""A deck on paper: cards to cut out, a key of its families, and the guide."""

from gofish.engine.cards import Card
from gofish.engine.deck_files import title_of
from gofish.engine.decks import Deck
from gofish.engine.rules import Rules
from gofish.i18n import say
from gofish.render.art.cards import card_url
from gofish.render.guide import guide_sheet
from gofish.render.html import Markup, tag

WIDE, TALL, MARK = 63, 88, 3  # millimetres: a playing card, and a cut mark
# A sheet is 195 by 270 mm, which fits both A4 and Letter. Being centred, it lines up with its back.
_STYLE = Markup(
    "@page{margin:4mm}"
    "@media print{body:has(.gofish-cut-outs){max-width:none}.gofish-print{padding:0!important}}"
    ".gofish-cut-outs{color:#000;background:#fff}"
    ".gofish-cut-outs>svg{display:block;width:195mm;max-width:100%;margin:0 auto;break-after:page}"
    ".gofish-cut-outs>section{max-width:186mm;margin:0 auto;padding-top:7mm}"
    ".gofish-cut-outs>section+section{break-before:page}"
    ".gofish-cut-outs li{display:inline-flex;gap:1mm;margin:1.5mm 6mm 1.5mm 0}"
)


def cut_outs(deck: Deck, rules: Rules, has_backs: bool) -> Markup:
    """With backs, print on both sides and turn on the long edge."""
    sheets = []
    for first in range(0, len(deck.cards), 9):
        cards = deck.cards[first : first + 9]
        sheets.append(_sheet(dict(enumerate(cards)), say("Cards")))
        mirrored = dict.fromkeys(place + 2 - 2 * (place % 3) for place in range(len(cards)))
        sheets += [_sheet(mirrored, say("Backs"))] * has_backs
    width = "width:16mm" if len(deck.cards) <= 60 else "width:11mm"
    families = [
        tag(
            "li",
            [
                tag("img", src=card_url(card), alt=repr(card), style=width)
                for card in deck.cards[first : first + deck.size]
            ],
        )
        for first in range(0, len(deck.cards), deck.size)
    ]
    heading = tag("h2", say("{deck}: the families", deck=title_of(deck)))
    key = tag("section", heading, tag("ul", families, style="padding:0"))
    guide = tag("section", guide_sheet(rules, deck=deck))
    return tag("div", tag("style", _STYLE), sheets, key, guide, class_="gofish-cut-outs")


def _sheet(cards: "dict[int, Card] | dict[int, None]", name: str) -> Markup:
    """Each is drawn a little inside its cuts, so that a slip of the scissors does not show."""
    images = [
        tag(
            "image",
            href=card_url(card),
            x=place % 3 * WIDE + 2,
            y=place // 3 * TALL + 2,
            width=WIDE - 4,
            height=TALL - 4,
        )
        for place, card in cards.items()
    ]
    corners = [(across * WIDE, down * TALL) for across in range(4) for down in range(4)]
    marks = "".join(f"M{x - MARK} {y}h{2 * MARK}M{x} {y - MARK}v{2 * MARK}" for x, y in corners)
    cuts = any(cards.values()) and tag("path", d=marks, stroke="#000", stroke_width=0.2)
    box = f"{-MARK} {-MARK} {3 * WIDE + 2 * MARK} {3 * TALL + 2 * MARK}"
    return tag("svg", images, cuts, viewBox=box, role="img", aria_label=name)
