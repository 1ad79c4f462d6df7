"""One deal to teach from: an ask at a time, forwards, backwards, or another way."""

from copy import copy
from dataclasses import replace
from functools import lru_cache, partial

from gofish.analysis.odds.chances import odds
from gofish.engine.game import Game
from gofish.engine.views import View
from gofish.i18n import say
from gofish.matches.match import Match
from gofish.matches.setup import Setup
from gofish.players.turns import read_player, take_turn
from gofish.render.charts.bars import percent
from gofish.render.narration import Voice
from gofish.table.matching import with_a_card_shown
from gofish.table.move import Move
from gofish.table.spec import Choice, Spec


class Projector(Match):
    """Nobody asks until the teacher says so, and any open hand can be played."""

    def __init__(self, setup: Setup) -> None:
        self.shows_odds = False
        super().__init__(setup)

    def _open_play(self) -> None:
        self.session.people, self.session.answering = self.setup.players, ()
        self.line = list(self.session.history)  # the game so far, and the asks that Back undid
        self.left: list[Game] = []  # the line from before another ask was tried
        if self.setup.friends:
            self.turned.clear()
        self.sit(self.session.game.turn)

    def matching_of(self, name: str) -> None:
        """The class does the matching aloud."""

    @property
    def move(self) -> int:
        """How many asks have been played."""
        return len(self.session.history) - 1

    @property
    def face_up(self) -> set[str]:
        """The hands that lie face up. Several people's all start closed."""
        setup = self.setup
        return self.turned.symmetric_difference([] if setup.friends else setup.people)

    @property
    def _is_secret(self) -> bool:
        return False  # Everyone looks at the one screen, so the link hides nothing.

    # Moving through the game

    def go_to(self, move: int) -> None:
        """The next ask is played out, cutting short the last one. Any other shows at once."""
        before, is_next = self.session.game, move == self.move + 1
        self.session.history = self.line[: max(move, 0) + 1]
        self.show_from(len(before.events) if is_next else None)
        self.quiet = True
        self.sit(self.session.game.turn)

    def next(self) -> None:
        """The ask that Back undid, or else the one that the computer would make from this seat."""
        game = self.session.game
        if not game.turn:
            return
        if self.move == len(self.line) - 1:
            is_person = game.turn in self.setup.people
            player = read_player("memory") if is_person else self.setup.strategy(game.turn)
            self.line.append(with_a_card_shown(game, take_turn(game, player)))
        self.go_to(self.move + 1)

    def _press(self, choice: Choice) -> None:
        """A part of an ask. Once that is whole, it takes the place of what came next."""
        move = self.move
        choice.action()
        if self.move == move:
            return
        after = self.session.history.pop()
        if ahead := self.line[move + 1 :]:
            if ahead[0].events == after.events:
                return self.go_to(move + 1)
            if not self.left or self._fork != move + 1:  # several tries all lead back to the first
                self.left = self.line
        self.line = [*self.line[: move + 1], after]
        if self.left and self._fork is None:
            self._undo_try()
        self.go_to(move + 1)

    @property
    def _fork(self) -> int | None:
        """The first ask at which the line differs from the one that was left."""
        pairs = enumerate(zip(self.line, self.left, strict=False))
        return next((move for move, (one, other) in pairs if one.events != other.events), None)

    def _undo_try(self) -> None:
        fork = self._fork
        self.line, self.left = self.left, []
        if fork:
            self.go_to(fork - 1)

    # The table

    def spec(self) -> Spec:
        """The table, with the asks so far and the teacher's tools."""
        spec = replace(super().spec(), lists_asks=True)
        if self.replay:
            return spec
        return replace(
            spec,
            you=self.voice.you,
            open_hands=self.face_up,
            afterword=(),
            dealer=None if self.move else self.setup.dealer_of(self.series.number),
            choices=[*spec.choices, *self._tools(self.voice)],
        )

    def _playing(self, spec: Spec) -> Spec:
        """A closed hand offers no asks and has no odds, as either would name its ranks."""
        voice, opened, asker = self.voice, self.face_up, spec.game.turn or ""
        prompt, choices = f"{voice.asks_next(asker)} {say('Press Next.')}", []
        if asker in opened:
            prompt = f"{voice.asks_next(asker)} {say('Tap a card, or press Next.')}"
            if self.move < len(self.line) - 1:
                ask = voice.asking(Move(*self.line[self.move : self.move + 2]).ask)
                prompt = say("Tap another card, or press Next to {ask} again.", ask=ask)
            prompt = spec.prompt if self.seat.picked else prompt
            choices = [
                one._replace(action=partial(self._press, one), seat=asker if one.rank else one.seat)
                for one in spec.choices
            ]
        spec = replace(spec, lead="", prompt=prompt, choices=choices)
        if not self.shows_odds:
            return spec
        seat = next((name for name in (asker, voice.you) if name and name in opened), None)
        if seat is None:
            return replace(spec, prompt=f"{prompt}\n{say('Show a hand to see its odds.')}")
        note = say("These are the odds of a catch.")
        if seat != asker:
            note = say("These are your odds of a catch, if you asked now.")
        chances = _chances(spec.game.view(seat))
        badges = {seat: {rank: percent(chance, 0) for rank, chance in chances.items()}}
        return replace(spec, prompt=f"{prompt}\n{note}", badges=badges)

    def _tools(self, voice: Voice) -> list[Choice]:
        opened, history = self.face_up, self.session.history
        tools = [
            Choice(
                f"turn-{place}",
                voice.you_or("Hide your hand", "Hide {player}'s hand", name)
                if name in opened
                else voice.you_or("Show your hand", "Show {player}'s hand", name),
                partial(self._turn_hand, name),
            )
            for place, name in enumerate(self.setup.players)
        ]
        label = say("Hide the odds") if self.shows_odds else say("Show the odds")
        tools.append(
            Choice("odds", label, partial(setattr, self, "shows_odds", not self.shows_odds))
        )
        if tries := [move for move in range(self.move) if history[move].turn in opened]:
            tools.append(Choice("try", say("Try another ask"), partial(self.go_to, tries[-1])))
        if self.left:
            tools.append(Choice("undo-try", say("Undo my try"), self._undo_try))
        tools.append(Choice("back", say("Back"), partial(self.go_to, self.move - 1)))
        tools.append(Choice("next", say("Next"), self.next))
        return [tool._replace(style="tool") for tool in tools]

    def _turn_hand(self, name: str) -> None:
        self.turn_over(name)
        self.sit(self.session.game.turn)  # a half-made ask names a rank


@lru_cache(maxsize=8)
def _chances(view: View) -> dict[str, float]:
    """Each rank's best chance of a catch, were this seat to ask now."""
    asking = copy(view)
    asking._turn = view.player
    best: dict[str, float] = {}
    for ask, chance in odds(asking).items():
        best[ask.rank] = max(chance, best.get(ask.rank, 0))
    return best
