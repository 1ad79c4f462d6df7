"""Choosing the seats and the house rules, and the guide that follows them."""

from dataclasses import replace
from functools import partial

from gofish.engine.rules import most_seats
from gofish.i18n import N_, say
from gofish.i18n.nouns import seat_name
from gofish.matches.links import SEATS, write_link
from gofish.matches.match import Match
from gofish.matches.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.render.art.portraits import PORTRAITS
from gofish.render.guide import guide_sheet
from gofish.render.html import Markup, join, svg_url, tag
from gofish.screens.panel import Panel, print_button
from gofish.screens.rule_switches import RuleSwitches

_ABOUT = {
    "You": N_("Leave yourself out to watch the others play."),
    "Computer": N_("The opponent from the lessons."),
    **{name: character.about for name, character in CHARACTERS.items()},
}
_FULL = N_("The table is full: it seats 6, not 7. Tap someone to take them out.")


def _card(name: str, about: str) -> Markup:
    face = tag("img", src=svg_url(PORTRAITS.get(name, PORTRAITS[""])), alt="")
    return join(face, tag("span", seat_name(name), tag("small", about)))


class Chooser(RuleSwitches):
    """Sets up a table. A change waits for the Start button if it would end a game under way."""

    def __init__(self, match: Match, rules_first: bool) -> None:
        super().__init__()
        self._match, self._rules_first = match, rules_first
        self._undo: dict[tuple[str, Setup], Setup] = {}  # what tapping a seat again goes back to

    @property
    def setup(self) -> Setup:
        """The table as chosen here, or by the page's link."""
        return self._match.wish

    def draw(self) -> Markup:
        """One half open and the other folded away, then the Start button and the link."""
        setup = self.setup
        seats, rules = self._seats(setup), self._rules(setup)
        first, second = (rules, seats) if self._rules_first else (seats, rules)
        folded = say("Choose who plays") if self._rules_first else say("Choose other rules")
        link = tag("input", type="text", readonly=True, data_query=write_link(setup))
        start = self.starter("start", say("Start a game"), self._start, class_="primary")
        waiting = say("The game on the table goes on as it was. Start a game to use your changes.")
        return join(
            first,
            tag("details", tag("summary", folded), second),
            setup != self._match.setup and tag("p", waiting, class_="note"),
            tag("div", start, class_="row"),
            tag("label", tag("span", say("A link to these rules and seats")), link, class_="wide"),
        )

    def _start(self, by_hand: bool) -> None:
        if self._refused:
            raise ValueError(self._refused.why)
        self._match.by_hand = by_hand
        self._match.start(self.setup)

    def _wish_for(self, setup: Setup) -> None:
        self._match.wish, self._refused = setup, None
        if (
            setup.you
            and self._match.setup.you
            and self._match.untouched
            and self._match.series.number == 1
        ):
            self._match.change(setup, quietly=True)

    # Seats

    def _seats(self, setup: Setup) -> Markup:
        offered = [
            name
            for name in SEATS
            if name != "Computer" or self._rules_first or name in setup.players
        ]
        people = [
            self.button(
                f"sit-{name}",
                _card(name, say(_ABOUT[name])),
                partial(self._toggle, name),
                class_="person",
                pressed=bool(setup.you)
                if name == "You"
                else name in setup.players and name not in setup.people,
            )
            for name in offered
            if name != "You" or not setup.friends
        ]
        add = _card(say("Add a person"), say("Pass and play: take turns on this device."))
        people.insert(
            0 if setup.friends else 1,
            self.button("add-person", add, self._add_person, class_="person"),
        )
        players = {name: seat_name(name) for name in setup.players}
        dealer = self.select("dealer", say("Dealer"), players, setup.dealer_of(1), self._set_dealer)
        names = [self._named(*one) for one in enumerate(setup.people) if setup.friends]
        is_alone = len(setup.people) == 1
        yours = is_alone and self._box(
            "name", say("Your name"), seat_name(setup.people[0]), self._rename
        )
        return join(
            tag(
                "p",
                say(
                    "Who plays? {taken} of {most} seats are taken.",
                    taken=len(setup.players),
                    most=most_seats(setup.deck),
                ),
                class_="title",
            ),
            bool(setup.friends) and tag("div", names, class_="people", data_key="names"),
            tag("div", people, class_="people"),
            tag("div", self._deck_list(), dealer, yours, class_="row"),
        )

    def _named(self, place: int, name: str) -> Markup:
        """One of several people who share the device: their name, and a way to take them out."""
        box = self._box(
            f"name{place + 1}" if place else "name",
            say("Person {number}", number=place + 1),
            name,
            lambda typed: self._wish_for(self.setup.renamed(name, typed)),
        )
        leave = self.button(
            f"leave-{place}",
            say("Take out"),
            lambda: self._wish_for(self.setup.without(name)),
            aria_label=say("Take {name} out", name=name),
        )
        return tag("div", box, leave, class_="named")

    def _toggle(self, name: str) -> None:
        setup = self.setup
        you, others = setup.you, [other for other in setup.players if other not in setup.people]
        if name == "You":
            you = None if you else "You"
        else:
            others = [seat for seat in SEATS if (seat in others) != (seat == name)]
        if len(others) + len(setup.friends) + bool(you) > 6:
            raise ValueError(say(_FULL))
        seated = self._undo.pop((name, setup), None) or setup.seated(
            (you, *setup.friends, *others) if you else tuple(others), you
        )
        self._undo[name, seated] = setup
        self._wish_for(seated)

    def _rename(self, typed: str) -> None:
        self._wish_for(
            self.setup.renamed(self.setup.people[0], "" if typed == seat_name("You") else typed)
        )

    def _add_person(self) -> None:
        if len(self.setup.players) == 6:
            raise ValueError(say(_FULL))
        self._wish_for(self.setup.with_person())

    def _set_dealer(self, name: str) -> None:
        self._wish_for(replace(self.setup, dealer=name))


class Guide(Panel):
    """The table-side guide, for our rules or for those being chosen."""

    def __init__(self, chooser: Chooser | None = None) -> None:
        self._chooser = chooser

    def draw(self) -> Markup:
        """The guide, and a button that prints it alone."""
        setup = self._chooser.setup if self._chooser else Setup()
        button = print_button(".gofish-guide")
        row = tag("div", button, class_="row", style="max-width:680px;margin:8px auto 0")
        return join(guide_sheet(setup.dealt_rules, setup.games, setup.deck), row)
