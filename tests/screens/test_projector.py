"""The projector: an ask at a time, back again, another ask, and the odds."""

import json
from random import Random

import pytest
from choosing import used
from screens.test_whole_games import on_show, reloaded

from gofish import deal, odds, play
from gofish.course import projector
from gofish.engine.notation import read_asks
from gofish.render.charts.bars import percent
from gofish.screens.keeping import DAMAGED


def opened(*choices, link="deal=42"):
    return used(projector().screen, f"link={link}", *choices)


def table(screen):
    return screen.state["table"]


def asks(screen):
    return json.loads(screen.state["kept"]).get("asks", "")


def offered(screen):
    return {choice["id"] for choice in table(screen)["choices"]}


def test_the_computer_waits_for_next_and_plays_as_it_does_for_pupils():
    screen = opened("ask-8")
    for move in range(1, 5):
        assert table(screen)["scene"]["move"] == move
        used(screen, "next")
        assert [step["kind"] for step in table(screen)["steps"]].count("Asked") == 1
    assert asks(screen) == asks(used(play().screen, "deal=42", "ask-8"))
    rows = [(row["who"], row["what"], row["outcome"]) for row in table(screen)["asks"]]
    assert rows[:3] == [
        ("You", "8", "Go fish"),
        ("Computer", "5", "Got 1"),
        ("Computer", "10", "Got 1"),
    ]


@pytest.mark.parametrize(
    "link",
    [
        "deal=42",
        "deal=3&rules=traditional,named_card&seats=You,Alan,Betty",
        "deal=4&rules=book_size-2&seats=Alan,Betty",
        "deal=5&rules=traditional&seats=You,Friend",
    ],
)
def test_next_alone_plays_a_whole_game_and_back_retraces_it(link):
    screen, shown = opened(link=link), []
    while not table(screen)["result"]:
        shown.append((table(screen)["scene"], table(screen)["asks"]))
        assert len(table(used(screen, "next"))["asks"]) == len(shown)
    end = on_show(screen)
    assert on_show(used(screen, "next")) == end
    for before in [*reversed(shown), shown[0]]:
        used(screen, "back")
        assert (table(screen)["scene"], table(screen)["asks"]) == before
    assert on_show(used(screen, *["next"] * len(shown))) == end


def test_next_makes_again_the_ask_that_back_undid():
    screen = opened("ask-Q", "next", "back", "back")
    assert "ask for queens again" in table(screen)["prompt"]
    assert asks(used(screen, "next")) == "Q-1"
    assert "undo-try" not in offered(used(screen, "back", "ask-Q"))


def test_several_tries_from_one_position_lead_back_to_the_first_game():
    screen = opened("ask-8", "next", "next")
    first = asks(screen)
    assert asks(used(screen, "try", "ask-Q")) == "Q-1"
    assert asks(used(screen, "next", "try", "ask-9")) == "9-1"
    assert asks(used(screen, "undo-try")) == ""
    assert asks(used(screen, "next", "next", "next")) == first
    assert "undo-try" not in offered(screen)


def test_the_computers_ask_can_be_chosen_only_with_its_hand_open():
    screen = opened("ask-8")
    assert asks(used(screen, "ask-3")) == "8-1"
    used(screen, "turn-1")
    assert {choice["seat"] for choice in table(screen)["choices"] if choice["rank"]} == {1}
    assert asks(used(screen, "ask-3")) == "8-1,3-0"


def test_the_odds_are_those_of_the_open_seat_on_turn():
    screen = opened("odds", "ask-8", "turn-1")
    view = deal(seed=42).ask(8).view("Computer")
    right = {ask.rank: percent(chance, 0) for ask, chance in odds(view).items()}
    assert [player["badges"] for player in table(screen)["players"]] == [{}, right]
    assert not any(player["badges"] for player in table(used(screen, "odds"))["players"])


def test_your_odds_follow_the_computers_asks():
    screen = opened("odds", "turn-1", "ask-8")
    while table(screen)["scene"]["turn"] == 1:
        used(screen, "next")
    game = read_asks(asks(screen), deal(seed=42))[-1]
    right = {ask.rank: percent(chance, 0) for ask, chance in odds(game.view("You")).items()}
    assert table(screen)["players"][0]["badges"] == right
    waiting = table(opened("odds", "ask-8"))["players"][0]["badges"]
    assert set(waiting) == set(deal(seed=42).ask(8).hand("You").ranks)
    assert waiting["8"] == "0%"


@pytest.mark.parametrize("link", ["deal=7", "deal=7&rules=named_card&seats=You,Alan,Betty"])
def test_nothing_gives_a_closed_hand_away(link):
    rng, screen = Random(0), opened("odds", link=link)
    for _ in range(120):
        ids = sorted(offered(screen) - {"odds", "replay", "new-game"})
        state = table(used(screen, rng.choice([*ids, "next", "next", "next"])))
        labels = [choice["label"] for choice in state["choices"] if "turn-" in choice["id"]]
        for seat, label in enumerate(labels):
            if label.startswith("Hide"):
                continue
            for scene in [state["scene"], *(step["scene"] for step in state["steps"])]:
                assert not any(scene["seats"][seat]["cards"])
            assert not state["players"][seat]["badges"]
            name = {"Computer": "The computer"}.get(name := state["players"][seat]["name"], name)
            draws = [line for line in state["log"] if line.startswith(f"{name} draw")]
            assert all("a card" in line or "lucky" in line for line in draws)
            if state["scene"]["turn"] == seat:
                assert all(choice["style"] == "tool" for choice in state["choices"])
                assert " for " not in state["prompt"]


def test_a_reload_keeps_the_odds_the_asks_ahead_and_a_try():
    screen = opened("odds", "ask-8", "next", "try", "ask-Q", "next", "back")
    again = reloaded(projector, screen, "deal=42")
    for choice in ("odds", "next", "undo-try", "next", "next"):
        assert on_show(again) == on_show(screen)
        assert asks(used(again, choice)) == asks(used(screen, choice))


@pytest.mark.parametrize("damage", [{"ahead": "K-1"}, {"left": 3}], ids=str)
def test_a_damaged_place_changes_nothing(damage):
    screen = projector().screen
    before, kept = screen.state["kept"], json.loads(opened().state["kept"])
    used(screen, f"resume={json.dumps(kept | damage)}")
    assert (screen.state["note"], screen.state["kept"]) == (DAMAGED, before)
