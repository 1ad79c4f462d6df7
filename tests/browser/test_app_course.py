"""The real course in the app, end to end."""

import re

from browser.lessons import finish_page
from browser.playing import (
    COUNT_THE_BLANK,
    PHONE,
    address,
    ask,
    game_table,
    loaded,
    play_out,
    settled,
)
from playwright.sync_api import expect

NOTEBOOK = "more/your-own-player.ipynb"


def test_a_lesson_with_wrong_answers_and_right_ones(voila, open_page):
    page = loaded(open_page(address(voila, "02-ask"), script=COUNT_THE_BLANK))
    assert page.evaluate("blank") == 0
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    chunks = [url for url in fetched if re.search(r"/\d+\.\w+\.js", url)]
    assert [url for url in chunks if "widgets-manager8" not in url] == []  # The rest are one file.
    finish_page(page, "02-ask")


def test_a_game_in_the_browsers_language_goes_on_in_another(voila, new_page):
    page = new_page(f"{voila.url}/?pace=instant", **PHONE, locale="es-AR")
    expect(page.get_by_role("heading", name="¡A pescar!")).to_be_visible()
    page.get_by_role("link", name="Juega una partida").click()
    settled(table := game_table(page))
    assert table.bounding_box()["width"] >= 382
    ask(table)
    expect(table.get_by_role("log")).to_contain_text("a la computadora")
    settled(table)
    move = table.get_attribute("data-move")
    page.locator(".menu summary").click()
    page.locator(".sheet").get_by_role("link", name="English").click()
    expect(table.get_by_role("log")).to_contain_text("You ask the computer")
    expect(table).to_have_attribute("data-move", move)
    assert "win" in play_out(table, must_fit=True)


def test_the_app_says_how_to_get_to_jupyterlab(voila, open_page):
    page = open_page(f"{voila.url}/voila/render/{NOTEBOOK}")
    expect(page.get_by_text("This lesson needs JupyterLab")).to_be_visible()
    expect(page.get_by_text("python3 start.py lab")).to_be_visible()
    expect(page.get_by_text("first_player")).to_have_count(0)
    expect(page.get_by_role("textbox")).to_have_count(0)
