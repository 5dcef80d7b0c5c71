"""PostgreSQL goes away under a running site, and comes back."""

import threading

import httpx
import pytest
from sqlalchemy import select, text

from chalkmark.core.errors import UnavailableError
from chalkmark.core.settings import Settings
from chalkmark.core.tables import Job, StoredOption
from chalkmark.dialogue.tables import Turn
from chalkmark.wiring import open_site
from tests.support.batches import BATCHES, drill, filed_problems
from tests.support.commands import site_environment
from tests.support.maps import known_map
from tests.support.nodes import node
from tests.support.school import Client
from tests.support.sites import POSTGRES, postgres_database
from tests.support.waiting import until
from tools.services import own_postgres

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")

COURSE = "/courses/calculus"


class TestLostConnections:
    @pytest.fixture
    def site(self, tmp_path, migrated_postgres):
        with (
            postgres_database(migrated_postgres) as url,
            open_site(Settings(home=tmp_path, database_url=url)) as site,
        ):
            yield site

    def cut_connections(self, site):
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        cut = f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {others}"
        with site.db.read() as db:
            db.execute(text(cut))

    def save(self, site, name):
        with site.db.write() as db:
            db.add(StoredOption(name=name, value={}))

    def test_whoever_has_lost_a_lock_saves_nothing_more_under_it(self, site):
        with site.locks.hold("work"):
            self.save(site, "before")
            self.cut_connections(site)
            for _ in range(2):
                with pytest.raises(UnavailableError, match="lock"):
                    self.save(site, "meanwhile")
        with site.locks.hold("work", wait=False) as is_free:
            self.save(site, "after")
        with site.db.read() as db:
            assert set(db.scalars(select(StoredOption.name))) == {"before", "after"}
        assert is_free

    def test_a_running_site_shows_itself_again(self, site):
        with site.locks.showing_life():
            until(site.locks.any_held, 30)
            self.cut_connections(site)
            assert until(site.locks.any_held, 30)
        assert not site.locks.any_held()


@pytest.mark.soak
class TestACrash:
    @pytest.fixture
    def cluster(self):
        with own_postgres("synchronous_commit=on") as cluster:
            yield cluster

    @pytest.fixture
    def site(self, cluster, tmp_path):
        with open_site(Settings(home=tmp_path, database_url=cluster[0])) as site:
            yield site

    def test_nothing_is_lost_or_doubled_and_nothing_needs_a_restart(
        self, site, school, cluster, scripted_model
    ):
        known_map(site, school.course.id)
        held, environment = threading.Event(), site_environment(site)
        scripted_model.screen = lambda _: held.wait(120) and {"concern": "none"}
        serve = environment | scripted_model.environment(), "serve", "--no-jobs", "--port", "0"
        with (
            node(*serve) as server,
            node(environment, "worker") as one,
            node(environment, "worker") as other,
            Client(server.address, school.student.token) as student,
            Client(server.address, school.teacher.token) as teacher,
        ):
            batch = teacher.ok("POST", BATCHES, files={"files": ("all.csv", drill(300))})
            until(lambda: teacher.ok("GET", f"{BATCHES}/{batch['id']}")["checked"])
            first = student.ok("POST", f"{COURSE}/conversations", json={"message": "Hello"})
            until(lambda: scripted_model.screenings)
            second = {"message": "What is a limit?", "key": "once"}

            with (
                student.stream("GET", f"{COURSE}/turns/{first['id']}/events") as stream,
                cluster[1](),
            ):
                stream.read()  # It ends, and the page then asks again.
                refused = student.post(f"{COURSE}/conversations", json=second)
                assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
                assert "database is not answering" in refused.text
                for path in ("/health", "/ready", "/api/v1/courses"):
                    assert student.get(server.address + path).status_code == 503
                assert httpx.get(server.address).status_code == 200

            def alive_at():
                with site.db.read() as db:
                    return db.get(Turn, first["id"]).alive_at

            before = alive_at()
            until(lambda: alive_at() > before, 30)
            held.set()
            for turn in (first, student.ok("POST", f"{COURSE}/conversations", json=second)):
                events = f"{COURSE}/turns/{turn['id']}/events"
                until(lambda events=events: '"done"' in student.get(events).text, 30)
            until(lambda: teacher.ok("GET", f"{BATCHES}/{batch['id']}")["state"] == "done", 300)
            assert [each.poll() for each in (server, one, other)] == [None] * 3
            for worker in (one, other):
                worker.kill()
                worker.wait()
            assert site.locks.any_held()

        problems = filed_problems(site)
        assert len(problems) == len(set(problems)) == 300
        with site.db.read() as db:
            assert sorted(db.scalars(select(Turn.message))) == ["Hello", second["message"]]
            assert db.scalars(select(Job.error).where(Job.due_at.is_(None))).all() == []
