"""Sitting down, playing, going away and coming back."""

from random import Random

import pytest
from rooms.tables import House, Page, person, play_out, step

from gofish.rooms import play, registry, visit
from gofish.rooms.controller import PAUSED
from gofish.rooms.room import AWAY_SECONDS, SEAT_KEPT_SECONDS
from gofish.rooms.seating import seat_names
from gofish.rooms.visit import Visit


@pytest.fixture
def house(monkeypatch):
    rng = Random(12)
    monkeypatch.setattr(play, "secret_deal_number", lambda: rng.getrandbits(128))
    return House()


def asks(room):
    return len(room.play.session.history) - 1


def test_the_last_seat_goes_to_one_of_two_and_only_the_opener_deals(house):
    room, ada = house.table("Ada", deal=False)
    ada.press("start")
    assert room.play is None
    bo, cy = Page(room, person("Bo")), Page(room, person("Cy"))
    assert [one.name for one in room.seats] == ["Ada", "Bo"]
    assert "you will watch" in cy.panel["html"]
    for page in (bo, cy):
        for choice, text in (("start", ""), ("size", "3"), ("free-0", ""), ("sit", "")):
            page.press(choice, text)
    assert (room.play, room.seats) == (None, [ada.who, bo.who])
    ada.press("start")
    assert [step["kind"] for step in bo.table["steps"]] == ["Dealt"]
    assert ada.choices
    assert bo.choices == cy.choices == []


def test_any_mix_of_seats_and_rules_plays_to_the_end(house):
    room, ada, bo = house.table("Ada", "Bo", deal=False)
    ada.press("size", "6")
    for place, name in enumerate(("Alan", "Betty", "Eddie", "Computer"), 2):
        ada.press(f"seat-{place}", name)
    ada.press("named_card-other")
    ada.press("hand_size-other")
    ada.press("hand_size-amount", "9")
    assert "Deal 8 each at most" in ada.panel["problem"]
    ada.press("hand_size-amount", "8")
    assert "Name one card" in bo.panel["html"]
    ada.press("start")
    play_out(room, [ada, bo], Random(0))
    game = room.play.session.game
    assert (len(game.players), game.rules.named_card, game.rules.hand_size) == (6, True, 8)
    assert sum(game.scores.values()) == 13


def test_fewer_seats_turn_no_person_out(house):
    room, ada, *_ = house.table("Ada", "Bo", "Cy", deal=False)
    ada.press("size", "5")
    ada.press("seat-4", "Alan")
    ada.press("size", "4")
    assert room.seats[3] == "Alan"
    ada.press("size", "2")
    assert "3 people have seats" in ada.panel["problem"]
    assert len(room.seats) == 4


def test_a_freed_seat_is_not_taken_back_by_a_reload(house):
    room, ada, bo = house.table("Ada", "Bo", deal=False)
    ada.press("free-1")
    again = Page(room, bo.who)
    assert room.seats[1] is None
    again.press("sit")
    assert room.seats[1] is bo.who


def test_the_opener_can_watch_the_computer_players(house):
    room, ada = house.table("Ada", deal=False)
    ada.press("free-0")
    ada.press("seat-0", "Alan")
    ada.press("seat-1", "Betty")
    ada.press("start")
    assert ada.table["steps"][0]["kind"] == "Dealt"
    assert ada.table["steps"][-1]["kind"] == "Ended"
    ada.press("change")
    assert room.play is None


def test_a_lobby_outlasts_those_who_leave_it(house):
    room, ada, bo, cy = house.table("Ada", "Bo", "Cy", deal=False)
    ada.visit.leave()
    cy.visit.leave()
    house.wait(SEAT_KEPT_SECONDS)
    assert room.seats == [ada.who, bo.who, None]
    bo.press("size", "2")
    bo.press("start")
    assert room.play.names == ("Ada", "Bo")


def test_nobody_passes_for_another():
    people = map(person, ("Ada", "ada", "Ada 2", "you", "Computer", "ALAN", "the computer"))
    assert seat_names([*people, "Alan"]) == (
        "Ada", "ada 2", "Ada 2 2", "you 2", "Computer 2", "ALAN 2", "the computer 2", "Alan",
    )  # fmt: skip


def test_a_false_answer_is_refused_and_the_table_answers_in_the_end(house):
    room, ada, bo = house.table("Ada", "Bo")
    ada.press(ada.choices[0])
    bo.press(next(one for one in bo.choices if one != bo.true_answer))
    assert bo.table["problem"] == str(bo.visit._part.controller.seat.breach) != "None"
    house.wait(play.ANSWER_SECONDS)
    assert asks(room) == 0
    house.wait(2)
    assert asks(room) == 1
    assert not bo.table["problem"]
    assert ada.table["steps"][0]["kind"] in ("Denied", "HandedOver")


def test_a_second_tab_a_double_tap_and_an_ask_out_of_turn_do_no_harm(house):
    room, ada, bo = house.table("Ada", "Bo")
    tab = Page(room, ada.who)
    for rank in room.play.session.game.hand("Bo").ranks:
        bo.press(f"ask-{rank}")
    assert room.play.session.progress == (1, False)
    choice, serial, tabs_serial = ada.choices[0], ada.serial, tab.serial
    ada.press(choice)
    answer, bos_serial = bo.true_answer, bo.serial
    bo.press(answer)
    bo.press(answer, serial=bos_serial)
    ada.press(choice, serial=serial)
    tab.press(choice, serial=tabs_serial)
    assert room.play.session.progress == (2, False)
    assert tab.table["scene"] == ada.table["scene"]


def test_the_computer_plays_for_someone_away_until_they_return(house):
    room, ada, bo = house.table("Ada", "Bo")
    hand = ada.table["scene"]["seats"][0]
    ada.visit.leave()
    house.wait(AWAY_SECONDS - 1)
    assert bo.choices == []
    ada = Page(room, ada.who)
    assert ada.table["scene"]["seats"][0] == hand
    ada.visit.leave()
    house.wait(AWAY_SECONDS)
    assert Page(room, person("Watcher")).choices == []
    bo.press("cover")
    assert bo.table["players"][1]["tags"] == ["computer"]
    rng = Random(0)
    for _ in range(8):
        assert room.play.waits_for == 1
        step(room, [bo], rng)
    ada = Page(room, ada.who)
    assert bo.table["players"][1]["tags"] == []
    play_out(room, [ada, bo], rng)


def test_someone_who_leaves_their_page_open_holds_nobody_up_for_long(house):
    room, ada, bo = house.table("Ada", "Bo")
    house.wait(play.IDLE_SECONDS)
    bo.press("cover")
    assert ada.choices == ["back-again"]
    ada.press("back-again")
    assert room.play.covered == set()


def test_a_rematch_waits_for_all_who_are_there_and_passes_the_deal(house):
    room, ada, bo, cy = house.table("Ada", "Bo", "Cy")
    first = room.play
    play_out(room, [ada, bo, cy], Random(0))
    bo.press("replay")
    bo.press("next")
    assert not ada.table["replay"]
    ada.press("rematch")
    assert cy.table["prompt"] == "Ada wants to play again."
    cy.press("rematch")
    assert room.play is first
    bo.visit.leave()
    house.wait(AWAY_SECONDS)
    assert room.play.session.game.turn == "Bo"
    assert ada.table["steps"][0]["kind"] == "Dealt"


def test_a_pause_stops_the_players_and_the_clock(house):
    room, ada, bo = house.table("Ada", "Bo")
    ada.press(ada.choices[0])
    house.wait(play.ANSWER_SECONDS - 1)
    house.rooms.pause(True)
    bo.press(bo.true_answer)
    house.wait(300)
    assert bo.table["prompt"] == PAUSED
    house.rooms.pause(False)
    house.wait(play.ANSWER_SECONDS - 1)
    assert asks(room) == 0
    bo.press(bo.true_answer)
    assert asks(room) == 1


def test_the_teacher_seats_renames_projects_and_removes(house):
    people = [person("Rude"), person("Bodil"), person("Cyril")]
    room = house.rooms.open_dealt(people)
    assert house.rooms.tables_of(people[2]) == [room]
    pages, projector, rng = [Page(room, one) for one in people], Page(), Random(0)
    shown = Visit(room, projector, None, name_of=lambda one: f"Pupil {people.count(one)}")
    for _ in range(5):
        step(room, pages, rng)
    scene = pages[1].table["scene"]["seats"]
    assert not any(name in "".join(projector.sent) for name in ("Rude", "Bodil", "Cyril"))
    assert (projector.table["size"], projector.table["scene"]["move"]) == ("large", asks(room) + 1)

    people[0].name, people[0].picture = "Ada", "data:,"
    house.wait(1)
    assert "Rude" not in pages[1].sent[-1]
    assert pages[1].table["scene"]["seats"] == scene
    house.rooms.remove(people[0].id)
    assert pages[0].refusal == registry.REMOVED
    play_out(room, pages[1:], rng)
    for page in pages[1:]:
        page.press("rematch")
    play_out(room, pages[1:], rng)

    house.rooms.close(room)
    room.version += 1
    shown.update()
    assert (pages[1].refusal, projector.refusal, projector.screen) == (registry.CLOSED, "", None)


def test_empty_tables_expire(house):
    unused = house.rooms.open(person("Cy"))
    (going, *first), (over, *second), (kept, *_) = (house.table("Ada", "Bo") for _ in range(3))
    play_out(over, second, Random(0))
    for page in first + second:
        page.visit.leave()
    assert list(house.rooms) == [unused, going, over, kept]
    house.wait(registry.FINISHED + 1)
    assert list(house.rooms) == [going, kept]
    house.wait(registry.UNFINISHED)
    assert list(house.rooms) == [kept]


def test_each_limit_has_its_refusal(house, monkeypatch):
    monkeypatch.setattr(registry, "MOST_EACH", 2)
    monkeypatch.setattr(registry, "MOST_ROOMS", 3)
    monkeypatch.setattr(visit, "MOST_WATCHERS", 1)
    room, ada, _ = house.table("Ada", "Bo")
    _, spare = house.table("Ada", deal=False)
    with pytest.raises(ValueError, match=registry.TOO_MANY):
        house.rooms.open(ada.who)
    spare.visit.leave()
    house.table("Ada", deal=False)
    house.table("Bo", deal=False)
    with pytest.raises(ValueError, match=registry.FULL):
        house.rooms.open(person("Cy"))
    Page(room, person("Cy"))
    with pytest.raises(ValueError, match=visit.CROWDED):
        Page(room, person("Di"))
    assert Page(room, ada.who).choices


def test_one_address_may_use_every_table_but_not_keep_others_out(monkeypatch):
    monkeypatch.setattr(registry, "MOST_ROOMS", 10)
    rooms = House(public=True).rooms

    def open_from(address, name):
        return Page(rooms.open(person(name), address), person(name))

    crowd = [open_from("school", f"Pupil {number}") for number in range(10)]
    others = [open_from(f"home {number}", f"Child {number}") for number in range(5)]
    for address in ("school", "home 5"):
        with pytest.raises(ValueError, match=registry.FULL):
            open_from(address, "Late")
    assert [bool(page.refusal) for page in crowd + others] == [False] * 5 + [True] * 5 + [False] * 5
    assert {len(room.code) for room in rooms} == {12}


def test_a_fault_at_one_table_closes_only_that_one(house, caplog):
    (broken, ada, _), (sound, *_) = house.table("Ada", "Bo"), house.table("Cy", "Di")
    broken.tick = lambda: 1 / 0
    house.wait(1)
    assert (list(house.rooms), ada.refusal) == ([sound], registry.CLOSED)
    assert "ZeroDivisionError" in caplog.text


def test_a_series_adds_up_and_then_starts_again(house):
    room, ada, bo = house.table("Ada", "Bo", deal=False)
    ada.press("games-other")
    ada.press("games-amount", "2")
    ada.press("start")
    books = []
    for label in ("Next game", "Rematch"):
        play_out(room, [ada, bo], Random(0))
        books.append(room.play.session.game.score("Ada"))
        assert ada.table["choices"][0]["label"] == label
        last = ada.table
        ada.press("rematch")
        bo.press("rematch")
    assert "the series" in last["result"]
    assert last["won"] == (sum(books) >= 13)
    assert (room.play.series.number, room.play.series.points) == (1, ())


def test_the_projector_replays_a_finished_game_whatever_the_players_do_next(house):
    room, *pages = house.table("Ada", "Bo")
    projector, rng, names = Page(), Random(0), {}
    projector.visit = Visit(
        room, projector, None, name_of=lambda one: names.get(one.name, one.name)
    )

    def shown():
        return projector.screen.table.controller.spec()

    while not room.play.is_over:
        assert (projector.choices, list(shown().open_hands)) == ([], [])
        projector.press("replay")
        step(room, pages, rng)
    history = room.play.session.history
    for choice in ("replay", "next", "next", "next", "back"):
        projector.press(choice)
    assert (shown().game, shown().open_hands) == (history[2], ("Ada", "Bo"))

    pages[0].press("change")
    pages[0].press("start")
    assert (projector.table["replay"], shown().game) == (True, history[2])
    names.update(Ada="Pupil 1", Bo="Pupil 2")
    house.wait(1)
    assert "Ada" not in projector.sent[-1]
    assert shown().game.hand("Pupil 1") == history[2].hand("Ada")
    projector.press("close")
    assert (projector.table["scene"]["move"], list(shown().open_hands)) == (0, [])
