"""The static site, beside the app and a bare Voilà page with one button, in one run.

    python benchmarks/static_site.py
    python benchmarks/static_site.py --slow [FOLDER...]

With --slow it only times a slow first visit, beside any other built sites in those folders.

Needs Linux, for PSS, and the test extra. Everything runs on loopback, and the site is gzipped.
"""

import argparse
import asyncio
import os
import random
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil
from classroom import BUTTON, bare_voila
from classroom_learners import play_in
from playwright.async_api import async_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from browser.harness import launch, running
from browser.hosting import built, compressed, serving

LESSONS = ["01-deal", "02-ask", "03-go-fish", "04-books", "05-empty-hands"]  # These open on cards.
CARDS = ".lesson-step:not([hidden]) :is(.output, .gofish-picture) img"
CHOICE = ".lesson-step:not([hidden]) .gofish-lesson [data-choice]"

# A learner in a hurry, inside the page: Next as soon as cards show, then the first choice on offer.
# Times run from the press of a link, or else from the start of the page's load.
HURRY = f"""{{
  const now = () => performance.timeOrigin + performance.now();
  const since = () => now() - (Number(sessionStorage.pressed) || performance.timeOrigin);
  const keys = () => Object.keys({{ ...localStorage, ...sessionStorage }});
  const keptBy = (page) => keys().join().includes(`activity.${{page}}`);
  let run = {{}};
  new MutationObserver(() => {{
    const [page, bare] = [document.body?.dataset.page, document.querySelector("{BUTTON}")];
    if (run.page !== page) run = {{ page }};
    if (!run.shown && (bare || document.querySelector("{CARDS}"))) {{
      run.shown = since();
      if (bare) bare.click();
      else requestAnimationFrame(() => document.querySelector(".next").click());
    }}
    const choice = !run.chose && document.querySelector("{CHOICE}");
    if (choice) (run.chose = true), choice.click();
    if (bare ? bare.textContent !== "0" : run.chose && keptBy(page)) {{
      run.answered ??= since();
      window.timed = run;
    }}
  }}).observe(document, {{ childList: true, subtree: true, attributes: true }});
}}"""
LONG_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" })"""


async def new_page(browser, script=HURRY):
    context = await browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(120_000)
    await context.add_init_script(script)
    return await context.new_page()


async def timed(page, lesson=None):
    wanted = f"window.timed?.page === '{lesson}.ipynb' && timed" if lesson else "window.timed"
    return await (await page.wait_for_function(wanted, polling=250)).json_value()


async def visit(page, url):
    await page.goto("about:blank")
    await asyncio.sleep(2)
    await page.goto(url, wait_until="commit")
    times = await timed(page)
    await page.evaluate(r"""sessionStorage.clear();
        for (const key in localStorage) {
            if (/\.(place|answers)\./.test(key)) delete localStorage[key];
        }""")
    return times


async def close(page):
    await page.goto("about:blank")
    await page.context.close()


async def next_lessons(page):
    times = []
    for lesson in LESSONS[1:]:
        await asyncio.sleep(2)
        await page.evaluate(f"""sessionStorage.pressed = performance.timeOrigin + performance.now();
            document.querySelector('.stop[data-page="{lesson}.ipynb"]').click()""")
        times.append((await timed(page, lesson))["answered"])
    return times


async def visits(browser, hosts):
    """Each host in turn, so that all meet the same noise."""
    first, later, onward = ({name: [] for name in hosts} for _ in range(3))
    for lesson in LESSONS[:5]:
        for name, address in hosts.items():
            page = await new_page(browser)
            first[name].append((await visit(page, address(lesson)))["shown"])
            await close(page)
    pages = {name: await new_page(browser) for name in hosts}
    for name, page in pages.items():
        await visit(page, hosts[name](LESSONS[0]))
        await asyncio.sleep(5)
    for lesson in LESSONS[::-1]:
        for name, page in pages.items():
            later[name].append((await visit(page, hosts[name](lesson)))["answered"])
    for name, page in pages.items():
        onward[name] = later[name] if name == "bare" else await next_lessons(page)
        await close(page)
    for measure, times in {
        "First visit, until a lesson's cards show": first,
        "Later visit, until a click is answered": later,
        "Next lesson, until a click is answered": onward,
    }.items():
        bare = median(times["bare"])
        cells = [
            f"{name} {median(ms):.0f} ms ({median(ms) / bare:.2f})" for name, ms in times.items()
        ]
        print(f"{measure}, median: {', '.join(cells)}")


def renderers():
    """Those of this run's own browser."""
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "--type=renderer" in " ".join(child.cmdline())]


async def ten_games(browser, name, host):
    page, clicks = await new_page(browser, LONG_TASKS), []
    await page.goto(f"{host.page('07-play')}?pace=instant&deal=1")
    await page.get_by_role("button", name="Coach").click()
    await page.wait_for_selector(".badge")
    await page.evaluate("longest = 0")
    for number in range(1, 11):
        await page.get_by_role("button", name="Rules and settings").click()
        await page.get_by_label("Deal number").fill(str(number))
        await page.keyboard.press("Enter")
        await page.wait_for_selector(f'[data-carry-on$="deal={number}"]')
        played = await play_in(page, random.Random(number), lambda: asyncio.sleep(0.05))
        clicks += [answered for answered, _ in played]
    memory = max(process.memory_full_info().pss for process in renderers()) / 1e6
    print(
        f"{name}, coach on, {len(clicks)} clicks: median {median(clicks):.0f} ms, "
        f"95% {quantiles(clicks, n=20)[-1]:.0f} ms; longest task over 50 ms on the page "
        f"{await page.evaluate('longest'):.0f} ms; tab after ten games {memory:.0f} MB (PSS)"
    )
    await close(page)


@contextmanager
def slowed(times):
    """Stops the tab for part of every 20 ms. Chromium's own throttle would spare the worker."""
    done, tabs = threading.Event(), renderers()

    def brake():
        while not done.is_set():
            for change, share in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for tab in tabs:
                    with suppress(psutil.NoSuchProcess):
                        change(tab)
                time.sleep(0.02 * share / times)

    (thread := threading.Thread(target=brake)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


async def slow_visit(browser, files):
    with serving(files, gzip=True, bits_a_second=10e6) as site:
        page = await new_page(browser)
        await page.goto(f"{site.url}/licences.html")  # so that the tab's process is there to slow
        with slowed(4):
            await page.goto(site.page(LESSONS[0]), wait_until="commit")
            times = await timed(page)
        await close(page)
    return times


async def slow_visits(browser, sites, rounds=5):
    runs = {name: [] for name in sites}
    for name in [*sites] * rounds:
        runs[name].append(await slow_visit(browser, sites[name]))
    for name, times in runs.items():
        shown, answered = (median(one[key] for one in times) for key in ("shown", "answered"))
        print(f"{name} at 10 Mbit/s, 4 times slower: cards {shown:.0f} ms, a tap {answered:.0f} ms")


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


async def downloads(browser):
    with serving(built(), gzip=True) as site:
        page = await new_page(browser)
        await visit(page, site.page(LESSONS[0]))
        await asyncio.sleep(8)  # for the offline copy
        early = await page.evaluate("""performance.getEntries().map(({ name }) => name)""")
        await close(page)
    own = sum(
        size for path, size in dict(site.sent).items() if any(url.endswith(path) for url in early)
    )
    print(f"Download, gzipped: the page and all its scripts {own / 1e3:.0f} kB")
    print(f"Download, gzipped: the whole course {sum(size for _, size in site.sent) / 1e6:.2f} MB")


async def main(others):
    sites = {"site": built(), **{folder: files_in(folder) for folder in others or ()}}
    for files in sites.values():
        for data in files.values():
            compressed(data)
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        await slow_visits(browser, sites)
        if others is not None:
            return
        with serving(built(), gzip=True) as site, running("app", echo=False) as app:
            with bare_voila() as (_, bare):
                await asyncio.sleep(10)  # for the app to run its pages ahead
                await visits(browser, {"site": site.page, "app": app.page, "bare": lambda _: bare})
            for name, host in {"site": site, "app": app}.items():
                await ten_games(browser, name, host)
        await downloads(browser)


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    parser = argparse.ArgumentParser()
    parser.add_argument("--slow", nargs="*", metavar="FOLDER")
    asyncio.run(main(parser.parse_args().slow))
