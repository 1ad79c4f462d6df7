"""A prepared game with a guide, played to its end. Any legal ask is allowed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gofish.analysis.advice import advise
from gofish.engine.game import Game
from gofish.engine.parsing import read_rank
from gofish.i18n import as_written, say
from gofish.i18n.nouns import plural
from gofish.lessons.activities.activity import Activity, Note, Notice
from gofish.players.simple import memory_player
from gofish.players.turns import take_turn
from gofish.table.seat import Seat
from gofish.table.session import Session
from gofish.table.spec import Choice, Spec


class Tutorial(Activity):
    """`steps` has a rank and the guide's words for every ask, yours and the computer's."""

    def __init__(self, title: str, position: Game, steps: Sequence[tuple[str, str]]) -> None:
        self.title = as_written(title)
        self.steps = [(read_rank(rank), as_written(words)) for rank, words in steps]
        self.script = [position]
        for rank, _ in self.steps:
            self.script.append(self.script[-1].ask(rank))
        if not self.script[-1].is_over:
            raise ValueError("A tutorial's steps must go on to the end of its game.")
        super().__init__(position, [rank for rank, _ in self.steps])
        self._was_helped = False
        self.restart()

    def restart(self) -> None:
        """Back to the start."""
        self._hinted = False
        you = self.script[0].players[0]
        self.session = Session(self.script[:1], [you], self._computer, answering=[you])
        self.seat = Seat(self.session, you)
        self.session.let_computer_play()

    def _play(self, choice: Choice) -> None:
        choice.action()
        self._was_helped |= self._hinted
        self._hinted = False
        if self.session.game.is_over:
            self.finish(self._was_helped)

    def _computer(self, game: Game) -> Game:
        if game in self.script:
            return self.script[self.script.index(game) + 1]
        return take_turn(game, memory_player)

    def _step(self) -> tuple[str, str] | None:
        game = self.session.game
        return self.steps[self.script.index(game)] if game in self.script[:-1] else None

    def spec(self) -> Spec:
        """The table, with the guide's ask lit up."""
        spec, step = self.seat.spec(), self._step()
        if self.session.game.is_over:
            return replace(spec, prompt=self.session.moves[-1].voice.why_over())
        if move := self.session.unanswered:
            spec = replace(spec, lead=move.voice.tells(move.asked))
        choices = [
            choice._replace(
                action=partial(self._play, choice),
                style="hint" if step and choice.rank == step[0] else choice.style,
            )
            for choice in spec.choices
        ]
        return replace(spec, choices=choices)

    def notice(self) -> Notice:
        """Why the last ask went as it did, and what to do now."""
        notes, step = [Note(move.why()) for move in self.session.moves[-1:]], self._step()
        buttons = [Choice("again", say("Start again"), self.restart)] if notes else []
        if self.session.game.is_over:
            notes.append(Note(say("You played it to the end!"), "good"))
        elif self._hinted:
            notes.append(Note(self._hint(), "note"))
        else:
            words = (
                step[1] if step else say("You chose your own way, and that is allowed. Play on!")
            )
            notes.append(Note(words, "note"))
            buttons.append(Choice("hint", say("Hint"), partial(setattr, self, "_hinted", True)))
        return Notice(self.title, notes, buttons=buttons, title_waits=False)

    def _hint(self) -> str:
        if move := self.session.unanswered:
            ranks = plural(move.asked.rank)
            return (
                say("Tap your {ranks} to hand them over.", ranks=ranks)
                if move.caught
                else say('Press "Go fish!".')
            )
        if step := self._step():
            return say("Tap your {ranks}: the cards with the blue ring.", ranks=plural(step[0]))
        advice = advise(self.session.game.view(self.script[0].players[0]))
        return f"{say('Try {ranks}.', ranks=plural(advice.ask.rank))} {advice.reason}"
