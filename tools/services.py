"""The real parts that tests use: a PostgreSQL server and a browser, installed if missing."""

import os
import platform
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.environment import PYTHON
from tools.shell import ROOT, run, say

_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
_CONDA_POSTGRES = ROOT / ".dev" / "postgres"
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def browser() -> str:
    """The path of a Chromium, or "" for Playwright's own."""
    if chosen := os.environ.get("CHALKMARK_TEST_BROWSER") or shutil.which("chromium"):
        return chosen
    say("Installing Chromium")
    if sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian":
        _apt_install("chromium")
        return shutil.which("chromium") or ""
    libraries = ["--with-deps"] if shutil.which("apt-get") else []
    run(PYTHON, "-m", "playwright", "install", *libraries, "chromium")
    return ""


@contextmanager
def postgres() -> Iterator[str]:
    """The URL of a throwaway server on loopback."""
    if given := os.environ.get("CHALKMARK_TEST_POSTGRES_URL"):
        yield given
        return
    programs = _find_postgres() or _install_postgres()
    user = "nobody" if _IS_ROOT else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="chalkmark-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def call(program: str, *arguments: str) -> None:
            command = [programs / program, "--pgdata", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, stdout=subprocess.DEVNULL, check=True)

        port = _free_port()
        call(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N"
        )
        options = f"-h 127.0.0.1 -p {port} -F -c unix_socket_directories= -c max_connections=300"
        call("pg_ctl", "start", "--wait", "--log=server.log", "-o", options)
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
        finally:
            call("pg_ctl", "stop", "--mode=immediate")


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


def _apt_install(package: str) -> None:
    apt = [
        *([] if _IS_ROOT else ["sudo"]),
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
    ]
    run(*apt, "update")
    run(*apt, "install", "--yes", package)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
