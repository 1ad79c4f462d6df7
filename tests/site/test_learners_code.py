"""The Python side of running a learner's code on the site."""

import json

import pytest

import gofish
from gofish import tournament
from gofish.hosts.site import learner
from gofish.hosts.site.build.code import page_code
from gofish.hosts.site.learner import LearnersPage
from gofish.i18n.language import speaking
from gofish.pages.notebooks import course_folder, pages_in
from gofish.pages.running import run_page

RACE = "from gofish import tournament\nrace = tournament(['random', 'memory'], games={})"


def run(page, *cells):
    return json.loads(
        page.run(str(len(cells)), json.dumps([[str(n), c] for n, c in enumerate(cells, 1)]))
    )


def test_a_race_above_is_run_only_if_it_is_needed_and_has_changed(monkeypatch):
    monkeypatch.setattr(learner, "PAUSE", -1)
    news = []
    page = LearnersPage(news.append)
    for games, last, shown, reports in [
        (4, "race = 7\nrace", 7, 0),
        (4, "race.games", 4, 2),
        (4, "race.games + 1", 5, 0),
        (6, "race.games", 6, 3),
    ]:
        news.clear()
        assert f"<pre>{shown}</pre>" in run(page, RACE.format(games), last)["outputs"][0]["html"]
        assert len(news) == reports


@pytest.mark.parametrize(
    "cells",
    [
        ["w = {}\ndef learn(w): w[7] = 1", "learn(w)"],
        ["w = {}", "same = w\nsame[7] = 1"],
        ["exec('w = {7: 1}')"],
        ["from gofish import *\nw = {}", "print('above')\ndisplay(play())\nw[7] = 1"],
    ],
)
def test_every_box_above_has_its_effect_and_shows_nothing(cells):
    news = []
    [shown] = run(LearnersPage(news.append), *cells, "w")["outputs"]
    assert "{7: 1}" in shown["html"]
    assert not news


def test_a_race_above_is_of_the_code_as_it_was_then():
    first = "from gofish import tournament\nplace = 0\ndef p(v, r): return v.legal_asks()[place]"
    races = "races = [tournament([p, 'random'], games) for games in (2, 4)]"
    read = "[(race.games, race.problems) for race in races]"
    ran = run(LearnersPage(print), first, races, "place = 99", read)
    assert "[(2, {}), (4, {})]" in ran["outputs"][0]["html"]


def test_checks_above_wait_until_they_are_looked_at():
    check = "from gofish.course import check\ncalls = []\n"
    check += "c = check('can_ask', lambda *_: calls.append(1))"
    page = LearnersPage(print)
    assert "<pre>[]" in run(page, check, "calls")["outputs"][0]["html"]
    ran = run(page, check, "c")
    assert "Not right yet" in ran["outputs"][0]["html"]


def test_an_error_above_skips_the_rest_of_its_box_and_is_shown():
    ran = run(LearnersPage(print), "a = 1\n1 / 0\na = 2", "b = (", "a")
    value, first, second = (output["html"] for output in ran["outputs"])
    assert "<pre>1</pre>" in value
    assert "ZeroDivisionError" in first
    assert "SyntaxError" in second
    assert (ran["error"], ran["lines"]) == ("", [["1", 2], ["2", 1]])


@pytest.mark.parametrize(
    ("code", "words"), [("en", "2 of 1,000 games"), ("es", "2 de 1 000 partidas")]
)
def test_a_race_counts_as_the_language_does(monkeypatch, code, words):
    monkeypatch.setattr(learner, "PAUSE", -1)
    heard = []

    def stop_at_once(news):
        heard.append(json.loads(news)["race"]["words"])
        raise KeyboardInterrupt

    with speaking(code):
        run(LearnersPage(stop_at_once), RACE.format(1000))
    assert heard[0].split() == words.split()


@pytest.mark.parametrize("code", ["print('x' * 10**6)", "for _ in range(10**4): print()"])
def test_printing_is_bounded(code):
    news = []
    run(LearnersPage(news.append), code)
    printed = "".join(json.loads(one)["printed"] for one in news)
    assert printed.endswith("which is not shown.")
    assert len(printed) < 10_100
    assert printed.count("\n") <= 201


@pytest.mark.parametrize(
    ("cells", "words", "line"),
    [
        (
            ["def f():\n    1 / 0", "f()"],
            "Line 2, in f:\n    1 / 0\nThat line is in a box",
            ["1", 2],
        ),
        (["x = 1\nif x"], "SyntaxError: expected ':'\nLine 2:", ["1", 2]),
        (["\nreturn 1"], "'return' outside function", ["1", 2]),
        (["raise SystemExit"], "told Python to exit", ["1", 1]),
        (["from gofish import deal", "deal().ask('hearts')"], "Line 1:\n    deal()", ["2", 1]),
    ],
)
def test_an_error_names_the_learners_line(cells, words, line):
    ran = run(LearnersPage(print), *cells)
    assert words in ran["error"]
    assert ran["lines"] == [line]


LAB_ALONE = ("more/a-thousand-games.ipynb", "more/make-your-own-app.ipynb")


@pytest.mark.parametrize(
    "page",
    [page for page in pages_in(course_folder()).values() if page.path not in LAB_ALONE],
    ids=lambda page: page.path,
)
def test_each_box_of_the_course_finds_what_it_needs_above(page, monkeypatch):
    monkeypatch.setattr(gofish, "tournament", lambda players, **_: tournament(players, 2), False)
    data = json.loads(page_code(run_page(page)))
    code = {c["id"]: c["source"] for c in data["notebook"]["cells"] if c["cell_type"] == "code"}
    boxes = [id for step in data["steps"] for id in step["cells"]]
    assert sorted([*boxes, *(id for id in data["shown"] if id in code)]) == sorted(code)
    for id in boxes:
        ran = run(LearnersPage(print), *list(code.values())[: list(code).index(id) + 1])
        assert "A box above" not in str(ran["outputs"])
        error = ran["error"]
        assert not error or "A race did not end as this page says" in error  # after two games
