"""What a host of the public demo can set, and ask."""

import io
import json
import re
from ipaddress import IPv4Network
from types import SimpleNamespace

import pytest
from app.visiting import assert_has_no_class, assert_only_embedded_in
from PIL import Image

from gofish.cli.main import main
from gofish.hosts.app.access.addresses import address_of, origin_of
from gofish.hosts.app.client import Browser

PROXIES = [IPv4Network("198.51.100.0/24")]


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("198.51.100.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        ("198.51.100.1", "192.0.2.9, 192.0.2.1, 198.51.100.2", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.1:5000, 198.51.100.2", "192.0.2.1"),
        ("198.51.100.1", "192.0.2.9, unknown", "198.51.100.1"),
        ("198.51.100.1", "", "198.51.100.1"),
        ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
    ],
)
def test_a_named_proxy_is_believed_for_the_part_that_it_wrote(peer, forwarded, address):
    request = SimpleNamespace(remote_ip=peer, headers={"X-Forwarded-For": forwarded})
    assert address_of(request, PROXIES) == address


@pytest.mark.parametrize(("peer", "scheme"), [("198.51.100.1", "https"), ("192.0.2.1", "http")])
def test_only_a_proxy_can_say_that_the_visitor_has_https(peer, scheme):
    request = SimpleNamespace(remote_ip=peer, host="a", headers={"X-Forwarded-Proto": "https"})
    assert origin_of(request, PROXIES) == f"{scheme}://a"


@pytest.mark.parametrize(
    "option",
    [
        "--embed-in=*",
        "--embed-in=https://*.example",
        "--embed-in=a.example; script-src *",
        "--trusted-proxy=0.0.0.0/0",
        "--trusted-proxy=proxy",
    ],
)
def test_a_setting_that_would_trust_everyone_or_is_unreadable_is_refused(capsys, option):
    with pytest.raises(SystemExit):
        main(["app", "--public", option])
    assert "such as" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--embed-in=school.example", "--trusted-proxy=198.51.100.1"])
def test_only_a_public_demo_takes_them(capsys, option):
    assert main(["app", option]) == 1
    assert "need --public" in capsys.readouterr().err


async def test_only_the_named_sites_may_embed_the_app(public):
    await assert_only_embedded_in(public, "'self' https://school.example")


async def test_there_is_no_board_and_nothing_is_collected(public):
    await assert_has_no_class(public)


async def test_a_framed_visitor_gets_a_cookie_that_works_there(public):
    pupil = Browser(public.home)
    page = await pupil.fetch("rooms", headers={"Sec-Fetch-Dest": "iframe"})
    assert "Secure; SameSite=None; Partitioned" in page.headers["Set-Cookie"]
    assert "Set-Cookie" not in (await pupil.fetch("rooms")).headers  # It is known by it.


async def test_health_counts_the_free_places_and_takes_none(public):
    async def health():
        answer = await Browser(public.home).fetch("health")
        assert "Set-Cookie" not in answer.headers
        return json.loads(answer.body)

    assert await health() == await health() == {"status": "ok", "places": 3, "free": 3}
    tab = await Browser(public.home).open("")
    assert (await health())["free"] == 2
    await tab.close()
    assert (await health())["free"] == 3
    assert (await Browser(public.home).fetch("health", method="HEAD")).code == 200


async def test_a_link_has_a_description_and_a_small_picture(public):
    html = (await Browser(public.home).fetch("rooms")).body.decode()
    assert re.search(r'name="description" property="og:description" content="Learn', html)
    address = re.search(r'property="og:image" content="(.*?)"', html)[1]
    assert address == f"{public.home}preview.png"
    picture = (await Browser(public.home).fetch(address)).body
    assert len(picture) < 25_000
    assert Image.open(io.BytesIO(picture)).size == (1200, 630)
