"""Starting, filling up and stopping."""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path
from unittest.mock import AsyncMock

import nbformat
import psutil
import pytest
from app.sample import code, write_course
from app.stopping import assert_ctrl_c_leaves_nothing
from app.visiting import assert_has_no_class, assert_only_embedded_in, assert_two_people_meet
from browser.harness import alive, free_port, running, wait_until
from nbclient.exceptions import CellTimeoutError

from gofish.cli.main import main
from gofish.hosts.app.access.messages import CONTROL
from gofish.hosts.app.access.pacing import BURST
from gofish.hosts.app.client import Browser, Tab
from gofish.hosts.app.kernels.running import Runner
from gofish.pages.notebooks import Page

PLAY = "voila/render/07-play.ipynb"


def spoil(file):
    notebook = nbformat.v4.new_notebook(cells=[code("1")])
    notebook.cells[0].metadata.tags = None
    file.write_text(json.dumps(notebook))


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    """The app for one computer, with a page whose second cell never ends."""
    course = write_course(tmp_path_factory.mktemp("private"))
    sign = "import os; print('process', os.getpid())"
    cells = [code(sign), code("import time\nwhile True: time.sleep(0.01)")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), course / "more" / "slow.ipynb")
    with running("app", "--notebooks", course) as server:
        server.home, server.kind, server.course = f"{server.url}/", "private", course
        yield server


async def test_one_computer_has_tables_but_no_class_and_sits_in_no_frame(private):
    await assert_two_people_meet(private)
    await assert_has_no_class(private)
    await assert_only_embedded_in(private, "'self'")


async def test_a_flood_is_answered_in_full_and_leaving_one_is_quiet(private):
    tab, control = await Browser(private.home).open(PLAY), str(uuid.uuid4())
    said = private.output()
    tab.send("comm_open", {"comm_id": control, "target_name": CONTROL}, version="1.0.0")
    for _ in range(4000):
        tab.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
    answers = [await tab.answer(control) for _ in range(BURST + 50)]
    assert len({json.dumps(answer) for answer in answers}) == 1
    tab.socket.protocol.stream.close()
    await tab.connect()
    before = tab.state(tab.game)
    assert await tab.choose(tab.game, tab.moves(tab.game)[0]) != before
    assert private.output() == said


async def test_without_share_the_app_is_for_this_computer_only(private):
    app, course = private, private.course
    pupil = Browser(f"{app.url}/")
    tab = await pupil.open("")
    assert "Start</h1>" in tab.html
    listeners = {
        connection.laddr.ip
        for process in [psutil.Process(app.process.pid), *app.family()]
        for connection in process.net_connections("inet")
        if connection.status == psutil.CONN_LISTEN
    }
    assert listeners == {"127.0.0.1"}
    assert (await pupil.fetch("", headers={"Host": "elsewhere.invalid"})).code == 403

    # A teacher's edits show at once, and a spoiled notebook spoils no other page.
    start = course / "00-start.ipynb"
    start.write_text(start.read_text().replace("# Start", "# Welcome"))
    spoil(course / "more" / "slider.ipynb")
    assert "Welcome</h1>" in (await pupil.open("")).html
    assert (await pupil.fetch("voila/render/more/slider.ipynb")).code == 500
    wait_until(lambda: "slider.ipynb can't be read as a notebook" in app.output())

    start.write_text(start.read_text().replace("# Welcome", "![](attachment:lost.png)"))
    assert "To practice" in (await pupil.open("")).html  # A lost picture spoils nothing else.


async def test_a_percent_encoded_prefix_works_as_jupyterhub_passes_it_on(public):
    for name in ("o%27brien", "o%2527brien"):
        tab = await Browser(f"{public.url}/go.fish/{name}/").open(PLAY)
        assert tab.config["baseUrl"] == "/go.fish/o%27brien/"
        assert tab.game
        await tab.close()


async def test_a_newcomer_finds_the_tables_full_and_games_go_on(public):
    first, second, third = [await Browser(public.home).open(PLAY) for _ in range(3)]
    assert (await Browser(public.home).fetch(f"api/kernels/{first.kernel_id}")).code == 403
    assert (await second.browser.fetch(f"api/kernels/{first.kernel_id}")).code == 404

    refused = await Browser(public.home).fetch(PLAY)
    assert (refused.code, b"All tables are full" in refused.body) == (503, True)
    assert (await first.choose(first.game, first.moves(first.game)[0]))["log"]

    await second.close()
    newcomer = await Browser(public.home).open(public.home.removesuffix("/"))
    for tab in (first, third, newcomer):
        await tab.close()


@pytest.mark.parametrize("says_so", [True, False])
async def test_leaving_a_page_whose_cell_loops_ends_its_kernel_quietly(private, says_so):
    pupil, said = Browser(private.home), private.output()
    places = (await pupil.fetch("health")).body
    reader, writer = await asyncio.open_connection("127.0.0.1", private.port)
    writer.write(b"GET /voila/render/more/slow.ipynb HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    html = (await reader.readuntil(b"</pre>")).decode()
    kernel = psutil.Process(int(re.search(r"process (\d+)", html)[1]))
    if says_so:
        leave = f"voila/api/shutdown/{Tab(pupil, html).kernel_id}"
        await pupil.fetch(leave, method="POST", body="")
    else:
        writer.transport.abort()
        await writer.wait_closed()
    wait_until(lambda: not alive([kernel]))
    assert (await pupil.fetch("health")).body == places
    await (await pupil.open("")).close()
    assert private.output() == said
    writer.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send")
async def test_killing_the_app_leaves_no_kernel_behind(private):
    """This is the last test that uses that app."""
    tab = await Browser(f"{private.url}/").open(PLAY)
    assert (await tab.choose(tab.game, tab.moves(tab.game)[0]))["log"]
    family = private.family()
    assert len(family) >= 2
    private.process.kill()
    wait_until(lambda: not alive(family))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send")
async def test_ctrl_c_stops_a_game_and_a_lesson_that_is_being_run_ahead(tmp_path):
    course, sign = write_course(tmp_path), tmp_path / "running"
    cell = code(f"open({str(sign)!r}, 'w').close(); import time; time.sleep(600)")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), course / "00-start.ipynb")
    with (
        tempfile.TemporaryDirectory() as scratch,
        running("app", "--notebooks", course, env={"TMPDIR": scratch}) as app,
    ):
        wait_until(sign.exists, 60)
        tab = await Browser(f"{app.url}/").open(PLAY)
        assert (await tab.choose(tab.game, tab.moves(tab.game)[0]))["log"]
        assert_ctrl_c_leaves_nothing(app, Path(scratch))


async def test_a_page_that_never_finishes_is_run_ahead_only_once(tmp_path, monkeypatch):
    async def time_out(*_):
        raise CellTimeoutError
        yield

    nbformat.write(nbformat.v4.new_notebook(), tmp_path / "01-loop.ipynb")
    monkeypatch.setattr(Runner, "_run", time_out)
    runner = Runner(kernels := AsyncMock(), tmp_path, spares=0)
    for _ in range(2):
        await runner._finish(Page(tmp_path, "01-loop.ipynb"))
    assert kernels.start.await_count == kernels.end.await_count == 1


async def test_check_passes_the_real_course(capsys):
    status = await asyncio.to_thread(main, ["check", f"--port={free_port()}"])
    said = capsys.readouterr().out
    assert "A move was played" in said
    assert re.search(r"can hold about [1-9]\d* pupils", said)
    assert status == ("on no network" in said)


def test_check_names_a_page_that_fails_and_one_that_cannot_be_read(tmp_path):
    """In a process of its own, as it ends by destroying the ZeroMQ context, which nbval shares."""
    course = write_course(tmp_path)
    spoil(course / "more" / "slider.ipynb")
    for page in ("01-deal", "more/reference"):
        (course / f"{page}.ipynb").unlink()
    command = [sys.executable, "-m", "gofish", "check", f"--notebooks={course}"]
    result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=300)
    assert result.returncode == 1
    assert "PROBLEM  more/broken.ipynb, cell 2: raise ValueError(" in result.stdout
    assert "ValueError" in result.stdout
    assert "more/slider.ipynb It can't be read as a notebook" in " ".join(result.stdout.split())
    assert "can hold" not in result.stdout
