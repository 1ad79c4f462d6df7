"""Coming back to what a learner got wrong, on fresh positions, until they get it right unaided."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gofish.engine.dealing import deal, new_deal_number
from gofish.i18n import say
from gofish.lessons.activities.activity import Activity, Note, Notice
from gofish.lessons.quiz import LESSONS, Item, review_item
from gofish.lessons.topics import TOPICS
from gofish.table.marks import Given
from gofish.table.spec import Choice, Spec

NO_TABLE = Spec(deal(seed=0), None, None, ())


def asked_once(item: Item, within: Activity, heading: str, onward: Choice) -> Notice:
    """A question that takes one answer, which is recorded for the activity that it is `within`."""
    asked = item.prediction

    def answer(choice: Choice) -> None:
        choice.action()
        if option := asked.chosen:
            within.answers.append(
                Given(option.id, item.mark(option), asked.hints_shown > 0, item.id)
            )

    notice = asked.notice()
    answers = [choice._replace(action=partial(answer, choice)) for choice in notice.answers]
    buttons = [onward] if asked.chosen else notice.buttons
    return replace(notice, heading=heading, answers=answers, buttons=buttons)


class Review(Activity):
    """Asks about each topic that is `waiting`. One that is missed again goes to the back."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("review")
        self.seed = new_deal_number() if seed is None else seed
        self.waiting: list[str] = []
        self.item: Item | None = None
        self.idle, self._answered, self._made = True, 0, 0

    def tell(self, missed: Iterable[str]) -> None:
        """Take the topics that are missed now. A reply that is being read stays."""
        self.waiting = [topic for topic in dict.fromkeys(missed) if topic in TOPICS]
        item = self.item
        if item is None or not (item.prediction.chosen or item.topic in self.waiting):
            self._ask()

    def _ask(self) -> None:
        self.item = None
        if self.waiting:
            self._made += 1
            self.item = review_item(self.seed, self._made, self.waiting[0])
        if self.item is None and self._answered:
            self.finish()
        else:
            self.done = False
        self.idle = self.item is None and not self.done

    def _next(self, item: Item) -> None:
        self._answered += 1
        self.waiting = [topic for topic in self.waiting if topic != item.topic]
        if not item.prediction.unaided:
            self.waiting.append(item.topic)
        self._ask()

    def spec(self) -> Spec:
        """The position for this question."""
        return self.item.prediction.spec() if self.item else NO_TABLE

    def notice(self) -> Notice:
        """A question, its reply, or word that there are no more."""
        if item := self.item:
            onward = Choice("next", say("Go on"), partial(self._next, item), style="primary")
            return asked_once(
                item, self, say("Another go: {rule}", rule=say(LESSONS[item.rule].name)), onward
            )
        if self.done:
            well_done = Note(say("You got each one right by yourself."), "good")
            return Notice(say("Nothing is left to go over."), [well_done], needs_table=False)
        note = Note(say("If you get a question wrong, it comes back here with new cards."))
        return Notice(say("There is nothing to go over."), [note], needs_table=False)
