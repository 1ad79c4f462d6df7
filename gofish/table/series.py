"""Several games at one table, and their points added up."""

from collections.abc import Collection
from dataclasses import dataclass

from gofish.engine.game import Game
from gofish.engine.position import leaders
from gofish.i18n import say
from gofish.i18n.nouns import listed
from gofish.render.narration import Voice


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

    @property
    def is_at_last_game(self) -> bool:
        """Whether no game comes after this one."""
        return self.number == self.games

    def result(self, game: Game, voice: Voice, people: Collection[str]) -> tuple[str, bool] | None:
        """After the last of several games: who won them all told, and whether a person did."""
        if not (game.is_over and self.is_at_last_game and self.games > 1):
            return None
        totals = self.totals(game)
        won = any(totals[name] > 0 for name in leaders(totals) if name in people)
        return voice.series_result(totals), won

    def ending(self, game: Game, voice: Voice) -> str:
        """Why a game is over, and where that leaves the series."""
        if self.games == 1:
            return voice.why_over()
        if self.is_at_last_game:
            return f"{voice.why_over()} {say('The series is over.')}"
        return f"{voice.why_over()} {self.standing(game, voice)}"

    def standing(self, game: Game, voice: Voice) -> str:
        """Where the series stands, in words."""
        totals = self.totals(game)
        scores = listed(f"{voice.name(name)} {points}" for name, points in totals.items())
        if game.is_over and self.is_at_last_game:
            return say("The series is over. Points: {scores}.", scores=scores)
        return say(
            "Game {number} of {games}. Points so far: {scores}.",
            number=self.number,
            games=self.games,
            scores=scores,
        )
