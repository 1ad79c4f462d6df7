"""The same notebooks in JupyterLab."""

import re

from browser.harness import assert_accessible
from browser.lessons import finish
from browser.playing import button, game_table, play_out, run_all, set_pace, settled
from browser.voices import STAND_IN, heard
from course import activities, cells
from playwright.sync_api import expect

TALL = (1366, 7000)  # JupyterLab draws only what is in view


def test_a_lesson_its_exercise_and_its_one_set_of_controls(lab_page):
    page = lab_page("04-books.ipynb", size=TALL, script=STAND_IN)
    expect(page.get_by_text("Not tried yet.")).to_be_visible()
    page.get_by_label("Pace and sound").click()
    page.get_by_label("Pace", exact=True).select_option("instant")
    assert_accessible(page, ".gofish-dock")
    button(page, "Read aloud").click()
    said = heard(page, "book")
    assert not re.search(r"import|\[\d+\]", said)
    button(page, "Read aloud").click()

    for number, activity in enumerate(activities("04-books")):
        finish(page.locator(".gofish-lesson").nth(number), activity)
    assert_accessible(page, ".gofish-lesson")

    editor = page.locator(".jp-CodeCell .cm-content", has_text="def is_book")
    editor.fill('check("is_book", lambda cards: len(cards) == 4)')
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Here you gave True. Count these cards")).to_be_visible()
    verdict = page.locator(".jp-OutputArea", has_text="Here you gave True.")
    expect(verdict.locator("img[alt*=' of ']")).to_have_count(4)


def follow(page, words, name):
    page.locator(".jp-NotebookPanel:visible").get_by_role("link", name=words).first.click()
    title = re.match("# (.*)", cells(name)[0]["source"])[1]
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text(name.split("/")[-1])
    expect(page.locator(".jp-NotebookPanel:visible h1").last).to_contain_text(title)


def test_links_lead_to_a_game_on_a_browser_as_old_as_safari_16(lab_page):
    """One link of each shape: down into `more`, to the same folder, and up again."""
    page = lab_page("01-deal.ipynb", size=TALL, script="delete AbortSignal.any")
    follow(page, "Rules and questions", "more/reference")
    follow(page, "House rules", "more/house-rules")
    follow(page, "Play", "07-play")
    table = game_table(page.locator(".jp-NotebookPanel", has_text="Who will you play?"))
    set_pace(page, "instant")
    assert "win" in play_out(table)


def test_the_projectors_keys_belong_to_the_chosen_cell(lab_page):
    page = lab_page("more/projector.ipynb", size=(1366, 1600))
    table = game_table(page)
    settled(table)
    page.locator(".jp-MarkdownCell").first.click(position={"x": 30, "y": 10})
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".jp-MarkdownCell .cm-content").first).to_be_focused()
    page.keyboard.press("PageDown")
    page.locator(".jp-CodeCell .jp-OutputPrompt").first.click(force=True)
    expect(page.locator(".jp-CodeCell")).to_be_focused()
    expect(table).to_have_attribute("data-move", "0")
    page.keyboard.press("PageDown")
    expect(table).to_have_attribute("data-move", "1")
    button(table, "Full screen").click()
    page.keyboard.press("ArrowUp")
    expect(table).to_have_attribute("data-move", "0")


def test_stop_a_race_and_then_play_against_your_player(lab_page):
    page = lab_page("more/your-own-player.ipynb", size=(1366, 14000))
    expect(page.get_by_text("Press Start for the rest")).to_be_visible()
    expect(page.get_by_alt_text("Chart of games won")).to_have_count(0)  # No race starts unasked.
    run_all(page)
    expect(page.get_by_text(re.compile(r"Playing .* [1-9][\d,]*/2,000 games"))).to_be_visible(
        timeout=120_000
    )
    page.get_by_role("button", name="Interrupt the kernel").click()

    table = page.locator(".gofish-table")
    expect(table).to_have_attribute("data-state", "your-turn", timeout=120_000)
    chart = page.get_by_alt_text("Chart of games won").first
    assert chart.evaluate("image => image.naturalWidth") > 400
    expect(page.get_by_text("picky was left out.")).to_be_visible()
    expect(page.locator(".jp-OutputArea pre", has_text="return asks[3]")).to_be_visible()
    expect(page.get_by_text("| Idle")).to_be_visible()
    expect(page.get_by_text("These are the results so far")).to_have_count(1)
    expect(page.get_by_text("AssertionError")).to_have_count(0)
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_hidden()
    assert_accessible(page, within=".jp-OutputArea .jp-RenderedHTML")

    table.get_by_role("button", name="Ask for").first.click()
    expect(table).not_to_have_attribute("data-move", "0")
