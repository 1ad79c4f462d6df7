"""Questions on all six rules, on positions made from a seed. Screen and paper both use them."""

from copy import copy
from random import Random
from typing import NamedTuple

from gofish.i18n import N_
from gofish.i18n.language import cache_by_language, language
from gofish.lessons.activities.peeks import Peeks
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.questions import QUESTIONS, Option
from gofish.lessons.topics import TOPICS, Dealer
from gofish.players.turns import stream
from gofish.table.marks import Mark


class Lesson(NamedTuple):
    """What a rule is called, and the page that teaches it."""

    name: str
    page: str


LESSONS = {
    "deal": Lesson(N_("Deal"), "01-deal.ipynb#1.-Deal"),
    "ask": Lesson(N_("Ask"), "02-ask.ipynb#2.-Ask"),
    "go-fish": Lesson(N_("Go fish"), "03-go-fish.ipynb#3.-Go-fish"),
    "books": Lesson(N_("Books"), "04-books.ipynb#4.-Books"),
    "empty-hands": Lesson(N_("Empty hands"), "05-empty-hands.ipynb#5.-Empty-hands"),
    "ending": Lesson(N_("Ending"), "06-ending.ipynb#6.-The-ending"),
    "listening": Lesson(N_("Listening"), "03-go-fish.ipynb#Listen"),
}

# The heading in its lesson's page at which each topic that the referee asks about is taught.
_HEADINGS = {
    "cards-each": "Your-hand", "who-first": "Who-starts", "dealt-book": "A-lucky-deal",
    "allowed-ask": "What-you-may-ask", "after-catch": "After-a-catch",
    "hand-over": "Tell-the-truth", "draw-one": "One-card", "unlucky-fish": "The-turn-passes",
    "lucky-fish": "A-lucky-fish", "lucky-draw": "A-lucky-fish", "which-book": "All-four",
    "book-no-turn": "No-extra-turn", "your-empty-hand": "Your-last-cards",
    "their-empty-hand": "Wait-for-your-turn", "empty-stock": "No-stock",
    "who-wins": "Every-book-is-one-point", "sure-catch": "Listen",
}  # fmt: skip


def taught_at(topic: str) -> str:
    """A link to the step that teaches a topic."""
    return f"{LESSONS[TOPICS[topic].rule].page.partition('#')[0]}#{_HEADINGS[topic]}"


class Item(NamedTuple):
    """One question, and which of the `TOPICS` it is about."""

    topic: str
    prediction: Prediction
    id: str = ""  # from which `remade` makes it again, if a learner's record is to name it

    def mark(self, option: Option) -> Mark:
        """The right option counts for this topic, and for any that a wrong one counts against."""
        mark = self.prediction.mark(option)
        topics = {self.topic, *mark.topics} if option.right else {option.topic or self.topic}
        return mark._replace(topics=tuple(sorted(topics)), finishes=False)

    @property
    def rule(self) -> str:
        """Which of the `LESSONS` teaches it."""
        return TOPICS[self.topic].rule


# Two questions for each of the six rules. Where a slot lists several topics, the seed picks one.
SLOTS = [
    ["cards-each", "who-first"],
    ["dealt-book"],
    ["allowed-ask", "after-catch"],
    ["hand-over"],
    ["unlucky-fish", "draw-one"],
    ["lucky-fish", "lucky-draw"],
    ["which-book"],
    ["book-no-turn"],
    ["your-empty-hand"],
    ["their-empty-hand"],
    ["empty-stock"],
    ["who-wins"],
]


def fresh(topic: str, rng: Random) -> Item:
    """A question about a topic, on a new position, played up to where it is asked."""
    _, question, make = TOPICS[topic]
    move = make(Dealer(rng))
    prediction = Prediction(Peeks.of(move.before, ()), move, QUESTIONS[question])
    prediction.played = True
    return Item(topic, shuffled(prediction, rng))


def shuffled(prediction: Prediction, rng: Random) -> Prediction:
    """Answers that are numbers stay in order."""
    if not prediction.options[0].label.isdigit():
        rng.shuffle(prediction.options)
    return prediction


class Shared:
    """One fresh question that several people see, each in their own language."""

    def __init__(self, topic: str, rng: Random) -> None:
        self._topic, self._rng = topic, copy(rng)
        self._made = {language(): fresh(topic, rng)}

    def item(self) -> Item:
        """In the language being spoken."""
        if language() not in self._made:
            self._made[language()] = fresh(self._topic, copy(self._rng))
        return self._made[language()]

    def prediction(self) -> Prediction:
        return self.item().prediction


def quiz(*seed: object) -> list[Item]:
    """Twelve questions for a seed, shuffled."""
    rng = stream("quiz", *seed)
    items = [fresh(rng.choice(topics), rng) for topics in SLOTS]
    rng.shuffle(items)
    return items


def review_item(seed: int | None, number: int, topic: str) -> Item:
    item = fresh(topic, stream("review", seed, number))
    return item._replace(id=f"review:{seed}:{number}:{topic}")


def referee_items(seed: int | None, round: int) -> list[Item]:
    """A quiz, and two questions on listening."""
    items, rng = quiz(seed, round), stream("listening", seed, round)
    for place in (4, 10):
        items.insert(place, fresh("sure-catch", rng))
    return [one._replace(id=f"referee:{seed}:{round}:{n}") for n, one in enumerate(items)]


# A board marks all of a round's answers together, and only reads its questions.
_marked_items = cache_by_language(4)(referee_items)


def remade(id: str) -> Item:
    """The question with this id. An id that names none raises a `ValueError` or a `LookupError`."""
    kind, seed, number, which = id.split(":")
    if kind == "referee":
        return _marked_items(int(seed), int(number))[int(which)]
    return review_item(int(seed), int(number), which)
