"""Reading what an LMS sends: data into types, and files to disk."""

from collections.abc import Callable
from contextlib import closing
from functools import cache
from typing import IO, Any, TypeVar, cast

import httpx
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from chalkmark.core.errors import TooLargeError
from chalkmark.core.settings import MEGABYTE
from chalkmark.core.site import Site
from chalkmark.lms.outbound import LmsError, NoAccessError

T = TypeVar("T")

_MOST_REDIRECTS = 5


class Reply(BaseModel):
    """The fields that we use of something that an LMS describes."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True)


_reader: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def parse(shape: type[T], data: object) -> T:
    try:
        return cast(T, _reader(shape).validate_python(data))
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "the reply"
        raise LmsError(f"The LMS sent something unexpected ({place}: {fault['msg']}).") from None


def save_download(
    site: Site, first: httpx.Response, into: IO[bytes], follow: Callable[[str], httpx.Response]
) -> None:
    """Write out a streamed reply, or the one that its redirects lead to."""
    reply = first
    for _ in range(_MOST_REDIRECTS):
        if reply.next_request is None:
            break
        reply.close()
        target = reply.next_request.url
        if target.scheme not in ("https", first.url.scheme):
            raise LmsError("The LMS pointed to a copy of the file that is not sent securely.")
        reply = follow(str(target))
    with closing(reply):
        if reply.status_code in (401, 403) or reply.url.path.startswith("/login"):
            raise NoAccessError("The LMS would not let this file be downloaded.")
        if not reply.is_success:
            raise LmsError(f"The LMS did not send this file ({reply.status_code}).")
        _write(reply, into, site.settings.max_document_mb)


def _write(reply: httpx.Response, into: IO[bytes], most_megabytes: int) -> None:
    try:
        for chunk in reply.iter_bytes():
            into.write(chunk)
            if into.tell() > most_megabytes * MEGABYTE:
                raise TooLargeError(f"This file is over the limit of {most_megabytes} MB.")
    except httpx.RequestError:
        raise LmsError("The download broke off.") from None
