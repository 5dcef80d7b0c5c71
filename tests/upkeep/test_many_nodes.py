from contextlib import ExitStack

import pytest

from tests.support.batches import BATCHES, drill, filed_problems
from tests.support.bucket import s3_server
from tests.support.commands import site_environment
from tests.support.maps import without_embeddings
from tests.support.nodes import node
from tests.support.school import Client
from tests.support.waiting import until

pytestmark = pytest.mark.soak

COURSE = "/courses/calculus"
NOTES = "# Osmosis\n\nOsmosis is the movement of water across a membrane towards the saltier side."


def test_two_servers_and_two_workers_are_one_site(site, school, tmp_path):
    if site.db.is_sqlite:
        pytest.skip("SQLite serves one machine.")
    without_embeddings(site)
    with ExitStack() as stack:
        shared = site_environment(site) | stack.enter_context(s3_server())
        shared |= {"CHALKMARK_SECRET_KEY": "shared", "CHALKMARK_BATCH_PROCESSES": "1"}

        def start(name, *arguments):
            own = shared | {"CHALKMARK_HOME": str(tmp_path / name)}
            return stack.enter_context(node(own, *arguments))

        def clients(token):
            return [stack.enter_context(Client(each.address, token)) for each in servers]

        workers = [start(name, "worker") for name in "ab"]
        servers = [start(name, "serve", "--port", "0", "--no-jobs") for name in "cd"]
        teacher, student = clients(school.teacher.token), clients(school.student.token)

        def hits(api):
            return api.ok("GET", f"{COURSE}/search", params={"q": "osmosis"})["hits"]

        assert [hits(each) for each in student] == [[], []]
        teacher[0].ok("POST", f"{COURSE}/materials", files={"files": ("cells.md", NOTES)})
        until(lambda: all(map(hits, student)))
        [notes] = student[1].ok("GET", f"{COURSE}/materials")
        assert student[1].get(f"{COURSE}/materials/{notes['id']}/file").text == NOTES

        turn = student[0].ok("POST", f"{COURSE}/conversations", json={"message": "Hello"})
        assert '"done"' in student[1].get(f"{COURSE}/turns/{turn['id']}/events").text
        path = f"{COURSE}/conversations/{turn['conversation_id']}/turns"
        turn = student[1].ok("POST", path, json={"message": "What is osmosis?"})
        assert "saltier" in student[0].get(f"{COURSE}/turns/{turn['id']}/events").text

        teacher[0].ok("PATCH", f"{COURSE}/materials/{notes['id']}", json={"staff_only": True})
        assert hits(student[1]) == []

        guess, strangers = {"username": "sofia", "password": "wrong"}, clients(None)
        codes = [strangers[n % 2].post("/sign-in", json=guess).status_code for n in range(11)]
        assert codes == [401] * 10 + [429]

        batch = teacher[1].ok("POST", BATCHES, files={"files": ("all.csv", drill(400))})
        until(lambda: teacher[0].ok("GET", f"{BATCHES}/{batch['id']}")["checked"])
        start("e", "worker")
        for worker in workers:
            worker.kill()
        assert teacher[0].ok("GET", f"{BATCHES}/{batch['id']}")["state"] == "running"
        until(lambda: teacher[0].ok("GET", f"{BATCHES}/{batch['id']}")["state"] == "done", 400)
    problems = filed_problems(site)
    assert len(problems) == len(set(problems)) == 400
