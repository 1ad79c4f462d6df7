"""The playable table, and the panels that go round it."""

from collections.abc import Callable, Iterable
from functools import partial

from gofish.engine.game import Game
from gofish.i18n import N_, say
from gofish.i18n.text import quoted
from gofish.matches.coach import Coach
from gofish.matches.keeping import MatchKeeper
from gofish.matches.match import Match
from gofish.matches.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.players.simple import Strategy
from gofish.render.charts.bars import percent
from gofish.render.html import Markup, join, tag
from gofish.render.pictures import cards_picture
from gofish.screens.opponents import Opponents
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.controller import Controller
from gofish.table.matching import Matching, can_match
from gofish.table.replay import Replay


def playing(game: Game | None, opponent: str | Strategy) -> Screen:
    """The playable table, with you in the first seat. `opponent` is a strategy or its name."""
    if game is None:
        match = Match(Setup().against(opponent))
    elif isinstance(game, Game):
        match = Match(Setup.of(game, opponent), game)
    else:
        raise ValueError(
            f"{quoted(game)} is not a game. Try play(), play(deal(seed=42)) or "
            'play(opponent="expert").'
        )
    chooser = Opponents(match) if game is None and isinstance(opponent, str) else None
    return Screen(
        TablePart(match.spec, match), Helpers(match), above=chooser, keeper=MatchKeeper(match)
    )


class Helpers(Panel):
    """The coach during a game, and the replay's highlights after it."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def draw(self) -> Markup:
        """Whatever is of use at this point in the game."""
        match, game = self._match, self._match.session.game
        if match.replay:
            return join(self._whose(match.replay), replay_notes(self, match.replay))
        series = match.standing and tag("p", match.standing, class_="note after-play")
        seats = [
            name for name in game.players if name in CHARACTERS and name not in match.setup.people
        ]
        habits = [
            CHARACTERS[n].about for n in seats if match.setup.strategy(n) is CHARACTERS[n].play
        ]
        lines = [tag("li", say(habit)) for habit in habits]
        about = len(game.players) > 2 and bool(lines) and tag("ul", lines, class_="soft")
        if not match.setup.you:
            return join(
                series, tag("p", say("You are watching. Can you spot each player's habit?")), about
            )
        coach = partial(setattr, match, "coached", not match.coached)
        answer = partial(match.answer_yourself, not match.you_answer)
        sorting = partial(match.let_the_table_match, not match.table_matches)
        options = [
            self.button("coach", say("Coach"), coach, pressed=match.coached),
            matching_switch(self, match.table_matches, sorting)
            if can_match(game)
            else not match.setup.friends
            and self.button(
                "answering", say("Let me answer asks"), answer, pressed=match.you_answer
            ),
        ]
        advice = tag(
            "div", match.coach and _advice(match.coach), class_="after-play", role="status"
        )
        practice = to_practise(match, match.matchings.values())
        return join(practice, tag("div", options, class_="row"), advice, series, about)

    def _whose(self, replay: Replay) -> Markup | None:
        """Each person who shared the device has highlights of their own."""
        buttons = [
            self.button(
                f"whose-{place}",
                say("{name}'s moments", name=name),
                partial(self._match.show_replay, replay.move, name),
                pressed=name == replay.you,
            )
            for place, name in enumerate(self._match.setup.people)
        ]
        return tag("div", buttons, class_="row") if len(buttons) > 1 else None


def matching_switch(panel: Panel, is_by_table: bool, flip: Callable[[], object]) -> Markup:
    return panel.button("sorted", say("Let the table match for me"), flip, pressed=is_by_table)


def to_practise(table: Controller, matchings: Iterable[Matching]) -> Markup | None:
    """At a game's end, each family that was mixed up with another, or not found."""
    game = table.session.game
    places = dict.fromkeys(place for matching in matchings for place in matching.to_practise)
    if not (places and game.is_over) or table.seat.is_finding:
        return None
    size = game.deck.size
    shown = size if game.deck.differs else 1
    cards = [card for place in places for card in game.deck.cards[place * size :][:shown]]
    title = tag("p", say("Cards to practise"), class_="title")
    return tag("div", title, cards_picture(cards), class_="after-play practise")


def replay_notes(panel: Panel, replay: Replay) -> Markup:
    """A replay's slider and its highlights."""
    highlights = [
        tag(
            "div",
            tag("p", found.text),
            panel.button(
                f"show-{move}",
                say("Show ask {number}", number=move + 1),
                partial(replay.go_to, move, quietly=False),
            ),
            class_="good" if found.good else "bad",
        )
        for move, found in sorted(replay.highlights.items())
    ]
    judged = say("Each is judged by what you could know then, not by how it turned out.")
    return join(
        _slider(panel, replay),
        replay.you and tag("p", say("Moments that mattered"), class_="title"),
        replay.you and tag("p", judged if highlights else say("No ask stood out."), class_="soft"),
        highlights,
    )


def _slider(panel: Panel, replay: Replay) -> Markup:
    def slide(text: str) -> None:
        if text not in map(str, range(replay.moves + 1)):
            words = N_("{typed} is not a number from {low} to {high}.")
            raise ValueError(say(words, typed=quoted(text), low=0, high=replay.moves))
        replay.go_to(int(text))

    panel.actions["played"] = slide
    label = say("Asks played")
    bar = tag(
        "input", type="range", min=0, max=replay.moves, value=replay.move, data_choice="played",
        aria_label=label, aria_valuetext=replay.move,
    )  # fmt: skip
    return tag("label", tag("span", label, ": ", tag("b", replay.move)), bar, class_="slider")


def _advice(coach: Coach) -> Markup:
    advice, chances = coach.advice, coach.chances
    chance, estimate = N_("Chance of a catch: {chance}."), ""
    if chances.is_estimate:
        chance = N_("Chance of a catch: about {chance}.")
        estimate = say("At this table it is an estimate.") + " "
    return join(
        tag(
            "p",
            tag("b", say("I would {advice}.", advice=coach.suggestion()), " "),
            f"{advice.reason} {say(chance, chance=percent(chances[advice.ask], 0))}",
            class_="good",
        ),
        coach.idea and tag("p", coach.idea, class_="note"),
        bool(advice.facts) and tag("p", tag("b", say("What you could know"))),
        tag("ul", [tag("li", fact) for fact in advice.facts]),
        tag(
            "p",
            say(
                "The number on each rank is its best chance of a catch, "
                "if the others pick their asks "
                "at random."
            ),
            f" {estimate}{say('The coach sees only what you see.')}",
            class_="soft",
        ),
    )
