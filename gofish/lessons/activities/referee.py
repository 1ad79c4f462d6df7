"""The final check: one answer to each question, which rules are secure, and more practice."""

from gofish.engine.dealing import new_deal_number, read_deal_number
from gofish.i18n import N_, say
from gofish.i18n.nouns import listed
from gofish.lessons.activities.activity import Activity, Note, Notice
from gofish.lessons.activities.review import NO_TABLE, Review, asked_once
from gofish.lessons.quiz import LESSONS, Item, referee_items, taught_at
from gofish.players.turns import stream
from gofish.table.spec import Choice, Spec


class Referee(Activity):
    """A rule is secure when both of its questions were answered rightly, with no hint."""

    def __init__(self, seed: int | None = None) -> None:
        given = None if seed is None else read_deal_number(seed)
        super().__init__("referee", given)
        self.start(new_deal_number() if given is None else given)

    def start(self, seed: int) -> None:
        """Begin the first round for a seed."""
        self.seed, self._round = seed, 0
        self._restart()

    def _restart(self) -> None:
        self._round += 1
        self.items, self.place, self.done = referee_items(self.seed, self._round), 0, False
        self.practice: Review | None = None

    def _next(self) -> None:
        self.place += 1
        if self.place == len(self.items):
            self.finish()

    @property
    def _missed(self) -> list[Item]:
        return [item for item in self.items if not item.prediction.unaided]

    def _practise(self) -> None:
        self.practice = Review(stream("practice", self.seed, self._round).getrandbits(32))
        self.practice.answers = self.answers
        self.practice.tell(item.topic for item in self._missed)

    def spec(self) -> Spec:
        """The position for this question."""
        if self.done:
            return self.practice.spec() if self.practice else NO_TABLE
        return self.items[self.place].prediction.spec()

    def notice(self) -> Notice:
        """A question, its reply, the result, or practice."""
        if self.done:
            practice = self.practice
            return practice.notice() if practice and not practice.done else self._result()
        last = self.place == len(self.items) - 1
        onward = Choice(
            "next",
            say("See how you did") if last else say("Next question"),
            self._next,
            style="primary",
        )
        heading = say("Question {number} of {total}", number=self.place + 1, total=len(self.items))
        return asked_once(self.items[self.place], self, heading, onward)

    def _result(self) -> Notice:
        missed = {item.rule for item in self._missed}
        secure = [say(name) for rule, (name, _) in LESSONS.items() if rule not in missed]
        notes = [Note(say("Secure: {rules}.", rules=listed(secure)), "good")] if secure else []
        for rule, (name, _) in LESSONS.items():
            if items := [item for item in self._missed if item.rule == rule]:
                first = min(items, key=lambda item: item.prediction.done)  # a wrong one, if any is
                words = N_("Worth another look: {rule}")
                if first.prediction.done:
                    words = N_("Right with a hint, so look again: {rule}")
                notes.append(Note(say(words, rule=say(name)), "bad", taught_at(first.topic)))
        choices = [Choice("again", say("Try again"), self._restart)]
        if self.practice:
            notes.append(
                Note(say("You practised these, and got each one right by yourself."), "good")
            )
        elif missed:
            choices.insert(
                0, Choice("practise", say("Practise these rules"), self._practise, style="primary")
            )
        notes.append(Note(say("Play a whole game"), link="07-play.ipynb#A-whole-game"))
        right = sum(item.prediction.done for item in self.items)
        return Notice(
            say("You got {right} of {total} right.", right=right, total=len(self.items)),
            notes,
            choices,
            needs_table=False,
        )
