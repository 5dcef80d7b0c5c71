"""The tasks of `./dev`."""

import os
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

from tools import environment, linters, services, web_app
from tools.environment import BIN, PYTHON
from tools.shell import ROOT, run, say


def demo(*options: str) -> None:
    """Serve a sample class and print its sign-in links."""
    chalkmark("demo", *options)


def chalkmark(*arguments: str) -> NoReturn:
    """Run any `chalkmark` command from this checkout."""
    _set_up(for_development=False)
    os.execv(PYTHON, [PYTHON, "-m", "chalkmark", *arguments])  # noqa: S606


def test(*pytest_options: str) -> None:
    """Lint, type-check and run every test. With arguments, only run pytest with them."""
    _set_up_for_tests()
    if memory := services.memory_folder():
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", memory)
    if pytest_options:
        _pytest(*pytest_options)
        return
    with linters.in_background(linters.ALL):
        say("Vitest")
        web_app.npm("run", "--silent", "test")
        _pytest("--numprocesses=auto", "--dist=loadfile", "--durations=10")


def lint() -> None:
    """Run ruff, mypy, import-linter, ESLint and tsc."""
    _set_up(for_development=True)
    with linters.in_background(linters.ALL):
        say("Linting")


def soak(*pytest_options: str) -> None:
    """Run the slow tests: killed processes, installed wheels, real models."""
    _set_up_for_tests()
    _pytest("-m", "soak", "--timeout=1800", *pytest_options)


def bench(name: str = "", *options: str) -> None:
    """Run one benchmark by name, or all of them."""
    names = sorted(
        path.stem
        for path in (ROOT / "benchmarks").glob("*.py")
        if '__name__ == "__main__"' in path.read_text("utf-8")
    )
    if name and name not in names:
        sys.exit(f"The benchmarks are: {', '.join(names)}.")
    environment.prepare(for_development=True)
    for chosen in [name] if name else names:
        say(f"Benchmark: {chosen}")
        run(PYTHON, "-m", f"benchmarks.{chosen}", *options)


def migration(*message: str) -> None:
    """Write a migration for the changes to the tables, with this message."""
    environment.prepare(for_development=True)
    run(PYTHON, "-m", "tools.new_migration", " ".join(message) or sys.exit("Give a message."))


def record_release(*options: str) -> None:
    """Keep this version's sample site and interfaces, which later ones are tested against."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    if (ROOT / "tests/releases/stored" / version).exists() and options != ("--replace",):
        sys.exit(f"{version} is recorded already. Give --replace only if it is not yet released.")
    environment.prepare(for_development=True)
    run(PYTHON, "-m", "pytest", "-q", "tests/releases/record.py")


def fit_safety() -> None:
    """Refit the local safety screen to its examples and vocabulary."""
    environment.prepare(for_development=True)
    run(PYTHON, "-m", "tools.safety_screen.fit")


def fit_reflection() -> None:
    """Refit the local reader of reflections to its examples."""
    environment.prepare(for_development=True)
    run(PYTHON, "-m", "tools.reflection_reader.fit")


def _set_up(*, for_development: bool) -> None:
    # With this set, each process that a test starts would compile the same modules again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    with ThreadPoolExecutor() as pool:
        preparing = pool.submit(environment.prepare, for_development=for_development)
        if not web_app.machine_has_node():
            preparing.result()
            say("Installing Node into the environment")
            environment.install(web_app.NODE_WHEEL)
        web_app.build()
        preparing.result()


def _set_up_for_tests() -> None:
    with ThreadPoolExecutor() as pool:
        installing = pool.submit(services.install_debians_packages)
        _set_up(for_development=True)
        installing.result()


def _pytest(*options: str) -> None:
    browser = services.browser()
    with services.postgres() as url:
        say("pytest, on SQLite and PostgreSQL")
        parts = {"CHALKMARK_TEST_BROWSER": browser, "CHALKMARK_TEST_POSTGRES_URL": url}
        run(PYTHON, "-m", "pytest", "-o", "tmp_path_retention_policy=failed", *options, env=parts)


_TASKS: dict[str, Callable[..., None]] = {
    task.__name__.replace("_", "-"): task
    for task in (
        demo,
        chalkmark,
        test,
        lint,
        soak,
        bench,
        migration,
        record_release,
        fit_safety,
        fit_reflection,
    )
}


def main() -> None:
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in _TASKS:
        print("Usage: ./dev TASK [ARGUMENTS]\n")
        for task_name, task in _TASKS.items():
            print(f"  {task_name:<15} {task.__doc__}")
        sys.exit(0 if name in ("-h", "--help") else 2)
    try:
        _TASKS[name](*arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {shlex.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)
