"""A prepared game with a guide, played to its end. Any legal ask is allowed."""

from collections.abc import Sequence
from dataclasses import replace

from gofish.engine.cards import plural, read_rank
from gofish.engine.game import Game
from gofish.lessons.sitting import Sitting
from gofish.lessons.stage import Choice, Note, Notice, Stage
from gofish.players.advice import advise
from gofish.players.simple import memory_player
from gofish.players.turns import take_turn


class Tutorial:
    """`steps` has a rank and the guide's words for every ask, yours and the computer's."""

    def __init__(self, title: str, position: Game, steps: Sequence[tuple[str, str]]) -> None:
        self.title, self._finished = title, False
        self.steps = [(read_rank(rank), words) for rank, words in steps]
        self.script = [position]
        for rank, _ in self.steps:
            self.script.append(self.script[-1].ask(rank))
        if not self.script[-1].is_over:
            raise ValueError("A tutorial's steps must go on to the end of its game.")
        self._start()

    def _start(self) -> None:
        game = self.script[0]
        self.sitting = Sitting(game, game.players[0], self._computer, you_answer=True)
        self.sitting.let_others_play()

    def restart(self) -> None:
        """Back to the start."""
        self._finished = self.done
        self._start()

    @property
    def done(self) -> bool:
        """Whether the game has been played to its end."""
        return self._finished or self.sitting.game.is_over

    def _computer(self, game: Game) -> Game:
        if game in self.script:
            return self.script[self.script.index(game) + 1]
        return take_turn(game, memory_player)

    def _step(self) -> tuple[str, str] | None:
        game = self.sitting.game
        return self.steps[self.script.index(game)] if game in self.script[:-1] else None

    def stage(self) -> Stage:
        """The table, with the guide's ask lit up."""
        stage, step = self.sitting.stage(), self._step()
        if self.sitting.game.is_over:
            return replace(stage, prompt=self.sitting.cases[-1].voice.why_over())
        choices = [
            c._replace(style="hint") if step and c.rank == step[0] else c for c in stage.choices
        ]
        return replace(stage, choices=choices)

    def notice(self) -> Notice:
        """Why the last ask went as it did, and what to do now."""
        notes = [Note(case.why()) for case in self.sitting.cases[-1:]]
        if self.sitting.game.is_over:
            notes.append(Note("You played it to the end!", "good"))
        elif step := self._step():
            notes.append(Note(step[1], "note"))
        else:
            notes.append(
                Note(f"You chose your own way, and that is allowed. {self._tip()}", "note")
            )
        return Notice("Tutorial", self.title, notes, buttons=[Choice("Start again", self.restart)])

    def _tip(self) -> str:
        """Guidance for a game that has left the script."""
        if case := self.sitting.unanswered:
            ranks = plural(case.asked.rank)
            return f"Tap your {ranks} to hand them over." if case.caught else 'Press "Go fish!".'
        advice = advise(self.sitting.game.view(self.script[0].players[0]))
        return f"Now try {plural(advice.ask.rank)}. {advice.reason}"
