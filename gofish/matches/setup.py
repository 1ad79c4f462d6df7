"""Who plays, under which rules, and for how many games."""

from dataclasses import dataclass, replace
from itertools import count

from gofish.engine.dealing import deal
from gofish.engine.decks import STANDARD, Deck
from gofish.engine.game import Game
from gofish.engine.rules import PRACTICE, Rules, most_seats
from gofish.engine.seats import read_players, read_seat, round_from
from gofish.i18n import N_, say
from gofish.i18n.text import quoted
from gofish.players.characters import CHARACTERS
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player

MOST_GAMES = 20


def _plain_name(number: int) -> str:
    return say("Player {number}", number=number)


@dataclass(frozen=True)
class Setup:
    """A table that can be dealt. With `you=None`, you watch. `friends` share your device."""

    rules: Rules = PRACTICE
    players: tuple[str, ...] = ("You", "Computer")
    you: str | None = "You"
    dealer: str | None = None
    opponent: str | Strategy = "memory"
    games: int = 1
    friends: tuple[str, ...] = ()
    deck: Deck = STANDARD

    def __post_init__(self) -> None:
        seats = len(read_players(self.players))
        if seats > most_seats(self.deck):
            words = N_("This deck has enough cards for {most} players at most.")
            raise ValueError(say(words, most=most_seats(self.deck)))
        self.dealt_rules.cards_dealt(seats, self.deck)
        read_player(self.opponent)
        if self.dealer is not None:
            read_seat(self.dealer, self.players, is_dealer=True)
        if not 1 <= self.games <= MOST_GAMES:
            raise ValueError(
                say(
                    "A series has 1 to {most} games, not {typed}.",
                    most=MOST_GAMES,
                    typed=quoted(self.games),
                )
            )
        if self.friends and not self.you:
            raise ValueError(
                say('A "Friend" shares the device with "You", so "You" needs a seat too.')
            )
        for name in self.people if self.friends else ():
            if name.strip().casefold() in ("you", "computer"):
                raise ValueError(
                    say("{typed} would be muddling here. Type another name.", typed=quoted(name))
                )

    @classmethod
    def of(cls, game: Game, opponent: str | Strategy) -> "Setup":
        """The table of a game that Python has made, with you in its first seat."""
        return cls(game.rules, game.players, game.players[0], opponent=opponent, deck=game.deck)

    @property
    def dealt_rules(self) -> Rules:
        return self.rules.cut_for(len(self.players), self.deck)

    def with_deck(self, deck: Deck) -> "Setup":
        """Rules or seats that can't go with it give way."""
        try:
            return replace(self, deck=deck)
        except ValueError:
            return Setup(deck=deck, games=self.games)

    @property
    def people(self) -> tuple[str, ...]:
        """Everyone whom the computer does not play for."""
        return (self.you, *self.friends) if self.you else ()

    def dealer_of(self, number: int) -> str:
        """The deal moves one seat left for each game of a series."""
        first = self.players[-1] if self.dealer is None else read_seat(self.dealer, self.players)
        return round_from(first, self.players)[(number - 1) % len(self.players)]

    def deal(self, seed: int | str | None = None, number: int = 1) -> Game:
        """Deal the first game, or a later one of the series."""
        return deal(self.dealt_rules, self.players, self.dealer_of(number), seed, self.deck)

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
        rules = PRACTICE if self.rules.hand_size == "all" else self.rules
        return replace(
            self, rules=rules, players=(you, seat), you=you, dealer=None, opponent=plays, friends=()
        )

    def seated(self, players: tuple[str, ...], you: str | None) -> "Setup":
        """The same table with other seats. A dealer who has left hands the deck on."""
        dealer = you if self.you and self.dealer == self.you else self.dealer
        friends = tuple(name for name in self.friends if name in players and name != you)
        dealer = dealer if dealer in players else None
        return Setup(
            self.rules, players, you, dealer, games=self.games, friends=friends, deck=self.deck
        )

    def with_person(self) -> "Setup":
        """One more person, who sits after the others. Among several, nobody is called "You"."""
        if not self.you:
            return self.seated(("You", *self.players), "You")
        name = self._spare_name(len(self.people) + 1)
        table = self
        if self.you.casefold() in ("you", "computer"):
            table = self.renamed(self.you, self._spare_name(1, but=name))
        place = max(map(table.players.index, table.people)) + 1
        players = (*table.players[:place], name, *table.players[place:])
        return replace(table, players=players, friends=(*table.friends, name))

    def without(self, person: str) -> "Setup":
        """The table once one of several people has left it."""
        you, *friends = (name for name in self.people if name != person)
        players = tuple(name for name in self.players if name != person)
        dealer = self.dealer if self.dealer in players else None
        table = replace(self, players=players, you=you, friends=tuple(friends), dealer=dealer)
        return (
            table.renamed(you, "")
            if not friends and you in map(_plain_name, range(1, 8))
            else table
        )

    def renamed(self, person: str, typed: str) -> "Setup":
        """A person under the name that was typed or, if none was, a plain one."""
        plain = self._spare_name(self.people.index(person) + 1, own=person)
        name = typed.strip() or (plain if self.friends else "You")
        you, *friends = (name if each == person else each for each in self.people)
        players = tuple(name if each == person else each for each in self.players)
        dealer = name if self.dealer == person else self.dealer
        return replace(self, players=players, you=you, friends=tuple(friends), dealer=dealer)

    def _spare_name(self, number: int, but: str = "", own: str = "") -> str:
        taken = {name.casefold() for name in (*self.players, but) if name != own}
        return next(
            name for name in map(_plain_name, count(number)) if name.casefold() not in taken
        )
