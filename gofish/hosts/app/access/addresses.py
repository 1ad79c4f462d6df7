"""Where a visitor comes from."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Address, ip_address, ip_network

from tornado.httputil import HTTPServerRequest


def address_of(request: HTTPServerRequest, proxies: Sequence[IPv4Network] = ()) -> str:
    """Only `proxies` and one on this computer are believed, each for the part that it wrote."""
    address = _network(str(request.remote_ip))
    if not _is_proxied(request, proxies):
        return address
    forwarded = request.headers.get("X-Forwarded-For") or request.headers.get("X-Real-IP", "")
    for hop in reversed(forwarded.split(",")):
        address = _network(hop) or address
        if not _is_among(_network(hop), proxies):
            break
    return address


def origin_of(request: HTTPServerRequest, proxies: Sequence[IPv4Network] = ()) -> str:
    """The start of the app's address, as the visitor has it."""
    said = request.headers.get("X-Forwarded-Proto", "") if _is_proxied(request, proxies) else ""
    return f"{'https' if said.startswith('https') else 'http'}://{request.host}"


def _is_proxied(request: HTTPServerRequest, proxies: Sequence[IPv4Network]) -> bool:
    peer = _network(str(request.remote_ip))
    return peer.startswith("127.") or _is_among(peer, proxies)


def _is_among(address: str, proxies: Sequence[IPv4Network]) -> bool:
    return "." in address and any(ip_address(address) in network for network in proxies)


def _network(text: str) -> str:
    """One home or school has all of an IPv6 /64. What is no address gives ""."""
    try:
        address = ip_address(re.sub(r"^([\d.]+):\d+$", r"\1", text.strip()))  # less any port
    except ValueError:
        return ""
    if not isinstance(address, IPv6Address):
        return str(address)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
