"""The final check: one answer to each question, and then which rules are secure."""

from dataclasses import replace

from gofish.engine.cards import listed
from gofish.engine.dealing import new_deal_number, read_deal_number
from gofish.lessons.quiz import LESSONS, quiz
from gofish.lessons.stage import Choice, Note, Notice, Stage


class Referee:
    """A rule is secure when both of its questions were answered rightly."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = new_deal_number() if seed is None else read_deal_number(seed)
        self.done, self._round = False, 0
        self._restart()

    def _restart(self) -> None:
        self._round += 1
        self.items, self.place = quiz(self.seed, self._round), 0

    def _next(self) -> None:
        self.place += 1
        self.done |= self.place == len(self.items)

    def stage(self) -> Stage:
        """The position for this question, or the last one once they are all answered."""
        return self.items[min(self.place, len(self.items) - 1)].prediction.stage()

    def notice(self) -> Notice:
        """A question, its feedback, or the verdict."""
        if self.place == len(self.items):
            return self._verdict()
        prediction, last = self.items[self.place].prediction, self.place == len(self.items) - 1
        onward = Choice("See how you did" if last else "Next question", self._next, style="primary")
        kind = f"Question {self.place + 1} of {len(self.items)}"
        return replace(
            prediction.notice(), kind=kind, buttons=[onward] if prediction.chosen else []
        )

    def _verdict(self) -> Notice:
        missed = [rule for rule, asked in self.items if asked.chosen != asked.right]
        secure = [rule for rule in LESSONS if rule not in missed]
        notes = [Note(f"Secure: {listed(secure)}.", "good")] if secure else []
        notes += [
            Note(f"Worth another look: {rule}", "bad", LESSONS[rule])
            for rule in LESSONS
            if rule in missed
        ]
        notes.append(Note("Play a whole game", link="07-play.ipynb"))
        title = f"You got {len(self.items) - len(missed)} of {len(self.items)} right."
        return Notice("Be the referee", title, notes, buttons=[Choice("Try again", self._restart)])
