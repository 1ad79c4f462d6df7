"""The playable table, and the panels that go round it."""

from functools import partial

from markupsafe import Markup

from gofish.engine.cards import quoted
from gofish.engine.game import Game
from gofish.lessons.coach import Coach
from gofish.lessons.match import Match
from gofish.lessons.replay import Replay
from gofish.lessons.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.players.simple import Strategy
from gofish.players.turns import player_name
from gofish.render.chances import percent
from gofish.render.html import join, tag
from gofish.render.words import Voice
from gofish.widgets.panel import Panel
from gofish.widgets.table import Table
from gofish.widgets.together import Together

LEVELS = {
    "random": ("Easy", "The computer asks at random."),
    "memory": ("Normal", "The computer remembers what you ask for."),
    "expert": ("Expert", "The computer remembers everything, and keeps its own secrets."),
}


def play(game: Game | None = None, opponent: str | Strategy = "memory") -> Together:
    """The playable table, with you in the first seat. `opponent` is a strategy or its name."""
    if game is None:
        match = Match(Setup().against(opponent))
    elif isinstance(game, Game):
        match = Match(Setup(game.rules, game.players, game.players[0], opponent=opponent), game)
    else:
        raise ValueError(
            f"{quoted(game)} is not a game. Try play(), play(deal(seed=42)) or "
            'play(opponent="expert").'
        )
    chooser = [Opponents(match)] if game is None and isinstance(opponent, str) else []
    return Together(Table(match.stage, match), Helpers(match), *chooser)


class Opponents(Panel):
    """Who sits across the table."""

    def __init__(self, match: Match) -> None:
        self._match = match
        super().__init__()

    def redraw(self) -> None:
        """Only a new set-up changes this panel, so an ask need not wait for it."""
        if self._match.setup is not self._drawn or self.problem != self.state["problem"]:
            super().redraw()

    def draw(self) -> Markup:
        """Three levels, and the six characters."""
        setup = self._drawn = self._match.setup
        seat = next(name for name in setup.players if name != setup.you)
        playing = player_name(setup.strategy(seat))
        levels = [
            self.button(label, partial(self._choose_opponent, name), pressed=name == playing)
            for name, (label, _) in LEVELS.items()
        ]
        names = {"": "Choose…", **{name: name for name in CHARACTERS}}
        chosen = playing if playing in CHARACTERS else ""
        characters = self.select("Or a character", names, chosen, self._choose_opponent)
        about = LEVELS[playing][1] if playing in LEVELS else CHARACTERS[playing].about
        return join(
            tag("p", "Your opponent", class_="kicker"),
            tag("div", levels, characters, class_="row"),
            tag("p", f"{about} A new opponent means a new game.", class_="soft"),
        )

    def _choose_opponent(self, name: str) -> None:
        setup = self._match.setup.against(name or "memory")
        if setup != self._match.setup:
            self._match.change(setup)


class Helpers(Panel):
    """The coach during a game, and the replay's moments after it."""

    def __init__(self, match: Match) -> None:
        self._match = match
        super().__init__()

    def draw(self) -> Markup:
        """Whatever is of use at this point in the game."""
        match, game = self._match, self._match.sitting.game
        if match.replay:
            return self._replay(match.replay)
        standing = match.series.standing(game, Voice(game, match.setup.you))
        series = match.series.games > 1 and tag("p", standing, class_="note after-play")
        seats = [name for name in game.players if name in CHARACTERS and name != match.setup.you]
        habits = [
            CHARACTERS[n].about for n in seats if match.setup.strategy(n) is CHARACTERS[n].play
        ]
        about = len(game.players) > 2 and tag("ul", [tag("li", h) for h in habits], class_="soft")
        if not match.setup.you:
            return join(
                series, tag("p", "You are watching. Can you spot each player's habit?"), about
            )
        coach = partial(setattr, match, "coached", not match.coached)
        answer = partial(match.answer_yourself, not match.you_answer)
        options = [
            self.button("Coach", coach, pressed=match.coached),
            self.button("Let me answer asks", answer, pressed=match.you_answer),
        ]
        advice = tag(
            "div", match.coach and _advice(match.coach), class_="after-play", role="status"
        )
        return join(tag("div", options, class_="row"), advice, series, about)

    def _replay(self, replay: Replay) -> Markup:
        moments = [
            tag(
                "div",
                tag("p", moment.text),
                self.button(f"Show ask {move + 1}", partial(replay.go_to, move)),
                class_="good" if moment.good else "bad",
            )
            for move, moment in sorted(replay.moments.items())
        ]
        judged = "Each is judged by what you could know then, not by how it turned out."
        return join(
            self.slider("Asks played", replay.move, 0, replay.moves, replay.go_to),
            replay.you and tag("p", "Moments that mattered", class_="title"),
            replay.you and tag("p", judged if moments else "No ask stood out.", class_="soft"),
            moments,
        )


def _advice(coach: Coach) -> Markup:
    advice, chances = coach.advice, coach.chances
    about = "about " if chances.is_estimate else ""
    likelier = max(chances.values()) > chances[advice.ask] + 0.02
    weighs = (
        " Another ask is likelier, but I also think about books, and about what an ask gives away."
    )
    chance = f"Chance of a catch: {about}{percent(chances[advice.ask], 0)}.{weighs * likelier}"
    return join(
        tag(
            "p",
            tag("b", f"I would {coach.suggestion()}. "),
            f"{advice.reason} {chance}",
            class_="good",
        ),
        bool(advice.facts) and tag("p", tag("b", "What you could know")),
        tag("ul", [tag("li", fact) for fact in advice.facts]),
        tag(
            "p",
            "The number on each rank is its best chance of a catch, if the others pick their asks "
            f"at random. {'At this table it is an estimate. ' * chances.is_estimate}"
            "The coach sees only what you see.",
            class_="soft",
        ),
    )
