"""Every position of every lesson, through the app."""

import pytest
from browser.harness import assert_accessible
from browser.lessons import finish
from browser.playing import LAPTOP, PHONE, address, button
from course import WITH_ACTIVITIES, activities
from playwright.sync_api import expect

from gofish.lessons.referee import Referee


@pytest.mark.parametrize("name", WITH_ACTIVITIES)
def test_finishing_a_page_with_wrong_answers_and_right_ones(app, open_page, name):
    place = WITH_ACTIVITIES.index(name)
    page = open_page(
        address(app, name), **(PHONE if place % 3 == 2 else LAPTOP), dark=place % 2 == 1
    )
    copies = activities(name)
    lessons = page.locator(".gofish-lesson")
    expect(lessons.locator(".gofish-table")).to_have_count(len(copies))
    expect(page.get_by_text("Python, if you want it")).to_have_count(0)
    for number, activity in enumerate(copies):
        if not isinstance(activity, Referee):
            finish(lessons.nth(number), activity)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_being_the_referee(app, open_page):
    page = open_page(address(app, "06-ending"))
    panel = page.locator(".gofish-lesson").last.locator(".gofish-panel")
    right = 0
    for number in range(1, 13):
        expect(panel).to_contain_text(f"Question {number} of 12")
        panel.locator(".answers button").nth(number % 2).click()
        expect(panel.locator(".good, .bad")).to_be_visible()
        right += panel.locator(".good").count()
        button(panel, "Next question" if number < 12 else "See how you did").click()
    expect(panel).to_contain_text(f"You got {right} of 12 right.")
    secure = "".join(panel.locator(".good").all_inner_texts())
    links = panel.locator(".bad a").all_inner_texts()
    for rule in ("Deal", "Ask", "Go fish", "Books", "Empty hands", "Ending"):
        assert (rule in secure) != (f"Worth another look: {rule}" in links)
    panel.get_by_role("link", name="Play a whole game").click()
    expect(page.get_by_role("heading", name="A whole game")).to_be_visible()


def test_feedback_waits_until_the_play_has_been_shown(app, open_page):
    page = open_page(address(app, "00-start", "pace=slow"))
    button(page, "Ask for sevens").click()
    solved = page.locator(".gofish-panel .good")
    expect(solved).to_be_attached()
    assert not solved.is_visible()
    page.get_by_label("Pace").select_option("instant")
    expect(solved).to_be_visible()


def test_a_card_that_cannot_be_played_points_to_what_can(app, open_page):
    page = open_page(address(app, "02-ask"), **PHONE)
    expect(page.locator("body")).not_to_have_attribute("data-loading", "")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.ringed = [];
        Element.prototype.animate = function (...how) {
            ringed.push(this.innerText);
            return animate.apply(this, how);
        };
    }""")
    asks_first, plays_first = (page.locator(".gofish-lesson").nth(n) for n in (0, 3))
    card = button(asks_first, "four of hearts")
    card.evaluate("card => card.scrollIntoView(false)")
    expect(button(asks_first, "Two")).not_to_be_in_viewport()
    card.tap(force=True)
    expect(button(asks_first, "Two")).to_be_in_viewport(ratio=1)
    button(plays_first, "ten of hearts, ten of clubs").tap(force=True)
    question, prompt = page.evaluate("ringed")
    assert "You are about to ask for fours." in question
    assert prompt.startswith("Tap your sixes")
