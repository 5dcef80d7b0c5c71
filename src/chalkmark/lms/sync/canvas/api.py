"""Calls to Canvas: its paging, its throttling and its two meanings of 401."""

from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, TypeVar

import httpx

from chalkmark.core.site import Site
from chalkmark.lms.outbound import (
    LmsError,
    MissingError,
    NoAccessError,
    Outbound,
    TokenRejectedError,
    json_of,
    pages,
    same_origin,
)
from chalkmark.lms.sync.file_hosts import fetch_without_token
from chalkmark.lms.sync.replies import parse, save_download

T = TypeVar("T")
Params = dict[str, str | list[str]]

_LOW_ALLOWANCE = 100


class CanvasApi:
    def __init__(
        self, site: Site, url: str, token: str, renew: Callable[[str], str] | None = None
    ) -> None:
        """`renew` exchanges a token that has died for a live one."""
        self._site, self._url, self._token, self._renew = site, url, token, renew

    def get(self, shape: type[T], path: str, params: Params | None = None) -> T:
        return parse(shape, json_of(self._checked("GET", self._address(path, params or {}))))

    def get_all(self, shape: type[T], path: str, params: Params | None = None) -> list[T]:
        first = self._address(path, {"per_page": "100", **(params or {})})
        replies = pages(lambda url: self._checked("GET", url), first)
        return [parse(shape, each) for reply in replies for each in parse(list, json_of(reply))]

    def put(self, path: str, form: dict[str, str], *, repeatable: bool) -> None:
        json_of(self._checked("PUT", self._address(path, {}), data=form, repeatable=repeatable))

    def download(self, url: str, into: IO[bytes]) -> None:
        def fetch(address: str) -> httpx.Response:
            if same_origin(address, self._url):
                return self._send("GET", address, stream=True)
            return fetch_without_token(self._site, self._url, address)

        if not url:
            raise NoAccessError("Canvas has locked this file.")
        save_download(self._site, fetch(url), into, fetch)

    def _address(self, path: str, params: Params) -> str:
        return str(httpx.URL(f"{self._url}/api/v1{path}", params=params))

    def _send(self, method: str, url: str, **parts: Any) -> httpx.Response:
        outbound = self._site.part(Outbound)
        for renew in (self._renew, None):
            headers = {
                "Authorization": f"Bearer {self._token}",
                "Accept": "application/json+canvas-string-ids, */*",
            }
            reply = outbound.request(method, url, headers=headers, **parts)
            if reply.status_code != 401 or "www-authenticate" not in reply.headers:
                with suppress(KeyError, ValueError):
                    if float(reply.headers["x-rate-limit-remaining"]) < _LOW_ALLOWANCE:
                        outbound.pause()
                return reply
            reply.close()
            if renew is None:
                break
            self._token = renew(self._token)
        raise TokenRejectedError("Canvas no longer accepts the token. Connect again.")

    def _checked(self, method: str, url: str, **parts: Any) -> httpx.Response:
        reply = self._send(method, url, **parts)
        if reply.is_success:
            return reply
        if reply.status_code in (401, 403):
            raise NoAccessError(f"Canvas does not allow this: {_complaint(reply)}")
        if reply.status_code == 404:
            raise MissingError(f"Canvas did not find it: {_complaint(reply)}")
        raise LmsError(f"Canvas refused: {_complaint(reply)}")


def _complaint(reply: httpx.Response) -> str:
    with suppress(ValueError):
        match reply.json():
            case {"errors": [{"message": str(text)}, *_]} | {"message": str(text)}:
                return text[:300]
            case {"errors": errors} | {"error": errors}:
                return str(errors)[:300]
    return f"status {reply.status_code}."
