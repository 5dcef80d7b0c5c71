import io
from datetime import timedelta

import pytest
from PIL import Image

from chalkmark.core.columns import now
from chalkmark.core.jobs.running import run_pending
from tests.support.materials import add_material
from tests.support.pdfs import heading, lines, pdf

COURSE = "/courses/calculus"
MATERIALS = f"{COURSE}/materials"
LIMITS = pdf([heading("Limits"), *lines("A limit is the value that a function approaches.")], [])

pytestmark = pytest.mark.usefixtures("keywords_only")


def paths_to(passage):
    file = f"{MATERIALS}/{passage.document_id}"
    return [
        *(f"{file}/{rest}" for rest in ("file", "contents", "pages/1", "pages/1/image")),
        *(f"{COURSE}/passages/{passage.id}{rest}" for rest in ("", "/image")),
    ]


def test_an_upload_returns_before_reading_and_then_reports_on_each_file(site, school):
    teacher = school.teacher.api
    files = {"week 1/limits.pdf": LIMITS, "torn.pdf": LIMITS[:99], "plot.png": b"x"}
    receipts = teacher.ok("POST", MATERIALS, files=[("files", file) for file in files.items()])
    assert [receipt["status"] for receipt in receipts] == ["added", "added", "failed"]
    assert [file["state"] for file in teacher.ok("GET", MATERIALS)] == ["waiting", "waiting"]
    assert school.student.api.ok("GET", MATERIALS) == []

    run_pending(site)
    torn, limits = teacher.ok("GET", MATERIALS)
    assert torn["state"] == "failed"
    assert "corrupt" in torn["error"]
    assert (limits["title"], limits["state"], limits["empty_pages"]) == ("Limits", "ready", [2])
    assert [f["name"] for f in school.student.api.ok("GET", MATERIALS)] == ["week 1/limits.pdf"]


@pytest.mark.parametrize(
    ("hide", "show"),
    [
        ({"staff_only": True}, {"staff_only": False}),
        ({"release_at": f"{now() + timedelta(1)}"}, {"release_at": f"{now() - timedelta(1)}"}),
    ],
    ids=["staff only", "unreleased"],
)
def test_a_hidden_file_reaches_a_student_by_no_route(site, school, hide, show):
    [passage] = add_material(site, school.course.id, "key.pdf", LIMITS, build=False)
    student, file = school.student.api, f"{MATERIALS}/{passage.document_id}"
    cached = {"If-None-Match": student.get(f"{file}/pages/1/image").headers["ETag"]}

    def reach(api):
        found = api.ok("GET", f"{COURSE}/search", params={"q": "limit"})
        codes = {api.get(path, headers=cached).status_code for path in paths_to(passage)}
        return codes, len(api.ok("GET", MATERIALS)), len(found["hits"]), found["covered"]

    school.assistant.api.ok("PATCH", file, json=hide)
    assert reach(student) == ({404}, 0, 0, False)
    assert reach(school.assistant.api) == ({200, 304}, 1, 1, True)
    school.assistant.api.ok("PATCH", file, json=show)
    assert reach(student) == ({200, 304}, 1, 1, True)


@pytest.mark.parametrize("form", [{"staff_only": "true"}, {"release_at": "2999-01-01T00:00Z"}])
def test_a_file_can_be_hidden_from_the_moment_it_is_uploaded(site, school, form):
    school.teacher.api.ok("POST", MATERIALS, files={"files": ("key.pdf", LIMITS)}, data=form)
    run_pending(site)
    assert school.student.api.ok("GET", MATERIALS) == []
    assert [file["released"] for file in school.teacher.api.ok("GET", MATERIALS)] == [False]


def test_a_deleted_file_is_gone_from_search_citations_and_the_disk(site, school):
    [passage] = add_material(site, school.course.id, "limits.pdf", LIMITS, build=False)
    teacher = school.teacher.api
    assert teacher.ok("GET", f"{COURSE}/search?q=limit")["hits"]
    teacher.ok("DELETE", f"{MATERIALS}/{passage.document_id}")
    assert teacher.ok("GET", f"{COURSE}/search?q=limit")["hits"] == []
    assert {teacher.get(path).status_code for path in paths_to(passage)} == {404}
    assert not list(site.settings.home.rglob("documents/*"))


@pytest.mark.sqlite
def test_a_passages_picture_is_its_part_of_the_page(site, school):
    [passage] = add_material(site, school.course.id, "limits.pdf", LIMITS, build=False)
    page, part = (
        Image.open(io.BytesIO(school.student.api.get(path).content)).convert("L")
        for path in paths_to(passage)
        if path.endswith("image")
    )
    assert part.height < page.height / 8
    assert sum(part.histogram()[:100]) == pytest.approx(sum(page.histogram()[:100]), rel=0.05)


@pytest.mark.sqlite
def test_a_web_page_is_only_ever_a_download(site, school):
    source = "<h1>Rules</h1><h2>Sums</h2><p>Add.</p><script>alert(1)</script>"
    [passage] = add_material(site, school.course.id, 'r"ègles.html', source, build=False)
    file, student = f"{MATERIALS}/{passage.document_id}", school.student.api
    download = student.get(f"{file}/file")
    assert (download.text, download.headers["Content-Type"]) == (source, "application/octet-stream")
    assert download.headers["Content-Disposition"].endswith("UTF-8''r%22%C3%A8gles.html")
    contents = student.ok("GET", f"{file}/contents")
    assert [(entry["title"], entry["depth"]) for entry in contents] == [("Rules", 0), ("Sums", 1)]
    assert student.get(f"{file}/pages/1/image").status_code == 404
    assert student.get(f"{file}/pages/2").status_code == 404
