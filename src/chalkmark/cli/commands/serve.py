import logging
import signal
import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from chalkmark.cli.output import print_json, warn

if TYPE_CHECKING:
    from chalkmark.core.site import Site

app = typer.Typer()

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 serves other machines too.")] = "127.0.0.1",
    port: Port = 8000,
) -> None:
    """Serve the app, and run its jobs."""
    from chalkmark.accounts.users import FIRST_ADMIN, first_admin_password
    from chalkmark.app import create_app
    from chalkmark.app.server import Server, address_of, background_worker, listen
    from chalkmark.wiring import open_site

    with listen(host, port) as listener, open_site() as site, background_worker(site):
        _run_as_service(site)
        with site.db.write() as db:
            password = first_admin_password(db)
        typer.echo(f"Chalkmark is at {site.settings.public_url or address_of(listener)}")
        if password:
            typer.echo(f"Sign in as {FIRST_ADMIN} with the one-time password {password}")
        Server(create_app(site)).run([listener])


@app.command()
def worker() -> None:
    """Run jobs, without serving the app."""
    from chalkmark.app.server import background_worker
    from chalkmark.wiring import open_site

    with open_site() as site, background_worker(site):
        _run_as_service(site)
        warn("Running jobs. Press Ctrl+C to stop.")
        while not threading.Event().wait(1):  # Windows cannot interrupt an endless wait.
            pass


@app.command(hidden=True)
def openapi() -> None:
    """Print the API's description."""
    from chalkmark.app import create_api

    print_json(create_api().openapi())


def _run_as_service(site: "Site") -> None:
    logging.basicConfig(
        level=site.settings.log_level.upper(),
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
