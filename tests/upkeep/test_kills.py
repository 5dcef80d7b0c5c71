"""The server is killed at random while people chat, upload, check batches and send grades."""

import random
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import count, takewhile

import httpx
import pytest
from sqlalchemy import select

from chalkmark.core.jobs.running import run_pending
from chalkmark.dialogue.tables import Turn
from chalkmark.materials.tables import StoredPassage
from tests.support.batches import BATCHES, filed_problems, sheet
from tests.support.commands import site_environment
from tests.support.fake_canvas import ANA, BEN, CHEN, fake_canvas
from tests.support.fake_lms import connect
from tests.support.gradebook import Wizard
from tests.support.maps import without_embeddings
from tests.support.nodes import node
from tests.support.school import Client
from tests.support.waiting import until

pytestmark = pytest.mark.soak

COURSE = "/courses/calculus"
KILLS = 50
PATIENCE = 600


class Persistent(Client):
    """Sends again whatever got no answer, as a person would."""

    def request(self, *arguments, **options):
        send = super().request

        def answer():
            with suppress(httpx.TransportError):
                return send(*arguments, **options)

        return until(answer)


def chat(api, n):
    message = f"What is sample {n}?"
    api.ok("POST", f"{COURSE}/conversations", json={"message": message, "key": f"key-{n}"})
    time.sleep(0.3)
    return [message]


def ingest(api, n):
    texts = [f"Sample {n} weighs {part} grams when it is dry." for part in range(5)]
    notes = "\n\n".join(f"# Part {n}.{part}\n\n{text}" for part, text in enumerate(texts))
    api.ok("POST", f"{COURSE}/materials", files={"files": (f"notes-{n}.md", notes)})
    until(lambda: texts[0] in api.get(f"{COURSE}/search", params={"q": texts[0]}).text, PATIENCE)
    return texts


def check_batch(api, n):
    problems = [f"Solve x + {n} = {k}" for k in range(20)]
    rows = sheet(["Name", "Problem", "Working"], *(["Max Tan", each, "x = 1"] for each in problems))
    batch = api.ok("POST", BATCHES, files={"files": ("all.csv", rows)})
    until(lambda: api.ok("GET", f"{BATCHES}/{batch['id']}")["state"] == "done", PATIENCE)
    return problems


def send_grades(teacher, canvas, n):
    score = n % 20
    marks = f"Name,HW 1\nAna Núñez,{score}\nBen O'Neil,{score}\nChen Li,{score}\n"
    wizard = Wizard(None, teacher, marks).to(lms=True).do("POST", "/preview")
    # A repeat, after an answer was lost, is refused.
    sent = teacher.api.post(f"{wizard.path}/send", json={"revision": wizard.draft["revision"]})
    assert sent.status_code in (202, 409)
    until(lambda: wizard.do("GET").view["status"] != "sending", PATIENCE)
    assert [each["state"] for each in wizard.view["transfers"]] == ["done"] * 3
    assert {canvas.submissions["11", each]["score"] for each in (ANA, BEN, CHEN)} == {score}
    return [ANA, BEN, CHEN]


def test_nothing_acknowledged_is_lost_and_nothing_counts_twice(site, school):
    without_embeddings(site)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = site_environment(site), "serve", "--port", str(port)
    chance, is_over = random.Random(0), threading.Event()

    def keep_doing(work, *arguments):
        rounds = takewhile(lambda _: not is_over.is_set(), count())
        return sorted(thing for n in rounds for thing in work(*arguments, n))

    with (
        fake_canvas() as canvas,
        Persistent(f"http://127.0.0.1:{port}", school.student.token) as student,
        Persistent(f"http://127.0.0.1:{port}", school.teacher.token) as teacher,
        ThreadPoolExecutor() as pool,
    ):
        connect(site, school.course, canvas)
        people = [
            pool.submit(keep_doing, chat, student),
            pool.submit(keep_doing, ingest, teacher),
            pool.submit(keep_doing, check_batch, teacher),
            pool.submit(keep_doing, send_grades, replace(school.teacher, api=teacher), canvas),
        ]
        for _ in range(KILLS):
            with node(*serve):
                time.sleep(chance.uniform(1, 14))
        is_over.set()
        with node(*serve):
            messages, texts, problems, grades = (each.result() for each in people)
        assert run_pending(site) == []
        written = [each.path.rsplit("/", 1)[1] for each in canvas.requests if each.method == "PUT"]

    assert min(map(len, (messages, texts, problems, grades))) > 15
    with site.db.read() as db:
        assert sorted(db.scalars(select(Turn.message))) == messages
        blocks = [
            block["text"] for each in db.scalars(select(StoredPassage.blocks)) for block in each
        ]
    assert sorted(text for text in blocks if "when it is dry" in text) == texts
    assert sorted(filed_problems(site)) == problems
    assert sorted(written) == grades
