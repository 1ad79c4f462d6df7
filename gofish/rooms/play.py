"""One game at a shared table: its secret deal, the timed answer, and standing in for people."""

from collections.abc import Sequence
from dataclasses import replace

from gofish.engine.dealing import secret_deal_number
from gofish.engine.game import Game
from gofish.engine.notation import read_asks, write_asks
from gofish.matches.setup import Setup
from gofish.players.turns import take_turn
from gofish.rooms.seating import Sitter, seat_names
from gofish.table.matching import Matching, can_match
from gofish.table.move import Move
from gofish.table.series import Series
from gofish.table.session import Session

ANSWER_SECONDS = 8  # from when the ask has been shown
MATCHING_SECONDS = 60  # in its place, for someone who has to find the match
IDLE_SECONDS = 60  # on turn, before the others may let the computer play
STEP_SECONDS = 1.5  # about what a page takes to show one event
MOST_ASKS = 2000  # The computer plays on to the end if no person is left.


class Play:
    """Seats are known by their place, from 0, since a person's name can change."""

    def __init__(
        self,
        setup: Setup,
        sitters: Sequence[Sitter],
        series: Series,
        dealer: int,
        covered: set[int],
        now: float,
        saved: tuple[int, str, bool] | None = None,
    ) -> None:
        """`saved` is what `save` gave, for a game that goes on after the app has stopped."""
        self.sitters, self.series, self.dealer = tuple(sitters), series, dealer
        self.covered = covered  # people for whom the computer is playing
        self.want_another: set[int] = set()
        self.setup = setup
        self._number, asks, is_waiting = saved or (secret_deal_number(), "", False)
        history = read_asks(asks, self._deal(seat_names(sitters)))
        self.session = Session(history[:-1] if is_waiting else history, (), self._take_turn)
        self.session.unanswered = Move(*history[-2:]) if is_waiting else None
        self.matchings = [Matching() for _ in sitters]
        for matching in self.matchings if asks else ():
            matching.catch_up(self.session.game)
        self._timed, self._shown_at = (0, False), now
        self._events = len(history[-1].events) if saved else 0
        self.carry_on(now)

    def save(self) -> tuple[int, str, bool]:
        """The deal number, the asks, and whether the last has yet to be answered."""
        waiting = self.session.unanswered
        game = waiting.after if waiting else self.session.game
        return self._number, write_asks(game), waiting is not None

    def _deal(self, names: tuple[str, ...]) -> Game:
        return replace(self.setup, players=names, dealer=names[self.dealer]).deal(self._number)

    def _take_turn(self, game: Game) -> Game:
        return take_turn(game, self.setup.strategy(game.turn or ""))

    @property
    def names(self) -> tuple[str, ...]:
        return self.session.game.players

    @property
    def is_over(self) -> bool:
        return self.session.game.is_over

    @property
    def waits_for(self) -> int | None:
        """The place of whoever must answer or ask next."""
        move = self.session.unanswered
        name = move.asked.target if move else self.session.game.turn
        return self.names.index(name) if name else None

    def under(self, names: tuple[str, ...]) -> Session:
        """The game as it stands, with the seats called by these names."""
        return self.session if names == self.names else self.session.renamed(self._deal(names))

    def carry_on(self, now: float) -> None:
        """Let the computer do all that is its to do, and start the clock on whoever is next."""
        session = self.session = self.under(seat_names(self.sitters))
        session.people = session.answering = [
            name
            for place, name in enumerate(self.names)
            if not isinstance(self.sitters[place], str) and place not in self.covered
        ]
        if session.unanswered and session.unanswered.asked.target not in session.people:
            self._answer()
        session.let_computer_play(MOST_ASKS)
        for place in self.covered:
            self.matchings[place].catch_up(session.game)
        if session.progress != self._timed:
            events = len(session.game.events) + bool(session.unanswered)
            self._shown_at = now + STEP_SECONDS * (events - self._events)
            self._timed, self._events = session.progress, events

    def wait_afresh(self, now: float) -> None:
        """Give whoever is next the whole of their time, from now."""
        self._shown_at = max(self._shown_at, now)

    def answer_if_late(self, now: float) -> None:
        """The wait is the same whatever the answer is, so it gives nothing away."""
        place = self.waits_for
        matches = place is not None and can_match(self.session.game) and self.matchings[place].is_on
        if now >= self._shown_at + (MATCHING_SECONDS if matches else ANSWER_SECONDS):
            self._answer()

    def is_idle(self, now: float) -> bool:
        """Whether the table has waited long for an ask."""
        return not self.is_over and now >= self._shown_at + IDLE_SECONDS

    def _answer(self) -> None:
        if move := self.session.unanswered:
            self.session.answer(move.asked.target, move.caught)
