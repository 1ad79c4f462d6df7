"""What a page adds to a lesson: focus, pace, links and the review."""

from browser import storage
from browser.harness import assert_accessible
from browser.playing import PHONE, address, button, set_pace
from playwright.sync_api import expect

from gofish.lessons.quiz import LESSONS


def test_being_the_referee(host, warm_page):
    page = warm_page(address(host, "06-referee"))
    panel, right = page.locator(".gofish-panel"), 0
    for number in range(1, 15):
        expect(panel).to_contain_text(f"Question {number} of 14")
        panel.locator(".answers button").nth(number % 2).click()
        expect(panel.locator(".good, .bad")).to_be_visible()
        right += panel.locator(".good").count()
        button(panel, "Next question" if number < 14 else "See how you did").click()
    expect(panel).to_contain_text(f"You got {right} of 14 right.")
    secure = "".join(panel.locator(".good").all_inner_texts())
    links = panel.locator(".bad a").all_inner_texts()
    for rule, _ in LESSONS.values():
        assert (rule in secure) != (f"Worth another look: {rule}" in links)
    assert_accessible(page)

    panel.get_by_role("link", name=links[0]).click()
    expect(page.get_by_role("heading", name="Be the referee", level=1)).to_have_count(0)
    page.go_back()
    expect(panel.locator(".bad a")).to_have_text(links)
    button(panel, "Try again").click()
    expect(panel).to_contain_text("Question 1 of 14")
    expect(panel).to_have_attribute("data-done", "false")


def test_a_wrong_answer_comes_back_in_a_later_step_until_it_is_right(host, warm_page):
    page = warm_page(f"{host.page('01-deal')}?pace=instant")
    lesson = page.locator(".gofish-lesson:visible")
    button(page, "Next").click()
    button(lesson, "7").click()
    expect(lesson.locator(".bad")).to_be_visible()
    page.reload()
    expect(lesson.locator(".bad")).to_contain_text("Count your cards: 5, not 7.")
    for _ in range(3):
        button(page, "Next").click()
    for is_right in (False, True):
        expect(lesson).to_contain_text("Another go: Deal")
        two = lesson.locator(".seat").count() == 2
        button(lesson, "7" if two == is_right else "5").click()
        button(lesson, "Go on").click()
        expect(lesson.locator(".bad")).to_have_count(0)
    expect(lesson).to_contain_text("Nothing is left to go over.")
    assert storage.missed(page) == []


def test_by_keyboard_the_focus_is_always_on_what_to_do_next(host, warm_page):
    page = warm_page(address(host, "03-go-fish", "pace=quick"))
    lesson = page.locator(".gofish-lesson").nth(1)
    fives = button(lesson, "Ask for fives")
    fives.focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    ring = fives.evaluate(
        "one => [getComputedStyle(one).outline, getComputedStyle(one).outlineOffset]"
    )
    assert ring == ["rgb(255, 255, 255) solid 3px", "6px"]  # outside the hint's own ring
    for name in ("I keep it, and ask again", "Try again", "Ask for fives"):
        page.keyboard.press("Enter")
        assert lesson.evaluate("lesson => lesson.contains(document.activeElement)")
        expect(button(lesson, name)).to_be_focused()


def test_feedback_waits_until_the_play_has_been_shown(host, warm_page):
    page = warm_page(address(host, "00-start", "pace=slow"))
    button(page, "Ask for sevens").click()
    solved = page.locator(".gofish-panel .good")
    expect(solved).to_be_attached()
    assert not solved.is_visible()
    set_pace(page, "instant")
    expect(solved).to_be_visible()


def test_a_card_that_cannot_be_played_points_to_what_can(host, warm_page):
    page = warm_page(address(host, "02-ask"), **PHONE)
    expect(page.locator("body")).not_to_have_attribute("data-loading", "")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.ringed = [];
        Element.prototype.animate = function (...how) {
            ringed.push(this.innerText);
            return animate.apply(this, how);
        };
    }""")
    asks_first, plays_first = (page.locator(".gofish-lesson:visible").nth(n) for n in (0, 2))
    card = button(asks_first, "four of hearts")
    card.tap(force=True)
    expect(button(asks_first, "Two")).to_be_in_viewport(ratio=1)
    button(plays_first, "ten of hearts, ten of clubs").tap(force=True)
    question, prompt = page.evaluate("ringed")
    assert question.startswith("How many cards will you get?")
    assert prompt.startswith("Tap your sixes")
