"""The big table and the house rules, played to the end."""

import re

import pytest
from browser.harness import assert_accessible
from browser.playing import (
    LAPTOP,
    PHONE,
    address,
    ask,
    assert_in_view,
    button,
    game_table,
    play_out,
    settled,
)
from playwright.sync_api import expect

NAME = "<b>Zoë</b> O'Neil"


def seat(page, name):
    page.locator(f'.person[data-choice="{name}"]').click()


def deal(table, number):
    table.get_by_label("Deal number").fill(str(number))
    button(table, "Go to this deal").click()
    expect(table).to_have_attribute("data-carry-on", re.compile(f"deal={number}"))


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_six_seat_game(app, open_page, device):
    page = open_page(address(app, "more/big-table"), **device)
    table = game_table(page)
    expect(table.locator(".seat")).to_have_count(4)
    for name in ("Danielle", "Eddie", "Felicity"):
        seat(page, name)
    expect(page.get_by_role("alert").filter(has_text="it seats 6, not 7")).to_be_visible()
    page.get_by_label("Your name").fill(NAME)
    page.get_by_label("Your name").press("Enter")
    page.get_by_label("Dealer").select_option("Betty")
    button(page, "Start a game").click()
    expect(table.locator(".near .name")).to_have_text(NAME)
    expect(table.locator(".seat")).to_have_count(6)
    deal(table, 8)
    expect(table.get_by_role("log").locator("p").first).to_contain_text("Charlie asks")
    assert play_out(table, lambda: assert_in_view(table))
    assert_in_view(table)
    assert not table.locator("b", has_text="Zoë").count()


def test_a_watched_game(app, open_page):
    page = open_page(
        address(app, "more/big-table", "pace=quick&deal=3&seats=Alan,Betty,Charlie,Eddie")
    )
    table = game_table(page)
    button(table, "Pause").click()
    expect(table).not_to_have_attribute("data-busy", "")
    table.get_by_label("Pace").select_option("instant")
    move = int(table.get_attribute("data-move"))
    button(table, "Step").click()
    expect(table).to_have_attribute("data-move", str(move + 1))
    expect(table.locator(".hand [data-card]")).to_have_count(0)
    button(table, "Open hands").click()
    expect(table.locator(".hand.open")).to_have_count(4)
    expect(table).to_have_attribute("data-move", str(move + 1))
    assert_in_view(table)
    button(table, "Play").click()
    assert settled(table) == "over"


def test_a_pairs_game_with_its_example_link_and_guide(app, open_page):
    page = open_page(address(app, "more/house-rules"))
    table = game_table(page)
    button(page, "A pair").click()
    expect(page.locator(".example")).to_contain_text("You lay down a pair of sevens.")
    expect(page.locator(".gofish-guide")).to_contain_text("Two cards of a rank")
    button(page, "The same number at any table").click()
    page.get_by_label("Cards each").fill("30")
    page.get_by_label("Cards each").press("Enter")
    expect(
        page.get_by_role("alert").filter(has_text="can't give 2 players 30 cards")
    ).to_be_visible()
    assert_accessible(page)

    page.goto(page.get_by_label("A link to these rules").input_value() + "&pace=instant")
    expect(button(page, "A pair")).to_have_attribute("aria-pressed", "true")
    assert "pair" in play_out(table)
    expect(table.locator(".books .card")).to_have_count(26)


def test_a_named_card_game_survives_a_change_of_rules_until_the_next_deal(app, open_page):
    page = open_page(
        address(app, "more/house-rules", "pace=instant&deal=4&rules=named_card,ends_early"), **PHONE
    )
    table = game_table(page)
    for _ in range(2):
        settled(table)
        ask(table)
    expect(table.get_by_role("log").locator("p").first).to_contain_text(
        "You ask the computer for the"
    )
    button(page, "Ask for a rank").click()
    expect(page.get_by_text("The game on the table goes on as it was.")).to_be_visible()
    assert play_out(table, lambda: assert_in_view(table))
    assert all(" of " in line for line in table.locator(".log .ask").all_inner_texts())


def test_a_series(app, open_page):
    page = open_page(
        address(
            app,
            "more/house-rules",
            "pace=instant&deal=5&rules=hand_size-3,ends_early,book_size-2&games=2",
        )
    )
    table, total = game_table(page), 0
    for number in (1, 2):
        expect(table.get_by_label("Deal number")).to_have_value(str(4 + number))
        play_out(table)
        total += int(table.locator(".near .score").inner_text().split()[0])
        if number == 1:
            expect(table.locator(".words")).to_contain_text(
                f"Game 1 of 2. Points so far: you {total}"
            )
            button(table, "Next game").click()
    expect(table.locator(".words")).to_contain_text("The series is over.")
    expect(table.get_by_role("log").locator(".ask").first).to_contain_text("The computer asks")
