"""The shape of every question on the odds page: guess, simulate, then count."""

from collections import Counter
from random import Random
from typing import ClassVar

from markupsafe import Markup

from gofish.render.html import join, tag
from gofish.widgets.panel import Panel


class Question(Panel):
    """Each step opens when the one before it is done, so that no answer is given away early."""

    setting: ClassVar[str] = ""
    question: ClassVar[str]
    guesses: ClassVar[tuple[str, ...]]
    answer: ClassVar[str]  # one of the guesses
    trials: ClassVar[str] = "deals"  # what one simulation is called
    batches: ClassVar[tuple[int, ...]] = (10, 100, 1000, 5000)  # the largest takes under a second
    batch = 2  # which of them the slider is at

    def __init__(self, seed: int | None = None) -> None:
        self.rng = Random(seed)
        self.guess = ""
        self.tried = 0
        self.tally: Counter[object] = Counter()
        self.counting = False
        super().__init__()

    def scene(self) -> object:
        """The cards that the question is about."""
        return None

    def try_once(self) -> None:
        """Simulate once, and add what happened to `tally`."""
        raise NotImplementedError

    def found(self) -> Markup:
        """What the simulations have shown so far."""
        raise NotImplementedError

    def count(self) -> Markup:
        """The answer, worked out exactly."""
        raise NotImplementedError

    def simulate(self, times: int) -> None:
        """Simulate some more."""
        for _ in range(times):
            self.try_once()
            self.tried += 1

    def draw(self) -> Markup:
        guesses = [
            self.button(
                guess,
                lambda guess=guess: setattr(self, "guess", guess),  # type: ignore[misc]
                pressed=guess == self.guess,
                disabled=self.tried > 0,
            )
            for guess in self.guesses
        ]
        return join(
            tag("p", "1. Guess", class_="kicker"),
            self.setting and tag("p", self.setting),
            tag("p", self.question, class_="title"),
            tag("div", self.scene()),
            tag("div", guesses, class_="answers", style="margin-top:8px"),
            self._step("2. Simulate", self._simulation()) if self.guess else None,
            self._step("3. Count", self._counting()) if self.tried else None,
        )

    def choose(self, label: str, name: str, low: int, high: int, shown: str = "") -> Markup:
        """A slider for the attribute `name`."""
        value = getattr(self, name)
        return self.slider(label, value, low, high, lambda n: setattr(self, name, n), shown or None)

    def _step(self, title: str, inside: Markup) -> Markup:
        rule = "margin-top:16px;padding-top:12px;border-top:1px solid var(--line)"
        return tag("div", tag("p", title, class_="kicker"), inside, style=rule)

    def _simulation(self) -> Markup:
        times = self.batches[self.batch]
        label = f"Try {times:,} {'more ' if self.tried else ''}{self.trials}"
        controls = (
            self.choose(f"How many {self.trials}", "batch", 0, len(self.batches) - 1, f"{times:,}"),
            self.button(label, lambda: self.simulate(times), key="simulate", class_="primary"),
        )
        found = self.found() if self.tried else None
        return join(tag("div", controls, class_="row"), tag("div", found, role="status"))

    def _counting(self) -> Markup:
        if not self.counting:
            show = self.button("Work it out", lambda: setattr(self, "counting", True))
            return tag("div", show, class_="row")
        right = self.guess == self.answer
        verdict = "You guessed it!" if right else f"You guessed “{self.guess}”. The answer is:"
        note = tag(
            "p", verdict, " ", tag("b", self.answer, "."), class_="good" if right else "note"
        )
        return join(tag("div", note, role="status"), self.count())
