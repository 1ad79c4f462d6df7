"""Several learners on one device, two tabs, saved work, homework and the site's own board."""

import json
import re
from pathlib import Path

import pytest
from browser import storage
from browser.harness import assert_accessible
from browser.lessons import finish_page
from browser.playing import PHONE, address, ask, button, game_table, loaded, settled
from openpyxl import Workbook
from playwright.sync_api import expect

RELEASED = Path(__file__).parents[1] / "released"


def lesson(page):
    return page.locator(".gofish-lesson:visible")


def answer_wrongly(page, site):
    page.goto(f"{site.page('01-deal')}?pace=instant")
    button(loaded(page), "Next").click()
    button(lesson(page), "17").click()
    expect(lesson(page).locator(".bad")).to_be_visible()


def choose(page, *names, reloads=True):
    """In the card that the learner's picture opens."""
    page.locator("[data-learner]").click()
    for name in names[:-1]:
        button(page, name).click()
    with page.expect_navigation() if reloads else page.expect_download() as outcome:
        button(page, names[-1]).click()
    return loaded(page) if reloads else outcome.value.path()


def name_me(page, name):
    page.locator("[data-learner]").click()
    page.get_by_label("Your name").fill(name)
    assert_accessible(page)
    button(page, "Close").click()


def test_a_device_is_handed_on_and_back_and_one_learner_is_forgotten(host, warm_page):
    page = warm_page(f"{host.url}/", **PHONE)
    answer_wrongly(page, host)
    name_me(page, "<b>Ada")
    other = page.context.new_page()
    other.goto(page.url)
    expect(lesson(other).locator(".bad")).to_be_visible()

    choose(page, "Someone new")
    for tab in (page, other):
        expect(tab.locator("[data-learner]")).not_to_contain_text("Ada")
        expect(tab.locator(".bad")).to_have_count(0)
    other.close()
    assert storage.record(page) == []
    name_me(page, "Bo")
    expect(lesson(choose(page, "<b>Ada")).locator(".bad")).to_be_visible()
    choose(page, "Forget me", "Yes, forget me")
    kept = str(storage.everything(page))
    assert ("Ada" in kept, "cards-each" in kept, "Bo" in kept) == (False, False, True)


def test_two_sites_on_one_host_name_keep_separate_work(host, warm_page):
    page = warm_page(f"{host.url}/")
    answer_wrongly(page, host)
    host.files |= {f"/other/{path}": data for path, data in host.files.items() if path[0] != "/"}
    page.goto(re.sub(r"/some%20school/fish/", "/other/", page.url))
    assert storage.record(loaded(page)) == []


def test_two_tabs_go_on_together_and_each_answer_counts_once(host, warm_page):
    page = warm_page(address(host, "07-play"))
    other = page.context.new_page()
    settled(game_table(page))
    other.goto(page.url)
    for one, follower in [(page, other), (other, page)] * 2:
        before = (table := game_table(one)).get_attribute("data-move")
        settled(table)
        ask(table)
        expect(table).not_to_have_attribute("data-move", before)
        settled(table)
        expect(game_table(follower)).to_have_attribute(
            "data-move", table.get_attribute("data-move")
        )

    other.goto(address(host, "01-deal"))
    answer_wrongly(page, host)
    button(lesson(other).first, "Try again").click()
    button(lesson(page), "5").click()
    expect(lesson(other).first.locator(".good")).to_be_visible()
    assert [one["right"] for one in storage.record(other)] == [False, True]


def test_back_after_a_reload_returns_to_the_step_that_was_left(host, warm_page):
    page = loaded(warm_page(host.page("01-deal")))
    for _ in range(2):
        button(page, "Next").click()
    left = page.locator(".lesson-step:visible").get_attribute("data-step")
    page.locator('.stop[data-page="02-ask.ipynb"]').click()
    expect(page.get_by_role("heading", name="2. Ask")).to_be_visible()
    page.reload()
    loaded(page).go_back()
    expect(page.locator(".lesson-step:visible")).to_have_attribute("data-step", left)


def test_saved_work_opens_on_another_device_and_other_files_are_refused(host, warm_page, tmp_path):
    page = warm_page(f"{host.url}/")
    answer_wrongly(page, host)
    name_me(page, "Ada")
    saved = choose(page, "Save my work to a file", reloads=False).read_bytes()

    for content in (b"\xef\xbb\xbf" + saved, (RELEASED / "kept/work.json").read_bytes()):
        phone = warm_page(host.page("01-deal"), **PHONE)
        phone.locator("[data-learner]").click()
        picker = phone.locator("dialog [type=file]")
        for bad, cause in [(content[:-9], "damaged"), (bytes(5_000_001), "too large")]:
            (tmp_path / "bad").write_bytes(bad)
            picker.set_input_files(tmp_path / "bad")
            expect(phone.locator("dialog [role=alert]")).to_contain_text(cause)
        with phone.expect_navigation():
            picker.set_input_files({"name": "a", "mimeType": "text/plain", "buffer": content})
        expect(phone.locator("[data-learner]")).to_have_text("Ada")
        expect(lesson(phone).locator(".bad")).to_contain_text("Not every card is dealt.")


@pytest.mark.parametrize("for_good", [True, False])
def test_version_1s_choices_and_missed_topics_become_a_record(host, warm_page, for_good):
    page = warm_page(f"{host.url}/")
    answer_wrongly(page, host)
    cell = page.locator(".lesson-step:visible .live").get_attribute("data-cell")
    place = storage.kept(page, "activity", page="01-deal", cell=cell)
    page.goto(f"{host.url}/sheets/")
    storage.clear(page)
    kept = {
        f"activity.01-deal.ipynb#{cell}": place,
        "missed": {"version": 1, "topics": ["skipped"]},
    }
    storage.restore(page, {f"gofish.{key}": json.dumps(kept[key]) for key in kept}, for_good)
    for _ in range(2):
        page.goto(address(host, "01-deal"))
        expect(lesson(page).first.locator(".bad")).to_be_visible()
    assert [one["cell"] for one in storage.record(page)] == ["", cell]
    assert storage.missed(page) == ["skipped"]
    assert "01-deal.ipynb#" not in str(
        storage.everything(choose(page, "Forget me", "Yes, forget me"))
    )


def test_homework_from_the_link_to_the_sites_own_board(static, host, open_page, tmp_path):
    board = open_page(static.page("board"))
    button(board, "Yes, keep my classes here").click()
    for name in ("Deal", "Books"):
        button(board.locator(".lessons"), name).click()
    board.get_by_label("Title").fill("<i>Week 1")
    board.keyboard.press("Enter")
    link = board.get_by_label("Give pupils this link")
    expect(link).to_have_value(re.compile("Week"))

    page = open_page(link.input_value().replace(static.url, host.url), **PHONE)
    expect(page.get_by_role("heading", name="<i>Week 1")).to_be_visible()
    expect(page.locator(".stop:visible")).to_have_count(2)
    assert "board.html" not in page.content()
    page.goto(address(host, "02-ask"))
    button(lesson(page).first, "One").click()  # which was not set, and so is not handed in
    page.goto(address(host, "01-deal"))
    finish_page(page, "01-deal")
    page.goto(f"{host.url}/")
    expect(page.get_by_text("Left to do: 1")).to_be_visible()
    button(page, "Hand in").click()
    button(page, "Copy a link").click()
    expect(page.locator("dialog [role=alert]")).to_have_text("Type your name first.")
    page.get_by_label("Your name").fill("Zoë Byron")
    button(page, "Copy a link").click()
    expect(page.get_by_label("Your link")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as saved:
        button(page, "Save as a file").click()

    board.get_by_label("Paste pupils' links").fill(page.get_by_label("Your link").input_value())
    button(board, "Read the links").click()
    count = sum(
        one["page"] == "01-deal.ipynb" and bool(one["cell"]) for one in storage.record(page)
    )
    expect(board.locator(".receipts")).to_contain_text(f"Zoë Byron: {count} new answers.")
    board.get_by_label("Open files or a zip").set_input_files(saved.value.path())
    expect(board.locator(".receipts")).to_contain_text("Zoë Byron: 0 new answers.")
    assert_accessible(board)

    second = board.context.new_page()
    second.goto(f"{static.url}/#{(RELEASED / 'kept/hand-in.txt').read_text().partition('#')[2]}")
    expect(board.get_by_text("open in another tab")).to_be_visible()
    expect(second.locator("tbody th")).to_have_text(["Zoë Byron", "Ada"])
    button(second, "Class").click()
    (book := Workbook()).active.append(["José Núñez"])
    book.save(tmp_path / "list.xlsx")
    (tmp_path / "list.csv").write_bytes("Name\rRenée Roy\r".encode("mac_roman"))
    for name in ("list.xlsx", "list.csv"):
        second.get_by_label("Open a class list").set_input_files(tmp_path / name)
        expect(second.locator("tbody th").last).to_have_text(re.compile("José|Renée"))
    expect(second.locator("tbody th").last).to_have_text("Renée Roy")
    for name in ("Download results", "Save as a file"):
        with second.expect_download() as saved:
            second.get_by_role("link", name=name).click()
        assert "José Núñez".encode() in saved.value.path().read_bytes()
    second.get_by_label("Open a saved class").set_input_files(RELEASED / "kept/class Owls.sqlite")
    expect(second.get_by_role("heading", level=1, name="Owls")).to_be_visible()


def test_on_a_shared_computer_the_sites_board_keeps_nothing(static, open_page):
    board = open_page(static.page("board"))
    button(board, "No, keep nothing").click()
    board.get_by_label("Open files or a zip").set_input_files(RELEASED / "kept/hand-in.txt")
    expect(board.locator("tbody th")).to_have_text(["Ada"])
    assert board.evaluate("indexedDB.databases()") == []
    assert "Ada" not in str(storage.everything(board))
