"""The class board on a real server: who may open it, and what it does to pupils' pages."""

import asyncio
import re
import socket
from contextlib import ExitStack

import pytest
from app.line import Line
from app.socket_limits import allow_many_sockets
from app.visiting import teacher_of
from markupsafe import escape
from recording import entry

from gofish.hosts.app.client import Browser

DEAL, PROJECTOR = "01-deal.ipynb", "voila/render/more/projector.ipynb"


@pytest.fixture(autouse=True)
def no_traceback(shared):
    said = len(shared.output())
    yield
    assert "Traceback" not in shared.output()[said:]


def html(board):
    return board.state["above"]["html"] if board.state else ""


async def press(board, pattern, text=""):
    """The first control whose id starts like this."""
    found = await board.until(lambda: re.search(f'data-choice="({pattern}[^"]*)"', html(board)))
    await board.choose(found[1], text)


async def joined(address, code, *who):
    browser = Browser(address)
    await browser.join(code, *who)
    return browser


async def teacher_at(server):
    teacher = await teacher_of(server)
    return teacher, await Line.open(teacher, "board/line")


async def pupil_at(server, typed=""):
    """A browser, its line, and its number on the board."""
    browser = await joined(server.home, server.code, "new", typed)
    line = await Line.open(browser, "class/line")
    name = await line.hears("name")
    _, board = await teacher_at(server)
    button = rf'board-pupil-(\d+)"[^>]*><img[^>]*><span>{escape(name)}<'
    number = (await board.until(lambda: re.search(button, html(board))))[1]
    board.socket.close()
    return browser, line, number


def row(board, number):
    found = re.search(rf'<tr data-key="{number}".*?</tr>', html(board))
    return found[0] if found else ""


async def test_the_key_is_traded_for_a_cookie_and_is_on_no_page(shared):
    key = shared.board.partition("key=")[2]
    assert len(key) >= 32
    teacher = Browser(shared.home)
    response = await teacher.fetch(shared.board)
    assert (response.code, response.effective_url) == (200, f"{shared.home}board")
    assert key not in response.body.decode() + teacher.headers["Cookie"]
    assert (await teacher.fetch(PROJECTOR)).code == 200
    page = (await teacher.fetch("")).body.decode()
    assert "more/projector" in page
    assert "pupil.js" not in page


async def test_neither_the_join_code_nor_loopback_opens_the_teachers_pages(shared):
    pupil = await joined(shared.home, shared.code)
    for browser in (pupil, Browser(shared.home)):
        for path in ("board", f"board?key={shared.code}", PROJECTOR):
            response = await browser.fetch(path)
            assert response.code == 403
            assert shared.code.encode() not in response.body
        line = await Line.open(browser, "board/line")
        await line.hears("refusal")
        assert not line.state
    page = (await pupil.fetch("")).body.decode()
    assert "more/projector" not in page


async def test_the_code_alone_makes_no_row_and_opens_no_line(shared):
    (_, board), stranger = await teacher_at(shared), Browser(shared.home)
    await board.until(lambda: html(board))
    rows = html(board).count("<tr data-key")
    page = await stranger.fetch(shared.code)
    assert "Who are you?" in page.body.decode()
    assert await (await Line.open(stranger, "class/line")).hears("leave")
    assert (await stranger.fetch("board/open", method="POST", body="x")).code == 403
    await press(board, "board-door")
    assert html(board).count("<tr data-key") == rows
    await press(board, "board-door")


async def test_names_are_shown_only_while_joining_is_open_and_a_claim_waits(shared):
    (_, board), (_, _, number) = await teacher_at(shared), await pupil_at(shared, "Xanthippe")
    other = Browser(shared.home)
    assert b"Xanthippe" in (await other.fetch(shared.code)).body
    await press(board, "board-door")
    for page in (await other.fetch(""), await other.join(shared.code, number)):
        assert b"Xanthippe" not in page.body
    assert b"Wait for your teacher" in (await other.join(shared.code, "claim", "xanthippe")).body
    await press(board, rf'claim-\d+-{number}(?=")')
    assert b"Xanthippe" in (await other.fetch("class/who?then=/school/rooms")).body
    await press(board, "board-door")


async def test_the_way_on_stays_in_the_app(shared):
    browser = await joined(shared.home, shared.code)
    page = await browser.fetch("class/who?then=//localhost:1/", method="POST", body="who=new")
    assert page.effective_url.startswith(shared.home)


async def test_the_board_shows_the_notebooks_own_steps_and_what_happens_there(shared):
    (_, board), (browser, line, number) = await teacher_at(shared), await pupil_at(shared)
    tab = await browser.open(f"voila/render/{DEAL}")
    await press(board, f"board-page-{DEAL}")
    steps = re.findall(r'data-step="([^"]+)"', tab.html)
    assert re.findall(rf'board-step-{DEAL}#([^"]+)"', html(board)) == steps
    assert "Make a book this turn" in html(board)

    cell, sitting = re.search(r'data-cell="([^"]+)"', tab.html)[1], line.news["sitting"]

    def work(*rights):
        answers = [entry(n, right=right, page=DEAL, cell=cell) for n, right in enumerate(rights)]
        return {"work": {"sitting": sitting, "answers": answers, "places": {}}, "number": 1}

    for news, words in [
        ({"at": [DEAL, steps[1]]}, "Working"),
        (work(False, False), "Stuck"),
        (work(False, False, True), "Right after help"),
    ]:
        line.send(**news)
        await board.until(lambda words=words: words in row(board, number).partition("</th>")[2])
    await tab.close()


async def test_nonsense_from_a_page_does_no_harm(shared):
    _, line, _ = await pupil_at(shared)
    for value in (None, 1, "\ud800", [], [[]], [{}, {}], ["x", "y"], {"a": 1}, [0] * 51):
        for key in ("at", "went", "work", "other"):
            line.send(**{key: value}, number=1)
        work = {"sitting": line.news["sitting"], "answers": [value], "places": {"a": [1, value]}}
        line.send(work=work, number=1)
        line.send(work=work | {"sitting": value}, number=1)
    line.send(work=work, number=2)
    await line.until(lambda: line.news.get("saved") == 2)


async def test_a_pause_and_a_redirect_reach_a_pupil_who_connects_late(shared):
    (_, board), (browser, line, _) = await teacher_at(shared), await pupil_at(shared)
    line.socket.close()
    await press(board, "board-pause")
    await press(board, f"board-step-{DEAL}")
    await press(board, "board-send")
    late = await Line.open(browser, "class/line")
    redirect = await late.hears("redirect")
    assert late.news["paused"]
    assert redirect["to"].startswith(f"voila/render/{DEAL}#step-")

    late.send(went=redirect["number"])
    assert await late.hears("redirect") is None
    await press(board, "board-pause")
    await late.until(lambda: not late.news["paused"])


async def test_names_stay_text_and_can_be_changed_or_hidden(shared):
    (_, board), (browser, line, number) = await teacher_at(shared), await pupil_at(shared, "<b>Zoë")
    await board.until(lambda: "&lt;b&gt;Zoë" in row(board, number))
    for path in ("rooms", "class/who"):
        page = (await browser.fetch(path)).body.decode()
        assert ("&lt;b&gt;Zoë" in page, "<b>Zo" in page) == (True, False)

    await press(board, f'board-pupil-{number}(?=")')
    await press(board, "board-rename", "Zoë")
    await line.until(lambda: line.news.get("name") == "Zoë")
    await press(board, "board-names")
    assert "Zoë" not in html(board)
    assert f"Pupil {number}<" in row(board, number)
    assert "<img" not in row(board, number)
    await press(board, "board-names")


async def test_a_removed_pupil_is_asked_who_they_are_and_a_new_code_shuts_them_out(shared):
    (_, board), (browser, line, number) = await teacher_at(shared), await pupil_at(shared)
    stays, _, _ = await pupil_at(shared)
    for control in (f'board-pupil-{number}(?=")', "board-ask", "board-remove"):
        await press(board, control)
    assert not row(board, number)
    assert await line.hears("leave")
    assert b"Who are you?" in (await browser.fetch("")).body

    for choice in ("tab-class", "class-code", "yes"):
        await board.choose(choice)
    assert (await browser.fetch("")).code == (await browser.fetch(shared.code)).code == 403
    assert (await stays.fetch("rooms")).code == 200
    new = re.search(r"Join code: (\w+)", html(board))[1]
    assert new.encode() not in (await stays.fetch(f"{shared.code}/projector")).body
    guess = await stays.fetch("aaaaaa/projector", method="POST", body="code=aaaaaa")
    assert new not in f"{guess.effective_url} {guess.headers} {guess.body}"
    shared.log.write_text(shared.output().replace(shared.code, new))  # for the tests that follow


async def test_the_lines_go_past_the_socket_limit_of_windows(shared):
    allow_many_sockets()
    _, early, _ = await pupil_at(shared)
    with ExitStack() as idle:
        for _ in range(540):
            idle.enter_context(socket.create_connection(("127.0.0.1", shared.port)))
        (_, board), (_, late, _) = await teacher_at(shared), await pupil_at(shared)
        await press(board, "board-pause")
        for line in (early, late):
            await line.until(lambda line=line: line.news.get("paused"))
        await press(board, "board-pause")


async def test_the_projector_and_the_results_are_the_teachers_alone(shared):
    pupil, _, _ = await pupil_at(shared, "=Zoë")
    teacher, _ = await teacher_at(shared)
    for path in ("board/projector", "board/class.sqlite", "board/results.csv"):
        for other in (pupil, Browser(shared.home)):
            assert (await other.fetch(path)).code == 403
        assert (response := await teacher.fetch(path)).code == 200
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert response.body.startswith(b"\xef\xbb\xbfPupil,")
    assert "\r\n'=Zoë," in response.body.decode()
    projector = await Line.open(pupil, "board/projector/line")
    assert "for the teacher" in await projector.hears("refusal")
    assert "joined" not in projector.news


async def test_the_code_alone_shows_only_how_to_join(shared):
    teacher, _ = await teacher_at(shared)
    theirs = await Line.open(teacher, "board/projector/line")
    other = await Line.open(await joined(shared.home, shared.code), "join/projector/line")
    theirs.send(show="deal")
    await theirs.until(lambda: theirs.state)
    other.send(show="done")
    assert await other.hears("joined") == "Nobody has joined yet."
    await theirs.choose("next")
    later = await Line.open(teacher, "board/projector/line")
    assert (await later.until(lambda: later.state))["table"]["scene"]["move"] == 1
    assert not other.state
    for line in (theirs, other, later):
        line.socket.close()


async def test_guesses_at_the_key_are_held_back_and_then_refused(shared):
    """This comes last, as it leaves this address waiting."""
    await teacher_of(shared)
    guesser = Browser(shared.home)
    guesses = [asyncio.create_task(guesser.fetch("board?key=%C3%A9")) for _ in range(60)]
    answers = set()
    for guess in asyncio.as_completed(guesses):
        answers.add((await guess).code)
        if len(answers) == 2:
            break
    assert answers == {403, 429}
    assert (await guesser.fetch(f"{shared.code}/projector")).code == 200  # Pupils still join.
    for guess in guesses:
        guess.cancel()
