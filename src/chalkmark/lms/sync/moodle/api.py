"""Calls to Moodle, which reports its errors with status 200."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import IO, TypeVar

from chalkmark.core.site import Site
from chalkmark.lms.outbound import (
    LmsError,
    MissingError,
    NoAccessError,
    Outbound,
    TokenRejectedError,
    UnavailableError,
    json_of,
    same_origin,
)
from chalkmark.lms.sync.file_hosts import fetch_without_token
from chalkmark.lms.sync.replies import parse, save_download

T = TypeVar("T")

SITE_INFO = "core_webservice_get_site_info"
_REJECTED = (
    "Moodle does not accept the token. It may have expired, or web services may be switched off."
)
_ERRORS: dict[str, type[LmsError]] = {
    "nopermissions": NoAccessError,
    "errorcoursecontextnotvalid": NoAccessError,
    "requireloginerror": NoAccessError,
    "invalidrecord": MissingError,
    "sitemaintenance": UnavailableError,
}
_DENIED = ("1", "2")
"""Warning codes that come with an empty list. "3" means that the list is really empty."""


class MoodleApi:
    def __init__(self, site: Site, url: str, token: str) -> None:
        self._site, self._url, self._token = site, url, token

    def call(self, shape: type[T], function: str, **arguments: object) -> T:
        form = {"wstoken": self._token, "wsfunction": function, "moodlewsrestformat": "json"}
        reply = self._site.part(Outbound).request(
            "POST", f"{self._url}/webservice/rest/server.php", data=form | dict(_flat(arguments))
        )
        if reply.status_code == 403:
            raise TokenRejectedError(_REJECTED)
        match data := json_of(reply):
            case {"errorcode": "invalidtoken"}:
                raise TokenRejectedError(_REJECTED)
            case {"errorcode": "accessexception"}:
                # An expired token and a missing function look alike, until we try another.
                if function == SITE_INFO:
                    raise TokenRejectedError(_REJECTED)
                self.call(dict, SITE_INFO)
                raise NoAccessError(f"Moodle's service for Chalkmark lacks {function}.")
            case {"errorcode": str(code)}:
                message = data.get("message") or data.get("error") or code
                raise _ERRORS.get(code, LmsError)(f"Moodle refused: {message}")
            case {"warnings": [*warnings]}:
                for warning in parse(list[dict[str, object]], warnings):
                    if str(warning.get("warningcode")) in _DENIED:
                        raise NoAccessError(f"Moodle refused: {warning.get('message')}")
        return parse(shape, data)

    def download(self, url: str, into: IO[bytes]) -> None:
        if not same_origin(url, self._url):
            raise LmsError("This file is kept outside Moodle.")
        # In the body, the token stays out of every log.
        first = self._site.part(Outbound).request(
            "POST", url, data={"token": self._token}, stream=True
        )
        save_download(self._site, first, into, partial(fetch_without_token, self._site, self._url))
        into.seek(0)
        with suppress(ValueError):
            match json.loads(into.read(4096)):
                case {"errorcode": "invalidtoken"}:
                    raise TokenRejectedError(_REJECTED)
                case {"errorcode": "accessexception"}:
                    raise NoAccessError("Moodle's service for Chalkmark may not download files.")
                case {"errorcode": _, "error": message}:
                    raise NoAccessError(f"Moodle refused: {message}")


def _flat(value: object, name: str = "") -> Iterator[tuple[str, str]]:
    """As PHP reads a form: `options[0][name]=onlyactive`."""
    if isinstance(value, Mapping | list):
        for key, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _flat(inner, f"{name}[{key}]" if name else str(key))
    else:
        yield name, str(value)
