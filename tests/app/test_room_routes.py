"""Shared tables through the real server, however it is hosted."""

import re
from types import SimpleNamespace

import pytest
from app.visiting import arrive, assert_two_people_meet, sit, teacher_of

from gofish.classroom.store import Store
from gofish.hosts.app.access.addresses import address_of
from gofish.hosts.app.client import Browser
from gofish.hosts.app.live import STRANGER
from gofish.rooms.registry import CLOSED


@pytest.fixture(params=["shared", "public"])
def server(request):
    return request.getfixturevalue(request.param)


async def test_two_people_meet_at_a_table_and_a_reload_keeps_the_seat(server):
    link = await assert_two_people_meet(server)
    assert (await sit(Browser(server.home), link)).news["refusal"] == STRANGER


async def test_a_classs_game_is_on_the_disk_after_each_move(shared):
    teacher, ada, bo = await teacher_of(shared), Browser(shared.home), Browser(shared.home)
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
