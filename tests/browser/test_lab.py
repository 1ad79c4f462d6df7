"""The same notebooks in JupyterLab."""

import re

import nbformat
from browser.harness import assert_accessible, forgive, wait_until
from browser.lessons import finish
from browser.playing import ask, button, game_table, play_out, set_pace, settled
from browser.voices import heard
from course import FOLDER, activities, cells
from playwright.sync_api import expect

from gofish.hosts.jupyter.work import FILE
from gofish.records.hand_in import read_hand_in


def test_a_lesson_is_heard_finished_handed_in_and_edited(lab):
    page = lab.open("04-books.ipynb", height=7000)
    lessons, finished = page.locator(".gofish-lesson"), page.get_by_label("4 Books, finished")
    expect(page.get_by_text("Not tried yet.")).to_be_visible()
    page.get_by_label("Pace and sound").click()
    page.get_by_label("Pace", exact=True).select_option("instant")
    speaker = button(page.locator(".gofish-dock"), "Read aloud")
    speaker.click()
    assert not re.search(r"import|\[\d+\]", heard(page, "book"))
    speaker.click()
    for number, activity in enumerate(activities("04-books")):
        finish(lessons.nth(number), activity)
    expect(finished).to_be_visible()
    assert_accessible(page, ".gofish-lesson, .gofish-lessons, .gofish-dock")

    editor = page.locator(".jp-CodeCell .cm-content", has_text="def is_book")
    editor.fill('check("is_book", lambda cards: len(cards) == 4)')
    page.keyboard.press("Control+Enter")
    verdict = page.locator(".jp-OutputArea", has_text="Here you gave True. Count these cards")
    expect(verdict.locator("img[alt*=' of ']")).to_have_count(4)

    cell = page.locator(".jp-CodeCell", has=lessons).first
    cell.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    cell.locator(".cm-content").press("Control+End")
    page.keyboard.insert_text(" # mine")
    page.keyboard.press("Control+Enter")
    expect(lessons.first.locator(".gofish-panel")).to_have_attribute("data-done", "false")
    expect(finished).to_be_visible()

    page.get_by_label("Whose work").click()
    dialog = page.locator("dialog[open]")
    button(dialog, "Hand in").click()
    dialog.get_by_label("Your name, as").fill("Ada")
    button(dialog, "Copy a link").click()
    expect(link := dialog.get_by_label("Your link")).to_be_visible()
    assert "04-books.ipynb" in {one.page for one in read_hand_in(link.input_value()).answers}
    page.keyboard.press("Escape")


def follow(page, words, name):
    page.locator(".jp-NotebookPanel:visible").get_by_role("link", name=words).first.click()
    title = re.match("# (.*)", cells(name)[0]["source"])[1]
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text(name.split("/")[-1])
    expect(page.locator(".jp-NotebookPanel:visible h1").last).to_contain_text(title)


def test_links_lead_to_a_game_which_outlasts_its_kernel_and_its_page(lab):
    """One link of each shape: down into `more`, to the same folder, and up again."""
    page = lab.open("01-deal.ipynb", height=4000)
    follow(page, "Rules and questions", "more/reference")
    follow(page, "House rules", "more/house-rules")
    follow(page, "Play", "07-play")
    table = game_table(page.locator(".jp-NotebookPanel", has_text="Who will you play?"))
    settled(table)
    set_pace(page, "instant")
    ask(table)
    expect(table).not_to_have_attribute("data-move", "0")
    game = table.get_attribute("data-carry-on")
    wait_until(lambda: page.wait_for_timeout(50) or "asks" in (lab.folder / FILE).read_text())

    lab.close_all()
    lab.end_kernels()
    page.evaluate("localStorage.clear()")
    page.reload()
    lab.open("07-play.ipynb", height=4000)
    expect(table).to_have_attribute("data-carry-on", game)
    assert "win" in play_out(table)
    forgive(page, "/api/|WebSocket|Failed to fetch")


def test_the_projectors_keys_belong_to_the_chosen_cell(lab):
    page = lab.open("more/projector.ipynb", height=1600)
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
    button(table, "Full screen").click()


SHORT_RACES = """
import gofish
def tournament(players, games=10):
    return gofish.tournament(players, games=games if games == 2000 else 10)"""


def test_stop_a_race_and_then_play_against_your_player(lab):
    notebook = nbformat.read(FOLDER / "more/your-own-player.ipynb", 4)
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells[0].source += SHORT_RACES
    nbformat.write(notebook, lab.folder / "races.ipynb")
    page = lab.open("races.ipynb", height=9000)
    expect(page.get_by_text("| Idle")).to_be_visible()
    lab.choose("Run", "Run All Cells")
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
