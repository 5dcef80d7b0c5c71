"""Each thing that a site stands on, tried for real. It migrates nothing and mends nothing."""

import io
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sqlalchemy import func, select, text
from sqlalchemy.exc import DatabaseError

from chalkmark.core.columns import new_id, now
from chalkmark.core.embeddings import EmbeddingOptions, try_out
from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.jobs.status import unnoticed_since
from chalkmark.core.migrations import newest_revision, refuse_newer, revision_of
from chalkmark.core.models.probe import probe
from chalkmark.core.models.setup import load_setup
from chalkmark.core.outages import cause_of
from chalkmark.core.settings import MEGABYTE
from chalkmark.core.site import SecretSample, Site
from chalkmark.core.tables import Job
from chalkmark.materials.tables import Document

_LEAST_FREE_MB = 1024


@dataclass(frozen=True)
class Finding:
    status: Literal["ok", "warning", "problem"]
    detail: str
    remedy: str | None = None


def examine(site: Site) -> Iterator[tuple[str, Finding]]:
    yield "disk", _disk(site)
    yield "database", (database := _tried(_database, site, _DATABASE_REMEDY))
    if database.status != "ok":
        return
    for name, check, remedy in _NEEDING_THE_DATABASE:
        yield name, _tried(check, site, remedy)


def _tried(check: Callable[[Site], Finding], site: Site, remedy: str) -> Finding:
    try:
        return check(site)
    except (ChalkmarkError, OSError, DatabaseError, sqlite3.DatabaseError) as error:
        return Finding("problem", cause_of(error), remedy)


def _disk(site: Site) -> Finding:
    free = shutil.disk_usage(site.settings.home).free // MEGABYTE
    detail = f"{free:,} MB free in {site.settings.home}."
    if free < _LEAST_FREE_MB:
        return Finding("problem", detail, "Make room. Old backups may be in its backups folder.")
    return Finding("ok", detail)


def _database(site: Site) -> Finding:
    revision = revision_of(site.db)
    if revision is None:
        return Finding("warning", f"{site.db.url} is empty.", "`chalkmark serve` starts a site.")
    refuse_newer(revision)
    if revision != newest_revision():
        remedy = "Restart the server, which backs it up and upgrades it."
        return Finding("warning", "It was written by an earlier Chalkmark.", remedy)
    with site.db.read() as db:
        if site.db.is_sqlite and (verdict := db.scalar(text("PRAGMA quick_check(1)"))) != "ok":
            return Finding("problem", f"It is damaged: {verdict}", _DATABASE_REMEDY)
    return Finding("ok", f"{site.db.url}, at schema {revision}.")


def _files(site: Site) -> Finding:
    site.files.put(key := f"trials/{new_id()}", io.BytesIO(b"trial"))
    site.files.delete(key)
    with site.db.read() as db:
        documents = db.execute(select(Document.name, Document.file_key)).all()
    stored = set(site.files.stored_keys())
    if lost := [name for name, key in documents if key and key not in stored]:
        detail = f"{len(lost)} of the courses' files are missing, such as “{lost[0]}”."
        return Finding("problem", detail, "Check CHALKMARK_FILES_URL, or restore a backup.")
    return Finding("ok", f"{len(stored):,} stored, and more can be.")


def _secret(site: Site) -> Finding:
    with site.db.read() as db:
        sample = SecretSample.load(db).encrypted
    if sample:
        site.vault.decrypt(sample)
    return Finding("ok", "It opens the stored keys.")


def _jobs(site: Site) -> Finding:
    with site.db.read() as db:
        since = unnoticed_since(db)
        given_up = db.scalar(select(func.count()).where(Job.due_at.is_(None)))
    if since and since < now() - timedelta(minutes=1):
        detail = f"Work has waited since {since:%Y-%m-%d %H:%M} UTC."
        return Finding("problem", detail, "Start `chalkmark serve` or `chalkmark worker`.")
    if given_up:
        return Finding("warning", f"{given_up} failed for good.", "An admin sees why under Jobs.")
    return Finding("ok", "None has been left waiting or has failed.")


def _embeddings(site: Site) -> Finding:
    with site.db.read() as db:
        options = EmbeddingOptions.load(db)
    try_out(site, options)
    return Finding("ok", "Switched off." if options.source == "none" else f"{options.model} works.")


def _models(site: Site) -> Finding:
    setup = load_setup(site)
    endpoints = list(dict.fromkeys(filter(None, [setup.default, *setup.roles.values()])))
    for endpoint in endpoints:
        if failure := probe(site, endpoint, setup.timeout_seconds).failure:
            raise ChalkmarkError(f"{endpoint.label}: {failure}")
    labels = ", ".join(each.label for each in endpoints)
    return Finding("ok", f"{labels} answered." if labels else "None is set up, and none is needed.")


def _address(site: Site) -> Finding:
    url = site.settings.public_url
    if url and not url.startswith("https://"):
        remedy = "Put a proxy with HTTPS in front, and set CHALKMARK_PUBLIC_URL to its address."
        return Finding("warning", f"Passwords sent to {url} are not encrypted.", remedy)
    return Finding("ok", url or "CHALKMARK_PUBLIC_URL is not set, which suits one machine.")


_DATABASE_REMEDY = (
    "Check CHALKMARK_DATABASE_URL, and that its server is up. "
    "If the data is damaged, restore a backup into a new CHALKMARK_HOME."
)
_NEEDING_THE_DATABASE = (
    ("files", _files, "Check the data folder's permissions, or CHALKMARK_FILES_URL and AWS_*."),
    ("secret", _secret, "Give every node the site's secret.key, or CHALKMARK_SECRET_KEY."),
    ("jobs", _jobs, _DATABASE_REMEDY),
    ("embeddings", _embeddings, "Let the server reach huggingface.co once, or see Site settings."),
    ("models", _models, "Check the model's name, address and key under Site settings."),
    ("address", _address, ""),
)
