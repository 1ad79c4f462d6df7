"""Nobody at a shared table can learn a hidden card from anything that they are sent."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from rooms.tables import House, Page, person, play_out, step

from gofish import PRACTICE, TRADITIONAL, Rules, deal
from gofish.engine import dealing
from gofish.engine.cards import DECK
from gofish.engine.notation import read_asks, write_asks
from gofish.players.turns import stream
from gofish.rooms import play
from gofish.table.move import Move

NAMES = ("Ada", "Bo", "Cy", "Di")
CARDS = {f"{card.rank}{card.suit}": card for card in DECK}
TABLES = [
    (2, PRACTICE),
    (3, TRADITIONAL),
    (4, Rules(book_size=2, refill=3, face_value=True)),
    (2, Rules(named_card=True, hand_size=2, books_face_down=True)),
]


def sent_to(viewer, deck, seats, rules, asks, monkeypatch):
    """All that a seat or a watcher is sent, up to the last ask, which is left unanswered."""
    monkeypatch.setattr(dealing, "_shuffled", lambda *_: deck)
    house = House()
    room, *pages = house.table(*NAMES[:seats], deal=False)
    room.code, room.setup = "code", replace(room.setup, rules=rules)
    watchers = [Page(room, person("Watcher")), Page(room)]
    pages[0].press("start")
    for number, ask in enumerate(asks, 1):
        pages[room.play.waits_for].make(ask)
        asked = pages[room.play.waits_for]
        if asked.who.name != viewer:  # A false answer is nobody else's business.
            asked.press(next((one for one in asked.choices if one != asked.true_answer), "none"))
        if number == len(asks):
            house.wait(play.ANSWER_SECONDS - 1)
        elif number % 5:
            asked.press(asked.true_answer)
        else:
            while room.play.session.unanswered:
                house.wait(1)
    seen = [page for page in pages if page.who.name == viewer] or watchers
    seen.append(Page(room, seen[0].who))  # and after a reload
    return [[text for text in page.sent if json.loads(text)["table"]] for page in seen]


def twin(deck, history, asks, viewer, rng, monkeypatch):
    """Another deck that the viewer can't tell from this one, if possible with another answer."""
    start, known = history[0], history[-2].events_seen_by([viewer])
    is_catch, has_other_answer = bool(Move(*history[-2:]).caught), False
    for _ in range(150):
        other, (one, two) = list(deck), rng.sample(range(52), 2)
        other[one], other[two] = other[two], other[one]
        monkeypatch.setattr(dealing, "_shuffled", lambda *_, other=other: tuple(other))
        try:
            games = read_asks(write_asks(history[-1]), deal(start.rules, start.players, seed=0))
        except ValueError:
            continue
        is_same_hand = viewer is None or games[0].hand(viewer) == start.hand(viewer)
        differs = bool(Move(*games[-2:]).caught) != is_catch
        is_alike = is_same_hand and games[-2].events_seen_by([viewer]) == known
        if is_alike and (differs or not has_other_answer):
            deck, has_other_answer = tuple(other), differs
    return deck


@pytest.mark.parametrize(
    ("seats", "rules", "viewer"),
    [*((*table, "Bo") for table in TABLES), (*TABLES[0], "Ada"), (*TABLES[1], None)],
)
def test_games_that_look_alike_send_the_same_messages(seats, rules, viewer, monkeypatch):
    rng = Random(f"{seats} {rules} {viewer}")
    for length in (1, 11):
        deck = tuple(rng.sample(DECK, 52))
        monkeypatch.setattr(dealing, "_shuffled", lambda *_, deck=deck: deck)
        history = [deal(rules, NAMES[:seats], seed=0)]
        while len(history) <= length and not history[-1].is_over:
            history.append(history[-1].ask(rng.choice(history[-1].legal_asks())))
        asks = [move.ask for move in map(Move, history, history[1:])]
        other = twin(deck, history, asks, viewer, rng, monkeypatch)
        assert other != deck
        first, second = (sent_to(viewer, d, seats, rules, asks, monkeypatch) for d in (deck, other))
        assert first == second
        assert len(first[0]) > len(asks)


@pytest.mark.parametrize(("seats", "rules"), TABLES)
def test_a_whole_game_names_no_hidden_card_and_no_deal_until_it_is_over(seats, rules, monkeypatch):
    number = Random(seats).getrandbits(128)
    monkeypatch.setattr(play, "secret_deal_number", lambda: number)
    room, *pages = House().table(*NAMES[:seats], deal=False)
    room.setup, rng = replace(room.setup, rules=rules), Random(1)
    everyone = [*pages, Page(room, person("Watcher"))]
    pages[0].press("start")
    while not room.play.is_over:
        game = room.play.session.game
        for page in everyone:
            name = page.who.name
            seen = {None, *(game.hand(name) if name in game.players else ())}
            for event in game.events_seen_by([name]):
                seen |= {*getattr(event, "cards", ()), getattr(event, "card", None)}
            text = "".join(page.sent)
            assert {CARDS.get(code) for code in re.findall(r'"(\w+[SHDC])(?=")', text)} <= seen
            assert str(number)[:9] not in text
            assert "secret-id" not in text
            assert "replay" not in page.choices
            page.sent.clear()
        step(room, pages, rng)
    for page in everyone:
        assert f"The deal number was {number}." in page.panel["html"]
        page.press("replay")
        assert all(all(seat["cards"]) for seat in page.table["scene"]["seats"])
    game = room.play.session.game
    assert read_asks(write_asks(game), deal(rules, game.players, seed=number))[-1] == game


def test_every_one_of_128_bits_is_random_and_changes_the_deal_and_the_computers_luck():
    numbers = [dealing.secret_deal_number() for _ in range(100)]
    for bit in range(128):
        assert {number >> bit & 1 for number in numbers} == {0, 1}
    near = [numbers[0], *(numbers[0] ^ 1 << bit for bit in range(128))]
    assert len({deal(seed=number).stock for number in near}) == 129
    assert len({stream(number, 0).random() for number in near}) == 129


def test_the_next_deal_does_not_follow_from_the_one_that_was_shown():
    room, ada, bo = House().table("Ada", "Bo", deal=False)
    ada.press("games-other")
    ada.press("start")
    shown = room.play.session.game.deal_number
    play_out(room, [ada, bo], Random(0))
    ada.press("rematch")
    bo.press("rematch")
    assert room.play.series.number == 2
    assert (room.play.session.game.deal_number ^ shown).bit_count() > 20
    assert str(shown) not in ada.sent[-1]
