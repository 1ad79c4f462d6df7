"""Who plays, under which rules, and for how many games."""

from dataclasses import dataclass, replace

from gofish.engine.cards import listed, quoted
from gofish.engine.dealing import deal
from gofish.engine.game import Game
from gofish.engine.rules import PRACTICE, Rules
from gofish.engine.seats import read_players, read_seat, round_from
from gofish.players.characters import CHARACTERS
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player
from gofish.render.words import Voice

MOST_GAMES = 20


@dataclass(frozen=True)
class Setup:
    """A table that can be dealt. With `you=None`, you watch."""

    rules: Rules = PRACTICE
    players: tuple[str, ...] = ("You", "Computer")
    you: str | None = "You"
    dealer: str | None = None
    opponent: str | Strategy = "memory"
    games: int = 1

    def __post_init__(self) -> None:
        self.rules.cards_each(len(read_players(self.players)))
        read_player(self.opponent)
        if self.dealer is not None:
            read_seat(self.dealer, self.players, "dealer")
        if not 1 <= self.games <= MOST_GAMES:
            raise ValueError(f"A series has 1 to {MOST_GAMES} games, not {quoted(self.games)}.")

    def dealer_of(self, number: int) -> str:
        """The deal moves one seat left for each game of a series."""
        first = self.players[-1] if self.dealer is None else read_seat(self.dealer, self.players)
        return round_from(first, self.players)[(number - 1) % len(self.players)]

    def deal(self, seed: int | str | None = None, number: int = 1) -> Game:
        """Deal the first game, or a later one of the series."""
        return deal(self.rules, self.players, self.dealer_of(number), seed)

    def strategy(self, name: str) -> Strategy:
        """A character's seat plays as that character, unless another opponent was named."""
        if name in CHARACTERS and self.opponent == "memory":
            return CHARACTERS[name].play
        return read_player(self.opponent)

    def against(self, opponent: str | Strategy) -> "Setup":
        """A two-seat table with this opponent, who sits there by name if they are a character."""
        name = player_name(read_player(opponent))
        seat, plays = (name, "memory") if name in CHARACTERS else ("Computer", opponent)
        you = self.you or "You"
        return replace(self, players=(you, seat), you=you, dealer=None, opponent=plays)

    def seated(self, players: tuple[str, ...], you: str | None) -> "Setup":
        """The same table with other seats. A dealer who has left hands the deck on."""
        dealer = you if self.dealer == self.you else self.dealer
        return Setup(
            self.rules, players, you, dealer if dealer in players else None, games=self.games
        )


@dataclass(frozen=True)
class Series:
    """Which game this is, and each seat's points from the games before it."""

    games: int
    number: int = 1
    points: tuple[int, ...] = ()

    def totals(self, game: Game) -> dict[str, int]:
        """The points so far, counting this game once it is over."""
        earlier = self.points or (0,) * len(game.players)
        return {
            name: points + game.score(name) * game.is_over
            for name, points in zip(game.players, earlier, strict=True)
        }

    def next(self, game: Game) -> "Series":
        """The series once this game has been added up."""
        return Series(self.games, self.number + 1, tuple(self.totals(game).values()))

    def standing(self, game: Game, voice: Voice) -> str:
        """Where the series stands, in words."""
        totals = self.totals(game)
        if game.is_over and self.number == self.games:
            return f"The series is over. {voice.result(totals, 'point')}"
        scores = listed(f"{voice.name(name)} {points}" for name, points in totals.items())
        return f"Game {self.number} of {self.games}. Points so far: {scores}."
