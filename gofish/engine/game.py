"""A game of Go Fish. The rules are here in the order that the lessons teach them."""

from collections.abc import Container, Iterable, Mapping

from gofish.engine.card_sets import CardSet, how_many
from gofish.engine.cards import Card, Hand, in_order
from gofish.engine.decks import STANDARD, Deck
from gofish.engine.events import (
    BookLaid,
    Denied,
    Ended,
    Event,
    Fished,
    HandedOver,
    Refilled,
    TurnPassed,
    to_records,
)
from gofish.engine.forbidden import read_ask
from gofish.engine.position import Ask, Cards, Ending, Position
from gofish.engine.rules import Rules
from gofish.engine.seats import left_of, read_seat, round_from
from gofish.engine.views import Secrets, View, with_secrets


class Game(Position):
    """One moment in a game. It never changes: `ask` gives you a new one.

    Make one with `deal` or `arrange`. The methods that start with `_` do change a game,
    and are only ever used on a fresh copy that nobody has seen yet.
    """

    __slots__ = ("_deal_number", "_hands", "_record", "_secrets", "_stock")
    _hands: dict[str, CardSet]
    _record: list[Event]  # what everyone saw
    _secrets: dict[str, Secrets]  # what only one player saw

    # 1. The deal

    def __init__(
        self,
        rules: Rules,
        hands: Mapping[str, Iterable[Card]],
        stock: Cards,
        books: Mapping[str, tuple[Cards, ...]],
        first: str,
        deal_number: int | None = None,
        deck: Deck = STANDARD,
    ) -> None:
        self._rules, self._players, self._deal_number = rules, tuple(hands), deal_number
        self._deck, self._ending = deck, None
        self._hands = dict.fromkeys(hands, 0)
        self._books = {name: books.get(name, ()) for name in hands}
        self._stock, self._record, self._secrets = stock, [], dict.fromkeys(hands, ())
        for name in round_from(first, self._players):
            self._pick_up(name, in_order(hands[name]))
            if rules.ends_early:
                self._refill(name)
        self._start_turn(first)

    # 2. Asking

    def ask(self, rank: object, player: object = None, suit: object = None) -> "Game":
        """The game after the player on turn asks for a rank, or makes an `Ask`."""
        if player is suit is None and isinstance(rank, Ask):
            rank, player, suit = rank
        asked = read_ask(self, self._hands, rank, player, suit)
        asker, target, rank, suit = asked

        game = self._copy()
        game._record.append(asked)
        caught = game._catch(asker, target, rank, suit)
        asks_again = caught or game._go_fish(asker, target, rank, suit)
        if game._rules.ends_early and (ending := game._run_out()):
            game._end(ending)
        elif asks_again:
            game._start_turn(asker)
        elif game._rules.turn_to_asked:
            game._pass_turn(asker, target)
        else:
            game._pass_turn(asker, left_of(asker, game._players))
        return game

    def _catch(self, asker: str, target: str, rank: str, suit: str | None) -> bool:
        """The player who was asked hands over every card that matches. Were there any?"""
        deck = self._deck
        caught = self._hands[target] & (deck.just[rank, suit] if suit else deck.all_of[rank])
        if not caught:
            return False
        self._record.append(deck.event(HandedOver, target, asker, deck.cards_in(caught)))
        self._hands[target] -= caught
        self._hands[asker] += caught
        self._lay_any_book(asker, rank)
        return True

    # 3. Going fishing

    def _go_fish(self, asker: str, target: str, rank: str, suit: str | None) -> bool:
        """The asker draws one card, if there is one. Was it a lucky fish?"""
        event = self._deck.event
        self._record.append(event(Denied, target, rank, suit))
        if not self._stock:
            return False
        card, self._stock = self._stock[0], self._stock[1:]
        lucky = card.rank == rank and suit in (None, card.suit)
        if lucky:
            self._record.append(event(Fished, asker, card, True))
        else:
            self._keep_secret(event(Fished, asker, card, False), event(Fished, asker, None, False))
        self._hands[asker] += self._deck.just[card]
        self._lay_any_book(asker, card.rank)
        return lucky

    def _pass_turn(self, name: str, to: str) -> None:
        if self._all_books_down():
            self._end(Ending("all-books"))
        else:
            self._record.append(self._deck.event(TurnPassed, name, to))
            self._start_turn(to)

    # 4. Books

    def _lay_any_book(self, name: str, rank: str) -> None:
        """Enough cards of one rank are a book, which goes down at once."""
        deck = self._deck
        held = self._hands[name] & deck.all_of[rank]
        if (count := how_many(held)) == deck.size or count >= self._rules.book_size:
            book = deck.cards_in(held)[: self._rules.book_size]
            self._hands[name] -= deck.card_set(book)
            self._books = {**self._books, name: (*self._books[name], book)}
            self._record.append(deck.event(BookLaid, name, book[0].rank, book))

    # 5. Empty hands

    def _start_turn(self, name: str) -> None:
        """An empty hand draws. With nothing to draw, the player is skipped."""
        if self._hands[name] or self._refill(name):
            self._turn = name
        else:
            self._pass_turn(name, left_of(name, self._players))

    def _refill(self, name: str) -> bool:
        """An empty hand draws, if there is a stock. Does it hold cards now?"""
        while not self._hands[name] and self._stock:
            count = self._rules.refill
            cards, self._stock = self._stock[:count], self._stock[count:]
            self._keep_secret(Refilled(name, cards), Refilled(name, (None,) * len(cards)))
            self._pick_up(name, cards)
        return bool(self._hands[name])

    def _pick_up(self, name: str, cards: Cards) -> None:
        self._hands[name] += self._deck.card_set(cards)
        for card in cards:
            self._lay_any_book(name, card.rank)

    # 6. The ending

    def _all_books_down(self) -> bool:
        return not self._stock and not any(self._hands.values())

    def _run_out(self) -> Ending | None:
        if self._all_books_down():
            return Ending("all-books")
        for name, hand in self._hands.items():
            if not hand:
                return Ending("empty-hand", name)
        return None if self._stock else Ending("empty-stock")

    def _end(self, ending: Ending) -> None:
        self._turn, self._ending = None, ending
        self._record.append(Ended(self.winners))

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
        return Hand(self._deck.cards_in(self._hands[read_seat(name, self._players)]))

    def hand_size(self, name: str) -> int:
        """How many cards a player holds."""
        return how_many(self._hands[read_seat(name, self._players)])

    def legal_asks(self) -> list[Ask]:
        """Every ask that the player on turn may make."""
        return [] if self._turn is None else self._asks_from(self._hands[self._turn])

    def view(self, name: str) -> View:
        """What one seat knows."""
        name = read_seat(name, self._players)
        sizes = {player: how_many(hand) for player, hand in self._hands.items()}
        hand, secrets = self._hands[name], self._secrets[name]
        return View(self, name, hand, sizes, len(self._stock), tuple(self._record), secrets)

    def events_seen_by(self, names: Container[str]) -> tuple[Event, ...]:
        """The record, with `None` for each card that none of these seats saw."""
        known = [secrets for name, secrets in self._secrets.items() if name in names]
        return with_secrets(self._record, sum(known, ()))

    def to_records(self) -> list[dict[str, object]]:
        """The events as flat rows, for pandas or polars."""
        return to_records(self.events)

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

    def _keep_secret(self, draw: Fished | Refilled, as_others_see_it: Event) -> None:
        self._secrets[draw.player] += ((len(self._record), draw),)
        self._record.append(as_others_see_it)

    def _key(self) -> tuple[object, ...]:
        return (self._stock, *map(self.view, self._players))

    def _copy(self) -> "Game":
        game = object.__new__(Game)
        game._rules = self._rules
        game._deck = self._deck
        game._players = self._players
        game._deal_number = self._deal_number
        game._turn = self._turn
        game._ending = self._ending
        game._stock = self._stock
        game._books = self._books
        game._hands = self._hands.copy()
        game._record = self._record.copy()
        game._secrets = self._secrets.copy()
        return game
