import os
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
    jobs: Annotated[bool, typer.Option(help="--no-jobs leaves them to `chalkmark worker`.")] = True,
) -> None:
    """Serve the app, and run its jobs."""
    from chalkmark.accounts.users import FIRST_ADMIN, first_admin_password
    from chalkmark.app import create_app
    from chalkmark.app.server import Server, address_of, listen
    from chalkmark.app.workers import worker_process
    from chalkmark.wiring import open_site

    with listen(host, port) as listener, open_site() as site:
        _run_as_service(site)
        site.cleanup.enter_context(site.locks.showing_life())  # For `restore` to see.
        with site.db.write() as db:
            password = first_admin_password(db)
        typer.echo(f"Chalkmark is at {site.settings.public_url or address_of(listener)}")
        if password:
            typer.echo(f"Sign in as {FIRST_ADMIN} with the one-time password {password}")
        web_app = create_app(site)
        if jobs:  # Last, so that its own start does not hold up the first page.
            site.cleanup.enter_context(worker_process(site.settings))
        Server(web_app).run([listener])


@app.command()
def demo(
    port: Port = 8000,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the links.")] = False,
) -> None:
    """Serve a sample class from a data folder of its own, and print its sign-in links."""
    from chalkmark.app import create_app
    from chalkmark.app.server import Server, listen
    from chalkmark.demo.links import add_sign_in_link
    from chalkmark.demo.sample import demo_settings, set_up
    from chalkmark.demo.simulation.running import simulating
    from chalkmark.wiring import open_site

    with listen("127.0.0.1", port) as listener, open_site(demo_settings()) as site:
        _run_as_service(site)
        warn(f"Preparing the sample class in {site.settings.home}")
        sample, web_app, port = set_up(site, warn), create_app(site), listener.getsockname()[1]
        # A browser keeps cookies by host name, so with two names both stay signed in.
        one, other = f"http://localhost:{port}", f"http://127.0.0.1:{port}"
        course = f"/c/{sample.teacher.course.slug}"
        teacher = one + add_sign_in_link(web_app, sample.teacher.user, course)
        student = other + add_sign_in_link(web_app, sample.student.user, course)
        researcher = other + add_sign_in_link(web_app, sample.researcher, "/research")
        typer.echo(f"Student: {student}\nTeacher: {teacher}\nResearcher: {researcher}")
        warn("In one browser, the student and the researcher take each other's place.")
        warn("Press Ctrl+C to stop.")
        if not no_browser:
            _open_in_browser(teacher, student)
        with simulating(site, sample, warn):
            Server(web_app).run([listener])


@app.command()
def worker() -> None:
    """Run jobs, without serving the app."""
    from chalkmark.app.workers import background_worker
    from chalkmark.wiring import open_site

    with open_site() as site:
        _run_as_service(site)
        site.cleanup.enter_context(background_worker(site))
        warn("Running jobs. Press Ctrl+C to stop.")
        while not threading.Event().wait(1):  # Windows cannot interrupt an endless wait.
            pass


@app.command(hidden=True)
def openapi() -> None:
    """Print the API's description."""
    from chalkmark.app import create_api

    print_json(create_api().openapi())


def _run_as_service(site: "Site") -> None:
    from chalkmark.core.logs import start_logging
    from chalkmark.core.processes import share_the_interpreter

    start_logging(site.settings)
    site.remember_secret()
    share_the_interpreter()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def _open_in_browser(*links: str) -> None:
    import webbrowser

    # With no screen, Linux would start a text browser in this very terminal.
    if sys.platform == "linux" and {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}.isdisjoint(os.environ):
        return
    # Some browsers do not return until they are closed.
    for link in links:
        threading.Thread(target=webbrowser.open_new_tab, args=(link,), daemon=True).start()
