"""The questions that are answered by counting: marking outcomes, and typing a chance."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from gofish.engine.cards import DECK
from gofish.i18n import N_, figure, say, say_count
from gofish.i18n.nouns import one, plural
from gofish.lessons.probability import cases
from gofish.lessons.probability.reading import read_chance
from gofish.table.marks import Mark, judged


class Marking(NamedTuple):
    """Mark the outcomes that hold a `rank` or, if it was `missed`, cross them out."""

    text: str
    rank: str
    is_missed: bool = False

    @property
    def right(self) -> frozenset[int]:
        return cases.catching(self.rank)

    def mark(self, option: str) -> Mark:
        """An option is the numbers of the outcomes that were marked, in order: "0,3,4"."""
        label = say(
            "{count} of {total} marked",
            count=len(option.split(",")) * bool(option),
            total=len(cases.OUTCOMES),
        )
        return judged(option == ",".join(map(str, sorted(self.right))), label)

    def hint(self) -> str:
        """What to look for."""
        return say("Look for every hand with {card} in it. One is enough.", card=one(self.rank))

    def reply(self, marked: Collection[int]) -> str:
        """About the first hand that is wrong, if any is."""
        card, total = one(self.rank), len(cases.OUTCOMES)
        extra, lacking = {*marked} - self.right, self.right - {*marked}
        if not marked:
            return say("Nothing is marked yet. Tap each hand with {card} in it.", card=card)
        if extra:
            words = N_("{hand} has no {ranks}, so that hand would be a miss.")
            if self.is_missed:
                words = N_(
                    '{hand} has no {ranks}. With that hand, the computer would say "Go fish!".'
                )
            return say(words, hand=cases.OUTCOMES[min(extra)], ranks=plural(self.rank))
        if lacking:
            return say_count(
                "So far, so good. One more hand has {card} in it.",
                "So far, so good. {count} more hands have {card} in them.",
                len(lacking),
                card=card,
            )
        count = len(self.right)
        if self.is_missed:
            return say("Right! {left} outcomes are still possible.", left=total - count)
        return say("Right! {count} of the {total} outcomes are a catch.", count=count, total=total)


class Counting(NamedTuple):
    """The answer is `good` out of `all`. `slips` has the usual wrong ones, with replies."""

    text: str
    good: int
    all: int
    why: str
    hint: str
    slips: Mapping[Fraction, str]

    @property
    def answer(self) -> str:
        """As in "9/15 = 3/5 = 0.6 = 60%"."""
        chance = Fraction(self.good, self.all)
        equals = "=" if (chance * 1000).denominator == 1 else "≈"
        places = 0 if (chance * 100).denominator == 1 else 1
        exact = " = ".join(dict.fromkeys([f"{self.good}/{self.all}", str(chance)]))
        decimal, percent = figure(round(float(chance), 3)), figure(float(chance), f".{places}%")
        return f"{exact} {equals} {decimal} = {percent}"

    def mark(self, text: str) -> Mark | None:
        """What is no chance at all is no answer."""
        is_right, _ = self.reply(text)
        return None if is_right is None else judged(is_right, text.strip())

    def reply(self, text: str) -> tuple[bool | None, str]:
        """Whether it is right, or `None` if it is no chance at all, and why."""
        typed, chance = read_chance(text), Fraction(self.good, self.all)
        if typed is None:
            return None, say("Type a fraction, a decimal or a percentage, like 1/4, 0.25 or 25%.")
        if typed.means(chance) and not typed.is_ratio:
            return True, f"{say('Right!')} {self.why} {self.answer}."
        slips = [
            *self.slips.items(),
            (1 - chance, say("That is the chance that it does not happen. Count the others.")),
            (Fraction(self.good), say("That is how many. A chance also says out of how many.")),
            (1 / chance, say("That is upside down. The whole sample space goes underneath.")),
            (
                Fraction(self.good, self.all - self.good),
                say("That compares yes with no. A chance compares yes with all the outcomes."),
            ),
        ]
        for slip, reply in slips:
            if typed.value == slip or (typed.value.denominator > 1 and typed.means(slip)):
                return False, reply
        if typed.is_ratio:
            return None, say("That is a ratio. Write a chance as a fraction, like 1/4.")
        if typed.step and typed.is_about(100 * chance):
            return None, say("Nearly! If that is a percentage, it needs its % sign.")
        if typed.value > 1:
            return False, say("No chance is more than 1, which is 100%.")
        if 0 < typed.value < 1 and typed.is_about(chance):
            return None, say("Close! Give one more digit, or type it as a fraction.")
        return False, f"{say('Not this time.')} {self.hint}"


def small_catch() -> Marking:
    """Which of the fifteen hands would be a catch."""
    return Marking(say("You ask for sevens. Tap every hand that would be a catch."), "7")


def small_miss() -> Marking:
    """Which of them a miss rules out."""
    text = say('You ask for kings: "Go fish!" Cross out every hand that this rules out.')
    return Marking(text, "K", is_missed=True)


def small_chance() -> Counting:
    """The chance of a catch, among those fifteen."""
    good, every = cases.small_chance("7")
    return Counting(
        say("What is the chance that asking for sevens is a catch?"),
        good,
        every,
        say("{good} of the {all} equally likely outcomes are a catch.", good=good, all=every),
        say("Count the ticked hands, and then count all the hands."),
        {
            Fraction(2, 6): say(
                "That counts cards: 2 sevens in 6. But the computer has two cards, so count hands."
            ),
            Fraction(4, 6): say(
                "That is 2/6 for each card, added up. It counts the hand with both sevens twice."
            ),
            Fraction(good - 1, every): say("One short. The hand with both sevens is a catch too."),
            Fraction(1, every): say("Only one hand has both sevens, but one seven is enough."),
            Fraction(1, 2): say(
                "It is a catch or a miss, but those are not equally likely. Count the hands."
            ),
        },
    )


def small_given() -> Counting:
    """The chance of a seven, given that there is no king."""
    good, possible = cases.small_chance("7", missed="K")
    before, every = cases.small_chance("7")
    return Counting(
        say("It has no kings. Before you draw, what is the chance that it has a seven?"),
        good,
        possible,
        say("{good} of the {all} outcomes that are left have a seven.", good=good, all=possible),
        say("Leave out the crossed hands. How many are left, and how many of those have a seven?"),
        {
            Fraction(before, every): say(
                'That was the chance before "Go fish!". Now you know more.'
            ),
            Fraction(good, every): say(
                "The top is right. But the crossed hands have left the sample space."
            ),
            Fraction(possible, every): say(
                'That was the chance of hearing "Go fish!". Now it has happened.'
            ),
            Fraction(2, 4): say(
                "That counts cards: 2 sevens in 4. But the computer has two cards, so count hands."
            ),
        },
    )


def last_king() -> Counting:
    """One card, which could be in any of the places that you can't see."""
    good, every = cases.DEALT, len(cases.UNSEEN)
    return Counting(
        say("You hold three kings. What is the chance that the computer has the last one?"),
        good,
        every,
        say(
            "It could be any of {all} cards, and the computer holds {good} of them.",
            good=good,
            all=every,
        ),
        say("The king is one of these face-down cards. How many are the computer's?"),
        {
            Fraction(good, len(DECK)): say("You can see your own seven cards, so leave those out."),
            Fraction(1, every): say("That is the chance for one card. The computer holds seven."),
            Fraction(1, good): say(
                "That would be right for one card of its hand, if it had the king."
            ),
            Fraction(1, 2): say("It is in the hand or in the stock, but the stock is much bigger."),
        },
    )


def miss_clue() -> Counting:
    """The one new card in a hand that had no sevens."""
    good, every = cases.next_fish("7")
    return Counting(
        say(
            "The computer had no sevens, and you drew a two. Now it draws one card. "
            "What is the chance that it has a seven?"
        ),
        good,
        every,
        say(
            "Only its new card can be a seven, and {good} of the stock's {all} cards are.",
            good=good,
            all=every,
        ),
        say("You hold one seven, and it had none. So where were the others?"),
        {
            Fraction(0): say("It had none, but the card that it draws could be one."),
            Fraction(good, every + 1): say("You drew a card too, so the stock is one smaller."),
            Fraction(good, every + cases.DEALT): say(
                "None of the sevens was in its hand, so leave those cards out."
            ),
            Fraction(good, len(cases.UNSEEN)): say(
                "None of the sevens was in its hand, so leave those cards out."
            ),
            Fraction(good + 1, every): say("You hold one of the four sevens yourself."),
        },
    )


# The questions whose answers can't be listed in a key, by their ids.
MARKERS: dict[str, Callable[[], Marking | Counting]] = {
    "small-catch": small_catch,
    "small-chance": small_chance,
    "small-miss": small_miss,
    "small-given": small_given,
    "last-king": last_king,
    "miss-clue": miss_clue,
}
