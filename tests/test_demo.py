import sys

import httpx
import pytest

from tests.support.demo import running_demo, signed_in

pytestmark = pytest.mark.sqlite


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("demo") / "home"


@pytest.fixture(scope="module")
def links(home):
    unreachable = "postgresql://nobody@127.0.0.1:1/school"
    with running_demo(
        [sys.executable, "-m", "chalkmark"], home, CHALKMARK_DATABASE_URL=unreachable
    ) as links:
        yield links


def test_each_link_signs_in_its_own_person(links):
    for role, link in links.items():
        with signed_in(link) as api:
            assert api.get("/courses/calculus").json()["role"] == role


def test_the_answer_key_is_the_teachers_alone(links):
    def files(role):
        with signed_in(links[role]) as api:
            return {file["name"] for file in api.get("/courses/calculus/materials").json()}

    assert "05-the-chain-rule.md" in files("student")
    assert files("teacher") - files("student") == {"staff-answer-key.md"}


def test_a_link_needs_its_own_key(links):
    teachers_path, _ = links["teacher"].split("?")
    _, students_key = links["student"].split("?")
    for guess in (teachers_path, f"{teachers_path}?{students_key}", f"{teachers_path}?key=é"):
        response = httpx.get(guess)
        assert response.status_code == 404
        assert not response.cookies


def test_the_real_data_folder_is_left_alone(links, home):
    assert [path.name for path in home.parent.iterdir()] == ["home-demo"]


def test_an_ordinary_site_has_no_demo_sign_in(links, server):
    response = httpx.get(server + httpx.URL(links["teacher"]).raw_path.decode())
    assert not response.cookies
    assert not response.is_redirect
