"""Choosing the seats and the house rules, and the guide that follows them."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from gofish.engine.rules import PRACTICE, TRADITIONAL, Rules
from gofish.lessons.house_rules import SWITCHES, Switch
from gofish.lessons.links import SEATS, read_number, write_link
from gofish.lessons.match import Match
from gofish.lessons.setup import Series, Setup
from gofish.players.characters import CHARACTERS
from gofish.render.guide import guide_sheet
from gofish.render.html import join, svg_url, tag
from gofish.render.pictures import position_picture, side_by_side
from gofish.render.portraits import PORTRAITS
from gofish.render.words import Voice
from gofish.widgets.panel import Panel

_ABOUT = {
    "You": "Leave yourself out to watch the others play.",
    "Computer": "The opponent from the lessons.",
    **{name: character.about for name, character in CHARACTERS.items()},
}


class Chooser(Panel):
    """Sets up a table. A change waits for the Start button if it would end a game under way."""

    def __init__(self, match: Match, rules_first: bool) -> None:
        self._match, self._rules_first = match, rules_first
        self._dealt = self._wish = match.setup
        self._example: Switch | None = None
        super().__init__()

    @property
    def setup(self) -> Setup:
        """The table as chosen here, or by the page's link."""
        if self._match.setup is not self._dealt:
            self._dealt = self._wish = self._match.setup
        return self._wish

    def draw(self) -> Markup:
        """One half open and the other folded away, then the Start button and the link."""
        setup = self.setup
        seats, rules = self._seats(setup), self._rules(setup)
        first, second = (rules, seats) if self._rules_first else (seats, rules)
        folded = "Choose who plays" if self._rules_first else "Choose other rules"
        link = tag("input", type="text", readonly=True, data_query=write_link(setup))
        start = self.button("Start a game", lambda: self._match.start(self.setup), class_="primary")
        waiting = "The game on the table goes on as it was. Start a game to use your changes."
        return join(
            first,
            tag("details", tag("summary", folded), second),
            setup != self._match.setup and tag("p", waiting, class_="note"),
            tag("div", start, class_="row"),
            tag("label", tag("span", "A link to these rules and seats"), link, class_="wide"),
        )

    def _wish_for(self, setup: Setup) -> None:
        self._wish = setup
        if (
            setup.you
            and self._match.setup.you
            and self._match.untouched
            and self._match.series.number == 1
        ):
            self._match.change(setup, quietly=True)

    # Seats

    def _seats(self, setup: Setup) -> Markup:
        names = [
            name
            for name in SEATS
            if name != "Computer" or self._rules_first or name in setup.players
        ]
        people = [
            self.button(
                join(
                    tag("img", src=svg_url(PORTRAITS.get(name, PORTRAITS[""])), alt=""),
                    tag("span", name, tag("small", _ABOUT[name])),
                ),
                partial(self._toggle, name),
                key=name,
                class_="person",
                pressed=bool(setup.you)
                if name == "You"
                else name in setup.players and name != setup.you,
            )
            for name in names
        ]
        players = {name: name for name in setup.players}
        dealer = self.select("Dealer", players, setup.dealer_of(1), self._set_dealer)
        yours = setup.you and self.field("Your name", setup.you, self._rename)
        return join(
            tag("p", f"Who plays? {len(setup.players)} of 6 seats are taken.", class_="title"),
            tag("div", people, class_="people"),
            tag("div", dealer, yours, class_="row"),
        )

    def _toggle(self, name: str) -> None:
        setup = self.setup
        you, others = setup.you, [other for other in setup.players if other != setup.you]
        if name == "You":
            you = None if you else "You"
        else:
            others = [seat for seat in SEATS if (seat in others) != (seat == name)]
        if len(others) + bool(you) > 6:
            raise ValueError("The table is full: it seats 6, not 7. Tap someone to take them out.")
        self._wish_for(setup.seated((you, *others) if you else tuple(others), you))

    def _rename(self, typed: str) -> None:
        setup, you = self.setup, typed.strip() or "You"
        self._wish_for(
            setup.seated(tuple(you if n == setup.you else n for n in setup.players), you)
        )

    def _set_dealer(self, name: str) -> None:
        self._wish_for(replace(self.setup, dealer=name))

    # Rules

    def _rules(self, setup: Setup) -> Markup:
        sets = [
            self.button(label, partial(self._set_rules, rules), pressed=rules == setup.rules)
            for label, rules in (("All our rules", PRACTICE), ("Traditional rules", TRADITIONAL))
        ]
        head = [tag("span", words) for words in ("", "Our rule", "Another way")]
        rows = [self._row(switch, setup) for switch in SWITCHES]
        return join(tag("div", sets, class_="row"), tag("div", head, class_="rule head"), rows)

    def _row(self, switch: Switch, setup: Setup) -> Markup:
        usual, value = switch.value(Setup()), switch.value(setup)
        other = switch.other if value == usual else value
        amount = (
            value != usual
            and switch.amount
            and self.field(switch.amount, str(value), partial(self._type, switch))
        )
        example = switch is self._example and _example(switch, other)
        return tag(
            "div",
            tag("b", switch.name),
            self.button(switch.ours, partial(self._flip, switch, usual), pressed=value == usual),
            self.button(switch.theirs, partial(self._flip, switch, other), pressed=value != usual),
            bool(amount or example) and tag("div", amount or None, example, class_="example"),
            class_="rule",
            role="group",
            aria_label=switch.name,
        )

    def _set_rules(self, rules: Rules) -> None:
        self._example = None
        self._wish_for(replace(self.setup, rules=rules))

    def _flip(self, switch: Switch, value: object) -> None:
        self._wish_for(switch.set(self.setup, value))
        self._example = switch

    def _type(self, switch: Switch, typed: str) -> None:
        value = read_number(typed, switch.amount)
        if value == 0:
            raise ValueError(f"{switch.amount} must be at least 1.")
        self._flip(switch, value)


def _example(switch: Switch, other: object) -> Markup:
    """The same ask under our rule and the other one."""
    theirs = switch.set(Setup(), other)
    after, note = switch.play(theirs.rules), ""
    if theirs.games > 1:
        standing = Series(theirs.games).standing(after, Voice(after))
        note = f"{standing} {Voice(after).does(theirs.dealer_of(2), 'deal')} the next game."
    outcomes = {
        "Our rule": position_picture(switch.play(PRACTICE)),
        "The other way": position_picture(after, note),
    }
    before = {"Before the ask": position_picture(switch.position(PRACTICE))} if switch.ask else {}
    return side_by_side(before | outcomes)


class Guide(Panel):
    """The table-side guide, for our rules or for those being chosen."""

    def __init__(self, chooser: Chooser | None = None) -> None:
        self._chooser = chooser
        super().__init__()

    def draw(self) -> Markup:
        """The guide, and a button that prints it alone."""
        setup = self._chooser.setup if self._chooser else Setup()
        button = tag("button", "Print", type="button", class_="primary", data_print=".gofish-guide")
        row = tag("div", button, class_="row", style="max-width:680px;margin:8px auto 0")
        return join(guide_sheet(setup.rules, setup.games), row)
