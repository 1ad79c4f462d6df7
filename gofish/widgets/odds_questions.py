"""The questions of the odds page that are about one deal."""

from math import comb

from markupsafe import Markup

from gofish.engine.cards import DECK, Card, Hand, in_order, plural, read_cards
from gofish.engine.phrases import counted, some
from gofish.players.odds import chance_of_any
from gofish.render.chances import BLUE, GREY, Bar, bars, percent
from gofish.render.html import join, tag
from gofish.render.pictures import cards_picture
from gofish.render.words import capital
from gofish.widgets.odds_base import Question

HAND = Hand(read_cards("4D 7S 9C 9H KS KH KD"))
UNSEEN = [card for card in DECK if card not in HAND]


def hands_with_a_book(size: int) -> int:
    """How many hands of this size hold a book, counting a hand with two books just once."""
    return sum(
        (-1) ** (books + 1) * comb(13, books) * comb(52 - 4 * books, size - 4 * books)
        for books in range(1, size // 4 + 1)
    )


def _cards(label: str, cards: tuple[Card, ...]) -> Markup:
    return join(tag("p", label, class_="soft"), cards_picture(cards, 52))


class DealtBook(Question):
    """How often is a book dealt?"""

    question = "You are dealt seven cards. How often do they hold a book?"
    guesses = ("About 1 deal in 6", "About 1 in 60", "About 1 in 600", "About 1 in 6,000")
    answer = guesses[2]
    size = 7
    lucky: tuple[Card, ...] = ()

    def scene(self) -> Markup:
        return cards_picture([None] * 7, 52)

    def try_once(self) -> None:
        hand = self.rng.sample(DECK, 7)
        ranks = [card.rank for card in hand]
        most = max(map(ranks.count, ranks))
        self.tally[most] += 1
        if most == 4:
            self.lucky = in_order(hand)

    def found(self) -> Markup:
        names = ("All different", "Two of a kind", "Three of a kind", "A book")
        rows = [
            Bar(name, self.tally[most] / self.tried, f"{self.tally[most]:,}")
            for most, name in enumerate(names, 1)
        ]
        books = self.tally[4]
        rate = (
            f"That is a book in 1 deal in {self.tried / books:,.0f}." if books else "No book yet."
        )
        return join(
            bars(rows, f"The biggest set in {self.tried:,} hands", f"{rate} Try some more!"),
            _cards("The last hand with a book:", self.lucky) if books else None,
        )

    def count(self) -> Markup:
        lucky, hands = hands_with_a_book(self.size), comb(52, self.size)
        rarity = f"1 deal in {hands / lucky:,.0f}" if hands > 10 * lucky else percent(lucky / hands)
        return join(
            tag(
                "p",
                f"The book can be any of 13 ranks. Your other three cards can be picked from the "
                f"48 left in {comb(48, 3):,} ways. So 13 × {comb(48, 3):,} = "
                f"{hands_with_a_book(7):,} hands hold a book. What if you were dealt more cards?",
            ),
            self.choose("Cards dealt", "size", 4, 26),
            bars(
                [Bar("A book", lucky / hands, percent(lucky / hands))],
                capital(rarity),
                f"{lucky:,} of the {hands:,} hands of {self.size} cards hold a book.",
            ),
        )


class FirstAsk(Question):
    """Which first ask is best?"""

    question = "It is the first ask of the game. Which is most likely to catch?"
    guesses = ("Sevens", "Nines", "Kings", "All the same")
    answer = guesses[0]
    held = 1
    ranks = ("7", "9", "K")

    def scene(self) -> Markup:
        return _cards("Your hand:", HAND)

    def try_once(self) -> None:
        self.tally.update({card.rank for card in self.rng.sample(UNSEEN, 7)})

    def found(self) -> Markup:
        shares = {rank: self.tally[rank] / self.tried for rank in self.ranks}
        rows = [Bar(capital(plural(rank)), p, percent(p)) for rank, p in shares.items()]
        return bars(rows, f"How often each ask caught, in {self.tried:,} deals")

    def count(self) -> Markup:
        rank, left = self.ranks[self.held - 1], 4 - self.held
        hands, misses = comb(45, 7), comb(45 - left, 7)
        catch, book = chance_of_any(left, 45, 7), comb(45 - left, 7 - left) / hands
        return join(
            tag(
                "p",
                "The more of a rank you hold, the fewer are left for the computer. So a single "
                "card is best for a catch. But watch the chance of a book as you slide.",
            ),
            self.choose("You hold", "held", 1, 3, some(self.held, rank)),
            _cards(
                f"Among the 45 cards that you can't see, there {'is' if left == 1 else 'are'} "
                f"{some(left, rank)}:",
                tuple(card for card in UNSEEN if card.rank == rank),
            ),
            bars(
                [Bar("A catch", catch, percent(catch)), Bar("A book", book, percent(book), BLUE)],
                f"If you ask for {plural(rank)}",
                f"The computer could hold {hands:,} different hands. "
                f"{hands - misses:,} of them give you a catch.",
            ),
        )


class GoFishClue(Question):
    """What does a "Go fish" tell you?"""

    setting = (
        "You ask for sevens. “Go fish!” You draw a two. Then the computer misses too, and draws "
        "one card."
    )
    question = "What is the chance that it has a seven now?"
    guesses = ("No chance", "About 8%", "About 40%, as before", "More than before")
    answer = guesses[1]
    draws = 1

    def scene(self) -> Markup:
        return _cards("Your hand when you asked:", HAND)

    def try_once(self) -> None:
        cards = [card.rank for card in self.rng.sample(UNSEEN, 9)]
        theirs, your_fish, their_fish = cards[:7], cards[7], cards[8]
        if "7" in theirs:
            self.tally["caught"] += 1
        elif your_fish != "7":
            self.tally["fits"] += 1
            self.tally["drew one"] += their_fish == "7"

    def found(self) -> Markup:
        fits = self.tally["fits"]
        before, after = self.tally["caught"] / self.tried, self.tally["drew one"] / max(fits, 1)
        return bars(
            [Bar("At the start", before, percent(before), GREY), Bar("Now", after, percent(after))],
            "How often the computer had a seven",
            f"In {fits:,} of the {self.tried:,} deals you missed, and had no lucky fish. "
            "Only those count for “now”.",
        )

    def count(self) -> Markup:
        before, after = chance_of_any(3, 45, 7), chance_of_any(3, 37, self.draws)
        drawn = counted(self.draws, "card")
        new = cards_picture([None] * self.draws, 40) if self.draws else "No new cards."
        return join(
            tag(
                "p",
                "“Go fish!” told you that none of its cards was a seven. So the three other sevens "
                "were among the 37 cards left in the stock. One draw finds one 3 times in 37. "
                "The clue fades with every card that the computer draws.",
            ),
            self.choose("Cards it has drawn since", "draws", 0, 12),
            tag("div", new, style="min-height:60px"),
            bars(
                [
                    Bar("At the start", before, percent(before), GREY),
                    Bar(f"After {drawn}", after, percent(after)),
                ],
                "The chance that the computer has a seven",
                "This counts the draws only. What it asks for is another clue.",
            ),
        )
