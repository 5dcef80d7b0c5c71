"""Puts the features together. This is the one place that knows them all."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from sqlalchemy.exc import DatabaseError

from chalkmark.core.backups import back_up_before
from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.jobs import schedules
from chalkmark.core.jobs.handlers import BackgroundWork
from chalkmark.core.migrations import migrate
from chalkmark.core.outages import cause_of
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.core.tracing import export_spans

FEATURES = (
    "core.models",
    "accounts",
    "courses",
    "materials",
    "concepts",
    "learners",
    "dialogue",
    "dialogue.leaks",
    "dialogue.safety",
    "dialogue.routines",
    "practice.exercises",
    "practice.homework",
    "practice.sessions",
    "reflection",
    "checks",
    "checks.photos",
    "checks.subjects",
    "checks.history",
    "checks.batches",
    "tutor",
    "tutor.scoring",
    "tutor.strategies",
    "lms",
    "lms.lti",
    "lms.sync",
    "lms.google",
    "gradebook",
    "today",
    "classroom",
    "research",
    "administration",
    "retention",
)


def feature_modules(name: str) -> Iterator[ModuleType]:
    """The `tables`, `routes` or `jobs` module of each feature that has one, lowest first."""
    for feature in FEATURES:
        if find_spec(f"chalkmark.{feature}.{name}"):
            yield import_module(f"chalkmark.{feature}.{name}")


def load_tables() -> None:
    import_module("chalkmark.core.tables")
    list(feature_modules("tables"))


def site_as_it_is(settings: Settings | None = None) -> Site:
    """With its database untouched, whatever its schema."""
    load_tables()
    return Site(settings or Settings.from_environment(), _background_work)


def open_site(settings: Settings | None = None) -> Site:
    """The site that `settings` or the environment names, with its schema up to date."""
    with ExitStack() as on_failure:
        site = on_failure.enter_context(site_as_it_is(settings))
        try:
            migrate(site, beforehand=lambda old: back_up_before(old, "upgrade"))
        except (DatabaseError, sqlite3.DatabaseError) as error:
            cause = cause_of(error)
            raise ChalkmarkError(f"Cannot open the database {site.db.url}: {cause}") from error
        on_failure.pop_all()
    if site.settings.otlp_endpoint:
        export_spans(site, site.settings.otlp_endpoint)
    return site


def _background_work() -> BackgroundWork:
    modules = list(feature_modules("jobs"))
    handlers = [handler for jobs in modules for handler in getattr(jobs, "HANDLERS", ())]
    return BackgroundWork(
        handlers=[schedules.HANDLER, *handlers],
        schedules=[schedule for jobs in modules for schedule in getattr(jobs, "SCHEDULES", ())],
    )
