"""A site stored by any release opens whole, and its jobs in flight are finished."""

import re
import zipfile
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import MetaData, select, update

from chalkmark.core.columns import Table, now
from chalkmark.core.database import Database, database_url
from chalkmark.core.jobs.running import run_pending
from chalkmark.core.migrations import revision_of, upgrade
from chalkmark.core.settings import Settings
from chalkmark.core.snapshots import copy_rows, sqlite_at
from chalkmark.core.tables import Job, PendingEvent
from chalkmark.upkeep.restoring import restore
from chalkmark.wiring import load_tables, open_site
from tests.releases.release import RELEASES
from tests.support.school import Client
from tests.support.sites import postgres_database

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.version)

REWRITTEN = set()
"""Tables and columns that are meant to change. A migration that adds one needs its own test."""
SEALED = re.compile(r"gAAAAA[\w=-]{60,}")


@pytest.fixture
def stored(release, tmp_path):
    """The release's database, as it wrote it."""
    load_tables()
    with zipfile.ZipFile(release.backup) as archive:
        path = archive.extract("chalkmark.db", tmp_path / "stored")
    with closing(sqlite_at(path)) as db:
        yield db


@pytest.fixture
def upgraded(release, stored, database, tmp_path):
    """The release's data folder and database, started by today's code."""
    with ExitStack() as stack:
        url = stack.enter_context(postgres_database()) if database == "postgres" else None
        settings = Settings(home=tmp_path / "upgraded", database_url=url)
        with zipfile.ZipFile(release.backup) as archive:
            archive.extractall(settings.home)
        if url:
            with closing(Database(database_url(settings))) as db:
                upgrade(db, revision_of(stored))
                copy_rows(stored, db)
        yield stack.enter_context(open_site(settings))


def assert_whole(site, stored, release):
    (then := MetaData()).reflect(stored.engine)
    sealed = []
    with stored.read() as old, site.db.read() as new:
        for name in then.tables.keys() - {"alembic_version"} - REWRITTEN:
            kept = [each.name for each in then.tables[name].c if str(each) not in REWRITTEN]
            query = select(*(Table.metadata.tables[name].c[each] for each in kept))
            rows = {repr(tuple(row)) for row in old.execute(query)}
            assert rows <= {repr(tuple(row)) for row in new.execute(query)}, name
            sealed += SEALED.findall(" ".join(rows))
    assert len({site.vault.decrypt(each) for each in sealed}) >= 3
    with zipfile.ZipFile(release.backup) as archive:
        keys = [name[6:] for name in archive.namelist() if name.startswith("files/")]
        assert site.files.stored_keys() == sorted(keys) != []
        for key in keys:
            with site.files.open(key) as file:
                assert file.read() == archive.read(f"files/{key}")


@pytest.mark.sqlite
def test_its_backup_is_restored_whole(release, stored, site):
    restore(site, release.backup, replace=False, notify=print)
    assert_whole(site, stored, release)


def test_it_is_upgraded_whole_and_carries_on(release, stored, upgraded, running_app):
    assert_whole(upgraded, stored, release)
    about, (app, address) = release.read("site.json"), running_app
    app.state.site = upgraded

    def search(api, text):
        return api.get("/courses/calculus/search", params={"q": text}).raise_for_status().text

    with ExitStack() as stack:
        people = {name: stack.enter_context(Client(address)) for name in about["pages"]}
        for name, api in people.items():
            if name:
                api.ok("POST", "/sign-in", json={"username": name, "password": about["password"]})
            statuses = {path: api.get(path).status_code for path in about["pages"][name]}
            assert {path: code for path, code in statuses.items() if code != 200} == {}
        assert not any(text in search(people["sofia"], text) for text in about["to_find"])
        with upgraded.db.write() as db:
            db.execute(update(Job).values(due_at=now()))
        assert run_pending(upgraded) == []
        assert all(text in search(people["sofia"], text) for text in about["to_find"])
    with upgraded.db.read() as db:
        assert db.scalars(select(PendingEvent.kind)).all() == []
        assert db.scalars(select(Job.handler).where(Job.error.is_not(None))).all() == []
