"""Serves the built browser app. It does its own routing, so any page's path gets its shell."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"


class _BrowserApp(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        folder = Path(path).parts[:1]
        if folder == ("api",):
            raise HTTPException(404, "There is no such route.")
        if folder == ("assets",):
            response = await super().get_response(path, scope)
            # Their names hold a hash of their content.
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
            return response
        try:
            return await super().get_response(path, scope)
        except HTTPException:
            return await super().get_response("index.html", scope)


def serve_pages(app: FastAPI) -> None:
    # The Windows registry can call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    if STATIC.is_dir():
        app.router.default = GZipMiddleware(_BrowserApp(directory=STATIC), compresslevel=5)
