"""The settings, the speaker and the sounds."""

import re
from itertools import combinations

import pytest
from browser import storage
from browser.harness import assert_accessible
from browser.playing import (
    HURRIED,
    PHONE,
    address,
    ask,
    button,
    deal,
    game_table,
    loaded,
    play_out,
    settled,
)
from browser.voices import STAND_IN, heard
from playwright.sync_api import expect
from scripts import WEB

WATCH_AUDIO = """
window.audio = { contexts: 0, notes: 0 };
window.AudioContext = class extends AudioContext {
    constructor() { super(); audio.contexts++; audio.context = this; }
    createOscillator() { audio.notes++; return super.createOscillator(); }
};
"""


@pytest.fixture
def visit(host, warm_page):
    def visit(name, query="pace=instant", view="steps", script="", **device):
        url = address(host, name, query, view)
        return loaded(warm_page(url, script=STAND_IN + script, **device))

    return visit


def test_the_pace_is_set_once_and_outlasts_a_links(host, visit):
    page = visit("02-ask", "pace=slow", view="all", **PHONE)
    expect(page.locator(".gofish-table .bar")).to_have_count(0)
    page.locator(".menu summary").click()
    expect(page.get_by_label("Pace")).to_have_value("slow")
    assert_accessible(page, ".menu")
    page.get_by_label("Pace").select_option("quick")
    assert "pace" not in page.url
    assert storage.kept(page, "settings") == {"version": 1, "pace": "quick"}

    page.goto(address(host, "more/projector", ""))
    own = game_table(page).get_by_label("Pace")
    expect(own).to_have_value("quick")
    own.select_option("instant")
    expect(page.locator("[data-settings] select")).to_have_value("instant")


def test_a_lesson_is_read_from_step_to_step_and_page_to_page(host, visit):
    page = visit("02-ask", "pace=quick", dark=True, reduced_motion=True)
    speaker = button(page, "Read aloud")
    expect(speaker).to_have_attribute("aria-pressed", "false")
    speaker.press("Enter")
    expect(speaker).to_have_attribute("aria-pressed", "true")
    assert_accessible(page, ".foot")
    first = heard(page, "That is a catch")
    assert "How many cards" not in first

    while not button(page, "Two").is_visible():
        button(page, "Next").click()
    step = heard(page, "You can choose: One; Two; or Three")
    assert "You have the four of hearts and the jack of spades." in step
    assert "The computer has the four of spades, the four of diamonds," in step
    assert step.count("How many cards will you get?") == 1
    assert step.index("about to ask for fours") < step.index("How many cards")

    button(page, "One").click()
    assert "four of hearts" not in heard(page, "Tap your fours")
    page.evaluate("speech.holds = true")
    button(page, "Ask for fours").click()
    assert heard(page, "You ask") == "You ask the computer for fours."
    page.evaluate("speech.holds = false; speech.finish()")
    reply = heard(page, "Try again")
    assert reply.startswith("The computer gives you two fours. ")
    assert reply.count("Not this time.") == 1

    button(page, "Next").click()
    heard(page, "Ask for kings")
    for _ in range(2):
        button(page, "Ask for kings").click()
        assert heard(page, "You have no kings").count("You have no kings") == 1
    button(page, "Hint").click()
    heard(page, "You can only ask for a rank that you hold.")

    page.goto(address(host, "03-go-fish", "", "steps"))
    heard(page, "Go fish")
    speaker.click()
    button(page, "Next").click()
    assert (page.evaluate("speech.said"), storage.kept(page, "settings")["speech"]) == ([], False)


def test_a_long_page_is_read_from_what_is_in_view_to_the_next_activity(visit):
    page = visit("02-ask", view="all", **PHONE)
    loaded(page).get_by_text("Tell the truth").evaluate("words => words.scrollIntoView()")
    button(page, "Read aloud").dispatch_event("click")  # Playwright's tap would scroll first.
    said = heard(page, "Hand over")
    assert said.startswith("Tell the truth. The computer asks too")
    assert "After a catch" not in said


def test_a_whole_game_is_told_at_the_instant_pace_with_no_hidden_card(visit):
    page = visit("07-play", "deal=42&pace=instant", script=WATCH_AUDIO, **PHONE)
    table = game_table(page)
    settled(table)
    expect(button(page, "Read aloud")).to_be_in_viewport(ratio=1)
    button(page, "Read aloud").click()
    start = heard(page, "Ask for fours")
    assert "The computer has 7 cards." in start
    assert "two of hearts" not in start  # which the computer holds
    result = play_out(table)
    said = heard(page, "The game is over.")
    assert said.count(result) == 1
    place = 0
    for line in table.locator("[role=log] p").all_text_contents():
        place = said.index(line, place) + len(line)
    assert set(re.findall(r"The computer draws the .*?\. (.*?[.!])", said)) == {"A lucky fish!"}
    assert page.evaluate("audio.contexts") == 0


def test_a_watched_game_waits_for_the_voice(visit):
    page = visit(
        "more/big-table", "pace=instant&deal=3&seats=Alan,Betty&rules=traditional", view="all"
    )
    table = game_table(page)
    expect(table).to_have_attribute("data-state", "over")
    button(page, "Read aloud").click()
    page.evaluate("speech.said = []; speech.holds = true")
    deal(table, 4)
    assert heard(page, "dealt") == "The cards are dealt."
    expect(table).to_have_attribute("data-busy", "")
    expect(table).to_have_attribute("data-move", "0")
    page.evaluate("speech.holds = false; speech.finish()")
    assert "asks" in heard(page, "asks")


def test_with_no_voice_on_the_device_it_says_so_and_nothing_is_spoken(visit):
    page = visit("01-deal", script=f"speech.all = speech.voices; {HURRIED}")
    speaker, note = button(page, "Read aloud"), page.locator(".gofish-speaker [role=status]")
    page.evaluate("speech.voices = speech.all.slice(0, 2)")  # a remote one, and a French one
    speaker.click()
    expect(note).to_contain_text("This device has no English voice")
    expect(speaker).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("speech.said") == []

    page.evaluate("speech.voices = []")
    speaker.click()
    expect(note).to_have_text("Looking for a voice…")
    page.evaluate("speech.voices = speech.all")
    heard(page, "52 cards")
    expect(note).to_be_empty()

    page.evaluate("delete window.speechSynthesis")
    speaker.click()
    speaker.click()
    expect(note).to_contain_text("This device has no English voice")


def test_a_browser_that_wants_a_tap_first_gets_one(visit):
    left_on = storage.already_kept("settings", {"version": 1, "speech": True})
    page = visit("01-deal", script=f'speech.error = "not-allowed"; {left_on}')
    expect(page.get_by_text("Tap the speaker to hear this page.")).to_be_visible()
    page.evaluate("speech.error = ''")
    button(page, "Read aloud").click()
    heard(page, "52 cards")


def test_sounds_start_from_a_tap_and_stop_when_turned_off(visit):
    page = visit("07-play", "deal=42&pace=instant", script=WATCH_AUDIO)
    table, sounds = game_table(page), page.get_by_role("checkbox", name="Sounds")
    button(table, "Sounds").click()
    page.wait_for_function("audio.notes === 2")  # a sample

    page.reload()
    settled(game_table(loaded(page)))
    assert page.evaluate("audio.contexts") == 0
    page.locator(".menu summary").click()
    page.wait_for_function("audio.context?.state === 'running'")
    page.keyboard.press("Escape")
    ask(table)  # a catch
    page.wait_for_function("audio.notes === 2")

    page.locator(".menu summary").click()
    sounds.uncheck()
    page.keyboard.press("Escape")
    ask(table)
    expect(table).not_to_have_attribute("data-move", "1")
    assert page.evaluate("[audio.contexts, audio.notes]") == [1, 2]


def test_each_sound_is_quiet_short_and_its_own(host, warm_page):
    rendered = warm_page(f"{host.url}/sheets/").evaluate(
        """async (source) => {
            const module = `data:text/javascript,${encodeURIComponent(source)}`;
            const { SOUNDS, schedule } = await import(module);
            const rendered = {};
            for (const name in SOUNDS) {
                const audio = new OfflineAudioContext(1, 16000, 8000);
                schedule(audio, name, 0);
                rendered[name] = [...(await audio.startRendering()).getChannelData(0)];
            }
            return rendered;
        }""",
        (WEB / "sound" / "sounds.js").read_text("utf-8"),
    )
    assert list(rendered) == ["deal", "catch", "fish", "book"]
    lengths = {}
    for name, samples in rendered.items():
        lengths[name] = max(n for n, sample in enumerate(samples) if sample) / 8000
        assert 0.05 < max(map(abs, samples)) < 0.15
        assert 0.1 < lengths[name] < 0.8

    def overlap(one, other):
        return sum(a * b for a, b in zip(rendered[one], rendered[other], strict=True))

    for one, other in combinations(rendered, 2):
        assert overlap(one, other) ** 2 < 0.1 * overlap(one, one) * overlap(other, other)
        assert abs(lengths[one] - lengths[other]) > 0.08
