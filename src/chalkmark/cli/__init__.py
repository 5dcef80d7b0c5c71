"""The `chalkmark` command. Its modules import heavy code inside commands, so help is instant."""

import atexit
import gc
import io
import os
import pkgutil
import sys
from importlib import import_module

import typer

from chalkmark.cli import commands
from chalkmark.cli.output import warn
from chalkmark.core.errors import ChalkmarkError

app = typer.Typer(
    help="A self-hosted tutor for a whole course.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


def main() -> None:
    # Imports make many lasting objects. Searching them for cycles, again and again and once
    # more on the way out, would slow every command.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    # Our matrices are small, and BLAS's spare threads would spin on a core that students need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe defaults to a code page that has no mathematics in it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="chalkmark")
    except ChalkmarkError as error:
        warn(f"Error: {error}")
        sys.exit(1)
    except Exception as error:
        if (cause := _outside_cause(error)) is None:
            raise
        warn(f"Error: {cause}")
        sys.exit(1)


def _outside_cause(error: Exception) -> str | None:
    from chalkmark.core.outages import DATABASE_FAULTS, cause_of, is_disk_full

    if is_disk_full(error):
        return cause_of(error)
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return f"The database failed: {cause_of(error)}" if isinstance(error, DATABASE_FAULTS) else None
