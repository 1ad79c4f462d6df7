"""The site in Firefox and in WebKit: a lesson, a game, and a reload with no network."""

from functools import partial

import pytest
from browser.hosting import serving
from browser.other_browsers import firefox, webkit
from browser.playing import PLAY_OUT, UNTIL, address

# So that Python starts as it does there, without wasm-GC.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
HELPERS = f"""
    const until = {UNTIL};
    const find = async (selector) => {{
        await until(() => document.querySelector(selector));
        return document.querySelector(selector);
    }};
    const game = () => find('.gofish-table:not([data-size="lesson"])[data-state="your-turn"]');
"""
LESSON = """
    const step = ".lesson-step:not([hidden])";
    await find("body:not([data-loading]) .dot[aria-current]");
    if (!document.querySelector(`${step} .gofish-lesson`)) (await find(".next")).click();
    const choice = await find(`${step} .gofish-lesson .gofish-panel [data-choice]`);
    const lesson = choice.closest(".gofish-lesson");
    choice.click();
    await until(() => lesson.textContent.includes("You said"));
    await find(".offline-line:not([hidden])");
"""


@pytest.mark.parametrize(
    "browser", [firefox, partial(webkit, user_agent=IPAD)], ids=["firefox", "webkit"]
)
def test_a_lesson_a_game_and_an_offline_reload(browser, site_build, tmp_path):
    with browser(tmp_path) as tab, serving(site_build, dated=False) as site:
        tab.go(address(site, "02-ask", view=None))
        tab.run(HELPERS + LESSON)
        site.is_down = True
        tab.run(
            "history.replaceState(null, '', '07-play.html?deal=42&rules=ends_early&pace=instant');"
        )
        tab.reload()
        assert "win" in tab.run(f"{HELPERS} return ({PLAY_OUT})(await game(), false);")
