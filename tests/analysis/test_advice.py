import re
from functools import cache

import pytest
from analysis.odds_games import TABLES, caught, positions

from gofish import PRACTICE, Ask, arrange, deal, odds
from gofish.analysis.advice import advise, experts_idea
from gofish.analysis.review import highlights
from gofish.engine.events import Asked, Denied, Fished, HandedOver, Refilled
from gofish.engine.parsing import find_card, read_rank
from gofish.players.expert import best_asks
from gofish.players.memory import Memory

NUMBERS = {"no": 0, "one": 1, "two": 2, "three": 3}


def check(sentence, game, ask):
    """Checks one sentence against the real game, hidden cards and all. Unknown sentences fail."""
    me, events = game.turn, game.events
    book = "pair" if game.rules.book_size == 2 else "book"

    def seat(words):
        return {"the computer": "Computer", "the player called you": "You"}.get(
            words.lower(), words
        )

    def ask_of(player, words):
        card = find_card(words)
        return (
            Ask(card.rank, seat(player), card.suit) if card else Ask(read_rank(words), seat(player))
        )

    def has_asked(player, rank):
        return any(type(e) is Asked and (e.player, e.rank) == (player, rank) for e in events)

    def asked_and_holds(player, ranks):
        asks = [ask_of(player, words) for words in re.split(", | and ", ranks)]
        return all(has_asked(each.player, each.rank) and caught(game, each) for each in asks)

    def drawn_since(player, how, words, count):
        wanted, draws = ask_of(player, words), 0
        kind = {"asked for": Asked, "handed over": HandedOver}.get(how, Denied)
        for event in reversed(events):
            if getattr(event, "player", None) != wanted.player:
                continue
            if type(event) is kind:
                rank, suit = event.cards[0] if kind is HandedOver else (event.rank, event.suit)
                if rank == wanted.rank and wanted.suit in (None, suit):
                    return draws == int(count.replace("no", "0")) and (
                        draws or not caught(game, wanted)
                    )
            draws += len(event.cards) if type(event) is Refilled else 0
            draws += type(event) is Fished and not event.lucky
        return False

    def holding(count, rank):
        return read_rank(rank) == ask.rank and len(game.hand(me).of(rank)) == NUMBERS[count]

    def makes_book(catch):
        return catch.rank in game.ask(*catch).books(me)[len(game.books(me)) :]

    def passed_over(book, words, player):
        better = ask_of(player or next(name for name in game.players if name != me), words)
        return better != ask and caught(game, better) and (not book or makes_book(better))

    @cache
    def chances():
        return odds(game.view(me))

    claims = {
        r"(.+?)(?: had)? asked for (.+), and ha[sd]n't given them up\.": asked_and_holds,
        r"(.+?) asked about (.+), and so must hold some\.": asked_and_holds,
        r"(.+?)(?: had)? picked up (.+), and ha[sd]n't given it up\.":
            lambda player, card: caught(game, ask_of(player, card)),
        r"(.+?)(?: had)? (asked for|handed over|said \"Go fish!\" to) (.+), \w+ ha[sd] drawn (\w+) "
        r"hidden cards? since\.": drawn_since,
        r"You asked for (.+), so .+ can tell that you hold them\.":
            lambda ranks: asked_and_holds(me, ranks),
        r"You have asked for (\w+) before, so they are no secret\.":
            lambda rank: read_rank(rank) == ask.rank and has_asked(me, ask.rank),
        rf"That catch makes a {book}!": lambda: makes_book(ask),
        r"The stock is empty, so (.+) has every card that you can't see\.":
            lambda player: game.hand_size(seat(player)) + game.hand_size(me) + len(game.laid) == 52,
        r"Count where the other cards can be, and (.+) must have (?:at least one )?(.+)\.":
            lambda player, words: ask_of(player, words) == ask and caught(game, ask),
        r"It is the only ask that you can make\.": lambda: game.legal_asks() == [ask],
        r"Every ask will miss this time\.":
            lambda: not any(caught(game, each) for each in game.legal_asks()),
        r"No other ask is more likely to catch\.":
            lambda: chances()[ask] > max(chances().values()) - 0.01,
        rf"You hold (\w+) (\w+), so one more makes a {book}\.":
            lambda count, rank: holding(count, rank) and NUMBERS[count] + 1 == game.rules.book_size,
        r"You have to ask for something, and you hold (\w+) (\w+)\.": holding,
        r"You asked .*for .+, a sure catch\.": lambda: caught(game, ask),
        r"You asked .*for .+, which was sure to miss\.": lambda: not caught(game, ask),
        r"You asked .*for .+, just as an expert would\.": lambda: ask in best_asks(game.view(me)),
        rf"You asked .*for .+, but there was a sure catch(, and a {book})?: (.+?)(?: from (.+))?\.":
            passed_over,
        r"Every ask is a clue: .+|Well \w+!|Good choice\.":
            lambda: True,
    }  # fmt: skip
    for pattern, is_true in claims.items():
        if match := re.fullmatch(pattern, sentence):
            assert is_true(*match.groups()), (sentence, game)
            return
    pytest.fail(f"No check for: {sentence}")


def sentences(text):
    return re.split(r"(?<=[.!]) ", text)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_every_reason_and_fact_is_true(rules, seats):
    for seed in range(3 if (rules, seats) == (PRACTICE, 2) else 1):
        played = list(positions(rules, seats, seed, "memory" if seed % 2 else "random"))
        for game, _ in played[:: len(played) // 7 + 1]:
            chances = odds(game.view(game.turn))
            advice = advise(game.view(game.turn), chances)
            assert chances[advice.ask] > max(chances.values()) - 0.01
            assert 1 <= len(advice.facts) <= 5
            for sentence in sentences(advice.reason) + advice.facts:
                check(sentence, game, advice.ask)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_every_highlight_is_true_and_the_coach_is_never_scolded(rules, seats):
    for player in "random", "expert":
        mine = [each for each in positions(rules, seats, 5, player) if each[0].turn == "You"][:60]
        asks = [(game.view("You"), ask) for game, ask in mine]
        found = highlights(asks, most=100)
        assert [each.index for each in found] == sorted({each.index for each in found})
        assert len(highlights(asks)) == min(3, len(found))
        for highlight in found:
            assert highlight.good or player == "random"
            for sentence in sentences(highlight.text):
                check(sentence, *mine[highlight.index])


def known_fours(stock):
    hands = {"You": "7S 9C", "Computer": "4H 9D 2D"}
    return arrange(hands, stock=f"3C 2C 4S {stock}").ask(7).ask(4).ask(7).ask(2)


def test_the_coach_remembers_for_you():
    ask, reason, _ = advise(known_fours("5C").view("You"))
    assert ask == Ask("4", "Computer")
    assert reason == "The computer asked for fours, and hasn't given them up."


def test_a_lucky_catch_does_not_excuse_passing_over_a_sure_one():
    game = known_fours("5C")
    assert caught(game, Ask("9", "Computer"))
    [highlight] = highlights([(game.view("You"), Ask("9"))])
    assert not highlight.good
    assert highlight.text.startswith("You asked for nines, but there was a sure catch: fours.")
    assert highlights([(game.view("You"), Ask("4"))])[0].good


def test_a_sure_miss_is_pointed_out():
    game = arrange({"You": "7S 9C 9H 9D KS", "Computer": "4H 2D 3D"}, stock="2C 4C 7H")
    game = game.ask(9).ask(3).ask(7)  # a lucky seven
    [highlight] = highlights([(game.view("You"), Ask("7"))])
    assert not highlight.good
    assert "sure to miss" in highlight.text


def test_advice_off_turn_and_an_ask_that_was_not_open_are_refused():
    with pytest.raises(ValueError, match="not your turn"):
        advise(deal(seed=1).view("Computer"))
    with pytest.raises(ValueError, match="not an ask that You could make"):
        highlights([(known_fours("5C").view("You"), Ask("K"))])


def test_a_fact_is_given_even_if_its_words_are_part_of_the_reason():
    hands = {"Mary Jo": "7D 2C", "Jo": "7S 4H", "You": "7C 9C", "Di": "3C"}
    game = arrange(hands, stock="KS KH")
    _, reason, facts = advise(game.ask(7, "Di").ask(7, "Di").view("You"))
    assert reason == "Mary Jo asked for sevens, and hasn't given them up."
    assert "Jo asked for sevens, and hasn't given them up." in facts
    assert reason not in facts


def test_the_quiet_ask_is_only_an_idea_and_a_true_one():
    game, ideas = deal(seed=522616), 0
    for _ in range(25):
        view = game.view(game.turn)
        chances, memory = odds(view), Memory(view)
        advice = advise(view, chances)
        assert chances[advice.ask] > max(chances.values()) - 0.01
        idea = experts_idea(view, advice.ask, chances)
        if found := re.match(r"An expert might ask for (\w+) again.* your (\w+) a", idea):
            quiet, secret = map(read_rank, found.groups())
            assert chances[advice.ask._replace(rank=quiet)] <= chances[advice.ask] - 0.2
            assert (memory.given_away(quiet), memory.given_away(secret)) == (True, False)
            ideas += 1
        game = game.ask(best_asks(view)[0])
    assert ideas
