import json

import httpx
import pytest

from tests.support.school import Client

pytestmark = pytest.mark.sqlite


def test_health_and_the_description_are_public(server):
    assert httpx.get(f"{server}/health").json() == {"status": "ok"}
    assert "/api/v1/sign-in" in httpx.get(f"{server}/openapi.json", timeout=60).json()["paths"]


def test_any_page_gets_the_browser_app_but_an_unknown_route_does_not(server):
    page = httpx.get(f"{server}/c/calculus/tutor")
    assert page.headers["content-type"].startswith("text/html")
    policy = dict(
        rule.split(maxsplit=1) for rule in page.headers["content-security-policy"].split(";")
    )
    assert policy.get("script-src", policy["default-src"]) == "'self'"
    assert (policy["img-src"], policy["frame-ancestors"]) == ("'self' data: blob:", "'none'")
    for path in ("/api/v1/nothing", "/assets/nothing.js"):
        assert httpx.get(server + path).status_code == 404


def test_malformed_input_is_explained_in_a_sentence(school):
    response = school.teacher.api.post("/courses", json={"title": "  "})
    assert response.json() == {"detail": "Title: String should have at least 1 character."}


def test_half_a_character_is_replaced_and_whole_ones_are_kept(school):
    body = json.dumps({"working": "a\ud83d 🙂 \\ud800"})
    [line] = school.student.api.ok(
        "POST",
        "/courses/calculus/checks/preview",
        content=body,
        headers={"Content-Type": "application/json"},
    )
    assert line["text"] == "a\ufffd 🙂 \\ud800"


def test_an_oversized_request_is_refused_with_the_limit(school):
    response = school.stranger.post("/sign-in", json={"username": "x" * 5_000_000, "password": ""})
    assert response.status_code == 413
    assert "4 MB" in response.json()["detail"]


@pytest.mark.parametrize("setting_overrides", [{"max_photo_mb": 1, "max_archive_mb": 300}])
@pytest.mark.parametrize("says_length", [True, False])
def test_only_a_member_may_upload_much_and_only_where_files_are_taken(school, server, says_length):
    def refusal(api, path, megabytes):
        request = api.build_request(
            "POST", path, files={"files": ("a.png", bytes(megabytes << 20))}
        )
        body, kind = request.read(), {"Content-Type": request.headers["content-type"]}
        response = api.post(path, content=body if says_length else iter([body]), headers=kind)
        return response.json()["detail"] if response.is_error else None

    photos, materials = "/courses/calculus/photos/pages", "/courses/calculus/materials"
    with Client(server, "no such token") as nobody:
        assert "limit of 4 MB" in refusal(nobody, materials, 5)
    assert "limit of 4 MB" in refusal(school.other_teacher.api, materials, 5)
    assert "limit of 4 MB" in refusal(school.teacher.api, "/courses/calculus/checks", 5)
    assert "limit of 4 MB" in refusal(school.teacher.api, "/lti/launch", 5)
    assert "limit of 1 MB" in refusal(school.student.api, photos, 5)
    assert "limit of 11 MB" in refusal(school.student.api, materials, 12)
    assert refusal(school.teacher.api, materials, 12) is None
