"""The switches for the house rules, each with an example of what it changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gofish.engine.deck_files import BUILT_IN, built_in, built_in_name, title_of
from gofish.engine.decks import STANDARD
from gofish.engine.notation import write_rules
from gofish.engine.rules import AUTHORS, PRACTICE, TRADITIONAL, Rules
from gofish.i18n import say
from gofish.matches.house_rules import SWITCHES, Switch
from gofish.matches.links import read_number
from gofish.matches.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.render.html import Markup, join, tag
from gofish.render.narration import Voice
from gofish.render.pictures import position_picture, side_by_side
from gofish.screens.panel import Panel
from gofish.table.series import Series


class Refused(NamedTuple):
    """What was typed in a box and could not be used. It stays there until something is changed."""

    id: str
    typed: str
    why: str


class RuleSwitches(Panel):
    """A panel that sets up a table. Subclass it, and draw `_rules` somewhere."""

    def __init__(self) -> None:
        self._example: Switch | None = None
        self._refused: Refused | None = None

    @property
    def setup(self) -> Setup:
        """The table as it has been chosen so far."""
        raise NotImplementedError

    def _wish_for(self, setup: Setup) -> None:
        """Make this the `setup`, and forget what was `_refused`."""
        raise NotImplementedError

    def _box(self, id: str, label: str, value: str, action: Callable[[str], object]) -> Markup:
        def enter(typed: str) -> None:
            try:
                action(typed)
            except ValueError as mistake:
                self._refused = Refused(id, typed, str(mistake))
                raise

        refused = self._refused
        return self.field(
            id, label, refused.typed if refused and refused.id == id else value, enter
        )

    def _rules(self, setup: Setup) -> Markup:
        sets = [
            self.button(
                f"rules-{write_rules(rules)}",
                label,
                partial(self._set_rules, rules),
                pressed=rules == setup.rules and setup.games == 1,
            )
            for label, rules in (
                (say("All our rules"), PRACTICE),
                (say("Traditional rules"), TRADITIONAL),
                (say("Authors"), AUTHORS),
            )
        ]
        head = [tag("span", words) for words in ("", say("Our rule"), say("Another way"))]
        rows = [self._row(switch, setup) for switch in SWITCHES]
        return join(tag("div", sets, class_="row"), tag("div", head, class_="rule head"), rows)

    def _row(self, switch: Switch, setup: Setup) -> Markup:
        usual, value = switch.value(Setup()), switch.value(setup)
        other = switch.other if value in (usual, "all") else value
        amount = (
            value not in (usual, "all")
            and switch.amount
            and self._box(
                f"{switch.field}-amount",
                say(switch.amount),
                str(value),
                partial(self._type, switch),
            )
        )
        example = switch is self._example and _example(switch, other)
        return tag(
            "div",
            tag("b", say(switch.name)),
            self.button(
                f"{switch.field}-ours",
                say(switch.ours),
                partial(self._flip, switch, usual),
                pressed=value == usual,
            ),
            self.button(
                f"{switch.field}-other",
                say("Every card is dealt") if value == "all" else say(switch.theirs),
                partial(self._flip, switch, other),
                pressed=value != usual,
            ),
            bool(amount or example) and tag("div", amount or None, example, class_="example"),
            class_="rule",
            role="group",
            aria_label=say(switch.name),
        )

    def _set_rules(self, rules: Rules) -> None:
        self._example = None
        setup = self.setup
        if rules.hand_size == "all" and len(setup.players) == 2:
            rules.check(setup.deck)
            setup = self._with_third_seat()
        self._wish_for(replace(setup, rules=rules, games=1))

    def _with_third_seat(self) -> Setup:
        setup = self.setup
        name = next(name for name in CHARACTERS if name not in setup.players)
        return replace(setup, players=(*setup.players, name))

    def _deck_list(self) -> Markup:
        """The standard deck and the built-in ones. Somebody's own is listed while it is in use."""
        deck = self.setup.deck
        names = {"standard": title_of(STANDARD), **{id: say(BUILT_IN[id]) for id in BUILT_IN}}
        chosen = "standard" if deck is STANDARD else built_in_name(deck) or "own"
        names |= {"own": title_of(deck)} if chosen == "own" else {}
        return self.select("deck-name", say("Deck"), names, chosen, self._set_deck)

    def _set_deck(self, name: str) -> None:
        if name != "own":
            deck = STANDARD if name == "standard" else built_in(name)
            self._wish_for(replace(self.setup, deck=deck))

    def _flip(self, switch: Switch, value: object) -> None:
        self._wish_for(switch.set(self.setup, value))
        self._example = switch

    def _type(self, switch: Switch, typed: str) -> None:
        value = read_number(typed, say(switch.amount))
        if value == 0:
            raise ValueError(say("{what} must be at least 1.", what=say(switch.amount)))
        self._flip(switch, value)


def _example(switch: Switch, other: object) -> Markup:
    """The same ask under our rule and the other one."""
    theirs = switch.set(Setup(), other)
    after, note = switch.play(theirs.rules), ""
    if theirs.games > 1:
        standing = Series(theirs.games).standing(after, Voice(after))
        deals = Voice(after).you_or(
            "You deal the next game.", "{Player} deals the next game.", theirs.dealer_of(2)
        )
        note = f"{standing} {deals}"
    outcomes = {
        say("Our rule"): position_picture(switch.play(PRACTICE)),
        say("The other way"): position_picture(after, note),
    }
    before = (
        {say("Before the ask"): position_picture(switch.position(PRACTICE))} if switch.ask else {}
    )
    return side_by_side(before | outcomes)
