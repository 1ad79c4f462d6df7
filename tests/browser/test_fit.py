"""The question, the cards, the choices and the reply are in view together, with no scrolling."""

import pytest
from browser import storage
from browser.harness import assert_accessible
from browser.playing import LAPTOP, PHONE, UNTIL, address, button
from course import WITH_ACTIVITIES, activities
from playwright.sync_api import expect

from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import TurnPuzzle
from gofish.lessons.activities.referee import Referee
from gofish.lessons.activities.review import Review
from gofish.lessons.activities.tutorials import Tutorial
from gofish.lessons.topics import TOPICS

SEED = 1


# Presses each choice in turn, and gives whatever was out of view, covered or small after one.
PRESS_AND_LOOK = """async (lesson, choices) => {
    const faults = [], until = UNTIL;
    const SHOWN = ".title, .notes p, .words, button, .card, [data-recalls] .log .ask, .plate";
    function look(after) {
        const next = [...document.querySelectorAll("button")].find((b) => b.innerText === "Next");
        const floor = next.getBoundingClientRect().top, widths = new Set();
        if (scrollY) faults.push(`${after}: scrolled by ${scrollY}`);
        for (const one of lesson.querySelectorAll(SHOWN)) {
            if (!one.checkVisibility({ visibilityProperty: true })) continue;
            const { top, bottom, left, right, width, height } = one.getBoundingClientRect();
            const what = `${after}: ${one.innerText || one.dataset.card || one.className}`;
            if (top < 0 || bottom > floor || left < 0 || right > innerWidth)
                faults.push(`${what} ends ${Math.round(bottom - floor)} past the bar`);
            if (one.matches("button") && Math.min(width, height) < 43.9)
                faults.push(`${what} is small`);
            if (one.matches(".hand.open .card")) widths.add(width);
        }
        if (widths.size > 1) faults.push(`${after}: open cards differ in size`);
        const title = lesson.querySelector(".title").innerText;
        if (lesson.innerText.split(title).length > 2) faults.push(`${after}: "${title}" twice`);
    }
    const table = lesson.querySelector(".gofish-table");
    const isWaiting = () => lesson.querySelector("[data-busy]") ||
        (table.dataset.state === "waiting" && table.querySelector("[data-choice]"));
    look("at first");
    for (const id of choices) {
        lesson.querySelector(`[data-choice="${id}"]`).click();
        await until(() => !isWaiting());
        await new Promise(requestAnimationFrame);
        look(id);
    }
    return faults;
}""".replace("UNTIL", UNTIL)


class Tour(list):
    """The ids of choices that visit every reply and hint of an activity."""

    def __init__(self, activity):
        self.activity = activity
        if isinstance(activity, Prediction):
            self.predict()
        elif isinstance(activity, Tutorial):
            while not activity.done:
                choices = activity.spec().choices
                self.press("hint", next((c for c in choices if c.style == "hint"), choices[0]).id)
        elif isinstance(activity, Referee | Review):
            self.answer_all()
        else:
            self.solve()

    def press(self, *ids):
        for id in ids:
            if choice := self.activity.choices().get(id):
                choice.action()
                self.append(id)

    def play(self):
        self.press(*[choice.id for choice in self.activity.spec().choices])

    def predict(self):
        for option in self.activity.options:
            self.play()
            self.press("hint", f"answer-{option.id}")
            self.play()
            self.press("again")

    def solve(self):
        puzzle = self.activity
        for choice in puzzle.spec().choices:
            self.press(
                "hint", choice.id, "seat-1" if isinstance(puzzle, TurnPuzzle) else "", "again"
            )
        self.press("hint", "hint", "hint")
        for ask in puzzle.solver.solution() if isinstance(puzzle, TurnPuzzle) else ():
            self.press(f"ask-{ask.rank}", f"seat-{puzzle.session.game.players.index(ask.player)}")

    def answer_all(self):
        """Each with a hint, and with the wrong answer whose reply is longest."""
        activity, missed = self.activity, list(TOPICS)
        for _ in range(len(getattr(activity, "items", TOPICS))):
            item = activity.item if isinstance(activity, Review) else activity.items[activity.place]
            wrong = [option for option in item.prediction.options if not option.right]
            self.press("hint", f"answer-{max(wrong, key=lambda o: len(o.reply)).id}")
            if isinstance(activity, Review):  # as the page tells it
                missed.sort(key=activity.answers[-1].mark.topics.__contains__)
                activity.tell(missed)
            self.press("next")


def next_activity(page):
    """Presses Next until a step has an activity."""
    expect(page.locator("body:not([data-loading])")).to_be_attached()
    lesson = page.locator(".gofish-lesson:visible")
    while not lesson.count() or lesson.get_attribute("data-seen"):
        button(page, "Next").click()
    lesson.evaluate("lesson => lesson.dataset.seen = 'yes'")
    return lesson


@pytest.mark.parametrize(
    ("name", "device"),
    [
        *(pytest.param(name, PHONE, id=name) for name in WITH_ACTIVITIES if name != "06-referee"),
        # A laptop has more room. These have the longest replies, and the most seats.
        *(pytest.param(name, LAPTOP, id=f"{name}-laptop") for name in ("06-ending", "07-play")),
    ],
)
def test_every_activity_of_a_page_fits(host, warm_page, device, name):
    page, faults = warm_page(address(host, name, view=None), **device, dark=device is PHONE), []
    for number, activity in enumerate(activities(name)):
        lesson = next_activity(page)
        while lesson.get_by_text("Another go").count():  # which has a test of its own
            lesson = next_activity(page)
        faults += [f"{number} {fault}" for fault in lesson.evaluate(PRESS_AND_LOOK, Tour(activity))]
    assert faults == []
    if name in ("07-play", "more/big-table"):  # Each host's whole lesson checks the other kinds.
        assert_accessible(page, ".lesson-step:not([hidden])")


def seeded(page, name, lesson, seed):
    """The same activity with this seed, which is put into its kept place."""
    cell = lesson.evaluate("lesson => lesson.closest('[data-cell]').dataset.cell")
    place = {"page": name, "cell": cell}
    activity = storage.kept(page, "activity", **place)
    storage.keep(page, "activity", {**activity, "seed": seed}, **place)
    page.reload()
    expect(page.locator("body:not([data-loading], :has([data-resuming]))")).to_be_attached()
    return page.locator(".gofish-lesson:visible")


def test_the_referees_questions_and_result_fit_a_phone(host, warm_page):
    page = warm_page(address(host, "06-referee", view=None), **PHONE)
    lesson = seeded(page, "06-referee", next_activity(page), SEED)
    assert lesson.evaluate(PRESS_AND_LOOK, Tour(Referee(SEED))) == []
    expect(lesson).to_contain_text("You got 0 of 14 right.")


def test_a_fresh_question_on_every_topic_fits_a_phone(host, warm_page):
    missed = storage.already_kept("missed", {"version": 1, "topics": list(TOPICS)})
    page = warm_page(address(host, "01-deal", view=None), **PHONE, script=missed)
    while not (lesson := next_activity(page)).get_by_text("Another go").count():
        pass
    lesson, review = seeded(page, "01-deal", lesson, SEED), Review(SEED)
    review.tell(TOPICS)
    assert lesson.evaluate(PRESS_AND_LOOK, Tour(review)) == []
