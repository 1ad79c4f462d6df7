"""Puzzles: a goal, hints that end in the answer, and as many tries as you like."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gofish.engine.cards import plural
from gofish.engine.phrases import some, wanted
from gofish.lessons.case import Case
from gofish.lessons.forbidden import forbidden
from gofish.lessons.questions import Option, Question
from gofish.lessons.showing import Showing
from gofish.lessons.sitting import Sitting
from gofish.lessons.solving import Solver
from gofish.lessons.stage import Choice, Note, Notice, Stage
from gofish.render.layout import UNDEALT


class Puzzle(ABC):
    """What every kind of puzzle does alike."""

    def __init__(self, showing: Showing, goal: str, hints: Sequence[str], answer: str) -> None:
        self.showing, self.goal, self.hints = showing, goal, [*hints, f"The answer: {answer}."]
        self.done, self.hints_shown = False, 0
        self.restart()

    def restart(self) -> None:
        """Back to the start."""
        self.notes: list[Note] = []
        self.over = False

    @abstractmethod
    def _stage(self) -> Stage: ...

    def _end(self, solved: bool, why: str) -> None:
        self.notes = [Note(f"Solved! {why}", "good") if solved else Note(why, "bad")]
        self.over, self.solved = True, solved
        self.done |= solved
        if not solved and len(self.hints) > 1:
            self.hints_shown = max(self.hints_shown, 1)

    def _hint(self) -> None:
        self.hints_shown += 1

    def stage(self) -> Stage:
        """The table, which takes no more moves once the try is over."""
        stage = self._stage()
        if self.over:
            prompt = "Solved!" if self.solved else "Not solved yet. Read why, and try again."
            stage = replace(stage, prompt=prompt, choices=[])
        elif not self.notes:
            stage = replace(stage, prompt=f"{self.goal}. {stage.prompt.split('. ', 1)[-1]}")
        return self.showing.staged(stage)

    def notice(self) -> Notice:
        """The goal, the feedback and the hints."""
        solved = self.over and self.solved
        hints = [] if solved else [Note(hint, "note") for hint in self.hints[: self.hints_shown]]
        again = Choice(
            "Try again", self.restart, style="primary" if self.over and not solved else ""
        )
        buttons = [again] if self.notes else []
        if not solved and self.hints_shown < len(self.hints):
            last = self.hints_shown == len(self.hints) - 1
            buttons.append(Choice("Show the answer" if last else "Hint", self._hint))
        return Notice("Puzzle", self.goal, [*self.notes, *hints], buttons=buttons)


class TurnPuzzle(Puzzle):
    """Play your turn so as to reach a goal. `tempt` lists forbidden moves to offer as well."""

    def __init__(
        self, solver: Solver, goal: str, hints: Sequence[str], tempt: Sequence[str]
    ) -> None:
        self.solver, self.tempt = solver, tempt
        game = solver.start
        if game.turn != game.players[0]:
            raise ValueError(f"This puzzle must start on the first seat's turn, not {game.turn}'s.")
        asks = [
            f"ask {f'{ask.player} ' * (len(game.players) > 2)}for {wanted(ask.rank, ask.suit)}"
            for ask in solver.solution()
        ]
        super().__init__(solver.showing, goal, hints, ", then ".join(asks))

    def restart(self) -> None:
        """Back to the start."""
        super().restart()
        game = self.solver.start
        self.sitting = Sitting(game, game.turn, lambda _game: None)

    def _stage(self) -> Stage:
        stage = self.sitting.stage()
        choices = [choice._replace(action=partial(self._play, choice)) for choice in stage.choices]
        for move in self.tempt if choices else ():
            if refused := forbidden(self.sitting.game, move):
                choices.append(
                    Choice(refused[0], partial(setattr, self.sitting, "refusal", refused[1]))
                )
        if (
            any(choice.rank is None and choice.seat is None for choice in choices)
            and not self.sitting.picked
        ):
            stage = replace(stage, prompt=f"{stage.prompt} Or try one of these.")
        return replace(stage, choices=choices, glow_from=len(self.solver.start.events))

    def _play(self, choice: Choice) -> None:
        choice.action()
        if not (cases := self.sitting.cases):
            return
        solver, why = self.solver, cases[-1].why()
        if not solver.over(cases):
            self.notes = [Note(why)]
        elif not solver.goal.met(cases):
            self._end(False, f"{why} {solver.goal.missed}")
        elif solver.is_sure(tuple(case.ask for case in cases)):
            self._end(True, why)
        else:
            self._end(False, f"{why} But that was luck. Can you find the way that is sure to work?")


class AnswerPuzzle(Puzzle):
    """Another player has asked you for a rank. Answer them."""

    def __init__(self, showing: Showing, case: Case, goal: str, hints: Sequence[str]) -> None:
        self.case = case
        if case.asked.target != case.after.players[0]:
            raise ValueError('In this puzzle another player asks you. Add turn="Computer".')
        caught = some(len(case.caught), case.asked.rank)
        super().__init__(
            showing, goal, hints, f"hand over {caught}" if case.caught else 'say "Go fish!"'
        )

    def restart(self) -> None:
        """Back to the start."""
        super().restart()
        self.sitting = Sitting(self.case.before, self.case.asked.target, lambda _game: None)
        self.sitting.unanswered = self.case

    def _stage(self) -> Stage:
        stage, caught = self.sitting.stage(), self.case.caught
        choices = list(stage.choices) if not self.over else []
        for count in range(1, len(caught) + 1):
            label = f"Hand over {some(count, caught[0].rank)}"
            choices.append(Choice(label, partial(self.sitting.answer, caught[:count])))
        return replace(stage, choices=[c._replace(action=partial(self._play, c)) for c in choices])

    def _play(self, choice: Choice) -> None:
        choice.action()
        if not self.sitting.unanswered:
            self._end(True, self.case.why())


class FindPuzzle(Puzzle):
    """Tap the rank or the player that answers a question about the deal."""

    def __init__(
        self, showing: Showing, question: Question, goal: str, hints: Sequence[str]
    ) -> None:
        self.case = Case(showing.position, showing.position)
        self.options, self._moment = question.options(self.case), question.when(self.case)
        right = next(option for option in self.options if option.right)
        answer = f"tap the {plural(right.rank)}" if right.rank else f"tap {right.seat}"
        super().__init__(showing, goal, hints, answer)

    def restart(self) -> None:
        """Back to the start."""
        super().restart()
        self._run, self._refusal = object(), ""

    def _stage(self) -> Stage:
        game = self.case.after
        return Stage(
            game,
            game.players[0],
            self._run,
            (),
            None if self.over else self._moment,
            dealer=self.case.dealer if self._moment == UNDEALT else None,
            prompt="Tap the cards." if self.options[0].rank else "Tap a player.",
            refusal=self._refusal,
            choices=[Choice(o.label, partial(self._pick, o), o.rank, o.seat) for o in self.options],
        )

    def _pick(self, option: Option) -> None:
        self._refusal = "" if option.right else option.reply
        if option.right:
            self._end(True, option.reply)
