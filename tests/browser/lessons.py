"""Working through an activity in the page, with a copy in this process to say what should show."""

from browser.harness import assert_accessible
from browser.playing import button
from course import activities, offers, press
from playwright.sync_api import expect

from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import AnswerPuzzle, FindPuzzle, TurnPuzzle


def click(lesson, activity, label):
    """Presses one thing, and waits for the page to say what the copy says."""
    button(lesson, label).click()
    press(activity, label)
    spec = activity.spec()
    expect(lesson.locator(".words [role=status]")).to_have_text(spec.refusal or spec.words)
    notes = activity.notice().notes
    if notes:
        expect(lesson.locator(".gofish-panel")).to_contain_text(notes[0].text)


def finish(lesson, activity):
    """Gets it wrong where it can, and then right."""
    expect(lesson.locator(".gofish-panel")).to_have_attribute("data-done", "false")
    if isinstance(activity, Prediction):
        wrong = next(option for option in activity.options if not option.right)
        for option in (wrong, activity.right):
            while labels := offers(activity):
                click(lesson, activity, option.label if option.label in labels else labels[0])
            if option is wrong:
                expect(lesson.locator(".gofish-panel .bad")).to_contain_text(wrong.reply)
                click(lesson, activity, "Try again")
    elif isinstance(activity, TurnPuzzle):
        click(lesson, activity, offers(activity)[-1])
        if activity.notes:
            click(lesson, activity, "Try again")
        if hint := activity.choices().get("hint"):
            click(lesson, activity, hint.label)
        for ask in activity.solver.solution():
            click(
                lesson,
                activity,
                next(c.label for c in activity.spec().choices if c.rank == ask.rank),
            )
            if activity.seat.picked:
                click(lesson, activity, f"Ask {ask.player}")
    elif isinstance(activity, AnswerPuzzle | FindPuzzle):
        for label in (
            offers(activity)[::-1] if isinstance(activity, AnswerPuzzle) else offers(activity)
        ):
            if not activity.over:
                click(lesson, activity, label)
    else:
        while not activity.done:
            choices = activity.spec().choices
            click(
                lesson, activity, next((c for c in choices if c.style == "hint"), choices[0]).label
            )
        expect(lesson.locator(".gofish-table")).to_have_attribute("data-state", "over")
    expect(lesson.locator(".gofish-panel")).to_have_attribute("data-done", "true")


def finish_page(page, name):
    """Every activity of a lesson's long page, in the app or on the site."""
    copies = activities(name)
    lessons = page.locator(".gofish-lesson:not(:has([data-idle], .kicker:text('Another go')))")
    expect(lessons.locator(".gofish-table")).to_have_count(len(copies))
    expect(page.get_by_text("Python, if you want it")).to_have_count(0)
    for number, activity in enumerate(copies):
        finish(lessons.nth(number), activity)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)
