"""A small site of made-up people, with something in as many tables as is cheap."""

from sqlalchemy import delete, update

from chalkmark.accounts.users import create_user
from chalkmark.core.jobs.running import fan_out, run_pending
from chalkmark.core.models import ModelSetup, save_setup
from chalkmark.core.tables import Job
from chalkmark.courses.membership import enrol
from chalkmark.courses.tables import Origin, Role
from chalkmark.demo.history import do_some_work
from chalkmark.demo.team import form_team
from chalkmark.demo.term import plan_term
from chalkmark.lms.tables import Lms
from tests.access.features import FEATURES, path_values
from tests.support.fake_canvas import ANA, fake_canvas
from tests.support.fake_lms import connect
from tests.support.record import COURSE
from tests.support.scripted_model.plain import plain_reply

# These expire, ask another server, or compute for long.
_NOT_KEPT = (
    "/lti/link-requests/",
    "/lti/register/",
    "/lms/courses",
    "/google/sheets",
    "/events",
    "/aa-simulation",
)


def fill(site, school, model):
    """Returns the pages that its things are on, as (who may read it, path)."""
    site.remember_secret()
    pages = set()
    for feature in FEATURES.values():
        values = path_values(feature, site, school)
        pages |= {
            (rule.admitted, route.removeprefix("GET ").format(**values))
            for route, rule in feature.RULES.items()
            if route.startswith("GET ") and not any(each in route for each in _NOT_KEPT)
        }
        with site.db.write() as db:  # One seed makes a job that no handler knows.
            db.execute(delete(Job).where(Job.error.is_not(None)))
    _work(site, school)
    _talk(site, school, model)
    _pull_from_canvas(site, school)
    school.admin.api.ok("PUT", "/settings/embeddings", json={"source": "local"})
    assert run_pending(site) == []
    return sorted(pages)


def leave_work_undone(site, school):
    """Returns the texts that search will find once it is done."""
    texts = ["A secant cuts a curve twice.", "An asymptote is never reached."]
    school.teacher.api.ok("POST", f"{COURSE}/materials", files={"files": ("secants.md", texts[0])})
    work = {"problem": "Differentiate x^9", "working": "d/dx x^9 = 9x^9"}
    school.classmate.api.ok("POST", f"{COURSE}/checks", json=work)
    fan_out(site)
    school.teacher.api.ok("POST", f"{COURSE}/materials", files={"files": ("far.md", texts[1])})
    return texts


def _work(site, school):
    api = school.student.api
    with site.db.write() as db:
        plan_term(db, site.settings, school.student.member)
        sam = create_user(db, "Sam Student", None)  # The demo's reflections name him.
        enrol(db, school.course.id, sam.id, Role.STUDENT, Origin.JOINED)
    do_some_work(site, school.student.member)
    form_team(site, school.student.member)
    for homework in api.ok("GET", f"{COURSE}/homework"):
        path = f"{COURSE}/homework/{homework['id']}"
        problem = api.ok("GET", path)["problems"][0]["id"]
        api.ok("POST", f"{path}/problems/{problem}/replies", json={"text": "7"})
        api.ok("POST", f"{path}/hand-in")
    check = api.ok("GET", f"{COURSE}/checks")[0]["id"]
    api.ok("PUT", f"{COURSE}/checks/{check}/referral", json={"reason": "dispute", "note": "Why?"})


def _talk(site, school, model):
    api, model.respond = school.student.api, plain_reply
    model.use(site)
    turn = api.ok("POST", f"{COURSE}/conversations", json={"message": "What is a limit? 🙂"})
    assert '"done"' in api.get(f"{COURSE}/turns/{turn['id']}/events").text
    save_setup(site, ModelSetup())  # Whoever opens the stored site must be sent to no server.


def _pull_from_canvas(site, school):
    with fake_canvas() as canvas:
        canvas.add_file("notes.txt", b"The printing press spread quickly.")
        canvas.grade("11", ANA, 15)
        connect(site, school.other_teacher.member.course, canvas)
        school.other_teacher.api.ok("POST", "/courses/history/lms/sync")
        assert run_pending(site) == []
    with site.db.write() as db:
        db.execute(update(Lms).values(url=None))
