"""Full games: links, series, the replay and the house rules."""

from dataclasses import fields
from random import Random

import pytest
from choosing import choose, used
from course import offers, press

from gofish import PRACTICE, TRADITIONAL, Rules, play
from gofish.matches.house_rules import SWITCHES
from gofish.matches.match import Match
from gofish.matches.projector import Projector
from gofish.matches.setup import Setup
from gofish.render.pictures import position_picture


def opened(query):
    match = Match(Setup())
    match.open_link(query)
    return match


def play_on(match, asks=10_000):
    rng = Random(0)
    for _ in range(asks):
        if not match.session.game.is_over:
            match.seat.ask(rng.choice(match.session.game.legal_asks()))
    return match


@pytest.mark.parametrize("typed", ["%2042%20", "%2342", "042", "42&pace=instant&code=x"])
def test_a_deal_number_in_a_link(typed):
    assert opened(f"?deal={typed}").session.game.deal_number == 42


def test_the_same_deal_and_asks_are_the_same_game():
    assert play_on(opened("deal=9")).session.game == play_on(opened("deal=9")).session.game


@pytest.mark.parametrize(
    "query",
    [
        "deal=1",
        "deal=2&opponent=expert",
        "deal=3&opponent=Betty",
        "deal=4&rules=named_card,book_size-2,refill-3&seats=You,Alan,Eddie&dealer=Alan",
        "deal=5&seats=You,Computer&name=%3Cb%3EZo%C3%AB,%26%3C/b%3E&games=3&game=2&points=4,9",
    ],
)
def test_a_games_link_rebuilds_it_and_it_goes_on_the_same(query):
    match = play_on(opened(query), 5)
    rebuilt = opened(match.link())
    assert (rebuilt.setup, rebuilt.series) == (match.setup, match.series)
    assert rebuilt.session.history == match.session.history
    assert play_on(rebuilt).session.game == play_on(match).session.game


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=abc", '"abc" is not a deal number'),
        ("deal=-1", '"-1" is not a deal number'),
        ("deal=" + "9" * 10_000, "is not a deal number"),
        ("seats=You", "2 to 6 players, not 1"),
        ("seats=You,Alan,Betty,Charlie,Danielle,Eddie,Felicity", "not 7"),
        ("seats=You,Alan,alan", '"Alan" is used twice'),
        ("seats=You,Alan&name=Alan", '"Alan" is used twice'),
        ("seats=You,Zed", '"Zed" can\'t take a seat'),
        ("dealer=Betty", 'dealer "Betty" is not seated'),
        ("rules=hand_size-30", "can't give 2 players 30 cards"),
        ("rules=jokers", '"jokers" is not a rule'),
        ("rules=refill", "refill must be a whole number"),
        ("opponent=cheat", '"cheat" is not a strategy'),
        ("games=0", "1 to 20 games"),
        ("games=2&game=3", "has no game 3"),
        ("games=2&game=2&points=1", "points for 1 seats"),
        ("deal=42&asks=K-1", "Ask number 1 does not fit"),
        ("deal=42&asks=4-5", '"4-5" is not an ask'),
    ],
    ids=lambda text: text[:24],
)
def test_a_broken_link_names_the_cause_and_the_game_goes_on(query, cause):
    match = play_on(opened("deal=1"), 2)
    game = match.session.game
    with pytest.raises(ValueError, match=cause):
        match.open_link(query)
    assert match.session.game is game


def test_a_series_moves_the_deal_left_and_adds_up():
    match, starters, points = opened("deal=1&seats=You,Alan,Betty&games=3"), [], 0
    for last in (False, False, True):
        starters.append(match.session.history[0].turn)
        points += play_on(match).session.game.score("You")
        assert match.series.totals(match.session.game)["You"] == points
        assert ("The series is over" in match.spec().prompt) == last
        press(match, "New game" if last else "Next game")
    assert starters == ["You", "Alan", "Betty"]
    assert match.series.totals(match.session.game)["You"] == 0


def test_watching_goes_one_ask_at_a_time_with_hands_closed_until_opened():
    match = opened("deal=1&seats=Alan,Betty,Charlie")
    press(match, "Next ask", "Next ask")
    assert (len(match.session.moves), list(match.spec().open_hands)) == (2, [])
    press(match, "Open hands")
    assert match.spec().open_hands == ("Alan", "Betty", "Charlie")


def test_the_replay_opens_every_hand_and_you_can_take_over():
    match = play_on(opened("deal=1"))
    history = match.session.history
    press(match, "Replay", "Next", "Next", "Next", "Back")
    assert (match.spec().game, match.spec().open_hands) == (history[2], ("You", "Computer"))
    assert match.replay.highlights
    assert all(history[move].turn == "You" for move in match.replay.highlights)
    press(match, "Take over")
    assert match.session.history[:3] == history[:3]
    assert (match.session.game.turn, match.spec().open_hands) == ("You", ["You"])
    press(play_on(match), "Same deal again")
    assert match.session.game == history[0]


def test_the_coach_is_off_until_asked_for():
    match = opened("deal=42")
    assert not any(choice.badge for choice in match.spec().choices)
    match.coached = True
    assert [choice.badge for choice in match.spec().choices] == ["41%", "29%", "41%", "41%", "29%"]
    assert [c.rank for c in match.spec().choices if c.style == "hint"] == [
        match.coach.advice.ask.rank
    ]


@pytest.mark.parametrize("rules", ["practice", "named_card"])
def test_answering_yourself_plays_the_same_game(rules):
    match = opened(f"deal=7&rules={rules}")
    match.answer_yourself(True)
    rng = Random(0)
    while not match.session.game.is_over:
        if match.session.unanswered:
            waiting = match.session.unanswered
            for label in offers(match):
                if match.session.unanswered is waiting:
                    press(match, label)
            assert match.session.unanswered is not waiting
        else:
            match.seat.ask(rng.choice(match.session.game.legal_asks()))
    assert match.session.game == play_on(opened(f"deal=7&rules={rules}")).session.game


def test_a_learners_broken_player_is_reported_and_the_game_can_go_on():
    match = Match(Setup(opponent=lambda view, rng: 1 / 0))
    match.deal("42")
    press(match, "Ask for eights")
    assert "ZeroDivisionError" in match.spec().refusal
    press(match, "Make a random ask for it")
    assert len(match.session.moves) == 2


def test_the_projector_opens_and_closes_each_hand():
    match = Projector(Setup())
    for label in ("Show the computer's hand", "Hide your hand"):
        next(choice for choice in match.spec().choices if choice.label == label).action()
    assert match.spec().open_hands == {"Computer"}


def test_every_house_rule_has_a_switch():
    assert {switch.field for switch in SWITCHES} == {field.name for field in fields(Rules)} | {
        "games"
    }
    setup = Setup()
    for switch in SWITCHES:
        if switch.field in ("hand_size", "ends_early", "turn_to_asked", "books_face_down"):
            setup = switch.set(setup, switch.other)
    assert setup.rules == TRADITIONAL


@pytest.mark.parametrize("switch", SWITCHES[:-1], ids=lambda switch: switch.field)
def test_a_switch_changes_what_happens_in_its_example(switch):
    theirs = switch.set(Setup(), switch.other).rules
    assert position_picture(switch.play(PRACTICE)) != position_picture(switch.play(theirs))


@pytest.mark.parametrize("slip", ["deal=42", "level-expert", "link=deal=7"])
def test_a_game_that_one_tap_replaced_comes_back_even_after_a_reload(slip):
    screen = used(play().screen, "link=deal=42", "ask-8")
    game = screen.state["table"]["log"]
    used(screen, slip, slip)
    again = choose(play().screen, "resume", screen.state["kept"])
    assert again.state["table"]["log"] != game
    assert used(again, "last-game").state["table"]["log"] == game
    assert "last-game" not in again.table.actions
    assert "last-game" not in used(screen, next(iter(screen.table.actions))).table.actions


def test_a_series_own_link_leads_to_the_game_that_it_has_reached():
    match = play_on(opened("games=3&deal=5"))
    press(match, "Next game")
    match.open_link("games=3&deal=5")
    assert (match.series.number, match.aside) == (2, None)
    match.deal("6")
    press(match, "Back to my last game")
    assert match.series.number == 2
