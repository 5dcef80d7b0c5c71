"""The checkout's virtual environment."""

import os
import shutil
import sys

from tools.shell import ROOT, run, say, unless_unchanged

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = ROOT / "constraints.txt"


def prepare(*, for_development: bool) -> None:
    if not PYTHON.exists():
        _create()
    stamp = VENV / ("installed-dev" if for_development else "installed")
    with unless_unchanged(stamp, [ROOT / "pyproject.toml", CONSTRAINTS]) as changed:
        if changed:
            say("Installing Python packages")
            install("--editable", ".[dev]" if for_development else ".")


def install(*requirements: str) -> None:
    options = ("--quiet", "--constraint", CONSTRAINTS.name, *requirements)
    if shutil.which("uv"):
        run("uv", "pip", "install", "--compile-bytecode", "--python", PYTHON, *options)
    else:
        if not shutil.which("pip", path=BIN):  # uv made the environment, and has since gone.
            run(PYTHON, "-m", "ensurepip", "--default-pip")
        run(PYTHON, "-m", "pip", "install", *options)


def _create() -> None:
    say("Making the environment in .venv")
    if shutil.which("uv"):
        run("uv", "venv", "--quiet", "--clear", "--python", sys.executable, VENV)
    else:
        run(sys.executable, "-m", "venv", "--clear", VENV)
