"""The web application: every feature's routes, and the browser app around them."""

from importlib.metadata import version

from fastapi import FastAPI

from chalkmark.app import monitoring
from chalkmark.app.admission import Admission
from chalkmark.app.errors import explain_errors
from chalkmark.app.half_characters import WholeCharacters
from chalkmark.app.pages import serve_pages
from chalkmark.app.protection import Protection
from chalkmark.core.site import Site
from chalkmark.wiring import feature_modules

API = "/api/v1"


def create_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="Chalkmark",
        version=version("chalkmark"),
        docs_url=None,  # Both viewers load their scripts from a CDN.
        redoc_url=None,
        # Request spans would carry addresses, which hold join codes and students' searches.
        telemetry={"tracing": False, "logs": False, "auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
    )
    app.include_router(monitoring.router)
    for routes in feature_modules("routes"):
        app.include_router(routes.router, prefix=API)
    return app


def create_app(site: Site) -> FastAPI:
    app = create_api()
    app.state.site = site
    explain_errors(app)
    serve_pages(app)
    app.add_middleware(Admission, prefix=API)
    app.add_middleware(WholeCharacters)
    app.add_middleware(Protection)
    app.add_middleware(monitoring.Timing)
    return app
