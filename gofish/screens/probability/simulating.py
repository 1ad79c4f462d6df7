"""Guess, then deal again and again, and watch the runs settle."""

from base64 import b64encode
from functools import partial
from typing import Any

from gofish.engine.dealing import new_deal_number
from gofish.i18n import say
from gofish.lessons.probability.trials import MOST_TRIALS, Experiment, Runs
from gofish.render.charts.bars import percent
from gofish.render.charts.runs import line_sample, runs_chart
from gofish.render.html import Markup, tag
from gofish.render.pictures import cards_picture
from gofish.screens.probability.outcomes import pile
from gofish.screens.probability.task import Task
from gofish.spreadsheet import csv_bytes
from gofish.table.marks import DONE, FINISHED, Key, judged

BATCHES = 10, 100, 1000
ENOUGH = BATCHES[-1]


class Simulate(Task):
    """The exact chance is kept back until there are `ENOUGH` trials."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment, self._is_saving = experiment, False
        self._guess: int | None = None
        self.runs = Runs(experiment, new_deal_number())

    def place(self) -> dict[str, Any]:
        runs = self.runs
        guess = self._guess is not None and self._guess + 1
        return {"guess": guess, "seed": runs.trials and runs.seed, "trials": runs.trials}

    def go_back(self, kept: dict[str, Any]) -> None:
        guesses = range(1, len(self._experiment.guesses) + 1)
        guess = guesses.index(kept["guess"]) if "guess" in kept else None
        runs = Runs(self._experiment, int(kept.get("seed") or self.runs.seed))
        runs.more(range(MOST_TRIALS + 1).index(kept.get("trials", 0)))
        self._guess, self.runs = guess, runs

    def draw(self) -> Markup:
        experiment, runs = self._experiment, self.runs
        if experiment.guesses and self._guess is None:
            return self._guessing()
        is_full = runs.trials == MOST_TRIALS
        deals = [
            self.button(
                f"deal-{n}",
                say("Deal {count:,}", count=n),
                partial(self._deal, n),
                disabled=is_full,
                class_=not is_full and "primary",
                data_repeat=True,
            )
            for n in BATCHES
        ]
        tools = [
            self.button("reset", say("Reset"), self._reset, disabled=not runs.trials),
            self.button(
                "save",
                "CSV",
                partial(setattr, self, "_is_saving", True),
                disabled=not runs.trials,
                aria_label=say("Download the trials as CSV"),
            ),
        ]
        exact = experiment.chance if runs.trials >= ENOUGH else None
        top = 1 if experiment.chance > 0.1 else 0.01
        chart = tag(
            "div", runs_chart(runs.counts, exact, top), self._tallies(), class_="on-green runs"
        )
        title = experiment.test or experiment.text
        return self.laid_out(
            title,
            chart,
            tag("div", deals, tools, class_="row dealing"),
            self._file(),
            reply=self._finding(),
        )

    def _guessing(self) -> Markup:
        experiment = self._experiment
        guesses = [
            self.button(f"guess-{place}", guess, partial(setattr, self, "_guess", place))
            for place, guess in enumerate(experiment.guesses)
        ]
        cards = cards_picture(experiment.hand or [None] * experiment.size, 48)
        return self.laid_out(
            experiment.text,
            tag("div", pile(say("Your hand"), cards), class_="on-green"),
            tag("div", guesses, class_="answers"),
            reply=tag("p", say("Make a guess. Then you can test it."), class_="note"),
        )

    def _tallies(self) -> Markup:
        trials, rows = self.runs.trials, []
        for place, (run, counts) in enumerate(self.runs.counts.items()):
            share = (
                tag("b", percent(counts[-1] / trials, 1 if self._experiment.chance > 0.1 else 2))
                if trials
                else ""
            )
            tally = say("{count:,} of {total:,}", count=counts[-1], total=trials)
            rows.append(tag("li", line_sample(place), f" {run}: {tally} ", share))
        return tag("ul", rows, class_="tallies")

    def _finding(self) -> Markup | None:
        experiment, runs = self._experiment, self.runs
        if not runs.trials:
            return None
        low, high = (percent(share) for share in runs.spread(runs.trials))
        words = say(
            "After {trials:,} trials, the runs go from {low} to {high}.",
            trials=runs.trials,
            low=low,
            high=high,
        )
        if runs.trials < ENOUGH:
            more = say("Go on to {trials:,}. Do they get closer?", trials=ENOUGH)
            return tag("p", f"{words} {more}", class_="note")
        verdict, tone = words, "good"
        if self._guess == experiment.answer:
            verdict = say("You guessed it!")
        elif self._guess is not None:
            guess, answer = (experiment.guesses[n] for n in (self._guess, experiment.answer))
            verdict = say("You guessed: {guess}. The answer: {answer}.", guess=guess, answer=answer)
            tone = "note"
        compared = " · ".join(f"{label} {percent(chance)}" for label, chance in experiment.compared)
        return tag(
            "p", f"{verdict} {experiment.why} ", compared and tag("b", compared), class_=tone
        )

    def _file(self) -> Markup | None:
        """A link that the page follows by itself. It is big, so it is in just one state."""
        if not self._is_saving:
            return None
        self._is_saving = False
        data = b64encode(csv_bytes(self.runs.rows())).decode()
        return tag(
            "a", href=f"data:text/csv;base64,{data}", download=f"{self.identity}.csv", hidden=True
        )

    def _deal(self, trials: int) -> None:
        self.runs.more(trials)
        if self.runs.trials >= ENOUGH:
            self._record_guess()

    def key(self) -> Key:
        """A wrong guess finishes it too, once it has been tested."""
        guesses = enumerate(self._experiment.guesses)
        marks = {f"guess-{n}": judged(n == self._experiment.answer, words) for n, words in guesses}
        return {id: mark._replace(finishes=True) for id, mark in marks.items()} or {DONE: FINISHED}

    def _record_guess(self) -> None:
        option = DONE if self._guess is None else f"guess-{self._guess}"
        self.record(option, self.key()[option])

    def _reset(self) -> None:
        self.runs = Runs(self._experiment, new_deal_number())
