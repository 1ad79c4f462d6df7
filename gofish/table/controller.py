"""One page's seat at a whole game: what it is shown, how the game ends, and the replay."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gofish.i18n import say
from gofish.render.narration import Voice
from gofish.table.ending import afterword
from gofish.table.matching import Matching, can_match
from gofish.table.matching_seat import MatchingSeat
from gofish.table.replay import Replay
from gofish.table.seat import Seat
from gofish.table.series import Series
from gofish.table.session import Session
from gofish.table.spec import Choice, Spec


class Controller(ABC):
    """A subclass calls `begin` for each game, and says who may move and what comes next."""

    replay: Replay | None = None

    def begin(self, seat: Seat, series: Series, people: Sequence[str], start: int | None) -> None:
        """Sit down at a game. `people` are the players who use this page."""
        self.seat, self.series, self.people = seat, series, people
        self.replay, self.quiet = None, False
        self.show_from(start)

    def sit(self, name: str | None) -> None:
        """Take this seat, with no half-made ask."""
        self.seat = self.seat_for(self.session, name)

    def matching_of(self, name: str) -> Matching | None:
        """Nobody does their own matching, unless a subclass says so."""
        return None

    def seat_for(self, session: Session, name: str | None) -> Seat:
        matching = self.matching_of(name) if name and can_match(session.game) else None
        if name and matching and matching.is_on:
            return MatchingSeat(session, name, matching)
        return Seat(session, name)

    def switch_matching(self, matching: Matching) -> None:
        """Between doing it yourself, and having the table do it."""
        matching.is_on = not matching.is_on
        matching.catch_up(self.session.game)
        self.sit(self.seat.name)

    def show_from(self, start: int | None) -> None:
        """Cut short what is being played out, and play from this moment, or show the last."""
        self._run, self._start = object(), start

    def show_replay(self, move: int | None, whose: str | None = None) -> None:
        """Open the replay at a move, with your highlights or a friend's, or close it."""
        you = whose or next(iter(self.people), None)
        self.replay = None if move is None else Replay(self.session.history, you, move)
        self.show_from(None)

    @property
    def session(self) -> Session:
        """The game in play."""
        return self.seat.session

    @property
    def voice(self) -> Voice:
        """How scores and endings are told: to you, or to all who share the page."""
        return Voice(self.session.game, self.people[0] if len(self.people) == 1 else None)

    @property
    def standing(self) -> str:
        """Where the series stands, if there is one."""
        return self.series.standing(self.session.game, self.voice) if self.series.games > 1 else ""

    def spec(self) -> Spec:
        """What the table shows now."""
        sharing = self.people if len(self.people) > 1 else ()
        if self.replay:
            return replace(self.replay.spec(self._replay_tools(self.replay)), people=sharing)
        spec = replace(
            self.seat.spec(), run=self._run, start=self._start, quiet=self.quiet, people=sharing
        )
        game = self.session.game
        if self.seat.is_finding:
            return spec
        if not game.is_over:
            return self._playing(spec)
        spec = replace(
            spec,
            prompt=self.series.ending(game, self.voice),
            result=self.series.result(game, self.voice, self.people),
            afterword=afterword(self.session, self.people[0]) if len(self.people) == 1 else (),
            choices=[Choice("replay", say("Replay"), partial(self.show_replay, 0))],
        )
        return self._ended(spec)

    @abstractmethod
    def _playing(self, spec: Spec) -> Spec:
        """Who may move. `spec` offers the seat's own asks or answers, if it has any."""

    @abstractmethod
    def _ended(self, spec: Spec) -> Spec:
        """What comes next. `spec` tells the ending, and offers the replay."""

    def _replay_tools(self, replay: Replay) -> list[Choice]:
        return [Choice("close", say("Close"), partial(self.show_replay, None), style="tool")]
