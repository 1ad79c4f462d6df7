"""Our widgets beside ipywidgets' own, in JupyterLab; a saved notebook; a learner's own app."""

import nbformat
from browser.harness import assert_accessible, wait_until
from browser.playing import PHONE, button, game_table
from course import FOLDER
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
CELLS = [
    """from ipywidgets import HBox, Label, VBox, dlink
from gofish import deal, play
from gofish.course import show_cards
from gofish.widgets import Cards, Picture
hand, label = Cards("7S 7H KD 2C", select="rank"), Label()
dlink((hand, "value"), (label, "value"), lambda rank: f"Chosen: {rank}")
hand.observe(lambda change: 1 / (change.new != "2"), "value")
VBox([HBox([hand, label]), show_cards("AS"), Picture(deal(seed=42).view("You"))])""",
    "hand",
    """table, ends = play(deal(seed=42)), Label("Ends:")
table.observe(lambda change: setattr(ends, "value", f"{ends.value} {change.new}"), "done")
VBox([table, ends])""",
]


def write_widgets(file):
    nbformat.write(new_notebook(cells=[*map(new_code_cell, CELLS)], metadata=KERNEL), file)


def use_widgets(page):
    hands = page.locator(".gofish-cards")
    expect(hands).to_have_count(2)
    hands.first.get_by_role("button", name="sevens").click()
    expect(page.get_by_text("Chosen: 7")).to_be_visible()
    expect(hands.last.get_by_role("button", pressed=True)).to_have_accessible_name(
        "sevens: seven of spades, seven of hearts"
    )
    hands.last.get_by_role("button", name="twos").press("Enter")
    expect(page.get_by_role("alert").filter(has_text="ZeroDivisionError")).to_have_count(2)
    hands.last.get_by_role("button", name="kings").press("Space")
    expect(page.get_by_text("Chosen: K")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="ZeroDivisionError")).to_have_count(0)
    expect(page.get_by_alt_text("ace of spades")).to_be_visible()
    assert_accessible(page, ".gofish-plain")


def test_in_jupyterlab(lab):
    write_widgets(lab.folder / "widgets.ipynb")
    page = lab.open("widgets.ipynb", height=2600)
    button(page, "Start").click()
    use_widgets(page)
    game_table(page)
    expect(page.locator(".gofish-still:visible")).to_have_count(0)


def test_a_saved_lesson_shows_its_answers_with_no_kernel(lab):
    file = lab.folder / "saved.ipynb"
    file.write_bytes((FOLDER / "01-deal.ipynb").read_bytes())
    page = lab.open(file, height=2000)
    button(page, "17").click()
    expect(page.locator(".gofish-still", has_text="Not this time.")).to_be_attached()
    page.get_by_role("button", name="Save and create checkpoint").click()
    wait_until(lambda: "Not this time." in file.read_text("utf-8"))
    html, _ = HTMLExporter().from_filename(file)
    for words in ("How many cards does each player get?", ": 17", "Not every card is dealt."):
        assert words in html


def test_the_learners_own_app_is_a_game_in_voila(voila, open_page):
    page = open_page(f"{voila.page('more/make-your-own-app')}?view=all", **PHONE)
    ranks, over = page.locator(".gofish-cards button"), page.get_by_text("Go fish! You made")
    expect(page.get_by_text("Tap a rank to ask for it.")).to_be_visible()
    for run in range(1, 20):
        ranks.first.tap()
        expect(over.or_(page.get_by_text(f"{run} in a row!"))).to_be_visible()
        if over.count():
            break
    expect(ranks.first).to_be_disabled()
    button(page, "New deal").tap()
    expect(ranks.first).to_be_enabled()
