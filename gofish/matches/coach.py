"""The coach's marks on the table. It is given your view, and nothing else."""

from collections.abc import Sequence

from gofish.analysis.advice import advise, experts_idea
from gofish.analysis.odds.chances import odds
from gofish.engine.views import View
from gofish.render.charts.bars import percent
from gofish.render.narration import Voice
from gofish.table.spec import Choice


class Coach:
    """Advice for one of your turns."""

    def __init__(self, view: View) -> None:
        self.view, self.chances = view, odds(view)
        self.advice = advise(view, self.chances)
        self.idea = experts_idea(view, self.advice.ask, self.chances)

    def suggestion(self) -> str:
        """As in "ask Betty for fours"."""
        return Voice(self.view, self.view.player).asking(self.advice.ask)

    def marked(self, choices: Sequence[Choice]) -> list[Choice]:
        """Each rank with its best chance of a catch, and the suggested one lit up."""
        return [self._mark(choice) if choice.rank else choice for choice in choices]

    def _mark(self, choice: Choice) -> Choice:
        asks = [ask for ask in self.chances if ask.rank == choice.rank]
        if choice.rank == self.advice.ask.rank and not choice.style:
            choice = choice._replace(style="hint")
        return choice._replace(badge=percent(max(self.chances[ask] for ask in asks), 0))
