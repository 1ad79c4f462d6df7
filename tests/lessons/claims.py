"""Reads a lesson's feedback as a stranger would, and checks each fact in it against the game."""

import re

from gofish.engine.cards import RANK_NAMES, plural, read_rank
from gofish.engine.events import Asked, Fished, HandedOver, Refilled, TurnPassed

NUMBERS = ["no", "one", "two", "three", "four"]
WHO = r"\b(you|the computer|alan|betty|charlie)"
COUNT = rf"({'|'.join(NUMBERS)})"
RANK = rf"({'|'.join([*map(plural, RANK_NAMES), *RANK_NAMES.values()])})\b"


def check_claims(text, before, after, hand):
    """Fails on a false claim, and gives how many were true. `hand` is the learner's, as shown."""
    events = after.events if before is after else after.events[len(before.events) :]
    seats = before.players

    def first(kind):
        return next((event for event in events if isinstance(event, kind)), None)

    def seat(who):
        return who.removeprefix("the ").title()

    def held(cards, rank):
        return sum(card.rank == read_rank(rank) for card in cards)

    def booked(rank):
        return any(read_rank(rank) in after.books(name) for name in seats)

    def scores():
        return sorted(map(after.score, seats), reverse=True)

    ranks = [plural(rank) for rank in dict.fromkeys(card.rank for card in hand)]
    dealt = (52 - len(before.stock)) // len(seats)
    claims = {
        rf"{WHO} had (?:only )?{COUNT} {RANK}": lambda who, n, rank: (
            held(before.hand(seat(who)), rank) == NUMBERS.index(n)
        ),
        rf"you (?:do )?have {COUNT} {RANK}": lambda n, rank: held(hand, rank) == NUMBERS.index(n),
        rf"asked for {RANK}, and have none": lambda rank: not held(hand, rank),
        rf"(?:you asked|you were asked|the ask was|the ask) for {RANK}": lambda rank: (
            first(Asked).rank == read_rank(rank)
        ),
        rf"drew an? {RANK}": lambda rank: first(Fished).card.rank == read_rank(rank),
        rf"caught {COUNT} {RANK}": lambda n, rank: (
            held(first(HandedOver).cards, rank) == NUMBERS.index(n)
        ),
        r"a lucky fish!": lambda: first(Fished).lucky,
        r"no lucky fish|but not an? |they don't match": lambda: (
            not first(Fished) or not first(Fished).lucky
        ),
        r"after a (?:catch|lucky fish),? (?:you ask|the computer asks) again": lambda: (
            after.turn == first(Asked).player
        ),
        rf"turn passed to {WHO}": lambda who: first(TurnPassed).to == seat(who),
        rf"turn moved on to {WHO}": lambda who: after.turn == seat(who),
        rf"four {RANK} made a book for {WHO}": lambda rank, who: (
            read_rank(rank) in after.books(seat(who))
        ),
        rf"(?:book of|four|sees the) {RANK}(?: are a book| is worth|\. but| once)": booked,
        rf"the {RANK} (?:are already in a book|go down)": booked,
        r"is worth (\d+) point": lambda n: after.score("You") - before.score("You") == int(n),
        rf"{WHO} had an empty hand, and drew {COUNT}": lambda who, n: (
            (first(Refilled).player, len(first(Refilled).cards)) == (seat(who), NUMBERS.index(n))
        ),
        r"your turn starts with no cards": lambda: first(Refilled).player == "You",
        rf"{WHO} ha(?:s|ve) no cards": lambda who: not after.hand(seat(who)),
        rf"{WHO} wins? by (\d+) books?, (\d+) to (\d+)": lambda who, by, a, b: (
            (after.winners, scores()[:2], int(by))
            == ((seat(who),), [int(a), int(b)], int(a) - int(b))
        ),
        r"share the win, with (\d+)": lambda n: len(after.winners) > 1 and scores()[0] == int(n),
        rf"{WHO} ha(?:s|ve) (\d+) books?": lambda who, n: len(after.books(seat(who))) == int(n),
        r"(\d+) books? (?:is|are) still": lambda n: 13 - sum(scores()) == int(n),
        r"(?:that leaves|stock still has|it has) (\d+)": lambda n: len(after.stock) == int(n),
        r"(\d+) stay in the stock": lambda n: len(after.stock) == int(n),
        r"the stock had (\d+)": lambda n: len(before.stock) == int(n),
        r"the stock was empty": lambda: not before.stock,
        r"(?:everyone gets|count your cards:|hands of|your own) (\d+)": lambda n: dealt == int(n),
        r"play on with (\d+)": lambda n: after.hand_size("You") == int(n),
        rf"{WHO} (?:is|are) the dealer\.": lambda who: (
            seats[seats.index(before.turn) - 1] == seat(who)
        ),
        rf"{WHO} (?:is|are) on the dealer's left": lambda who: before.turn == seat(who),
        rf"{WHO} (?:is|are) not next after": lambda who: before.turn != seat(who),
        r"(?:you can ask|\. ask) for ([a-z, ]+ or [a-z]+)\.": lambda words: (
            re.split(", | or ", words) == ranks
        ),
        rf"\. ask for {RANK}\.": lambda rank: rank in ranks,
    }
    found = 0
    for pattern, is_true in claims.items():
        for match in re.finditer(pattern, text.lower()):
            assert is_true(*match.groups()), f'"{match[0]}" is false in {before}: {text}'
            found += 1
    return found
