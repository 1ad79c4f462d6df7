"""Thirty learners on one computer, beside a bare Voilà page with one button.

    python benchmarks/classroom.py

Needs Linux, for PSS, and the test extra. Everything runs on loopback, and the learners share the
processor with the server. GOFISH_NO_FORK=1 measures kernels as Windows and macOS start them.
"""

import argparse
import asyncio
import os
import random
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import nbformat
import psutil
from classroom_learners import (
    TIME_CLICK,
    BrowserLearner,
    Learner,
    SocketLearner,
    leave,
    new_page,
    open_in,
    play_in,
)
from playwright.async_api import async_playwright

from gofish.pages.names import PLAY, REFEREE, START
from gofish.pages.notebooks import course_folder, pages_in

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from browser.harness import free_port, launch, listening, running, stop, wait_until, watch

LESSONS = [page.path for page in pages_in(course_folder()).values() if page.number in range(1, 7)]
LESSONS.remove(REFEREE)
ARRIVAL_SECONDS = 10
GIVE_UP_SECONDS = 60
CARDS = ".gofish-table .card"
BUTTON = "button.jupyter-button"
BARE = """from ipywidgets import Button
button = Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""


@contextmanager
def bare_voila():
    with tempfile.TemporaryDirectory() as folder:
        notebook, port = Path(folder, "bare.ipynb"), free_port()
        nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)]), notebook)
        options = ["--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1"]
        command = [sys.executable, "-m", "voila", notebook, *options]
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        try:
            wait_until(lambda: listening(port))
            yield process, f"http://127.0.0.1:{port}/"
        finally:
            stop(process)


def census(server):
    """How many processes a server has, and their PSS in MB."""
    sizes = []
    for process in (top := psutil.Process(server.pid), *top.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_full_info().pss / 1e6)
    return len(sizes), sum(sizes)


async def settled(server):
    """The census, once it has stopped changing."""
    counts = [census(server)]
    while len(counts) < 6 or len({count for count, _ in counts[-6:]}) > 1:
        await asyncio.sleep(1)
        counts.append(census(server))
    return counts[-1]


async def quiet(browser, app, bare):
    """One learner: a first visit, each lesson twice with a bare page in between, and games."""
    ours, theirs = await new_page(browser, CARDS), await new_page(browser, BUTTON)
    opened = {ours: [], theirs: []}
    for path in [START, *LESSONS, *LESSONS]:
        for page, url in ((ours, f"{app}voila/render/{path}"), (theirs, bare)):
            await page.goto("about:blank")
            await asyncio.sleep(2)
            opened[page].append(await open_in(page, url))
    compare("First visit, empty cache, until cards show", *(t[0] for t in opened.values()), "ms")
    compare("Opening a lesson, median", *(median(t[1:]) for t in opened.values()), "ms")
    await time_clicks(ours, theirs, app)


async def time_clicks(ours, theirs, app):
    """Three games, with a click on the bare button, which `theirs` shows, before each ask."""
    clicks = {ours: [], theirs: []}

    async def click_the_bare_button():
        await asyncio.sleep(0.3)
        clicks[theirs].append(await theirs.evaluate(TIME_CLICK, [BUTTON, 0]))
        await asyncio.sleep(0.3)

    for number in (1, 2, 3):
        await open_in(ours, f"{app}voila/render/{PLAY}?deal={number}&pace=instant")
        await asyncio.sleep(2)
        clicks[ours] += await play_in(ours, random.Random(number), click_the_bare_button)
    for page in (ours, theirs):
        await leave(page)
    for n, until in enumerate(("answered", "the answer is drawn")):
        medians = (median(click[n] for click in times) for times in clicks.values())
        compare(f"Click until {until}, median", *medians, "ms")


async def seat_class(browser, args, server, address, entrance, shows):
    """The learners, the seconds until each that got a seat had it, and the idle server's MB."""
    every = args.learners // args.browsers
    kinds = [SocketLearner if n % every else BrowserLearner for n in range(args.learners)]
    learners = [kind(1000 + n, address, entrance) for n, kind in enumerate(kinds)]
    for learner in learners[::every]:
        page = await new_page(browser, shows)
        learner.sit_down(page, watch(page.context))
    _, idle = await settled(server)

    async def arrive(n, learner):
        await asyncio.sleep(n * ARRIVAL_SECONDS / len(learners))
        with suppress(TimeoutError):  # Under load, a bare page may never draw its widget.
            await asyncio.wait_for(learner.arrive(), GIVE_UP_SECONDS)
            seated.append(perf_counter() - start)

    start, seated = perf_counter(), []
    await asyncio.gather(*map(arrive, range(len(learners)), learners))
    return learners, seated, idle


async def take_course(learner):
    for path in LESSONS:
        await learner.go_to(path)
        await learner.try_lesson()
    await learner.go_to(PLAY)


async def everyone(work, learners):
    """The errors met when all the learners do `work` at once."""
    results = await asyncio.gather(*map(work, learners), return_exceptions=True)
    return [repr(result) for result in results if isinstance(result, BaseException)]


def compare(measure, ours, bare, unit):
    print(f"{measure:48} {ours:7.1f} {unit:2}  bare {bare:7.1f} {unit:2}  ratio {ours / bare:.2f}")


async def main(args):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        with running("app", echo=False) as app, bare_voila() as (_, bare_url):
            await quiet(browser, f"{app.url}/", bare_url)
        if args.quiet_only:
            return 0

        with bare_voila() as (bare, url):
            learners, bare_seated, idle = await seat_class(browser, args, bare, url, "", BUTTON)
            bare_each = ((await settled(bare))[1] - idle) / len(learners)
            await everyone(lambda learner: learner.leave(), learners)

        with running("app", "--share", "--host=127.0.0.1", echo=False) as app:
            began = await settled(app.process)
            learners, seated, idle = await seat_class(
                browser, args, app.process, f"{app.url}/", app.code, CARDS
            )
            errors = ["a learner was never seated"] * (len(learners) - len(seated))
            errors += await everyone(take_course, learners)
            errors += await everyone(lambda learner: learner.play(), learners)
            each = ((await settled(app.process))[1] - idle) / len(learners)
            errors += await everyone(lambda learner: learner.leave(), learners)
            ended = await settled(app.process)
            errors += re.findall(r"Traceback.*", app.output())

    errors += [fault for learner in learners for fault in learner.faults]
    compare(f"All seated, arriving over {ARRIVAL_SECONDS} s", max(seated), max(bare_seated), "s")
    print(f"Of {len(learners)}, the app seated {len(seated)}, and bare Voilà {len(bare_seated)}")
    compare("Memory per learner (PSS), at the end of a game", each, bare_each, "MB")
    for kind in (Learner, BrowserLearner):
        clicks = [ms for one in learners if isinstance(one, kind) for ms in one.clicks]
        p50, p95 = median(clicks), quantiles(clicks, n=20)[-1]
        who = "in browsers" if kind is BrowserLearner else "in all"
        print(f"{len(clicks)} clicks {who}, all playing: median {p50:.0f} ms, 95% {p95:.0f} ms")
    for when, (count, size) in {"Before": began, "After everyone left": ended}.items():
        print(f"{when}: {count} processes, {size:.0f} MB")
    print(f"Errors, and games lost or mixed up: {len(errors)}", *errors, sep="\n  ")
    return 1 if errors else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--browsers", type=int, default=3, help="how many of them use Chromium")
    parser.add_argument("--quiet-only", action="store_true", help="leave the class out")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    sys.exit(asyncio.run(main(parser.parse_args())))
