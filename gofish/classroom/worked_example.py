"""A position about one topic, which the teacher plays out on the projector a part at a time."""

from dataclasses import replace
from random import Random

from gofish.i18n import say
from gofish.lessons.quiz import Shared
from gofish.table.spec import Spec


class WorkedExample:
    """It stops before the ask, at the topic's question, and when everything has been played."""

    def __init__(self, topic: str, rng: Random) -> None:
        self.topic, self._asked = topic, Shared(topic, rng).prediction
        move, pause = self._asked().move, self._asked().pause
        self._stops = [*sorted({min(pause, move.start), pause}), None]
        self._place = 0

    @property
    def is_at_start(self) -> bool:
        return self._place == 0

    @property
    def is_at_end(self) -> bool:
        return self._stops[self._place] is None

    def step(self, by: int) -> None:
        """On to the next stop, or back to the last."""
        self._place = min(max(self._place + by, 0), len(self._stops) - 1)

    @property
    def title(self) -> str:
        """The question, from the moment when it can be asked."""
        is_early = self._place < len(self._stops) - 2
        return say("Watch this ask.") if is_early else say(self._asked().question.text)

    @property
    def reply(self) -> str:
        """Why it went as it did."""
        return self._asked().right.reply

    def spec(self) -> Spec:
        """The table at this stop. At the end, every hand is open to be checked."""
        asked, spec = self._asked(), self._asked().spec()
        game, voice, moment = asked.move.after, asked.move.voice, self._stops[self._place]
        if moment == asked.pause:
            return spec
        turn = asked.move.before.turn if moment is not None else game.turn
        return replace(
            spec,
            moment=moment,
            shows_turn=True,
            open_hands=game.players if self.is_at_end else spec.open_hands,
            prompt=voice.turn_or_ending(turn),
        )
