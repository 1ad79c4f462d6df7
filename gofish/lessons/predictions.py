"""Say what will happen, play it at the table, and read why."""

from dataclasses import replace
from functools import partial

from gofish.engine.events import Asked, BookLaid
from gofish.engine.phrases import wanted
from gofish.lessons.case import Case
from gofish.lessons.questions import Option, Question
from gofish.lessons.showing import Showing
from gofish.lessons.stage import Choice, Note, Notice, Stage
from gofish.render.layout import UNDEALT


class Prediction:
    """The play stops where its question is asked, which may be before the ask or part-way in."""

    def __init__(self, showing: Showing, case: Case, question: Question) -> None:
        self.showing, self.case, self.question = showing, case, question
        self.options, self.pause = question.options(case), question.when(case)
        self.done = False
        self.restart()

    def restart(self) -> None:
        """Back to the start."""
        self.chosen: Option | None = None
        self.played = False
        self._run = object()

    @property
    def right(self) -> Option:
        """The answer that the engine's play bears out."""
        return next(option for option in self.options if option.right)

    @property
    def _asks_first(self) -> bool:
        """Whether the ask must be played before there is anything to predict."""
        return self.pause > self.case.start

    def answer(self, option: Option) -> None:
        """Make the prediction."""
        self.chosen = option
        if self.played or self.question.at_once or not self.case.find(Asked):
            self.play()

    def play(self) -> None:
        """Make the ask."""
        self.played = True
        self.done |= self.chosen == self.right

    def stage(self) -> Stage:
        """The table at the start, at the question, or with everything played out."""
        case, you = self.case, self.case.after.players[0]
        stage = Stage(case.after, you, self._run, (), self.pause, prompt=self.question.text)
        if self.pause == UNDEALT:
            stage = replace(stage, dealer=case.dealer)
        if self.chosen and self.played:
            turn = case.after.turn
            prompt = f"It is {case.voice.whose(turn)} turn." if turn else case.voice.why_over()
            stage = replace(stage, moment=None, prompt=prompt)
        elif not self.played and (self.chosen or self._asks_first):
            prompt, choice = self._move()
            stage = replace(
                stage, moment=min(self.pause, case.start), prompt=prompt, choices=[choice]
            )
        elif self._asks_first:
            seen = self.showing.seen(case.after, self.pause).events
            recent = seen[-2:] if isinstance(seen[-1], BookLaid) else seen[-1:]  # and what made it
            story = " ".join(map(case.voice.tells, recent))
            stage = replace(stage, prompt=f"{story} {self.question.text}", shows_turn=False)
        return self.showing.staged(stage)

    def _move(self) -> tuple[str, Choice]:
        asked, voice = self.case.asked, self.case.voice
        if asked.player != voice.you:
            label = f"Let {voice.name(asked.player)} ask"
            return f"It is {voice.whose(asked.player)} turn.", Choice(
                label, self.play, style="primary"
            )
        what = wanted(asked.rank, asked.suit)
        prompt = f"Tap your {wanted(asked.rank)} to ask {voice.name(asked.target)} for {what}."
        return prompt, Choice(f"Ask for {what}", self.play, asked.rank, style="hint")

    def feedback(self) -> list[Note]:
        """The reply to a wrong answer, and then the reason for the right one."""
        if self.chosen is None or self.chosen.right:
            return [Note(f"Right! {self.right.reply}", "good")]
        return [Note(f"Not this time. {self.chosen.reply}", "bad"), Note(self.right.reply, "note")]

    def notice(self) -> Notice:
        """The question, and then the feedback."""
        if self._asks_first and not self.played:
            return Notice(
                "Predict", "Play first", [Note(f"{self._move()[0]} A question will follow.")]
            )
        title, asked = self.question.text, self.case.find(Asked)
        if self.chosen is None:
            answers = [
                Choice(option.label, partial(self.answer, option)) for option in self.options
            ]
            plan = not self.played and not self.question.at_once
            notes = (
                [Note(f"You are about to ask for {wanted(asked.rank, asked.suit)}.")]
                if asked and plan
                else []
            )
            return Notice("Predict", title, notes, answers)
        said = Note(f"You said: {self.chosen.label}")
        if not self.played:
            return Notice(
                "Predict", title, [said, Note(f"Now see what happens. {self._move()[0]}", "note")]
            )
        again = Choice("Try again", self.restart, style="" if self.chosen.right else "primary")
        return Notice("Predict", title, [said, *self.feedback()], buttons=[again])
