"""The disk fills under a running site, and is then given room."""

import shutil
import subprocess
import sys
from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import select, update

from chalkmark.accounts.tables import SignIn
from chalkmark.core.columns import now
from chalkmark.core.settings import Settings
from chalkmark.dialogue.tables import Turn
from chalkmark.wiring import open_site
from tests.support.commands import site_environment
from tests.support.disks import filled, small_disk
from tests.support.maps import known_map
from tests.support.nodes import node
from tests.support.school import Client
from tests.support.waiting import until

pytestmark = [pytest.mark.soak, pytest.mark.sqlite]

COURSE = "/courses/calculus"
CHATS = f"{COURSE}/conversations"


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        yield disk


@pytest.fixture
def site(database, disk, migrated_sqlite):
    (home := disk / "home").mkdir()
    shutil.copy(migrated_sqlite, home)
    with open_site(Settings(home=home)) as site:
        yield site


def assert_names_the_disk(response):
    assert (response.status_code, "disk is full" in response.text) == (503, True), response.text
    assert response.headers["Retry-After"]


def run(site, *arguments):
    command = [sys.executable, "-m", "chalkmark", *arguments]
    return subprocess.run(command, env=site_environment(site), capture_output=True, text=True)


def test_a_server_refuses_writes_by_name_and_carries_on_when_there_is_room(site, school, disk):
    known_map(site, school.course.id)
    (disk / "tmp").mkdir()
    notes, saved = "A secant cuts a curve twice.", []
    with (
        node(site_environment(site) | {"TMPDIR": str(disk / "tmp")}, "serve", "--port", "0") as up,
        Client(up.address, school.student.token) as student,
        Client(up.address, school.teacher.token) as teacher,
    ):

        def send(text):
            return student.post(CHATS, json={"message": text, "key": text})

        def upload(name, content):
            return teacher.post(f"{COURSE}/materials", files={"files": (name, content)})

        assert upload("before.md", notes).is_success
        with site.db.write() as db:
            idle = update(SignIn).filter_by(user_id=school.classmate.user.id)
            db.execute(idle.values(last_used_at=now() - timedelta(hours=1)))
        with filled(disk):
            # The log that SQLite has written already has room for a few more.
            for text in map("What is limit {}?".format, count()):
                if not (refused := send(text)).is_success:
                    break
                saved.append(text)
            assert_names_the_disk(refused)
            assert_names_the_disk(upload("small.md", "A tangent touches." * 999))
            assert_names_the_disk(upload("large.md", "A tangent touches." * 99_999))
            for page in ("", "/today", "/map", "/conversations", "/search?q=limit", "/cards/queue"):
                assert student.get(COURSE + page).status_code == 200, page
            with Client(up.address, school.classmate.token) as returning:
                assert returning.get(COURSE).status_code == 200

        turn = send(text).raise_for_status().json()
        assert '"done"' in student.get(f"{COURSE}/turns/{turn['id']}/events").text
        until(lambda: notes in student.get(f"{COURSE}/search", params={"q": notes}).text)
        files = {each["name"] for each in teacher.ok("GET", f"{COURSE}/materials")}
        assert files == {"1-functions.md", "2-derivatives.md", "before.md"}
    with site.db.read() as db:
        assert sorted(db.scalars(select(Turn.message))) == sorted([*saved, text])
    assert len(site.files.stored_keys()) == 3


def test_a_backup_that_does_not_fit_says_so_and_keeps_the_last_one(site, school, tmp_path):
    with small_disk(tmp_path / "stick") as stick:
        backup = stick / "site.zip"
        assert run(site, "backup", backup).returncode == 0
        earlier = backup.read_bytes()
        with filled(stick):
            result = run(site, "backup", backup)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
        assert f"disk is full, so {backup} was not written" in result.stderr
        assert (list(stick.iterdir()), backup.read_bytes()) == ([backup], earlier)


def test_commands_name_a_full_disk(site, school, disk):
    site.db.close()
    with filled(disk):
        for command in (["reset-password", "sofia"], ["serve", "--port", "0"]):
            result = run(site, *command)
            assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
            assert "disk is full" in result.stderr
