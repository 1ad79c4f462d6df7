"""Where a visitor comes from, and who gives way when a public demo is full.

A cookie can be thrown away, but an address can't. A whole school may be behind one, so it may use
every place that nobody else wants. It loses places only while it holds more than half.
"""

from collections import Counter
from collections.abc import Mapping
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeVar

from tornado.httputil import HTTPServerRequest

Place = TypeVar("Place")


def address_of(request: HTTPServerRequest) -> str:
    """Only a proxy on this computer is believed, and only the part that it wrote itself."""
    peer = _network(str(request.remote_ip))
    if not peer.startswith("127."):
        return peer
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2]
    return _network(forwarded or request.headers.get("X-Real-IP", "")) or peer


def _network(text: str) -> str:
    """One home or school has all of an IPv6 /64. What is no address gives ""."""
    try:
        address = ip_address(text.strip())
    except ValueError:
        return ""
    if not isinstance(address, IPv6Address):
        return str(address)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


def over_their_share(addresses: Mapping[Place, str], newcomer: str) -> list[Place]:
    """The places, newest first, of any other address that holds more than half of them."""
    counts = Counter(addresses.values())
    share = max(len(addresses) // 2, counts[newcomer] + 1)
    return [place for place, address in addresses.items() if counts[address] > share][::-1]
