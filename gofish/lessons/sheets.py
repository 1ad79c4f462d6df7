"""The paper version: the guide, a worksheet, an exit quiz, and the answers on a sheet apart."""

from collections.abc import Sequence
from string import ascii_uppercase

from markupsafe import Markup

from gofish.engine.cards import listed, plural
from gofish.engine.phrases import counted
from gofish.engine.rules import PRACTICE
from gofish.lessons.predictions import Prediction
from gofish.lessons.quiz import Item, quiz
from gofish.render.guide import guide_sheet
from gofish.render.html import join, tag
from gofish.render.layout import UNDEALT, Layout
from gofish.render.pictures import cards_picture

_STYLE = Markup("""
@page { margin: 11mm; }
body { max-width: 186mm; margin: 0 auto; color: #000; font: 14px/1.35 system-ui, sans-serif; }
header { display: flex; justify-content: space-between; align-items: baseline; margin-bottom: 6px; }
h1 { margin: 0; font-size: 19px; }
h2 { margin: 10px 0 3px; font-size: 15px; }
p { margin: 2px 0; }
.items { display: grid; grid-template-columns: 1fr 1fr; gap: 6px; }
.item { padding: 4px 8px; border: 1px solid #000; border-radius: 8px; break-inside: avoid; }
.item ol { margin: 2px 0; padding-left: 22px; list-style: upper-alpha; }
.hand { display: flex; align-items: center; gap: 6px; }
.hand b { width: min-content; }
table { font-size: 12.5px; width: 100%; border-collapse: collapse; }
td { padding: 3px 5px; border-top: 1px solid #999; vertical-align: top; }
""")


def guide_page() -> str:
    """The table-side guide."""
    return _page("How to play Go Fish", guide_sheet(PRACTICE))


def sheets(seed: int) -> dict[str, str]:
    """The worksheet, the exit quiz and the key for one seed, as pages of HTML."""
    one_per_rule = {item.rule: item for item in quiz("exit quiz", seed)}
    papers = {"Worksheet": quiz("worksheet", seed), "Exit quiz": list(one_per_rule.values())}
    title = f"Go Fish answer key, set {seed}"
    key = [join(tag("h2", name), _answers(items)) for name, items in papers.items()]
    return {
        "worksheet": _paper(f"Go Fish worksheet, set {seed}", papers["Worksheet"]),
        "quiz": _paper(f"Go Fish exit quiz, set {seed}", papers["Exit quiz"]),
        "key": _page(title, tag("h1", title), key),
    }


def _page(title: str, *body: object) -> str:
    head = tag("head", tag("meta", charset="utf-8"), tag("title", title), tag("style", _STYLE))
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang='en')}\n"


def _paper(title: str, items: Sequence[Item]) -> str:
    header = tag("header", tag("h1", title), "Name: " + "_" * 28)
    boxes = [_question(number, item.prediction) for number, item in enumerate(items, 1)]
    return _page(
        title, header, tag("p", "Circle one letter in each box."), tag("div", boxes, class_="items")
    )


def _question(number: int, asked: Prediction) -> Markup:
    case, voice = asked.case, asked.case.voice
    layout = asked.showing.seen(case.after, asked.pause)
    if asked.pause == UNDEALT:
        seats = f"{listed(case.after.players)} sit clockwise round a table, in that order."
        position = tag("p", f"{seats} {voice.does(case.dealer, 'deal')}.")
    else:
        story = " ".join(map(voice.tells, layout.events)) or "It is your turn."
        position = join(tag("p", story), _position(layout))
    question = tag("p", tag("b", f"{number}. {asked.question.text}"))
    options = tag("ol", [tag("li", option.label) for option in asked.options])
    return tag("div", question, position, options, class_="item")


def _position(layout: Layout) -> Markup:
    """Your hand as cards, and the rest in words, which saves ink."""
    facts = [
        f"The computer has {counted(len(layout.hands['Computer']), 'card')}.",
        f"The stock has {layout.stock}.",
    ]
    for name, whose in (("You", "Your"), ("Computer", "The computer's")):
        if layout.books[name]:
            facts.append(
                f"{whose} books: {listed(plural(book[0].rank) for book in layout.books[name])}."
            )
    hand = tag("div", tag("b", "Your hand:"), cards_picture(layout.hands["You"], 40), class_="hand")
    return join(hand, tag("p", " ".join(facts)))


def _answers(items: Sequence[Item]) -> Markup:
    rows = []
    for number, (rule, asked) in enumerate(items, 1):
        letter = ascii_uppercase[asked.options.index(asked.right)]
        cells = (number, tag("b", letter), asked.right.label, asked.right.reply, rule)
        rows.append(tag("tr", [tag("td", cell) for cell in cells]))
    return tag("table", rows)
