"""A sheet for those who read little: each box is a picture, with something in it to circle."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from gofish.engine.cards import Card, Hand
from gofish.engine.dealing import arrange, deal
from gofish.engine.events import Refilled
from gofish.engine.rules import Rules
from gofish.i18n import say
from gofish.i18n.nouns import a_book, listed, seat_name
from gofish.lessons.topics import Dealer
from gofish.paper.drawings import backs, books, row, seats_picture, tiles
from gofish.paper.problems import Problem
from gofish.players.turns import stream
from gofish.render.html import Markup, join, tag
from gofish.render.pictures import cards_picture
from gofish.table.move import Move

_WIDTH = 42
Thing = TypeVar("Thing")


def easy_problems(seed: int, rules: Rules) -> list[Problem]:
    """In the order of the lessons. The engine plays each, and so gives its answer."""
    rng = stream("easy", seed)
    makers = (_cards_each, _who_first, _may_ask, _hand_over, _lucky, _book, _refill, _winner)
    return [make(Dealer(rng, rules=rules))._replace(rules=rules) for make in makers]


def _spaced(*things: object) -> Markup:
    return tag("div", [tag("span", thing) for thing in things], class_="apart")


def _singly(cards: Iterable[Card]) -> Markup:
    return _spaced(*(cards_picture([card], _WIDTH) for card in cards))


def _asks(name: str, rank: str, suit: str | None) -> Markup:
    what = cards_picture([Card(rank, suit)], 26) if suit else tiles([rank])
    return row(seat_name(name), tag("span", what, "?", class_="bubble"))


def _mixed(rng: Random, things: Sequence[Thing]) -> list[Thing]:
    return rng.sample(things, len(things))


def _cards_each(dealer: Dealer) -> Problem:
    each = dealer.rules.cards_each(2)
    hands = [[tag("b", n), backs(n)] for n in sorted({3, 5, 7, each})]
    text = say("Two are playing. Circle how many cards you get.")
    return Problem(text, _spaced(*hands), str(each), topic="cards-each")


def _who_first(dealer: Dealer) -> Problem:
    players = ("You", "Alan", "Betty", "Charlie")
    who_deals = dealer.rng.choice(players)
    first = deal(players=players, dealer=who_deals, seed=0).turn or ""
    picture = seats_picture(players, who_deals)
    return Problem(say("Circle who asks first."), picture, seat_name(first), topic="who-first")


def _may_ask(dealer: Dealer) -> Problem:
    game = dealer.position("aab", "cd")
    shown = _mixed(dealer.rng, [dealer.ranks[letter] for letter in "abcd"])
    allowed = [rank for rank in shown if any(ask.rank == rank for ask in game.legal_asks())]
    picture = join(
        row(seat_name("You"), cards_picture(game.hand("You"), _WIDTH)),
        _spaced(*(tiles([rank]) for rank in shown)),
    )
    return Problem(
        say("Circle each rank that you may ask for."), picture, listed(allowed), topic="allowed-ask"
    )


def _hand_over(dealer: Dealer) -> Problem:
    move = dealer.ask("aabcd", "ae", turn="Computer")
    if dealer.rules.named_card:  # It must name a card that is there to circle.
        wanted = move.before.hand("You").of(move.asked.rank)[0]
        move = Move(move.before, move.before.ask(wanted))
    hand = _mixed(dealer.rng, move.before.hand("You"))
    picture = join(_asks("Computer", *move.asked[2:]), _singly(hand))
    return Problem(
        say("Circle what you hand over."), picture, repr(Hand(move.caught)), topic="hand-over"
    )


def _lucky(dealer: Dealer) -> Problem:
    move = dealer.ask("ab", "cd", "abe")
    hands = {name: move.before.hand(name) for name in move.before.players}
    cards = _mixed(dealer.rng, move.before.stock[:3])
    games = {card: arrange(hands, [card], rules=dealer.rules) for card in cards}
    lucky = Hand(card for card, game in games.items() if Move(game, game.ask(move.ask)).lucky)
    picture = join(_asks("You", *move.asked[2:]), _singly(cards))
    return Problem(
        say('"Go fish!" Circle the lucky fish.'), picture, repr(lucky), topic="lucky-fish"
    )


def _book(dealer: Dealer) -> Problem:
    patterns = ("aaaa", "bbb", "cde", "ff") if dealer.rules.book_size == 4 else ("aa", "b", "cd")
    groups = _mixed(dealer.rng, [dealer.cards(pattern) for pattern in patterns])
    other, rules = dealer.cards("m"), dealer.rules
    [book] = [
        cards
        for cards in groups
        if arrange({"You": cards, "Computer": other}, rules=rules).laid >= {*cards}
    ]
    text = say("Circle the {book}.", book=a_book(rules.book_size))
    return Problem(
        text,
        _spaced(*(cards_picture(cards, 36) for cards in groups)),
        repr(Hand(book)),
        topic="which-book",
    )


def _refill(dealer: Dealer) -> Problem:
    move = dealer.ask("aaa", "ab", "cdefghijklm")
    drawn = len(refill.cards) if (refill := move.find(Refilled)) else 0
    picture = _spaced(*([tag("b", n), backs(n)] for n in sorted({0, 1, 7, drawn})))
    text = say(
        "You ask, make a {book}, and have no cards left. Circle how many you draw.",
        book=a_book(dealer.rules.book_size),
    )
    return Problem(text, picture, str(drawn), topic="your-empty-hand")


def _winner(dealer: Dealer) -> Problem:
    ranks = list(dealer.ranks.values()) * (4 // dealer.rules.book_size)
    cut = dealer.rng.choice([-1, 1])
    cut += len(ranks) // 2 + (cut > 0) * (len(ranks) % 2)
    laid = {"Alan": ranks[:cut], "Betty": ranks[cut:]}
    game = arrange(dict.fromkeys(laid, ""), books=laid, rules=dealer.rules)
    picture = join([row(name, books(game.books(name))) for name in laid])
    return Problem(
        say("The game is over. Circle who wins."), picture, listed(game.winners), topic="who-wins"
    )
