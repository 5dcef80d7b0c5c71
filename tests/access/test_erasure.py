"""Export and erasure follow foreign keys. These tests look for what such keys would miss."""

import pytest
from sqlalchemy import delete, select

from chalkmark.accounts.personal_data import owned_rows
from chalkmark.accounts.tables import User
from chalkmark.core.columns import Table
from chalkmark.core.jobs.running import run_pending
from chalkmark.core.tables import Job
from chalkmark.wiring import load_tables
from tests.access.features import FEATURES, path_values, rightful_callers

ABOUT_NO_STUDENT = """
    assignment_answer_policies assignments bank_exercises batches class_tasks
    concept_dbpedia_answers concept_extractions concept_fragments concept_links concept_maps
    concept_topics concepts course_answer_policies course_fits course_routines courses documents
    grade_imports letter_scales lms_copies lms_course_links lms_own_columns lms_site_access
    lms_sites lms_sync_states lti_contexts lti_invitations lti_keys lti_line_items lti_platforms
    options passages problem_sets routine_versions scheduled_topics score_weights search_texts
    sections set_problems strategy_variants strategy_vetoes studies subject_versions teams
"""
OUTLASTING_ERASURE = {
    "batch_photos": "swept by the job that erasure starts",
    "grade_drafts": "a teacher's sheet, forgotten when it is sent or after 30 days",
    "jobs": "ids, until the work is done",
    "lti_logins": "a launch under way, for minutes",
    "pending_events": "ids, until they become jobs",
    "study_audit": "a pseudonym, whose link to the student is erased",
    "wrong_guesses": "an address and a hash, for minutes",
}


def test_a_table_that_erasure_does_not_reach_has_been_thought_about():
    load_tables()
    reached = {table.name for table in owned_rows(User.id == "")}
    assert set(Table.metadata.tables) - reached == {*ABOUT_NO_STUDENT.split(), *OUTLASTING_ERASURE}


@pytest.mark.soak
@pytest.mark.sqlite
@pytest.mark.parametrize("feature", FEATURES)
def test_no_row_names_a_student_who_used_a_feature_and_was_erased(feature, site, school):
    module, student = FEATURES[feature], school.student
    names, bodies = path_values(module, site, school), getattr(module, "BODIES", {})
    for route, api in rightful_callers(module, school):
        method, path = route.split()
        if api is student.api and method != "DELETE":
            api.request(method, path.format(**names), json=bodies.get(route, {}))
    school.admin.api.ok("DELETE", f"/users/{student.user.id}")
    with site.db.write() as db:  # One seed is a job that cannot run.
        db.execute(delete(Job).where(Job.error.is_not(None)))
    run_pending(site)
    traces = student.user.id, student.user.handle, "Lindqvist", student.user.email
    with site.db.read() as db:
        rows = {
            name: repr(list(map(tuple, db.execute(select(t)))))
            for name, t in Table.metadata.tables.items()
        }
    assert [(name, each) for name in rows for each in traces if each in rows[name]] == []
