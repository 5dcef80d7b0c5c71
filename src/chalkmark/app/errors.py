"""Every failure is answered as `{"detail": "a sentence for the user"}`."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import IntegrityError
from starlette.exceptions import HTTPException

from chalkmark.core.errors import ChalkmarkError, TooManyRequestsError, UnavailableError
from chalkmark.core.outages import DATABASE_FAULTS, cause_of, is_disk_full

logger = logging.getLogger(__name__)

_FULL = "The server's disk is full, so this was not saved. Tell your school's IT."


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(ChalkmarkError)
    async def refused(_: Request, error: ChalkmarkError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(UnavailableError)
    async def failing(_: Request, error: UnavailableError) -> JSONResponse:
        logger.error("%s", error)
        return _reply(503, "The server cannot use its storage. Try again in a moment.", 5)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = (
            f"{str(fault['loc'][-1]).replace('_', ' ').capitalize()}: "
            + fault["msg"].removeprefix("Value error, ").rstrip(".")
            for fault in error.errors()[:5]
        )
        return _reply(422, ". ".join(faults) + ".")

    @app.exception_handler(IntegrityError)
    async def raced(_: Request, error: IntegrityError) -> JSONResponse:
        logger.warning("Conflicting writes: %s", type(error.orig).__name__)
        return _reply(409, "Someone changed this at the same moment. Reload and try again.")

    # These have handlers of their own because the last resort also drops the connection.
    for kind in (*DATABASE_FAULTS, OSError):
        app.add_exception_handler(kind, _storage_failed)

    @app.exception_handler(HTTPException)
    async def unparsed(request: Request, error: HTTPException) -> Response:
        """FastAPI blames the request if an upload does not fit in the temporary folder."""
        answer = _storage_failed if is_disk_full(error) else http_exception_handler
        return await answer(request, error)

    @app.exception_handler(Exception)
    async def crashed(_: Request, error: Exception) -> JSONResponse:
        return _reply(500, "Something went wrong on the server. The cause is in its log.")


async def _storage_failed(_: Request, error: Exception) -> Response:
    if is_disk_full(error):
        logger.error("%s", cause_of(error))
        return _reply(503, _FULL, 60)
    if isinstance(error, OSError):
        raise error
    logger.error("The database failed: %s", cause_of(error))
    return _reply(503, "The database is not answering. Try again in a moment.", 5)


def refusal(error: ChalkmarkError) -> JSONResponse:
    wait = error.retry_after if isinstance(error, TooManyRequestsError) else None
    return _reply(error.status, str(error), wait)


def _reply(status: int, detail: str, retry_after: int | None = None) -> JSONResponse:
    headers = {"Retry-After": str(retry_after)} if retry_after else None
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)
