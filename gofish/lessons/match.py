"""Full games at one table: dealing, the series, watching, the coach and the replay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gofish.engine.dealing import MOST_DIGITS
from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.lessons import links
from gofish.lessons.coach import Coach
from gofish.lessons.replay import Replay
from gofish.lessons.setup import Series, Setup
from gofish.lessons.sitting import Sitting
from gofish.lessons.stage import Choice, Stage
from gofish.players.simple import random_player
from gofish.players.turns import PlayerError, take_turn
from gofish.render.layout import UNDEALT
from gofish.render.words import Voice


class Match:
    """One table's games. A table that is handed a `game` takes no notice of the page's link."""

    def __init__(self, setup: Setup, game: Game | None = None) -> None:
        self.follows_links = game is None
        self.coached = self.you_answer = False
        self.turned: set[str] = set()  # hands that lie the other way up from usual
        self._coach: Coach | None = None
        self._begin(setup, Series(setup.games), [game or setup.deal()])

    def _begin(self, setup: Setup, series: Series, history: Sequence[Game]) -> None:
        self.setup, self.series = setup, series
        self.replay: Replay | None = None
        self._quiet = False
        self._fault = ""  # what went wrong in a learner's own player
        self._start = len(history[-1].events)
        under_way = any(isinstance(event, Asked) for event in history[0].events)
        if len(history) == 1 and history[0].deal_number is not None and not under_way:
            self._start = UNDEALT
        self.sitting = Sitting(history[0], setup.you, self._take_turn, self.you_answer)
        self.sitting.history = list(history)
        if setup.you:
            self.sitting.let_others_play()

    def _take_turn(self, game: Game) -> Game | None:
        try:
            return take_turn(game, self.setup.strategy(game.turn or ""))
        except PlayerError as error:
            self._fault = str(error)
            return None

    # Starting games

    def start(self, setup: Setup, seed: int | str | None = None) -> None:
        """A new game, or a new series, at this table."""
        self._begin(setup, Series(setup.games), [setup.deal(seed)])

    def deal(self, typed: str) -> None:
        """Start the deal whose number was typed."""
        self.start(self.setup, typed)

    def change(self, setup: Setup, quietly: bool = False) -> None:
        """Start again at another table, with the same deal number if you have not used it yet."""
        self.start(setup, self.sitting.game.deal_number if self.untouched else None)
        self._quiet = quietly

    @property
    def untouched(self) -> bool:
        """Whether starting again would lose none of your asks."""
        return all(game.turn != self.setup.you for game in self.sitting.history[:-1])

    def take_over(self, move: int) -> None:
        """Play on from just before an earlier ask. Move 0 is the same deal again."""
        self._begin(self.setup, self.series, self.sitting.history[: move + 1])

    def _next_game(self) -> None:
        game = self.sitting.game
        series, seed = self.series.next(game), ((game.deal_number or 0) + 1) % 10**MOST_DIGITS
        self._begin(self.setup, series, [self.setup.deal(seed, series.number)])

    def open_link(self, query: str) -> None:
        """Start the game that the page's address describes, if it describes one."""
        keys = links.read_query(query)
        if not (keys and self.follows_links):
            return
        try:
            setup = links.read_setup(keys, self.setup)
            series = links.read_series(keys, setup)
            history = links.read_history(
                keys.get("asks", ""), setup.deal(keys.get("deal"), series.number)
            )
        except ValueError as error:
            raise ValueError(
                f"This link is broken. {error} You can play this deal instead."
            ) from None
        self._begin(setup, series, history)

    def link(self) -> str:
        """The query that rebuilds this game, if one can."""
        named = self.follows_links and isinstance(self.setup.opponent, str)
        return links.write_link(self.setup, self.series, self.sitting.game) if named else ""

    # Options

    def answer_yourself(self, on: bool) -> None:
        """Whether you hand over the cards and say "Go fish!" yourself."""
        self.you_answer = self.sitting.you_answer = on
        if not on and self.sitting.unanswered:
            self.sitting.answer(self.sitting.unanswered.caught)

    def turn_over(self, *names: str) -> None:
        """Open these hands, or close them again."""
        self.turned.symmetric_difference_update(names)

    @property
    def coach(self) -> Coach | None:
        """The coach, if you asked for one and it is your turn."""
        game, you = self.sitting.game, self.setup.you
        if not self.coached or not you or game.turn != you or self.replay:
            return None
        if self._coach is None or self._coach.view != game.view(you):
            self._coach = Coach(game.view(you))
        return self._coach

    # The table

    def stage(self) -> Stage:
        """What the table shows now."""
        if self.replay:
            return self.replay.stage(self._replay_choices(self.replay))
        stage, game = self.sitting.stage(), self.sitting.game
        stage = replace(stage, start=self._start, quiet=self._quiet)
        if self._start == UNDEALT and self.follows_links and self.untouched:
            stage = replace(stage, dealer=self.setup.dealer_of(self.series.number))
        if game.is_over:
            return replace(stage, prompt=self._ending(), choices=self._what_next())
        if self._fault:
            choice = Choice("Make a random ask for it", self._step_in, style="primary")
            return replace(stage, refusal=self._fault, choices=[choice])
        if not stage.choices:
            return self._watched(stage)
        if coach := self.coach:
            hint = f"{self.sitting.why_your_turn()} Coach: {coach.suggestion()}."
            prompt = stage.prompt if self.sitting.picked else hint
            return replace(stage, prompt=prompt, choices=coach.marked(stage.choices))
        return stage

    def _watched(self, stage: Stage) -> Stage:
        game = stage.game
        choices = [Choice("Next ask", partial(self.sitting.let_others_play, 1), style="auto")]
        if self.setup.you is None:
            closed = not self.turned
            action = partial(self.turn_over, *(game.players if closed else self.turned))
            choices.append(Choice("Open hands" if closed else "Close hands", action, style="tool"))
            stage = replace(stage, open_hands=() if closed else game.players)
        prompt = f"{Voice(game, stage.you).does(game.turn or '', 'ask')} next."
        return replace(stage, prompt=prompt, choices=choices)

    def _step_in(self) -> None:
        self._fault = ""
        self.sitting.history.append(take_turn(self.sitting.game, random_player))
        self.sitting.let_others_play()

    def _ending(self) -> str:
        voice = Voice(self.sitting.game, self.setup.you)
        if self.series.games == 1:
            return voice.why_over()
        return f"{voice.why_over()} {self.series.standing(self.sitting.game, voice)}"

    def _what_next(self) -> list[Choice]:
        first = Choice("New game", partial(self.start, self.setup), style="primary")
        if self.series.number < self.series.games:
            first = Choice("Next game", self._next_game, style="primary")
        replay = Choice("Replay", partial(self._show_replay, True))
        return [first, replay, Choice("Same deal again", partial(self.take_over, 0))]

    def _show_replay(self, on: bool) -> None:
        self.replay = Replay(self.sitting.history, self.setup.you) if on else None
        self.sitting.run, self._start = object(), len(self.sitting.game.events)

    def _replay_choices(self, replay: Replay) -> list[Choice]:
        choices = [Choice("Close", partial(self._show_replay, False), style="tool")]
        if self.setup.you and replay.move < replay.moves:
            choices.insert(
                0, Choice("Take over", partial(self.take_over, replay.move), style="tool")
            )
        return choices
