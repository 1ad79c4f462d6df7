"""One game in play, which any number of seats can share."""

from collections.abc import Callable, Collection, Sequence

from gofish.engine.forbidden import IllegalAsk, why_not_answer
from gofish.engine.game import Game
from gofish.engine.notation import read_asks, write_asks
from gofish.engine.position import Ask, Cards
from gofish.i18n.breaches import Breach
from gofish.table.matching import with_a_card_shown
from gofish.table.move import Move

Computer = Callable[[Game], Game | None]  # plays one ask for the seat on turn, or `None` to wait


class Session:
    """`history` holds the game before each ask, and then as it stands.

    The `computer` plays every seat but those of the `people`. An ask of anyone who is
    `answering` waits as `unanswered`, until they hand over the cards or say "Go fish!".
    """

    def __init__(
        self,
        history: Sequence[Game],
        people: Collection[str | None],
        computer: Computer = lambda _game: None,
        answering: Collection[str | None] = (),
    ) -> None:
        self.history, self.people, self.computer = list(history), people, computer
        self.answering = answering
        self.unanswered: Move | None = None
        self.run = object()

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.history[-1]

    @property
    def moves(self) -> list[Move]:
        """Each ask so far."""
        return list(map(Move, self.history, self.history[1:]))

    @property
    def progress(self) -> tuple[int, bool]:
        """This changes with every ask, and with every answer."""
        return len(self.history), self.unanswered is not None

    def renamed(self, start: Game) -> "Session":
        """The same asks from `start`, which is this deal under other names. It has no people."""
        waiting = self.unanswered
        history = read_asks(write_asks(waiting.after if waiting else self.game), start)
        session = Session(history[:-1] if waiting else history, (), self.computer)
        session.unanswered = Move(*history[-2:]) if waiting else None
        return session

    def ask(self, name: str | None, ask: Ask) -> Breach | None:
        """Make a person's ask and let the computer play on, or give the rule that forbids it."""
        if self.unanswered or self.game.turn not in (name, None):
            return Breach("out-of-turn")
        try:
            self.play(self.game.ask(ask))
        except IllegalAsk as error:
            return error.breach
        self.let_computer_play()
        return None

    def answer(self, name: str | None, cards: Cards) -> Breach | None:
        """Hand over these cards, or say "Go fish!" with none, unless that would be untrue."""
        move = self.unanswered
        if move is None or move.asked.target != name:
            return Breach("out-of-turn")
        if breach := why_not_answer(move.asked, move.caught, cards):
            return breach
        self.history.append(move.after)
        self.unanswered = None
        self.let_computer_play()
        return None

    def let_computer_play(self, most: int = 200) -> None:
        """Play on until a person is needed, or for `most` asks."""
        for _ in range(most):
            if self.unanswered or self.game.is_over or self.game.turn in self.people:
                return
            if (after := self.computer(self.game)) is None:
                return
            self.play(with_a_card_shown(self.game, after))

    def play(self, after: Game) -> None:
        """Go on to the game after one more ask, as soon as that has been answered."""
        move = Move(self.game, after)
        if self.answering and move.asked.target in self.answering:
            self.unanswered = move
        else:
            self.history.append(after)
