"""Events as sentences: in the log, at the table, and with the rule behind each."""

from collections.abc import Sequence

from gofish.engine.cards import Card, Family
from gofish.engine.events import (
    Asked,
    BookLaid,
    Denied,
    Ended,
    Event,
    Fished,
    HandedOver,
    Refilled,
    TurnPassed,
)
from gofish.engine.game import Game
from gofish.engine.position import Ask, Ending, Position, leaders
from gofish.i18n import N_, say, say_count
from gofish.i18n.nouns import (
    book_name,
    counted,
    in_quotes,
    listed,
    number,
    one,
    plural,
    seat_name,
    some,
    the_card,
    thing,
    wanted,
    who,
)


def named(cards: Sequence[Card | None]) -> str:
    """Cards by name, or by number if they are hidden."""
    if cards and all(cards):
        return listed(the_card(card) for card in cards if card)
    return say_count("a card", "{number} cards", len(cards), number=number(len(cards)))


class Voice:
    """How a table speaks to the player in one seat, or to onlookers."""

    def __init__(self, position: Position, you: str | None = "You") -> None:
        self.position, self.you = position, you
        self.book_name = book_name(position.book_size)
        self.book = thing(self.book_name)

    def you_or(self, yours: str, theirs: str, player: str | None, /, **fields: object) -> str:
        """One message for when the `player` is you, and another for anyone else."""
        return say(yours if player == self.you else theirs, player=who(player), **fields)

    def name(self, player: str) -> str:
        """A player in a list."""
        return say("you") if player == self.you else who(player)

    def subject(self, player: str) -> str:
        """A player as an answer, or at the start of a list."""
        return self.you_or("You", "{Player}", player)

    def lacks(self, player: str, rank: str, suit: str | None = None) -> str:
        """As in "The computer has no sevens."."""
        what = wanted(rank, suit)
        if suit:
            return self.you_or(
                "You do not have {card}.", "{Player} does not have {card}.", player, card=what
            )
        return self.you_or("You have no {ranks}.", "{Player} has no {ranks}.", player, ranks=what)

    def lacked(self, player: str, rank: str, suit: str | None = None) -> str:
        """The same, looking back."""
        what = wanted(rank, suit)
        if suit:
            return self.you_or(
                "You did not have {card}.", "{Player} did not have {card}.", player, card=what
            )
        return self.you_or("You had no {ranks}.", "{Player} had no {ranks}.", player, ranks=what)

    def tells(self, event: Event) -> str:
        """An event as a line of the log."""
        you_or, rules = self.you_or, self.position.rules
        match event:
            case Asked(player, self.you, rank, suit):
                return say(
                    "{Player} asks you for {what}.", player=who(player), what=wanted(rank, suit)
                )
            case Asked(player, target, rank, suit):
                return you_or(
                    "You ask {other} for {what}.",
                    "{Player} asks {other} for {what}.",
                    player,
                    other=who(target),
                    what=wanted(rank, suit),
                )
            case HandedOver(player, to, cards):
                by_name = rules.named_card or self.position.deck.differs
                what = named(cards) if by_name else some(len(cards), cards[0].rank)
                if to == self.you:
                    return say("{Player} gives you {cards}.", player=who(player), cards=what)
                return you_or(
                    "You give {other} {cards}.",
                    "{Player} gives {other} {cards}.",
                    player,
                    other=who(to),
                    cards=what,
                )
            case Denied(player, rank, suit):
                return f"{self.lacks(player, rank, suit)} {say('Go fish!')}"
            case Fished(player, card, lucky):
                draws = you_or(
                    "You draw {card}.", "{Player} draws {card}.", player, card=named([card])
                )
                return f"{draws} {say('A lucky fish!')}" if lucky else draws
            case BookLaid(player, rank, _) if rules.face_value:
                return you_or(
                    "You lay down a {book} of {ranks}, for {points} points.",
                    "{Player} lays down a {book} of {ranks}, for {points} points.",
                    player,
                    book=self.book,
                    ranks=plural(rank),
                    points=rules.points(rank),
                )
            case BookLaid(player, rank, _):
                return you_or(
                    "You lay down a {book} of {ranks}.",
                    "{Player} lays down a {book} of {ranks}.",
                    player,
                    book=self.book,
                    ranks=plural(rank),
                )
            case Refilled(player, drawn):
                return you_or(
                    "You have an empty hand, and draw {cards}.",
                    "{Player} has an empty hand, and draws {cards}.",
                    player,
                    cards=named(drawn),
                )
            case TurnPassed(_, to):
                return self.turn_of(to)
            case _:
                return f"{say('The game is over.')} {self.result()}"

    def says(self, event: Event) -> tuple[str, str] | None:
        """Who speaks at the table as this happens, and their words."""
        match event:
            case Asked(player, target, Family() as family, None):
                words = N_("{name}, do you have a match for {face}?")
                if len(self.position.players) == 2 or target == "You":
                    words = N_("Do you have a match for {face}?")
                return player, say(words, name=seat_name(target), face=in_quotes(family.face()))
            case HandedOver(player, _, [Card(Family()), _, *_]):
                return player, say("Yes, here they are.")
            case HandedOver(player, _, [Card(Family())]):
                return player, say("Yes, here it is.")
            case Asked(player, target, rank, suit):
                if len(self.position.players) == 2 or target == "You":
                    words = N_("Do you have {what}?") if suit else N_("Do you have any {what}?")
                elif suit:
                    words = N_("{name}, do you have {what}?")
                else:
                    words = N_("{name}, do you have any {what}?")
                return player, say(words, name=seat_name(target), what=wanted(rank, suit))
            case HandedOver(player, _, _) if self.position.rules.named_card:
                return player, say("Yes, here it is.")
            case HandedOver(player, _, cards):
                count, rank = len(cards), cards[0].rank
                return player, say(
                    "Yes, {cards}.", cards=some(count, rank) if count > 1 else one(rank)
                )
            case Denied(player, _, _):
                return player, say("Go fish!")
        return None

    def explains(self, event: Event, asked: Asked) -> str:
        """What an event did to an ask, looking back. It names no card that you did not see."""
        you_or, what = self.you_or, wanted(asked.rank, asked.suit)
        match event:
            case HandedOver(player, _, [_]):
                return you_or(
                    "You had {card}, and handed it over.",
                    "{Player} had {card}, and handed it over.",
                    player,
                    card=what if asked.suit else some(1, asked.rank),
                )
            case HandedOver(player, _, [_, _]):
                return you_or(
                    "You had {cards}, and handed both over.",
                    "{Player} had {cards}, and handed both over.",
                    player,
                    cards=some(2, asked.rank),
                )
            case HandedOver(player, _, cards):
                return you_or(
                    "You had {cards}, and handed them all over.",
                    "{Player} had {cards}, and handed them all over.",
                    player,
                    cards=some(len(cards), asked.rank),
                )
            case Denied(player, rank, suit):
                return self.lacked(player, rank, suit)
            case Fished(player, _, True):
                return you_or(
                    "You drew {card}: a lucky fish!",
                    "{Player} drew {card}: a lucky fish!",
                    player,
                    card=one(asked.rank),
                )
            case Fished(player, card, _):
                return you_or(
                    "You drew {card}, but not {hoped}.",
                    "{Player} drew {card}, but not {hoped}.",
                    player,
                    card=one(card.rank) if card and player == self.you else named([None]),
                    hoped=what if asked.suit else one(asked.rank),
                )
            case BookLaid(player, rank, cards):
                return you_or(
                    "{Cards} made a {book} for you.",
                    "{Cards} made a {book} for {player}.",
                    player,
                    cards=some(len(cards), rank),
                    book=self.book,
                )
            case Refilled(player, [_]):
                return you_or(
                    "You had an empty hand, and drew one.",
                    "{Player} had an empty hand, and drew one.",
                    player,
                )
            case Refilled(player, refill):
                return you_or(
                    "You had an empty hand, and drew {number}.",
                    "{Player} had an empty hand, and drew {number}.",
                    player,
                    number=number(len(refill)),
                )
            case TurnPassed(asked.player, to):
                return you_or("The turn passed to you.", "The turn passed to {player}.", to)
            case TurnPassed(_, to):
                return you_or(
                    "That seat had no cards, so the turn moved on to you.",
                    "That seat had no cards, so the turn moved on to {player}.",
                    to,
                )
        return f"{self.why_over()} {self.result()}"

    def why(self, asked: Asked, outcome: Sequence[Event]) -> str:
        """What came of an ask, with the rule behind each step."""
        kinds, you_or, asker = set(map(type, outcome)), self.you_or, asked.player
        words = [self.explains(event, asked) for event in outcome]
        if Denied in kinds and Fished not in kinds:
            words.insert(1, say("The stock was empty, so there was nothing to draw."))
        if not kinds & {TurnPassed, Ended}:
            words.append(
                you_or(
                    "After a lucky fish, you ask again.",
                    "After a lucky fish, {player} asks again.",
                    asker,
                )
                if Fished in kinds
                else you_or(
                    "After a catch, you ask again.", "After a catch, {player} asks again.", asker
                )
            )
        return " ".join(words)

    def why_your_turn(self, game: Game) -> str:
        """What gave you the turn."""
        drew = ""
        for event in reversed(game.events):
            match event:
                case Refilled(self.you, cards):
                    drew = " " + say_count(
                        "Your hand was empty, so you drew one.",
                        "Your hand was empty, so you drew {number}.",
                        len(cards),
                        number=number(len(cards)),
                    )
                case HandedOver():
                    return say("A catch, so you ask again!") + drew
                case Fished(lucky=True):
                    return say("A lucky fish, so you ask again!") + drew
                case TurnPassed(player, _) if game.hand_size(player) or game.stock:
                    return say("{Player} missed, so it is your turn.", player=who(player)) + drew
                case TurnPassed(player, _):
                    return (
                        say("{Player} has no cards, so it is your turn.", player=who(player)) + drew
                    )
        return say("It is your turn.") + drew

    def asking(self, ask: Ask) -> str:
        """As in "ask for fours" or, with several others to ask, "ask Betty for fours"."""
        what = wanted(ask.rank, ask.suit)
        if len(self.position.players) == 2:
            return say("ask for {what}", what=what)
        return self.you_or("ask you for {what}", "ask {player} for {what}", ask.player, what=what)

    def turn_of(self, player: str) -> str:
        """As in "It is Betty's turn."."""
        return self.you_or("It is your turn.", "It is {player}'s turn.", player)

    def turn_or_ending(self, turn: str | None) -> str:
        """Whose turn it is or, if it is nobody's, what ended the game."""
        return self.turn_of(turn) if turn else self.why_over()

    def asks_next(self, player: str | None) -> str:
        """As in "Betty asks next."."""
        return self.you_or("You ask next.", "{Player} asks next.", player)

    def result(self) -> str:
        """Who won, and by how much."""
        return self._won(
            self.position.scores,
            "point" if self.position.rules.face_value else self.book_name,
            N_("{names} share the win, with {score} each."),
            N_("You win by {margin}, {best} to {second}."),
            N_("{Player} wins by {margin}, {best} to {second}."),
        )

    def series_result(self, totals: dict[str, int]) -> str:
        """Who won a series, and by how much."""
        return self._won(
            totals,
            "point",
            N_("{names} share the series, with {score} each."),
            N_("You win the series by {margin}, {best} to {second}."),
            N_("{Player} wins the series by {margin}, {best} to {second}."),
        )

    def _won(self, scores: dict[str, int], unit: str, shared: str, yours: str, theirs: str) -> str:
        best, second = sorted(scores.values(), reverse=True)[:2]
        winner, *level = leaders(scores)
        if not best:
            return say("It ended before anyone made a {book}.", book=self.book)
        if level:
            names = listed([self.subject(winner), *map(self.name, level)])
            return say(shared, names=names, score=counted(best, unit))
        margin = counted(best - second, unit)
        return self.you_or(yours, theirs, winner, margin=margin, best=best, second=second)

    def why_over(self) -> str:
        """What ended the game."""
        match self.position.ending:
            case Ending("empty-hand", str(player)):
                return self.you_or("You have no cards left.", "{Player} has no cards left.", player)
            case Ending("empty-stock"):
                return say("The stock is empty.")
        books = counted(self.position.rules.books_in(self.position.deck), self.book_name)
        return say("All {books} are down.", books=books)
