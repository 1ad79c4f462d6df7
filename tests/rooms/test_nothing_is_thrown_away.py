"""A series outlasts a tap and a break, and a friend who was away hears how a game ended."""

from dataclasses import replace
from random import Random

import pytest
from rooms.tables import House, Page, play_out

from gofish.rooms.registry import FINISHED


@pytest.fixture
def house():
    """With a table at which the first game of a series is over."""
    house = House()
    house.room, *house.pages = house.table("Ada", "Bo", deal=False)
    house.room.setup = replace(house.room.setup, games=3)
    house.pages[0].press("start")
    play_out(house.room, house.pages, Random(1))
    return house


def test_going_to_the_lobby_and_changing_nothing_goes_on_with_the_series(house):
    for choice in ("change", "start"):
        house.pages[0].press(choice)
    assert (house.room.play.series.number, sum(house.room.play.series.points)) == (2, 13)


def test_a_change_can_be_undone(house):
    play, ada = house.room.play, house.pages[0]
    ada.press("change")
    ada.press("size", "4")
    assert "A series is under way" in ada.panel["html"]
    ada.press("series")
    assert (house.room.play, len(house.room.seats), bool(ada.table["result"])) == (play, 2, True)


def test_both_may_leave_between_games(house):
    for page in house.pages:
        page.visit.leave()
    house.wait(FINISHED + 60)
    assert list(house.rooms) == [house.room]


def test_a_friend_who_was_away_is_told_the_result():
    house = House()
    room, ada, bo = house.table("Ada", "Bo")
    bo.visit.leave()
    room.play.covered.add(1)
    room.settle()
    play_out(room, [ada], Random(1))
    won = "Bo" in room.play.session.game.winners
    house.wait(11)
    ada.press("rematch")
    note = Page(room, bo.who).screen.state["note"]
    assert note.startswith("A game ended while you were away.")
    assert ("You win" in note) == won
