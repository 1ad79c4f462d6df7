"""What a tournament found, in words and as a chart."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gofish.engine.game import Game
from gofish.engine.position import leaders
from gofish.i18n import N_, say
from gofish.i18n.nouns import listed
from gofish.players.faults import PlayerError
from gofish.tournaments.statistics import Standing, Tally

MOST_ASKS = 1000  # a game still going after this many is stopped
_BAR = 24


@dataclass(repr=False)
class Results:
    """A tournament's results. `results["memory"].rate` is one player's share of wins."""

    _tally: Tally
    problems: dict[str, PlayerError] = field(default_factory=dict, compare=False)
    printed: dict[str, str] = field(default_factory=dict, compare=False)
    slow: dict[str, float] = field(default_factory=dict, compare=False)  # seconds for an ask
    notes: dict[str, str] = field(default_factory=dict, compare=False)  # on an entry's files
    stopped_games: int = 0
    first_stopped_deal: int | None = None
    interrupted: bool = False
    # For each seat of each game: the deal, the player's place in the tally, and the score.
    _seats: "array[int]" = field(default_factory=lambda: array("l"))

    def add_deal(self, games: Sequence[Game]) -> None:
        """Count all the games of one deal."""
        names, seats = list(self._tally.sums), []
        wins = dict.fromkeys(names, 0.0)
        for game in games:
            winners = leaders(game.scores)
            for name, score in game.scores.items():
                seats += [game.deal_number or 0, names.index(name), score]
                wins[name] += (name in winners) / len(winners)
        self._tally.add_deal(wins)
        self._seats.extend(seats)  # all at once, so that a Ctrl-C leaves no half of a game
        if stopped := sum(not game.is_over for game in games):
            self.stopped_games += stopped
            self.first_stopped_deal = self.first_stopped_deal or games[0].deal_number

    def to_records(self) -> list[dict[str, object]]:
        """A flat row for each player in each game, for pandas or polars. Seat 1 asks first."""
        names, rows = list(self._tally.sums), []
        seats = list(zip(*[iter(self._seats)] * 3, strict=True))
        for number, table in enumerate(zip(*[iter(seats)] * self._tally.seats, strict=True), 1):
            winners = leaders({names[player]: score for _, player, score in table})
            for seat, (deal, player, score) in enumerate(table, 1):
                won = names[player] in winners
                row = {"game": number, "deal": deal, "player": names[player], "seat": seat}
                rows.append(row | {"score": score, "won": won, "share": won / len(winners)})
        return rows

    @property
    def games(self) -> int:
        """How many games each player has played."""
        return self._tally.deals * self._tally.seats

    @property
    def standings(self) -> list[Standing]:
        """Each player's `name`, `rate`, `low` and `high`, best first."""
        names = self._tally.sums if self.games else {}
        return sorted(map(self._tally.standing, names), key=lambda row: -row.rate)

    def __getitem__(self, name: str) -> Standing:
        for row in self.standings:
            if row.name.casefold() == str(name).casefold():
                return row
        raise KeyError(f"{name!r} has no result. These do: {[row.name for row in self.standings]}")

    def clearly_ahead(self, one: str, other: str) -> bool:
        """Whether one player's lead over another is too big to be luck."""
        return self._tally.clearly_ahead(self[one].name, self[other].name)

    @property
    def verdict(self) -> str:
        """Who leads, and whether that could be luck."""
        if not self.games:
            few = len(self._tally.sums) < 2
            return (
                say("Too few players are left for a race.")
                if few
                else say("No games were finished.")
            )
        best, *rest = self.standings
        close = [row.name for row in rest if not self.clearly_ahead(best.name, row.name)]
        if not close:
            return say("{name} wins. The lead is too big to be luck.", name=best.name)
        if best.rate == rest[0].rate:
            level = N_("{name} is level with {rival}. Any lead here could be luck.")
            return say(level, name=best.name, rival=rest[0].name)
        if len(close) > 4:
            close[3:] = [say("{count} others", count=len(close) - 3)]
        ahead = N_("{name} is ahead, but the lead over {rivals} could be luck. Try more games.")
        return say(ahead, name=best.name, rivals=listed(close))

    def _leads(self) -> list[str]:
        """For each standing, what to make of its lead over the one below."""
        pairs = pairwise(row.name for row in self.standings)
        leads = [self._tally.clearly_ahead(*pair) for pair in pairs]
        clear, close = say("clearly beats the next"), say("lead could be luck")
        return [clear if lead else close for lead in leads] + [""]

    def _notes(self) -> list[str]:
        notes = []
        if self.games:
            seats = self._tally.seats
            notes.append(
                say(
                    "Each player played {games:,} games at a table of {seats}, "
                    "taking every seat on the same deals. An even share is {share:.0%}.",
                    games=self.games,
                    seats=seats,
                    share=1 / seats,
                )
            )
        slow = N_("{name} slowed the race, taking {seconds:.2f} s for each ask.")
        notes += (say(slow, name=name, seconds=self.slow[name]) for name in sorted(self.slow))
        if self.interrupted:
            notes.append(say("The tournament was interrupted. These are the results so far."))
        if self.stopped_games:
            notes.append(
                say(
                    "Games stopped at {asks:,} asks: {games:,}, the first on deal {deal}. "
                    "Whoever had the most points by then won.",
                    asks=MOST_ASKS,
                    games=self.stopped_games,
                    deal=self.first_stopped_deal,
                )
            )
        return notes

    def _reports(self) -> list[tuple[str, str]]:
        """A heading and some lines, for each player that went wrong or printed."""
        racing = {row.name for row in self.standings}
        stuck, out = N_("{name} may be stuck."), N_("{name} was left out.")
        printed = N_("{name} printed this first:")
        return [
            *(
                (say(stuck if name in racing else out, name=name), str(error))
                for name, error in self.problems.items()
            ),
            *((say("About {name}:", name=name), text) for name, text in self.notes.items()),
            *((say(printed, name=name), text) for name, text in self.printed.items()),
        ]

    def __repr__(self) -> str:
        rows = self.standings
        width = max([len("Player"), *(len(row.name) for row in rows)])
        lines = [f"{heading}\n{text.rstrip()}\n" for heading, text in self._reports()]
        if rows:
            lines.append(f"{'Player':{width}}    Wins  95% interval")
            for (name, rate, low, high), lead in zip(rows, self._leads(), strict=True):
                solid, faint = (round(_BAR * end / rows[0].high) for end in (low, high))
                bar = ("#" * solid + "-" * (faint - solid)).ljust(_BAR)
                interval = f"{low * 100:.1f}-{high:.1%}"
                lines.append(f"{name:{width}}  {rate:6.1%}  {interval:>12}  {bar}  {lead}".rstrip())
            lines.append("")
        return "\n".join([*lines, self.verdict, *self._notes()])

    def _repr_html_(self) -> str:
        from gofish.render.charts.results import results_picture

        even = 1 / self._tally.seats
        notes, reports = self._notes(), self._reports()
        return results_picture(self.standings, self._leads(), even, self.verdict, notes, reports)
