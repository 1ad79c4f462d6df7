"""What a visitor finds, in more than one way of hosting the app."""

import pytest
from app.line import Line
from tornado.httpclient import HTTPClientError

from gofish.hosts.app.client import Browser


async def teacher_of(server):
    """One browser for all tests, since guessing at the key leaves this address waiting."""
    if server.teacher is None:
        server.teacher = Browser(server.home)
        await server.teacher.fetch(server.board)
    return server.teacher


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


async def assert_two_people_meet(server):
    """A reload keeps the seat. This gives their table's link."""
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
    return link


async def assert_has_no_class(server):
    visitor = Browser(server.home)
    tab = await visitor.open("")
    await tab.close()
    assert "classroom/" not in tab.html
    for path in ("board", "board?key=x", "board/projector", "board/results.csv"):
        assert (await visitor.fetch(path)).code == 404
    for path in ("board/line", "class/line", "board/projector/line"):
        with pytest.raises(HTTPClientError, match="404"):
            await Line.open(visitor, path)


async def assert_only_embedded_in(server, parents):
    page = await Browser(server.home).fetch("rooms")
    assert page.headers["Content-Security-Policy"].endswith(f"frame-ancestors {parents}")
    assert "SameSite=None" not in page.headers.get("Set-Cookie", "")
