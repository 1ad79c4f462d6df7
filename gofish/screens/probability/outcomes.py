"""Marking the outcomes of a sample space, and typing a chance."""

from functools import partial
from typing import Any

from gofish.engine.cards import Hand
from gofish.i18n import N_, say
from gofish.i18n.nouns import card_name, counted, listed
from gofish.lessons.probability import cases
from gofish.lessons.probability.counting import Counting, Marking
from gofish.render.html import Markup, tag
from gofish.render.pictures import cards_picture
from gofish.screens.probability.task import Task

_LONGEST = 80  # letters of a typed answer


def _name(hand: Hand) -> str:
    return listed(map(card_name, hand))


def _faces(hand: Hand) -> Markup:
    """Thirty whole card pictures would be too small to read on a phone."""
    faces = [
        tag("span", card.rank, tag("br"), repr(card)[-1], data_suit=card.suit) for card in hand
    ]
    return tag("span", faces, class_="faces", aria_hidden="true")


def all_hands(ticked: str = "", crossed: str = "") -> Markup:
    """The sample space, with a mark on each hand that holds one rank."""
    marked = cases.catching(ticked or crossed)
    words = N_("{hand}, ticked") if ticked else N_("{hand}, crossed out")
    hands = [
        tag(
            "span",
            _faces(hand),
            class_="outcome",
            role="img",
            data_marked=place in marked,
            aria_label=say(words, hand=_name(hand)) if place in marked else _name(hand),
        )
        for place, hand in enumerate(cases.OUTCOMES)
    ]
    return tag("div", hands, class_="outcomes", data_crosses=bool(crossed))


def pile(label: str, cards: Markup) -> Markup:
    """Some cards on the table, with their name."""
    return tag("div", tag("b", label), cards, class_="pile")


def _backs(label: str, count: int) -> Markup:
    backs = tag("span", [tag("i")] * count, class_="backs")
    return pile(say(label, cards=counted(count, "card")), backs)


def face_down() -> Markup:
    """Every card that you can't see, at the start of a game."""
    theirs = _backs(N_("The computer: {cards}"), cases.DEALT)
    stock = _backs(N_("Stock: {cards}"), len(cases.START.stock))
    return tag("div", theirs, stock, class_="on-green")


def stock_left() -> Markup:
    """Your hand after the miss, and the stock that the computer draws from."""
    yours = pile(say("Your hand"), cards_picture(cases.LATER.hand("You"), 36))
    stock = _backs(N_("Stock: {cards}"), len(cases.LATER.stock))
    return tag("div", yours, stock, class_="on-green")


class MarkHands(Task):
    """Every outcome is a button."""

    def __init__(self, question: Marking) -> None:
        self._question, self._is_checked = question, False
        self._marked: set[int] = set()

    def place(self) -> dict[str, Any]:
        return {"marked": sorted(self._marked), "checked": self._is_checked}

    def go_back(self, kept: dict[str, Any]) -> None:
        self._marked = {range(len(cases.OUTCOMES)).index(n) for n in kept.get("marked", [])}
        self._is_checked = bool(kept.get("checked"))

    def clear_reply(self) -> None:
        self._is_checked = False

    def draw(self) -> Markup:
        question, marked = self._question, self._marked
        hands = [
            self.button(
                f"hand-{place}",
                _faces(hand),
                partial(self._mark, place),
                pressed=place in marked,
                class_="outcome",
                aria_label=_name(hand),
                data_marked=place in marked,
                data_repeat=True,
            )
            for place, hand in enumerate(cases.OUTCOMES)
        ]
        tally = say("{count} of {total} marked", count=len(marked), total=len(hands))
        check = self.button("check", say("Check"), self._check, class_="primary")
        tone = "good" if marked == question.right else "bad" if marked else "note"
        return self.laid_out(
            question.text,
            tag("div", hands, class_="outcomes", data_crosses=question.is_missed),
            tag("div", tag("span", tally), check, class_="row checking"),
            reply=self._is_checked and tag("p", question.reply(marked), class_=tone),
            hint=question.hint(),
        )

    def _mark(self, place: int) -> None:
        self._marked ^= {place}
        self._is_checked = False

    def _check(self) -> None:
        if self._marked and not self._is_checked:
            option = ",".join(map(str, sorted(self._marked)))
            self.record(option, self._question.mark(option))
        self._is_checked = True


class TypeChance(Task):
    """A picture to count from, and a box."""

    def __init__(self, question: Counting, picture: Markup) -> None:
        self._question, self._picture = question, picture
        self._typed: str | None = None

    def place(self) -> dict[str, Any]:
        return {"typed": self._typed}

    def go_back(self, kept: dict[str, Any]) -> None:
        self._typed = str(kept["typed"])[:_LONGEST] if "typed" in kept else None

    def clear_reply(self) -> None:
        self._typed = None

    def draw(self) -> Markup:
        question, typed, reply = self._question, self._typed, None
        if typed is not None:
            is_right, words = question.reply(typed)
            reply = tag("p", words, class_={True: "good", False: "bad", None: "note"}[is_right])
        self.actions["answer"] = self._answer
        box = tag(
            "input", type="text", value=typed or "", autocomplete="off", maxlength=_LONGEST, size=7
        )
        form = tag(
            "form",
            tag("label", tag("span", say("The chance is")), box),
            tag("button", say("Check"), class_="primary"),
            class_="row checking",
            data_choice="answer",
        )
        return self.laid_out(question.text, self._picture, form, reply=reply, hint=question.hint)

    def _answer(self, typed: str) -> None:
        self._typed = typed[:_LONGEST]
        if mark := self._question.mark(self._typed):
            self.record(self._typed, mark)
