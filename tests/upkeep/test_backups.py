import io
import json
import threading
import zipfile

import pytest
from sqlalchemy import select

from chalkmark.accounts.users import create_user
from chalkmark.core.backups import back_up
from chalkmark.core.columns import Table
from chalkmark.core.database import Database, database_url
from chalkmark.core.errors import ConflictError, InvalidInputError
from chalkmark.core.jobs.running import run_pending
from chalkmark.core.migrations import revision_of, upgrade
from chalkmark.core.settings import Settings
from chalkmark.core.snapshots import sqlite_at
from chalkmark.core.tables import StoredOption
from chalkmark.demo.term import plan_term
from chalkmark.reflection.tables import Team
from chalkmark.upkeep.moving import move_to_postgres
from chalkmark.upkeep.restoring import restore
from chalkmark.wiring import open_site
from tests.support.bucket import s3_server
from tests.support.maps import known_map
from tests.support.sites import POSTGRES, postgres_database


def contents(site):
    with site.db.read() as db:
        rows = {
            table.name: sorted(repr(tuple(row)) for row in db.execute(select(table)))
            for table in Table.metadata.sorted_tables
        }
    files = {}
    for key in site.files.stored_keys():
        with site.files.open(key) as file:
            files[key] = file.read()
    return rows, files


def fill(site, school):
    known_map(site, school.course.id)
    with site.db.write() as db:
        plan_term(db, site.settings, school.student.member)
        db.add(Team(id="z", course_id=school.course.id, name="Robots"))
        db.flush()
        db.add(Team(id="a", course_id=school.course.id, name="Wheels", parent_id="z"))
    work = {"problem": "Solve 2x = 6", "working": "x = 4 🙂"}
    school.student.api.ok("POST", "/courses/calculus/checks", json=work)


def test_a_backup_comes_back_whole_and_replaces_nothing_unasked(site, school, tmp_path):
    fill(site, school)
    sealed, saved = site.vault.encrypt("a key"), contents(site)
    backup = tmp_path / "site.zip"
    assert back_up(site, backup) == len(saved[1]) > 0

    with open_site(Settings(home=tmp_path / "elsewhere")) as other:
        restore(other, backup, replace=False, notify=print)
        assert contents(other) == saved
        assert other.vault.decrypt(sealed) == "a key"
        assert not run_pending(other)

    with site.db.write() as db:
        create_user(db, "Late Comer", "late")
    site.files.put("courses/late/file", io.BytesIO(b"late"))
    later, notes = contents(site), []
    with pytest.raises(ConflictError, match="--replace"):
        restore(site, backup, replace=False, notify=print)
    with site.locks.hold("worker:1"), pytest.raises(ConflictError, match="running"):
        restore(site, backup, replace=True, notify=print)
    assert contents(site) == later
    restore(site, backup, replace=True, notify=notes.append)
    assert contents(site) == saved
    [kept] = site.settings.home.glob("backups/*-before-restore.zip")
    assert str(kept) in notes[0]
    assert zipfile.ZipFile(kept).read("files/courses/late/file") == b"late"


def test_a_backup_made_among_writers_has_the_file_of_each_row(site, tmp_path):
    stop = threading.Event()

    def keep_replacing():
        for number in range(1, 10_000):
            site.files.put(f"versions/{number}", io.BytesIO(b"."))
            with site.db.write() as db:
                db.merge(StoredOption(name="current", value={"key": f"versions/{number}"}))
            site.files.delete(f"versions/{number - 1}")
            begun.set()
            if stop.is_set():
                return

    begun, writer = threading.Event(), threading.Thread(target=keep_replacing)
    writer.start()
    try:
        begun.wait(30)
        back_up(site, tmp_path / "site.zip")
    finally:
        stop.set()
        writer.join()
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        snapshot = sqlite_at(archive.extract("chalkmark.db", tmp_path))
        with snapshot.read() as db:
            assert f"files/{db.get(StoredOption, 'current').value['key']}" in archive.namelist()
        snapshot.close()


@pytest.mark.sqlite
def test_what_is_not_a_sound_backup_changes_nothing(site, school, tmp_path, chalkmark):
    backup, before = tmp_path / "site.zip", contents(site)
    assert chalkmark("backup", backup, "--json").rows[0]["files"] == 0
    whole = backup.read_bytes()
    for damaged in (b"", whole[:-40], whole[:200] + b"\0" * 20 + whole[220:]):
        backup.write_bytes(damaged)
        with pytest.raises(InvalidInputError, match="damaged"):
            restore(site, backup, replace=True, notify=print)
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr("chalkmark.json", json.dumps({"format": 1, "schema": "9999"}))
    refused = chalkmark("restore", backup, "--replace")
    assert (refused.returncode, "newer Chalkmark" in refused.stderr) == (1, True)
    assert contents(site) == before

    (essay := tmp_path / "essay.txt").write_text("Mine.")
    with pytest.raises(ConflictError, match="not a backup"):
        back_up(site, essay)


def test_an_upgrade_first_saves_the_site_as_it_was(tmp_path):
    old = Database(database_url(Settings(home=tmp_path)))
    upgrade(old, "0001")
    old.close()
    with open_site(Settings(home=tmp_path)) as site:
        [backup] = tmp_path.glob("backups/*-before-upgrade.zip")
        assert json.loads(zipfile.ZipFile(backup).read("chalkmark.json"))["schema"] == "0001"
        restore(site, backup, replace=False, notify=print)
        assert revision_of(site.db) > "0001"


@pytest.mark.sqlite
@pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")
def test_a_site_moves_to_postgres_and_a_bucket(site, school, monkeypatch, request):
    fill(site, school)
    template = request.getfixturevalue("migrated_postgres")
    with s3_server() as environment, postgres_database(template) as url:
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        settings = Settings(home=site.settings.home, database_url=url)
        move_to_postgres(settings, print)
        with pytest.raises(ConflictError, match="holds a site already"):
            move_to_postgres(settings, print)
        with open_site(settings) as moved:
            assert contents(moved) == contents(site)
            key = moved.files.stored_keys()[0]
            assert moved.files.local_path(key).read_bytes() == contents(site)[1][key]
            moved.files.delete(f"courses/{school.course.id}")
            assert (moved.files.stored_keys(), moved.files.exists(key)) == ([], False)
            with pytest.raises(FileNotFoundError):
                moved.files.local_path(key)
    assert site.files.exists(key)
