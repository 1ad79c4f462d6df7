"""Where a visitor comes from."""

from ipaddress import IPv6Address, ip_address, ip_network

from tornado.httputil import HTTPServerRequest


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
