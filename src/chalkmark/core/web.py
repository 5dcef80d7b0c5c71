"""What every feature's routes share."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, cast

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, StringConstraints

from chalkmark.core.outages import DATABASE_FAULTS
from chalkmark.core.site import Site


async def _site(request: Request) -> Site:
    return cast(Site, request.app.state.site)


CurrentSite = Annotated[Site, Depends(_site)]

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Schema(BaseModel):
    """A request or response body. A response can be built from a row's attributes."""

    model_config = ConfigDict(
        from_attributes=True, json_schema_serialization_defaults_required=True
    )


def event_stream(events: AsyncIterator[str]) -> StreamingResponse:
    async def until_an_outage() -> AsyncIterator[str]:
        # It is too late for a status. The page asks again, and is then told the cause.
        with suppress(*DATABASE_FAULTS):
            async for event in events:
                yield event

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(until_an_outage(), media_type="text/event-stream", headers=headers)


def public_url(request: Request, site: Site) -> str:
    """The address at which users reach this site, with no trailing slash."""
    return (site.settings.public_url or str(request.base_url)).rstrip("/")
