"""The controls of someone who does their own matching: of an ask, and of their books."""

from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial

from gofish.engine.cards import Card, Hand, codes
from gofish.engine.events import BookLaid
from gofish.engine.position import Ask
from gofish.i18n import say, say_count
from gofish.i18n.nouns import a_book, card_name, in_quotes
from gofish.render.layout import Layout
from gofish.render.scenes import card_of
from gofish.table.matching import Matching, why_no_match
from gofish.table.move import Move
from gofish.table.seat import Seat
from gofish.table.session import Session
from gofish.table.spec import Choice, Spec


class MatchingSeat(Seat):
    """The engine lays a book at once. This seat is shown the moment before, until it is found."""

    def __init__(self, session: Session, name: str, matching: Matching) -> None:
        super().__init__(session, name)
        self.you, self.matching, self._reply = name, matching, ""

    @property
    def is_finding(self) -> bool:
        return bool(self.matching.unfound(self.session.game, self.you))

    def spec(self) -> Spec:
        game = self.session.game
        if unfound := self.matching.unfound(game, self.you):
            spec = self._finding(unfound)
        else:
            spec = super().spec()
        return replace(spec, refusal=self._reply or spec.refusal, is_loose=game.deck.differs)

    def _cards(
        self, kind: str, hand: Hand, action: Callable[[Card], object], picked: Container[Card]
    ) -> list[Choice]:
        """Cards that are alike lie together, and one button stands for them all."""
        is_loose = self.session.game.deck.differs
        cards = hand if is_loose else [hand.of(rank)[0] for rank in hand.ranks]
        return [
            Choice(
                f"{kind}-{codes([card])[0]}",
                say("Ask for a match for {face}", face=in_quotes(repr(card)))
                if kind == "ask"
                else say("Pick {card}", card=card_name(card)),
                partial(self._do, action, card),
                card.rank,
                style="picked" if card in picked else "",
                card=card if is_loose else None,
            )
            for card in cards
        ]

    def _do(self, action: Callable[..., object], *given: object) -> None:
        self._reply = ""
        action(*given)

    def _show_me(self, action: Callable[..., object], *given: object) -> Choice:
        return Choice("show-me", say("Show me"), partial(self._do, action, *given))

    # Asking

    def _ranks_to_ask(self, hand: Hand) -> list[Choice]:
        game, rank = self.session.game, self.picked and self.picked.rank
        shown = getattr(rank, "shown", None)
        picked = [card for card in hand if card.rank == rank and shown in (None, card.suit)]

        def pick(card: Card) -> None:
            self._pick(Ask(game.deck.showing(card)))

        return self._cards("ask", hand, pick, picked)

    # Answering

    def _answering(self, spec: Spec, move: Move) -> Spec:
        target, picked = card_of(move.asked), self.matching.picked
        assert target
        picked[:] = [card for card in picked if card in move.caught]
        face, hand = in_quotes(repr(target)), move.before.hand(self.you)
        choices = [
            Choice("go-fish", say("Go fish!"), partial(self._do, self._deny, move, target)),
            self._show_me(self._give_up, move, target),
            *self._cards("give", hand, partial(self._offer, move, target), picked),
        ]
        prompt = say('Tap a match for {face}, or say "Go fish!".', face=face)
        if picked:
            prompt = say("Yes! Now find another match for {face}.", face=face)
        return replace(spec, prompt=prompt, choices=choices)

    def _offer(self, move: Move, target: Card, card: Card) -> None:
        picked = self.matching.picked
        if card in picked:
            return
        if not self.matching.tries(target, card):
            self._reply = why_no_match(target, card)
            return
        picked += [card] if move.before.deck.differs else move.caught
        if len(picked) == len(move.caught):
            self._hand_over(move)

    def _deny(self, move: Move, target: Card) -> None:
        if move.caught:
            self.matching.tries(target, None)
            self._reply = say(
                "Look again. You do have a match for {face}.", face=in_quotes(repr(target))
            )
        else:
            self._hand_over(move)

    def _give_up(self, move: Move, target: Card) -> None:
        if move.caught:
            self.matching.tries(target, None)
        self._hand_over(move)

    def _hand_over(self, move: Move) -> None:
        self.matching.picked.clear()
        self.answer(move.caught)

    # Finding books

    def _finding(self, unfound: list[tuple[int, BookLaid]]) -> Spec:
        game, you, moment = self.session.game, self.you, unfound[0][0]
        held = Hand(filter(None, Layout.of_game(game, [you]).at(moment).hands[you]))
        # A hand may hold several books, and they can be found in any order.
        in_hand = {
            n: event
            for n, event in enumerate(game.events[moment:], moment)
            if type(event) is BookLaid and event.player == you and {*event.cards} <= {*held}
        }
        books = {n: book for n, book in in_hand.items() if n not in self.matching.found}
        gone = {card for n in in_hand.keys() - books.keys() for card in in_hand[n].cards}
        hand, picked = Hand(card for card in held if card not in gone), self.matching.picked
        picked[:] = [card for card in picked if card in hand]
        prompt = say(
            "You have a {book}! Tap its {count} cards.",
            book=a_book(game.book_size),
            count=game.book_size,
        )
        if picked:
            prompt = say_count(
                "Tap {count} more that matches {face}.",
                "Tap {count} more that match {face}.",
                game.book_size - len(picked),
                face=in_quotes(repr(picked[0])),
            )
        choices = [
            self._show_me(self._show_book, *unfound[0]),
            *self._cards("pick", hand, partial(self._gather, hand, books), picked),
        ]
        return Spec(game, you, self.session.run, [you], moment, prompt=prompt, choices=choices)

    def _gather(self, hand: Hand, books: dict[int, BookLaid], card: Card) -> None:
        picked, size = self.matching.picked, self.session.game.book_size
        if card in picked:
            picked.remove(card)
            return
        if picked and not self.matching.tries(picked[0], card):
            self._reply = why_no_match(picked[0], card)
            if len(picked) == 1:  # The first may have no match here at all.
                picked.clear()
            return
        picked.append(card)
        moments = [n for n, book in books.items() if book.rank == card.rank]
        if moments and len(picked) == size:
            self.matching.found.add(moments[0])
            picked.clear()
        elif not moments and 1 < len(picked) == len(hand.of(card)):
            self._reply = say(
                "Those match, but a {book} needs {count}. Try another card.",
                book=a_book(size),
                count=size,
            )
            picked.clear()

    def _show_book(self, moment: int, book: BookLaid) -> None:
        self.matching.tries(book.cards[0], None)
        self.matching.found.add(moment)
        self.matching.picked.clear()
