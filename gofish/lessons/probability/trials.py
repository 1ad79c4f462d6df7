"""The questions that are answered by dealing again and again, and the runs that do it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from gofish.engine.cards import DECK, Card, Hand, in_order
from gofish.i18n import say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import plural
from gofish.lessons.probability import cases
from gofish.players.turns import stream
from gofish.spreadsheet import Cell

RUNS, MOST_TRIALS = "ABCD", 5000


class Experiment(NamedTuple):
    """Deal `size` of the `cards`, and see whether it `happens`."""

    text: str
    event: str
    cards: Sequence[Card]
    size: int
    happens: Callable[[list[str]], bool]  # given the ranks
    chance: float
    why: str
    hand: Sequence[Card] = ()
    guesses: Sequence[str] = ()
    answer: int = 0
    test: str = ""  # what the runs are to find out, once the guess is made
    compared: Sequence[tuple[str, float]] = ()


class Runs:
    """The same experiment several times over. The seed and the number of trials decide it all."""

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.experiment, self.seed = experiment, seed
        self._rngs = {run: stream(seed, run) for run in RUNS}
        self.counts = {run: [0] for run in RUNS}  # how often it had happened, after each trial

    @property
    def trials(self) -> int:
        """In each run."""
        return len(self.counts[RUNS[0]]) - 1

    def more(self, trials: int) -> None:
        """Deal some more, up to `MOST_TRIALS`."""
        for _ in range(min(trials, MOST_TRIALS - self.trials)):
            for run, counts in self.counts.items():
                counts.append(counts[-1] + self._deal(self._rngs[run])[1])

    def spread(self, trials: int) -> tuple[float, float]:
        """The lowest and the highest relative frequency, after so many trials."""
        counts = [run[trials] for run in self.counts.values()]
        return min(counts) / trials, max(counts) / trials

    def rows(self) -> Iterator[Sequence[Cell]]:
        """A heading, and then a row for each trial."""
        yield (
            say("run"),
            say("trial"),
            say("cards"),
            self.experiment.event,
            say("so far"),
            say("relative frequency"),
        )
        for run, counts in self.counts.items():
            rng = stream(self.seed, run)
            for trial, count in enumerate(counts[1:], 1):
                cards, happened = self._deal(rng)
                yield (
                    run,
                    trial,
                    repr(Hand(in_order(cards))),
                    int(happened),
                    count,
                    round(count / trial, 4),
                )

    def _deal(self, rng: Random) -> tuple[list[Card], bool]:
        cards = rng.sample(self.experiment.cards, self.experiment.size)
        return cards, self.experiment.happens([card.rank for card in cards])


def small_runs() -> Experiment:
    """The six cards, dealt two at a time."""
    good, every = cases.small_chance("7")
    return Experiment(
        say("Deal two of the six cards, again and again. How often is there a seven?"),
        say("A catch"),
        cases.SMALL_UNSEEN,
        2,
        lambda ranks: "7" in ranks,
        good / every,
        say(
            "The runs settle near the chance that you counted: {good}/{all}.", good=good, all=every
        ),
    )


def first_ask() -> Experiment:
    """The game's first ask, with the whole deck."""
    compared = [(capital(plural(rank)), cases.first_catch(rank)) for rank in "79K"]
    return Experiment(
        say("It is the first ask of the game. Which is most likely to catch?"),
        say("Sevens are a catch"),
        cases.UNSEEN,
        cases.DEALT,
        lambda ranks: "7" in ranks,
        cases.first_catch("7"),
        say("The more of a rank you hold, the fewer are left to catch."),
        cases.HAND,
        [*(label for label, _ in compared), say("All the same")],
        0,
        say("Test it. How often are sevens a catch?"),
        compared,
    )


def likeliest_ask() -> Experiment:
    """A catch is not all that you want from an ask."""
    compared = [(capital(plural(rank)), cases.first_book(rank)) for rank in "79K"]
    return Experiment(
        say("Sevens are the likeliest catch. But which ask is most likely to catch a whole book?"),
        say("Kings make a book"),
        cases.UNSEEN,
        cases.DEALT,
        lambda ranks: "K" in ranks,
        cases.first_book("K"),
        say("Kings need just one card. Sevens need all three of the others."),
        cases.HAND,
        [*(label for label, _ in compared), say("All the same")],
        2,
        say("Test it. How often do kings make a book?"),
        compared,
    )


def dealt_book() -> Experiment:
    """Something rare, which takes many more trials to settle."""
    chance = cases.dealt_book()
    return Experiment(
        say("You are dealt seven cards. How often do they hold a book?"),
        say("A book"),
        DECK,
        cases.DEALT,
        lambda ranks: len({*ranks}) <= 4 and max(map(ranks.count, ranks)) == 4,
        float(chance),
        say(
            "It is 1 deal in {deals:,}. A rare event needs far more trials to settle.",
            deals=round(1 / chance),
        ),
        guesses=[say("About 1 in {deals:,}", deals=deals) for deals in (6, 60, 600, 6000)],
        answer=2,
        test=say("Test it. How often is there a book?"),
    )
