"""Several people at one device."""

import json
import re
from itertools import islice
from random import Random

import pytest
from choosing import used
from screens.test_whole_games import reloaded

from gofish.course import big_table
from gofish.engine.events import Fished, HandedOver
from gofish.i18n.nouns import card_name

TWO = "deal=42&seats=You,Friend,Alan&name=Ann&name2=Bo"
TABLES = [
    TWO,
    "deal=1&rules=practice&seats=You,Friend",
    "deal=2&rules=book_size-2,hand_size-1,refill-3&seats=Betty,Friend,Alan,You&name2=Eddie",
    "deal=3&rules=traditional,named_card&seats=You,Friend,Friend,Friend,Friend,Friend",
]


def opened(link=TWO, *choices):
    return used(big_table().screen, f"link={link}", *choices)


def table(screen):
    return screen.state["table"]


def match_of(screen):
    return screen.beside._match


def names(screen):
    return match_of(screen).wish.players


def each_state(screen, rng):
    while not table(screen)["result"]:
        yield table(screen)
        offers = table(screen)["choices"]
        used(screen, rng.choice([one for one in offers if not one["rank"]] or offers)["id"])


def hidden_from(name, game):
    """The cards in the other hands that the table has not seen."""
    shown = {card for event in game.events if type(event) is HandedOver for card in event.cards}
    shown |= {event.card for event in game.events if type(event) is Fished and event.lucky}
    return {card for seat in game.players if seat != name for card in game.hand(seat)} - shown


def assert_holds_none(state, cards, named_card):
    sent = json.dumps(state)
    assert not [card for card in cards if f'"{card.rank}{card.suit}"' in sent]
    if not named_card:  # where anyone may ask for any card by name
        assert not [card for card in cards if card_name(card) in sent]


@pytest.mark.parametrize("link", TABLES)
def test_nobody_is_sent_anothers_cards_and_the_cover_comes_between_people(link):
    screen, last = opened(link, *["coach"] * (link == TWO)), None
    match, holders = match_of(screen), set()
    for state in each_state(screen, Random(0)):
        game = match.session.game
        holder = None if state["cover"] else state["players"][0]["name"]
        assert None in (holder, last) or holder == last
        last, holders = holder, holders | {holder}
        assert_holds_none(screen.state, hidden_from(holder, game), game.rules.named_card)
        assert (state["deal"], state["link"], state["secret"]) == ("", "", bool(holder))
        spoken = [*state["log"], *(step["text"] for step in state["steps"])]
        assert not [
            line for line in spoken if re.search("draws? the", line) and "lucky" not in line
        ]
        if state["cover"]:
            assert state["cover"]["title"] == f"Pass to {game.turn}"
            assert not any(card for seat in state["scene"]["seats"] for card in seat["cards"])
            assert (state["steps"], state["scene"]["new"]) == ([], [])
            assert "I would" not in screen.state["beside"]["html"]
    assert len(holders - {None}) > 1
    assert table(screen)["deal"] == str(match.session.game.deal_number)
    assert not table(screen)["result"].startswith("You")


def test_each_person_sees_every_event_once_and_their_own_draw_before_the_cover():
    screen, seen = opened(), {"Ann": [], "Bo": []}
    for state in each_state(screen, Random(1)):
        if state["cover"]:
            lines = state["cover"]["lines"]
            continue
        moments = seen[state["players"][0]["name"]]
        moments += [step["scene"]["at"] for step in state["steps"]]
        assert moments == list(range(state["scene"]["at"] + 1))
        if lines is not None:
            asked = [step for step in state["steps"] if step["kind"] == "Asked"]
            assert len(lines) == len(asked)
        lines = None
        if state["choices"][0]["id"] == "cover":
            assert state["prompt"].startswith("You drew a")
    assert min(map(len, seen.values())) > 20


def test_the_coach_advises_whoever_holds_the_device():
    screen, advised = opened(TWO, "coach"), set()
    for state in each_state(screen, Random(0)):
        if coach := match_of(screen).coach:
            assert coach.view.player == state["players"][0]["name"]
            advised.add(coach.view.player)
        if len(advised) == 2:
            break
    assert advised == {"Ann", "Bo"}


def test_a_reload_or_a_link_always_comes_back_covered():
    screen = opened()
    for state in islice(each_state(screen, Random(0)), 16):  # each person's turn, and each cover
        kept = json.loads(screen.state["kept"])
        by_link = opened(f"{TWO}&asks={kept.get('asks', '')}")
        for again in (reloaded(big_table, screen, TWO), by_link):
            assert table(again)["cover"]["title"] == f"Pass to {match_of(screen).session.game.turn}"
            assert table(again)["scene"]["move"] == state["scene"]["move"]


def test_a_series_and_each_persons_replay():
    screen = opened(f"{TWO}&games=2")
    list(each_state(screen, Random(0)))
    assert not table(screen)["deal"]  # the next one's number is one more
    assert table(used(screen, "next-game"))["cover"]
    list(each_state(screen, Random(0)))
    assert re.match("(Ann|Bo|Alan).* the series", table(screen)["result"])
    used(screen, "replay", "whose-1")
    for each in (screen, reloaded(big_table, screen)):
        assert table(each)["players"][0]["name"] == "Bo"
        assert all(all(seat["cards"]) for seat in table(each)["scene"]["seats"])
    assert table(used(screen, "take-over"))["cover"]


def test_people_come_take_names_and_go():
    screen = used(big_table().screen, "add-person", "add-person")
    assert names(screen) == ("Player 1", "Player 2", "Player 3", "Alan", "Betty", "Charlie")
    assert "The table is full" in used(screen, "add-person").state["above"]["problem"]
    used(screen, "name=Zoë", "name2=<b>, &x=1", "dealer=Zoë", "sit-Alan", "name3=Alan")
    assert names(screen) == ("Zoë", "<b>, &x=1", "Alan", "Betty", "Charlie")
    assert "<b>, " not in screen.state["above"]["html"]
    assert [player["face"] for player in table(screen)["players"]][2:] == ["", "Betty", "Charlie"]
    assert match_of(reloaded(big_table, screen)).setup == match_of(screen).setup
    assert names(used(screen, "leave-0", "name=", "leave-1")) == ("You", "Betty", "Charlie")
    assert not table(screen)["cover"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ann", "used twice"), ("Alan", "used twice"), ("you", "muddling"), ("x" * 41, "won't fit")],
)
def test_a_name_that_will_not_do_is_refused(typed, cause):
    screen = opened(TWO, f"name2={typed}")
    assert cause in screen.state["above"]["problem"]
    assert names(screen) == ("Ann", "Bo", "Alan")


def test_a_link_with_a_friend_needs_you():
    assert "needs a seat too" in table(opened("seats=Friend,Alan"))["problem"]


@pytest.mark.parametrize("change", ["dealer=Ann", "leave-1", "add-person"])
def test_changing_the_table_never_deals_a_seen_hand_to_another(change):
    link = TWO.replace("42", "12345678")  # more than a shuffle gives
    assert json.loads(opened(link, "uncover", change).state["kept"])["deal"] != "12345678"
