"""One step at a time, and the place that is kept, on notebooks as they were released."""

import io
import json
from pathlib import Path

import pytest
from browser import storage
from browser.harness import assert_accessible
from browser.hosting import serving
from browser.in_process import pages_of
from browser.playing import COUNT_THE_BLANK, LAPTOP, PHONE, address, button, game_table, loaded
from playwright.sync_api import expect
from pypdf import PdfReader

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture(scope="module")
def old():
    with serving(pages_of(RELEASED / "notebooks")) as site:
        yield site


def url(server, name, query="pace=instant"):
    return address(server, name, query, view=None)


def step(page):
    return page.locator(".lesson-step:visible")


def bar(page):
    return page.get_by_role("navigation", name="Steps")


def dot(page, number):
    return bar(page).get_by_role("button", name=f"Step {number} of")


def go_on(page):
    button(bar(page), "Next").click()


def in_menu(page, role, name):
    page.locator(".menu summary").click()
    return page.get_by_role(role, name=name)


def test_moving_between_the_steps_of_a_released_lesson(old, warm_page):
    note = "shown = []; addEventListener('gofish:step', (e) => shown.push(e.target.dataset.step))"
    page = warm_page(url(old, "02-ask"), **PHONE, dark=True, script=note)
    expect(step(loaded(page))).to_contain_text("On your turn, you ask")
    expect(bar(page).locator(".dot")).to_have_count(8)
    expect(bar(page).get_by_role("button", name="optional")).to_have_count(4)
    assert page.locator(".masthead").bounding_box()["height"] <= 47
    assert bar(page).bounding_box()["height"] <= 52
    assert_accessible(page)

    place = button(bar(page), "Next").bounding_box()
    for number in range(2, 9):
        go_on(page)
        expect(dot(page, number)).to_have_attribute("aria-current", "step")
        expect(step(page)).to_be_focused()
        assert button(bar(page), "Next").bounding_box() == place
    assert page.evaluate("shown")[:5] == [
        "09e2aa16", "a803fbca", "70cb3a19", "ece179c0", "ece179c0.1"
    ]  # fmt: skip
    expect(dot(page, 1)).to_have_accessible_name("Step 1 of 8, 2. Ask, done")
    expect(dot(page, 2)).to_have_accessible_name("Step 2 of 8, Try it")  # skipped, so not done

    button(bar(page), "Back").click()
    expect(step(page)).to_contain_text("Your queens")
    dot(page, 7).press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(step(page)).to_contain_text("No peeking now")
    page.go_back()
    expect(step(page)).to_contain_text("Your queens")
    dot(page, 8).click()
    go_on(page)
    expect(page).to_have_url(url(old, "07-play"))


def test_a_wrong_answer_wakes_the_review_and_the_place_is_kept(old, warm_page):
    page = loaded(warm_page(url(old, "02-ask")))
    go_on(page)
    expect(button(bar(page), "Next")).not_to_have_attribute("data-inviting", "")
    button(step(page), "One").click()
    expect(bar(page).locator(".dot")).to_have_count(10)
    go_on(page)
    button(step(page), "Ask for fives").click()
    expect(button(bar(page), "Next")).to_have_attribute("data-inviting", "")
    go_on(page)
    expect(step(page)).to_have_attribute("data-step", "gofish-review-core")

    page.reload()
    expect(step(page)).to_have_attribute("data-step", "gofish-review-core")
    expect(dot(loaded(page), 3)).to_have_accessible_name("Step 3 of 10, done")
    page.get_by_role("link", name="Go Fish", exact=True).click()
    page.get_by_role("link", name="Carry on: Ask").click()
    expect(step(page)).to_have_attribute("data-step", "gofish-review-core")


def test_a_kept_place_of_the_first_version_opens(old, warm_page):
    page = warm_page(f"{old.url}/sheets/")
    sample = json.loads((RELEASED / "kept-steps.json").read_text())
    storage.restore(page, sample, for_good=True)
    page.goto(f"{old.url}/")
    page.get_by_role("link", name="Carry on: Ask").click()
    expect(step(page)).to_contain_text("The computer asks too")
    expect(bar(loaded(page)).get_by_role("button", name="done")).to_have_count(4)
    expect(page.get_by_role("link", name="2 Ask finished")).to_be_visible()

    # A step that has been edited away, a review with nothing to ask, and damage.
    for kept, words in [
        ('{"version":1,"step":"gone","done":7}', "On your turn"),
        ('{"version":1,"step":"gofish-review-core"}', "Ready?"),
        ("{", "On your turn"),
    ]:
        page.goto(f"{old.url}/")
        storage.keep(page, "page.02-ask.ipynb", kept)
        page.goto(url(old, "02-ask"))
        expect(step(page)).to_contain_text(words)


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_anchors_and_game_links_lead_to_the_whole_table(old, warm_page, device):
    page = warm_page(url(old, "07-play"), **device)
    page.get_by_role("link", name="a whole game").click()
    expect(page.locator(".opponents")).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(step(page)).to_contain_text("Three short tutorials")

    page.goto(url(old, "07-play", "deal=42"))
    table = game_table(loaded(page))
    expect(table).to_be_in_viewport(ratio=1)
    box = table.bounding_box()
    assert bar(page).bounding_box()["y"] >= box["y"] + box["height"]
    page.goto(url(old, "02-ask") + "#More-practice")
    expect(step(page)).to_contain_text("The computer asks too")


def test_the_long_page_opens_on_a_links_heading_and_works_if_that_is_nonsense(old, warm_page):
    page = loaded(warm_page(address(old, "02-ask") + "#More-practice", script=COUNT_THE_BLANK))
    assert page.evaluate("blank") == 0  # A page has not loaded until its screens are drawn.
    expect(page.get_by_role("heading", name="More practice")).to_be_in_viewport()
    page.goto(address(old, "07-play") + "#100%")
    expect(game_table(loaded(page))).to_have_attribute("data-state", "your-turn")


def test_the_long_page_and_printing_show_every_step(old, warm_page):
    page = loaded(warm_page(url(old, "02-ask")))
    paper = " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "On your turn" in paper
    assert "Your queens" in paper
    in_menu(page, "link", "Show the whole page").click()
    expect(step(page)).to_have_count(8)
    go_on(loaded(page))
    expect(page).to_have_url(url(old, "07-play", "view=all&pace=instant"))
    in_menu(page, "link", "Show one step at a time").click()
    expect(page).to_have_url(url(old, "07-play"))
    expect(step(page)).to_have_count(1)


@pytest.mark.parametrize("script", [storage.BLOCK, storage.FILL], ids=["blocked", "full"])
def test_with_no_storage_there_is_one_note_and_all_else_works(old, warm_page, script):
    page = warm_page(url(old, "02-ask"), script=script)
    note = page.get_by_text("can't keep your place")
    expect(note).to_be_visible()
    go_on(loaded(page))
    button(step(page), "Two").click()
    button(step(page), "Ask for fours").click()
    expect(dot(page, 2)).to_have_attribute("data-done", "")
    expect(note).to_be_hidden()
    page.reload()
    expect(step(page)).to_contain_text("Try it")


def test_the_ways_in_are_in_view_on_a_phone(host, warm_page):
    page = warm_page(f"{host.url}/?pace=instant", **PHONE)
    for name in ("Start learning", "Play a game"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    for link in page.locator(".masthead :is(a, summary):visible").all():
        expect(link).to_be_in_viewport(ratio=0.99)
    assert_accessible(loaded(page))
    page.get_by_role("link", name="Start learning").tap()
    expect(button(step(page), "Ask for sevens")).to_be_in_viewport(ratio=1)

    page.get_by_role("link", name="Play", exact=True).tap()
    expect(page.get_by_role("link", name="Try a tutorial")).to_be_in_viewport(ratio=1)
    loaded(page).get_by_role("link", name="Play a game").tap()
    expect(page.locator(".opponents")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Go Fish", exact=True).tap()
    expect(step(page).get_by_role("link")).to_have_text(
        ["Carry on: Play", "Play a game", "Español"]
    )


@pytest.mark.parametrize("home", ["", "es/"])
def test_each_rule_fits_the_screen_with_its_picture(host, warm_page, home):
    page = warm_page(url(host, f"{home}01-deal", f"lang={home[:2] or 'en'}"))
    for name in ("01-deal", "02-ask", "03-go-fish", "04-books", "05-empty-hands", "06-ending"):
        page.locator(f'.stop[data-page="{name}.ipynb"]').dispatch_event("click")
        expect(page.locator("body")).to_have_attribute("data-page", f"{name}.ipynb")
        for width, height in (PHONE["size"], LAPTOP["size"]):
            page.set_viewport_size({"width": width, "height": height})
            box = step(page).locator(".prose, .gofish-pictures, .card").last.bounding_box()
            floor = page.locator(".step-bar").bounding_box()["y"]
            assert box["y"] + box["height"] <= floor, (name, width)
            assert page.evaluate("document.documentElement.scrollWidth") == width
