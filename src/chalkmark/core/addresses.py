"""Web addresses that somebody has typed or sent."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

_HOST = re.compile(r"(?:[\w:-]{1,63}(?:\.|$))+", re.ASCII)
_PORTS = range(1, 2**16)
_GLOBAL_IPV6, _NAT64 = ip_network("2000::/3"), ip_network("64:ff9b::/96")


def origin_of(address: str) -> str | None:
    """None unless it is a web address that could be called. The result is safe in a header."""
    try:
        url = httpx.URL(address)
        has_host = url.host and _HOST.fullmatch(url.raw_host.decode())
    except (httpx.InvalidURL, UnicodeError):
        return None
    if url.scheme in ("http", "https") and has_host and (url.port is None or url.port in _PORTS):
        return f"{url.scheme}://{url.netloc.decode()}"
    return None


def is_public(ip: str) -> bool:
    """Whether it is on the internet at large, and so not this machine or a network beside it."""
    address = ip_address(ip)
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(str(inner))
        if address not in _GLOBAL_IPV6:
            return False
    return address.is_global and not address.is_multicast
