"""The lesson on probability, on paper: a tally sheet for real cards, a worksheet, and its key."""

from gofish.i18n import figure, say
from gofish.i18n.nouns import seat_name
from gofish.lessons.probability import cases, counting
from gofish.paper.drawings import backs, row
from gofish.paper.pages import (
    box,
    document,
    pupils_sheet,
    table,
    teachers_sheet,
    writing_lines,
)
from gofish.render.html import Markup, tag
from gofish.render.pictures import cards_picture

_TRIALS = (10, 20, 30, 40, 50)


def odds_sheets() -> dict[str, str]:
    """By name, as pages of HTML."""
    return {"odds-tally": _tally(), "odds-worksheet": _worksheet(), "odds-key": _key()}


def _six_cards() -> Markup:
    return tag("div", [cards_picture([card], 38) for card in cases.SMALL_UNSEEN], class_="cards")


def _tally() -> str:
    title = say("What are the odds? Tally sheet")
    headings = [
        say("Trials"),
        say("Tick a box for a catch. Cross it for a miss."),
        say("Catches so far"),
        say("Relative frequency"),
    ]
    rows = [
        (f"{n - 9}–{n}", tag("span", [tag("i")] * 10, class_="ticks"), "", f"_____ ÷ {n} = _______")
        for n in _TRIALS
    ]
    body = [
        tag(
            "p",
            say(
                "Take these six cards. Shuffle them, and deal two. Is there a seven? "
                "That is a catch. "
                "Put them back, and do it again."
            ),
        ),
        _six_cards(),
        tag("div", table(headings, rows), class_="tally"),
        tag("h2", say("Plot each relative frequency, and join the points.")),
        _grid(),
        box(
            1,
            say("Compare with other groups. Do you agree better after 10 trials, or after 50?"),
            writing_lines(2),
        ),
        box(
            2,
            say("Add up the whole class's catches and trials. What is the relative frequency?"),
            writing_lines(1),
        ),
    ]
    return document(title, pupils_sheet(title, body))


def _grid() -> Markup:
    across = [(50 + 120 * n, trials) for n, trials in enumerate((0, *_TRIALS))]
    up = [(230 - 22 * n, n / 10) for n in range(11)]
    lines = [f"M{x} 10V230" for x, _ in across] + [f"M50 {y}H650" for y, _ in up]
    return tag(
        "svg",
        tag("path", d="".join(lines), stroke="#999"),
        [tag("text", trials, x=x, y=246) for x, trials in across],
        [tag("text", figure(share, ".1f"), x=34, y=y + 4) for y, share in up],
        tag("text", say("Trials"), x=350, y=264),
        viewBox="0 0 680 270",
        font_size=12,
        text_anchor="middle",
        role="img",
        aria_label=say("An empty graph of relative frequency against trials"),
    )


def _hands() -> Markup:
    hands = [tag("span", [cards_picture([card], 30) for card in hand]) for hand in cases.OUTCOMES]
    return tag("div", hands, class_="outcomes")


def _problems() -> list[tuple[str, object, str, str, list[str]]]:
    """Each has its words, its picture, its answer, the idea that it tests, and the usual slips."""

    def listed_hands(rank: str) -> str:
        return ", ".join(repr(cases.OUTCOMES[place]) for place in sorted(cases.catching(rank)))

    def typed(
        question: counting.Counting, picture: object, idea: str
    ) -> tuple[str, object, str, str, list[str]]:
        slips = [f"{slip}: {reply}" for slip, reply in question.slips.items()][:3]
        return (
            question.text,
            [picture, writing_lines()],
            f"{question.answer}. {question.why}",
            idea,
            slips,
        )

    catch, miss, stock = counting.small_catch(), counting.small_miss(), len(cases.START.stock)
    hidden = [row(seat_name("Computer"), backs(cases.DEALT)), row(say("Stock"), backs(stock))]
    space, chance = say("Outcomes and the sample space"), say("Probability")
    given = say("Conditional probability")
    return [
        (
            say("You ask for sevens. Circle every hand that would be a catch."),
            _hands(),
            listed_hands("7"),
            space,
            [catch.hint()],
        ),
        typed(counting.small_chance(), None, chance),
        (miss.text, _hands(), listed_hands("K"), space, [miss.hint()]),
        typed(counting.small_given(), None, given),
        typed(counting.last_king(), hidden, chance),
        (
            say(
                "One group has 8 catches in 10 trials. Another has 590 in 1,000. "
                "Which is the better estimate of the chance, and why?"
            ),
            writing_lines(2),
            say("The second, 0.59. Small samples vary a lot, and large ones settle."),
            say("Relative frequency"),
            [say("Reset the simulation, and deal 10 a few times. Then deal 1,000.")],
        ),
    ]


def _worksheet() -> str:
    title = say("What are the odds? Worksheet")
    start = say("You can't see these six cards. The computer holds two of them.")
    questions = [box(n, text, picture) for n, (text, picture, *_) in enumerate(_problems(), 1)]
    return document(
        title, pupils_sheet(title, row(start, _six_cards()), tag("div", questions, class_="stack"))
    )


def _key() -> str:
    title = say("What are the odds? Answer key")
    rows = [
        (number, answer, tag("b", idea), [tag("p", slip) for slip in slips])
        for number, (_, _, answer, idea, slips) in enumerate(_problems(), 1)
    ]
    headings = [
        say("No."),
        say("Answer"),
        say("The idea that it tests"),
        say("If a pupil misses it"),
    ]
    good, every = cases.small_chance("7")
    tally = say(
        "On the tally sheet, the exact chance is {chance:.1f}. After 10 trials, "
        "groups often differ by 0.3 "
        "or more. The whole class together should be within about 0.05 of it.",
        chance=good / every,
    )
    return document(title, teachers_sheet(title, table(headings, rows), tag("p", tally)))
