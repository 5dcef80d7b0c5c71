"""A student's record in the course of `known_map`, and short ways to add to it and read it."""

from datetime import timedelta

from chalkmark.core.columns import new_id, now
from chalkmark.core.jobs.running import run_pending
from chalkmark.learners.evidence import record
from chalkmark.learners.mastery import recompute, standings
from chalkmark.learners.memory.store import MemoryKind, remember
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from tests.support.maps import known_map

COURSE = "/courses/calculus"


def in_days(days):
    return (now() + timedelta(days=days)).isoformat()


class Record:
    """Concepts are given by name."""

    def __init__(self, site, school, staff_file=False):
        self.site, self.school = site, school
        self.ids = known_map(site, school.course.id, staff_file)
        self.learner = Learner.of(school.student.member)

    def ask(self, method, path, who="student", **options):
        return getattr(self.school, who).api.ok(method, COURSE + path, **options)

    def refusal(self, method, path, who="student", **options):
        response = getattr(self.school, who).api.request(method, COURSE + path, **options)
        assert response.is_client_error, response.text
        return response.text

    def settle(self):
        assert not run_pending(self.site)

    def work(self, concept, *outcomes, **fields):
        with self.site.db.write() as db:
            for outcome in outcomes:
                usual = {"source": EvidenceSource.EXERCISE, "key": new_id(), "label": "A problem"}
                about = [self.ids[concept]] if concept else []
                done = Observation(concept_ids=about, outcome=outcome, **usual | fields)
                record(db, self.learner, done)

    def master(self, *concepts):
        for concept in concepts:
            self.work(concept, 1, 1, 1)

    def note(self, text, concept=None, kind=MemoryKind.EXCHANGE, key=None, outcome=None):
        with self.site.db.write() as db:
            about = [self.ids[concept]] if concept else []
            remember(
                db,
                self.learner,
                kind,
                text,
                key=key or new_id(),
                concept_ids=about,
                outcome=outcome,
            )

    def standing(self, concept):
        with self.site.db.read() as db:
            return standings(db, self.learner)[self.ids[concept]]

    def set_assignment(self, title, *concepts, **fields):
        body = {"title": title, "concept_ids": [self.ids[name] for name in concepts] or None}
        return self.ask("POST", "/assignments", "teacher", json=body | fields)

    def grade(self, assignment, **fields):
        entry = {"user_id": self.learner.user_id, **fields}
        self.ask("PATCH", f"/assignments/{assignment['id']}/grades", "assistant", json=[entry])
        self.settle()

    def relink(self, containing, *concepts):
        [link] = self.ask("GET", "/item-links", "teacher", params={"containing": containing})
        body = {"concept_ids": [self.ids[name] for name in concepts]}
        self.ask("PUT", f"/item-links/{link['id']}", "teacher", json=body)
        self.settle()

    def assert_follows_from_evidence(self):
        with self.site.db.write() as db:
            stored = standings(db, self.learner)
            recompute(db, self.learner)
            assert standings(db, self.learner) == stored
