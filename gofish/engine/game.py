"""A game of Go Fish. The rules are here in the order that the lessons teach them."""

from collections.abc import Container, Iterable, Mapping

from gofish.engine.asking import IllegalAsk, read_ask
from gofish.engine.cards import Card, Hand, in_order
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
from gofish.engine.position import Ask, Cards, Position
from gofish.engine.rules import Rules
from gofish.engine.seats import left_of, read_seat, round_from
from gofish.engine.views import View


class Game(Position):
    """One moment in a game. It never changes: `ask` gives you a new one.

    Make one with `deal` or `arrange`. The methods that start with `_` do change a game,
    and are only ever used on a fresh copy that nobody has seen yet.
    """

    __slots__ = ("_deal_number", "_hands", "_record", "_secrets", "_stock")
    _record: tuple[Event, ...]  # what everyone saw
    _secrets: tuple[tuple[int, Fished | Refilled], ...]  # hidden draws, by place in the record

    # 1. The deal

    def __init__(
        self,
        rules: Rules,
        hands: Mapping[str, Iterable[Card]],
        stock: Cards,
        books: Mapping[str, tuple[Cards, ...]],
        first: str,
        deal_number: int | None = None,
    ) -> None:
        self._rules, self._players, self._deal_number = rules, tuple(hands), deal_number
        self._hands = {name: in_order(cards) for name, cards in hands.items()}
        self._books = {name: books.get(name, ()) for name in hands}
        self._stock, self._record, self._secrets = stock, (), ()
        for name in round_from(first, self._players):
            self._lay_books(name, self._hands[name])
            if rules.ends_early:
                self._refill(name)
        self._start_turn(first)

    # 2. Asking

    def ask(self, rank: object, player: object = None, suit: object = None) -> "Game":
        """The game after the player on turn asks for a rank."""
        asker = self._turn
        if asker is None:
            raise IllegalAsk("The game is over, so nobody can ask. Deal a new one.")
        asked = read_ask(self, asker, self._hands[asker], rank, player, suit)

        game = self._copy()
        game._record += (asked,)
        asks_again = game._catch(asked) or game._go_fish(asked)
        if game._ends_early():
            game._end()
        elif asks_again:
            game._start_turn(asker)
        elif game._rules.turn_to_asked:
            game._pass_turn(asker, asked.target)
        else:
            game._pass_turn(asker, left_of(asker, game._players))
        return game

    def _catch(self, asked: Asked) -> bool:
        """The player who was asked hands over every card that matches. Were there any?"""
        asker, target, rank, suit = asked
        hand = self._hands[target]
        caught = tuple([card for card in hand if card.rank == rank and suit in (None, card.suit)])
        if not caught:
            return False
        self._record += (HandedOver(target, asker, caught),)
        self._remove(target, caught)
        self._take(asker, caught)
        return True

    # 3. Going fishing

    def _go_fish(self, asked: Asked) -> bool:
        """The asker draws one card, if there is one. Was it a lucky fish?"""
        asker, target, rank, suit = asked
        self._record += (Denied(target, rank, suit),)
        if not self._stock:
            return False
        card, self._stock = self._stock[0], self._stock[1:]
        lucky = card.rank == rank and suit in (None, card.suit)
        if lucky:
            self._record += (Fished(asker, card, True),)
        else:
            self._keep_secret(Fished(asker, card, False), Fished(asker, None, False))
        self._take(asker, (card,))
        return lucky

    def _pass_turn(self, name: str, to: str) -> None:
        if self._all_books_down():
            self._end()
        else:
            self._record += (TurnPassed(name, to),)
            self._start_turn(to)

    # 4. Books

    def _lay_books(self, name: str, new_cards: Cards) -> None:
        """Lay down each book that the new cards complete."""
        size = self._rules.book_size
        for rank, _ in new_cards:
            book = tuple([card for card in self._hands[name] if card.rank == rank][:size])
            if len(book) == size:
                self._remove(name, book)
                self._books = {**self._books, name: (*self._books[name], book)}
                self._record += (BookLaid(name, rank, book),)

    # 5. Empty hands

    def _start_turn(self, name: str) -> None:
        """An empty hand draws. With nothing to draw, the player is skipped."""
        self._refill(name)
        if self._hands[name]:
            self._turn = name
        else:
            self._pass_turn(name, left_of(name, self._players))

    def _refill(self, name: str) -> None:
        while not self._hands[name] and self._stock:
            how_many = self._rules.refill
            cards, self._stock = self._stock[:how_many], self._stock[how_many:]
            self._keep_secret(Refilled(name, cards), Refilled(name, (None,) * len(cards)))
            self._take(name, cards)

    # 6. The ending

    def _all_books_down(self) -> bool:
        return not self._stock and not any(self._hands.values())

    def _ends_early(self) -> bool:
        return self._rules.ends_early and not (self._stock and all(self._hands.values()))

    def _end(self) -> None:
        self._turn = None
        self._record += (Ended(self.winners),)

    # Looking at a game

    @property
    def stock(self) -> Hand:
        """The cards left to draw, top first."""
        return Hand(self._stock)

    @property
    def events(self) -> tuple[Event, ...]:
        """The record so far, hidden cards included."""
        return self.events_seen_by(self._players)

    @property
    def deal_number(self) -> int | None:
        """The number that deals this game again, or `None` for an arranged position."""
        return self._deal_number

    def hand(self, name: str) -> Hand:
        """A player's cards, sorted by rank."""
        return Hand(self._hands[read_seat(name, self._players)])

    def hand_size(self, name: str) -> int:
        """How many cards a player holds."""
        return len(self._hands[read_seat(name, self._players)])

    def legal_asks(self) -> list[Ask]:
        """Every ask that the player on turn may make."""
        return [] if self._turn is None else self._asks_from(self._hands[self._turn])

    def view(self, name: str) -> View:
        """What one seat knows."""
        name = read_seat(name, self._players)
        sizes = {player: len(hand) for player, hand in self._hands.items()}
        events = self.events_seen_by((name,))
        return View(self, name, Hand(self._hands[name]), sizes, len(self._stock), events)

    def events_seen_by(self, names: Container[str]) -> tuple[Event, ...]:
        """The record, with `None` for each card that none of these seats saw."""
        events = list(self._record)
        for place, draw in self._secrets:
            if draw.player in names:
                events[place] = draw
        return tuple(events)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        hands = "; ".join(f"{name}: {self.hand(name)}" for name in self._players)
        turn = "over" if self.is_over else f"{self._turn} to ask"
        return f"<Game, {turn}. {hands}; {len(self._stock)} in the stock>"

    def _repr_html_(self) -> str:
        from gofish.render.pictures import position_picture

        return position_picture(self)

    # Housekeeping

    def _take(self, name: str, cards: Cards) -> None:
        self._hands[name] = in_order(self._hands[name] + cards)
        self._lay_books(name, cards)

    def _remove(self, name: str, cards: Cards) -> None:
        self._hands[name] = tuple([card for card in self._hands[name] if card not in cards])

    def _keep_secret(self, draw: Fished | Refilled, as_others_see_it: Event) -> None:
        self._secrets += ((len(self._record), draw),)
        self._record += (as_others_see_it,)

    def _key(self) -> tuple[object, ...]:
        return (self._stock, *map(self.view, self._players))

    def _copy(self) -> "Game":
        game = Game.__new__(Game)
        game._rules, game._players, game._turn = self._rules, self._players, self._turn
        game._hands, game._stock, game._books = self._hands.copy(), self._stock, self._books
        game._record, game._secrets = self._record, self._secrets
        game._deal_number = self._deal_number
        return game
