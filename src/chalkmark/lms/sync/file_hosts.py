"""Fetching a file from wherever an LMS points, which a teacher can choose by linking to a file."""

import socket
from contextlib import suppress
from typing import Any

import httpx

from chalkmark.core.addresses import is_public, origin_of
from chalkmark.core.site import Site
from chalkmark.lms.outbound import LmsError, Outbound, same_origin
from chalkmark.lms.settings import LmsSettings


def fetch_without_token(site: Site, lms_url: str, url: str) -> httpx.Response:
    """From the LMS itself, the internet, or a host that an admin has listed."""
    if origin_of(url) is None:
        raise LmsError("The LMS gave an address for this file that cannot be used.")
    host = httpx.URL(url).raw_host.decode()
    listed = site.feature_settings(LmsSettings).lms_file_hosts.lower().replace(",", " ").split()
    if same_origin(url, lms_url) or host in listed:
        return site.part(Outbound).request("GET", url, stream=True)
    if not all(map(is_public, addresses_of(host))):
        raise _refusal(host)
    return site.part(Outbound).request("GET", url, stream=True, extensions={"trace": _Watch(host)})


def addresses_of(host: str) -> list[str]:
    with suppress(OSError):  # Behind a proxy, only the proxy may be able to look names up.
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    return []


class _Watch:
    """A name can lead elsewhere when looked up again, so the connection is checked before use."""

    def __init__(self, host: str) -> None:
        self._host, self._is_direct = host, False

    def __call__(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.started":
            self._is_direct = details["host"] == self._host
        elif event == "connection.connect_tcp.complete" and self._is_direct:
            connection = details["return_value"]
            if not is_public(connection.get_extra_info("server_addr")[0]):
                connection.close()
                raise _refusal(self._host)


def _refusal(host: str) -> LmsError:
    return LmsError(
        f"The LMS keeps this file at {host}, on the server's own network. "
        "A site admin can allow that with CHALKMARK_LMS_FILE_HOSTS."
    )
