"""The coach's marks on the table. It is given your view, and nothing else."""

from collections.abc import Sequence

from gofish.engine.phrases import wanted
from gofish.engine.views import View
from gofish.lessons.stage import Choice
from gofish.players.advice import advise
from gofish.players.odds import odds
from gofish.render.chances import percent
from gofish.render.words import Voice


class Coach:
    """Advice for one of your turns."""

    def __init__(self, view: View) -> None:
        self.view, self.chances = view, odds(view)
        self.advice = advise(view, self.chances)

    def suggestion(self) -> str:
        """The expert's ask, as in "ask Betty for fours"."""
        ask, voice = self.advice.ask, Voice(self.view, self.view.player)
        whom = f"{voice.name(ask.player or '')} " if len(self.view.players) > 2 else ""
        return f"ask {whom}for {wanted(ask.rank, ask.suit)}"

    def marked(self, choices: Sequence[Choice]) -> list[Choice]:
        """Each rank with its best chance of a catch, and the suggested one lit up."""
        return [self._mark(choice) if choice.rank else choice for choice in choices]

    def _mark(self, choice: Choice) -> Choice:
        asks = [ask for ask in self.chances if ask.rank == choice.rank]
        if choice.rank == self.advice.ask.rank and not choice.style:
            choice = choice._replace(style="hint")
        return choice._replace(badge=percent(max(self.chances[ask] for ask in asks), 0))
