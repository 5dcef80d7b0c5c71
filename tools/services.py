"""The real parts that tests use: a PostgreSQL server and a browser, installed if missing."""

import os
import platform
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from tools.environment import PYTHON
from tools.shell import ROOT, run, say

_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# Chromium with no window of its own to draw, which halves the cost of a test.
_HEADLESS_SHELL = "chromium-headless-shell"
_MEMORY = Path("/dev/shm")  # noqa: S108 - only ever the parent of a private folder
_MEMORY_NEEDED = 4 * 1024**3
_CONDA_POSTGRES = ROOT / ".dev" / "postgres"
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
_POSTGRES_OPTIONS = (
    "unix_socket_directories=",
    "max_connections=300",
    "fsync=off",
    "full_page_writes=off",
    "synchronous_commit=off",
    "autovacuum=off",
    "shared_buffers=32MB",  # Dropping a database, and each checkpoint, goes through them all.
)


def install_debians_packages() -> None:
    """Unlike Playwright's browser, they can be installed while the environment is being made."""
    if sys.platform != "linux" or platform.freedesktop_os_release()["ID"] != "debian":
        return
    missing = [] if find_browser() else [_HEADLESS_SHELL, "fonts-liberation"]
    missing += [] if shutil.which("bwrap") else ["bubblewrap"]
    if missing:
        say(f"Installing {', '.join(missing)}")
        _apt_install(*missing)


def browser() -> str:
    """The path of a Chromium, or "" for Playwright's own."""
    if found := find_browser():
        return found
    say("Installing Playwright's Chromium")
    libraries = ["--with-deps"] if shutil.which("apt-get") else []
    run(PYTHON, "-m", "playwright", "install", *libraries, "--only-shell", "chromium")
    return ""


def memory_folder() -> str | None:
    """A folder that is held in memory, where throwaway databases never wait for a disk."""
    has_room = _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > _MEMORY_NEEDED
    return str(_MEMORY) if has_room else None


@contextmanager
def postgres() -> Iterator[str]:
    """The URL of a throwaway server on loopback."""
    if given := os.environ.get("CHALKMARK_TEST_POSTGRES_URL"):
        yield given
        return
    with own_postgres() as (url, _):
        yield url


@contextmanager
def own_postgres(
    *settings: str,
) -> Iterator[tuple[str, Callable[[], AbstractContextManager[None]]]]:
    """Also gives `outage`, a block for which the server has crashed."""
    programs = _find_postgres() or _install_postgres()
    user = "nobody" if _IS_ROOT else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="chalkmark-postgres-", dir=memory_folder()) as folder:
        if user:
            shutil.chown(folder, user)

        def call(program: str, *arguments: str) -> None:
            command = [programs / program, "--pgdata", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, stdout=subprocess.DEVNULL, check=True)

        port = _free_port()
        call(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N"
        )
        options = f"-h 127.0.0.1 -p {port} " + " -c ".join(["", *_POSTGRES_OPTIONS, *settings])
        start = partial(call, "pg_ctl", "start", "--wait", "--log=server.log", "-o", options)
        stop = partial(call, "pg_ctl", "stop", "--mode=immediate")

        @contextmanager
        def outage() -> Iterator[None]:
            stop()
            try:
                yield
            finally:
                start()

        start()
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres", outage
        finally:
            stop()


def find_browser() -> str | None:
    chosen = os.environ.get("CHALKMARK_TEST_BROWSER")
    return chosen or shutil.which(_HEADLESS_SHELL) or shutil.which("chromium")


def _find_postgres() -> Path | None:
    folders = [folder for pattern in _POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
    search = [*sorted(folders, reverse=True), _CONDA_POSTGRES / "bin", *os.get_exec_path()]
    initdb = shutil.which("initdb", path=os.pathsep.join(map(str, search)))
    return Path(initdb).resolve().parent if initdb else None


def _install_postgres() -> Path:
    say("Installing PostgreSQL")
    if shutil.which("apt-get"):
        _apt_install("postgresql")
    elif shutil.which("brew"):
        run("brew", "install", "postgresql@17")
    elif conda := shutil.which("micromamba") or shutil.which("conda"):
        run(conda, "create", "-y", "-p", _CONDA_POSTGRES, "-c", "conda-forge", "postgresql")
    return _find_postgres() or sys.exit(
        "Install PostgreSQL 15 or newer, or set CHALKMARK_TEST_POSTGRES_URL to a server for tests."
    )


def _apt_install(*packages: str) -> None:
    apt = [
        *([] if _IS_ROOT else ["sudo"]),
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
    ]
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
