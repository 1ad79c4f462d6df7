"""Shared tables through the real server, however it is hosted."""

import re
from types import SimpleNamespace

import pytest
from app.line import Line

from gofish.classroom.store import Store
from gofish.hosts.app.access.addresses import address_of
from gofish.hosts.app.client import Browser
from gofish.hosts.app.live import STRANGER
from gofish.rooms.registry import CLOSED


@pytest.fixture(params=["private", "shared", "public"])
def server(request):
    server = request.getfixturevalue(request.param)
    server.kind = request.param
    return server


async def arrive(server, path):
    pupil = Browser(server.home)
    page = await pupil.fetch(path)
    if server.kind == "shared":
        assert (page.code, b"Join your class" in page.body) == (403, True)
        page = await pupil.fetch(path, method="POST", body=f"code={server.code}")
        page = await pupil.fetch(page.effective_url, method="POST", body="who=new")
    assert page.code == 200
    assert page.effective_url.endswith(path)
    assert (b"classroom/pupil.js" in page.body) == (server.kind == "shared")
    return pupil


async def sit(pupil, link):
    """A line to the table, once it has been shown the table or refused."""
    line = await Line.open(pupil, f"{link}/line")
    await line.until(lambda: line.news)
    return line


async def test_two_people_meet_at_a_table_and_a_reload_keeps_the_seat(server):
    ada = await arrive(server, "rooms")
    link = (await ada.fetch("rooms", method="POST", body="")).effective_url
    code = link.removeprefix(f"{server.home}rooms/")
    assert len(code) == (12 if server.kind == "public" else 4)
    await arrive(server, f"rooms/{code}")  # The page alone takes no seat.
    bo = await arrive(server, "rooms")
    for typed in (f"+{code[:2].upper()}-{code[2:]}", link):
        assert (await bo.fetch(f"rooms?table={typed}")).effective_url == link

    first = await sit(ada, link)
    assert f'value="{link}"' in first.state["beside"]["html"]
    second = await sit(bo, link)
    await first.shows("Every seat is taken")
    await first.choose("start")
    await first.shows("Tap a card")
    await first.choose(first.state["table"]["choices"][0]["id"])
    await second.shows("go-fish")
    second.socket.close()
    again = await sit(bo, link)
    assert again.state["table"] == second.state["table"] | {"steps": []}
    assert f"Go back to table {code}".encode() in (await bo.fetch("rooms")).body
    if server.kind != "private":
        assert (await sit(Browser(server.home), link)).news["refusal"] == STRANGER


async def test_a_classs_game_is_on_the_disk_after_each_move(shared):
    teacher, ada, bo = (Browser(shared.home) for _ in range(3))
    await teacher.fetch(shared.board)
    for pupil in (ada, bo):
        await pupil.join(shared.code)
    link = (await ada.fetch("rooms", method="POST", body="")).effective_url

    async def saved_game():
        store = Store(content=(await teacher.fetch("board/class.sqlite")).body)
        [table] = [one for one in store.fact("lesson")["tables"] if link.endswith(one["code"])]
        return table["game"]

    first, second = await sit(ada, link), await sit(bo, link)
    await first.shows("Every seat is taken")
    await first.choose("start")
    dealt = await saved_game()
    await first.shows("Tap a card")
    await first.choose(first.moves[0]["id"])
    await second.shows("go-fish")
    assert await saved_game() != dealt


async def test_a_wrong_code_is_explained_and_stays_text(server):
    pupil = await arrive(server, "rooms")
    for path in ("rooms?table=%22%3E%3Cu%3E", "rooms/%22%3E%3Cu%3E", "rooms/" + "x" * 5000):
        page = await pupil.fetch(path)
        assert (page.code, b"No table has that code" in page.body) == (404, True)
        assert b'"><u>' not in page.body
    assert (await sit(pupil, f"{server.home}rooms/none")).news["refusal"] == CLOSED


async def test_discarding_cookies_does_not_keep_another_visitor_out(public):
    play = "voila/render/07-play.ipynb"

    def visitor(address):
        pupil = Browser(public.home)
        pupil.headers["X-Forwarded-For"] = address
        return pupil

    tabs = [await visitor("127.0.0.2").open(play) for _ in range(3)]
    assert (await visitor("127.0.0.2").fetch(play)).code == 503
    tabs.append(await visitor("127.0.0.3").open(play))
    assert len(re.findall(r'href="/go.fish/o%27brien/rooms"', tabs[-1].html)) == 1
    for tab in tabs:
        await tab.close()


@pytest.mark.parametrize(
    ("peer", "headers", "address"),
    [
        ("127.0.0.1", {}, "127.0.0.1"),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.9, 192.0.2.1"}, "192.0.2.1"),
        ("127.0.0.1", {"X-Real-IP": "192.0.2.1"}, "192.0.2.1"),
        ("127.0.0.1", {"X-Forwarded-For": "anything"}, "127.0.0.1"),
        ("127.0.0.1", {"X-Forwarded-For": "::ffff:192.0.2.1"}, "192.0.2.1"),
        ("127.0.0.1", {"X-Forwarded-For": "2001:db8::5:6"}, "2001:db8::/64"),
        ("192.0.2.1", {"X-Forwarded-For": "192.0.2.9"}, "192.0.2.1"),
    ],
)
def test_only_a_proxy_on_this_computer_is_believed(peer, headers, address):
    assert address_of(SimpleNamespace(remote_ip=peer, headers=headers)) == address
