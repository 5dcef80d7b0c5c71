import pytest
from sqlalchemy import update

from chalkmark.core.columns import now
from chalkmark.core.files.bucket import Bucket
from chalkmark.core.files.folder import Folder
from chalkmark.core.jobs.running import RETRY_DELAYS, run_pending
from chalkmark.core.tables import Job
from tests.support.bucket import s3_server
from tests.support.maps import without_embeddings

MATERIALS = "/courses/calculus/materials"


@pytest.mark.sqlite
def test_a_file_that_was_accepted_is_read_when_the_bucket_is_back(
    site, school, tmp_path, monkeypatch
):
    without_embeddings(site)
    teacher = school.teacher.api
    notes = {"files": ("limits.md", "# Limits\n\nA limit is the value that is approached.")}
    teacher.ok("POST", MATERIALS, files=notes)

    def run_whatever_waits():
        with site.db.write() as db:
            db.execute(update(Job).where(Job.due_at.is_not(None)).values(due_at=now()))
        return run_pending(site)

    with monkeypatch.context() as outage:
        with s3_server() as stopped:
            for name, value in stopped.items():
                outage.setenv(name, value)
        outage.setattr(site.files, "_shelf", Bucket("s3://school", Folder(tmp_path)))
        for _ in range(len(RETRY_DELAYS) + 3):
            [error] = run_whatever_waits()
            assert "The file store s3://school failed" in error
        [refused] = teacher.ok("POST", MATERIALS, files={"files": ("more.md", "More words.")})
        assert "The file store s3://school failed" in refused["error"]

    assert run_whatever_waits() == []
    assert [file["state"] for file in teacher.ok("GET", MATERIALS)] == ["ready"]
