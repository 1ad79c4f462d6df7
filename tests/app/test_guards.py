"""The teacher's laptop stays the teacher's: each guard, against a server of our own."""

import json
import re
import uuid
from time import monotonic

import pytest
from app.sample import SECRET
from browser.harness import wait_until
from tornado.httpclient import HTTPClientError

from gofish.hosts.app.access.join_code import FREE_GUESSES
from gofish.hosts.app.access.messages import CONTROL, LONGEST
from gofish.hosts.app.client import Browser, Tab

PLAY = "voila/render/07-play.ipynb"


async def joined(server):
    pupil = Browser(server.home)
    await pupil.join(server.code)
    return pupil


async def assert_game_goes_on(tab):
    before = tab.state(tab.game)
    after = await tab.choose(tab.game, tab.moves(tab.game)[0])
    assert after["deal"] == before["deal"]
    assert after["log"][: len(before["log"])] == before["log"] != after["log"]


@pytest.mark.parametrize("path", ["", PLAY, f"{PLAY}?token=", "voila/render/nothing.ipynb"])
async def test_without_the_code_there_is_only_the_join_page(shared, path):
    response = await Browser(shared.home).fetch(path)
    assert response.code == 403
    assert b"Join your class" in response.body
    assert b"kernelId" not in response.body
    assert shared.code.encode() not in response.body


async def test_the_link_keeps_its_query_and_forgives_capitals(shared):
    pupil = Browser(shared.home)
    asked = await pupil.fetch(f"{shared.code.upper()}/?deal=7&pace=instant")
    response = await pupil.fetch(asked.effective_url, method="POST", body="who=new")
    assert response.code == 200
    assert response.effective_url.endswith("/00-start.ipynb?deal=7&pace=instant")


async def test_only_the_code_opens_the_projector_page(shared):
    wrong = await Browser(shared.home).fetch("aaaaaa/projector")
    assert wrong.code == 403
    assert shared.code.encode() not in wrong.body
    right = await Browser(shared.home).fetch(f"{shared.code}/projector")
    assert f"<b>{shared.code}</b>".encode() in right.body
    form = f"code={shared.code}"
    mended = await Browser(shared.home).fetch("aaaaaa/projector", method="POST", body=form)
    assert f"<b>{shared.code}</b>".encode() in mended.body


async def test_a_made_up_cookie_is_no_way_in(shared):
    pupil = Browser(shared.home)
    pupil.headers["Cookie"] = f"gofish-{shared.port}=someone"
    assert (await pupil.fetch(PLAY)).code == 403


async def test_the_files_and_lists_of_voila_and_jupyter_are_not_there(shared, course):
    pupil = await joined(shared)
    tab = await pupil.open(PLAY)
    static = tab.config["fullStaticUrl"]
    for path in [
        "api/kernels",
        "api/sessions",
        "api/contents/marks.txt",
        "voila/tree",
        "voila/api/contents",
        "voila/api/contents/01-deal.ipynb",
        "voila/files/marks.txt",
        "voila/files/01-deal.ipynb",
        f"voila/query/{tab.kernel_id}",
        f"voila/execution/{tab.kernel_id}",
        "voila/render/marks.txt",
        "voila/render/..%2Foutside.ipynb",
        "voila/render/.ipynb_checkpoints/hidden.ipynb",
        f"voila/render/{course.parent.as_posix()}/outside.ipynb",
        f"{static}/..%2Fcourse%2F..%2Fcli.py",
        f"{static}/..%5Cvoila.js",
        f"{static}/missing.js",
        f"{static.removesuffix('voila')}messages.d.ts",
        f"{static.removesuffix('voila')}site/site.js",
    ]:
        response = await pupil.fetch(path)
        assert response.code == 404, path
        assert SECRET.encode() not in response.body
    assert (await pupil.fetch("api/kernels", method="POST", body="{}")).code in (404, 405)
    await tab.close()


@pytest.mark.parametrize("name", ["course/jupyter.js", "course/kernel.js", "language.js"])
async def test_a_script_is_cached_and_is_the_same_compressed_or_not(shared, name):
    pupil, path = Browser(shared.home), f"static/stamp/{name}"
    plain = await pupil.fetch(path, decompress_response=False)
    packed = await pupil.fetch(path)
    assert packed.headers["X-Consumed-Content-Encoding"] == "gzip"
    assert packed.body == plain.body
    assert plain.headers["Content-Type"].startswith("text/javascript")
    assert int(plain.headers["Cache-Control"].removeprefix("max-age=")) > 30_000_000


@pytest.mark.parametrize("path", ["01-deal.ipynb?template=lab&theme=dark", "more/broken.ipynb"])
async def test_a_page_shows_no_code_no_lab_only_cell_and_no_traceback(shared, path):
    tab = await (await joined(shared)).open(f"voila/render/{path}")
    assert SECRET not in tab.html
    assert 'class="masthead"' in tab.html
    assert ("could not be made" in tab.html) == ("broken" in path)
    if "broken" in path:
        wait_until(lambda: f"ValueError: {SECRET}" in shared.output())
    else:
        assert "&lt;b&gt;printed&lt;/b&gt;" in tab.html
        assert re.search(
            r'<div data-more-practice hidden></div>\s*<div class="prose"><h2', tab.html
        )
    await tab.close()


async def test_a_visitor_cannot_run_code(shared, tmp_path):
    tab = await (await joined(shared)).open(PLAY)
    tab.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
    await assert_game_goes_on(tab)  # A kernel takes its messages in order.
    assert not list(tmp_path.iterdir())
    await tab.close()


async def test_nobody_else_reaches_a_pupils_game(shared):
    tab = await (await joined(shared)).open(PLAY)
    for other, refusal in [(await joined(shared), 404), (Browser(shared.home), 403)]:
        assert (await other.fetch(f"api/kernels/{tab.kernel_id}")).code == refusal
        leave = await other.fetch(f"voila/api/shutdown/{tab.kernel_id}", method="POST", body="")
        assert leave.code == refusal
        with pytest.raises(HTTPClientError, match=str(refusal)):
            await Tab(other, tab.html).connect()
    await assert_game_goes_on(tab)
    await tab.close()


async def test_another_site_cannot_use_a_pupils_cookie(shared):
    pupil = await joined(shared)
    tab = await pupil.open(PLAY)
    pupil.headers["Origin"] = "http://elsewhere.invalid"
    with pytest.raises(HTTPClientError, match="403"):
        await Tab(pupil, tab.html).connect()
    leave = await pupil.fetch(f"voila/api/shutdown/{tab.kernel_id}", method="POST", body="")
    assert leave.code == 403
    del pupil.headers["Origin"]
    await assert_game_goes_on(tab)
    await tab.close()


async def test_bad_messages_change_nothing_and_the_game_survives(shared):
    tab = await (await joined(shared)).open(PLAY)
    table, before = tab.game, json.dumps(tab.widgets, sort_keys=True)
    layout = next(widget for widget, state in tab.widgets.items() if "min_width" in state)
    click = {"serial": tab.state(table)["serial"], "choice": tab.moves(table)[0]}
    button = {"_model_module": "@jupyter-widgets/controls", "_model_name": "ButtonModel"}

    for raw in [b"", b"\x06" + b"\0" * 7, b"\xff" * 99]:
        tab.socket.write_message(raw, binary=True)
    tab.socket.write_message("{not json")
    for kind, content in [
        ("shutdown_request", {"restart": False}),
        ("comm_close", {"comm_id": table}),
        ("comm_open", {"comm_id": table, "target_name": CONTROL, "data": {}}),
        ("comm_close", {"comm_id": table}),
        ("comm_open", {"comm_id": "a", "target_name": "jupyter.widget", "data": {"state": button}}),
        ("comm_msg", {"comm_id": layout, "data": {"method": "update", "state": {"top": "0"}}}),
        ("comm_msg", {"comm_id": table, "data": {"method": "custom", "content": [click]}}),
        ("comm_msg", []),
    ]:
        tab.send(kind, content)
    for content in [{"serial": "0", "choice": 7}, click | {"padding": "x" * LONGEST}]:
        tab.send("comm_msg", {"comm_id": table, "data": {"method": "custom", "content": content}})

    tab.send("comm_msg", {"comm_id": table, "data": {"padding": "x" * 20 * LONGEST}})
    with pytest.raises(OSError, match=r"closed|reset"):  # One that large ends the connection.
        await tab.answer(uuid.uuid4().hex)

    await tab.connect()
    assert json.dumps(tab.widgets, sort_keys=True) == before
    await assert_game_goes_on(tab)
    await tab.close()


async def test_every_visitor_gets_a_shuffle_of_their_own(shared):
    pupil = await joined(shared)
    tabs = [await pupil.open(PLAY) for _ in range(4)]
    assert len({tab.state(tab.game)["deal"] for tab in tabs}) >= 3  # Two may match by chance.
    for tab in tabs:
        await tab.close()


async def test_wrong_guesses_are_slowed_but_the_class_gets_in(shared):
    seated, guesser = await joined(shared), Browser(shared.home)
    start = monotonic()
    for guess in range(FREE_GUESSES + 2):
        response = await guesser.fetch(f"guess{guess}")
        assert (response.code, b"That is not the code" in response.body) == (403, True)
    assert monotonic() - start > 0.9  # The last has waited for a second to run off.
    await (await seated.open(PLAY)).close()
    typed = await guesser.fetch(f"{PLAY}?deal=5", method="POST", body=f"code=+{shared.code}+")
    typed = await guesser.fetch(typed.effective_url, method="POST", body="who=new")
    assert typed.code == 200
    assert typed.effective_url.endswith(f"{PLAY}?deal=5")


async def test_scripts_are_compressed_and_cached(shared):
    pupil = await joined(shared)
    tab = await pupil.open(PLAY)
    for script in re.findall(r'<script[^>]* src="([^"]+)"', tab.html):
        headers = (await pupil.fetch(script)).headers
        assert headers["X-Consumed-Content-Encoding"] == "gzip"
        assert int(headers["Cache-Control"].removeprefix("max-age=")) > 3e7
    assert "<script async src=" in tab.html
    await tab.close()


async def test_a_very_long_link_gets_its_page_which_can_then_say_so(shared):
    tab = await (await joined(shared)).open(f"{PLAY}?deal={'1' * 500_000}")
    assert "too long" in (await tab.choose(tab.game, "link", "1" * 20_001))["problem"]
    await tab.close()
