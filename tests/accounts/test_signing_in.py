import json
from datetime import timedelta

import pytest
from fastapi import Request
from sqlalchemy import select, update

from chalkmark.accounts.guessing import limited_guess, network_of
from chalkmark.accounts.tables import SignIn, User, WrongGuess
from chalkmark.accounts.users import FIRST_ADMIN, first_admin_password
from chalkmark.core.columns import now
from chalkmark.core.errors import TooManyRequestsError
from tests.support.school import PASSWORD, Client


def sign_in(client, username="sofia", password=PASSWORD):
    return client.post("/sign-in", json={"username": username, "password": password})


@pytest.mark.parametrize("login", ["sofia", " Sofia ", "SOFIA@school.example"])
def test_a_username_or_email_signs_in_however_it_is_typed(school, login):
    response = sign_in(school.stranger, login)
    assert "HttpOnly" in response.headers["set-cookie"]
    assert school.stranger.ok("GET", "/me")["name"] == "Sofia Lindqvist"


def test_a_wrong_password_and_an_unknown_user_get_the_same_answer(school):
    wrong, unknown = sign_in(school.stranger, password="no"), sign_in(school.stranger, "no\0body")
    assert wrong.status_code == unknown.status_code == 401
    assert wrong.json() == unknown.json()


def test_guessing_one_password_does_not_lock_out_the_class(school):
    codes = [sign_in(school.stranger, password=f"guess {n}").status_code for n in range(11)]
    assert codes == [401] * 10 + [429]
    assert int(sign_in(school.stranger, "sofia@school.example").headers["retry-after"]) > 0
    assert sign_in(school.stranger, "max").status_code == 200


def guessed_often(site, target):
    with site.db.write() as db:
        db.add_all(WrongGuess(address="127.0.0.1", target=target) for _ in range(600))


def test_an_address_that_tries_many_accounts_is_slowed_but_its_class_gets_in(site, school):
    guessed_often(site, "others")
    codes = [sign_in(school.stranger, password="no").status_code for _ in range(3)]
    assert codes == [401, 401, 429]
    assert sign_in(school.stranger, "max").status_code == 200
    assert school.stranger.get(f"/join/{school.course.join_code}").status_code == 200


def test_guessing_join_codes_stops_joining_but_not_signing_in(site, school):
    assert school.stranger.get("/join/NOSUCH").status_code == 404
    guessed_often(site, None)
    assert school.stranger.get(f"/join/{school.course.join_code}").status_code == 429
    assert sign_in(school.stranger).status_code == 200


def test_a_right_guess_sent_along_with_too_many_wrong_ones_is_not_told(site):
    request = Request({"type": "http", "client": ("127.0.0.1", 1)})
    with pytest.raises(TooManyRequestsError), limited_guess(site, request):
        guessed_often(site, None)


def test_the_addresses_of_one_ipv6_network_count_as_one():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.7") == network_of("192.0.2.7") != network_of("192.0.2.8")


@pytest.mark.sqlite
@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_another_sites_form_cannot_sign_a_browser_in(school, kind):
    body = json.dumps({"username": "sofia", "password": PASSWORD})
    headers = {"Content-Type": kind} if kind else {}
    assert school.stranger.post("/sign-in", content=body, headers=headers).status_code == 422


def test_a_cookie_alone_cannot_change_anything(school):
    sign_in(school.stranger)
    del school.stranger.headers["X-Requested-With"]
    assert school.stranger.get("/me").status_code == 200
    assert school.stranger.post("/me/tokens", json={"label": "forged"}).status_code == 403


def test_signing_out_revokes_the_cookie_on_the_server(school, server):
    (token,) = sign_in(school.stranger).cookies.values()
    school.stranger.ok("POST", "/sign-out")
    with Client(server, token) as copy:
        assert copy.get("/me").status_code == 401


def test_a_script_token_works_until_revoked_and_is_stored_only_as_a_hash(site, school, server):
    made = school.student.api.ok("POST", "/me/tokens", json={"label": "notebook"})
    with site.db.read() as db:
        assert made["token"] not in set(db.scalars(select(SignIn.token_hash)))
    with Client(server, made["token"]) as script:
        assert script.ok("GET", "/me")["username"] == "sofia"
        school.student.api.ok("DELETE", f"/me/sign-ins/{made['id']}")
        assert script.get("/me").status_code == 401


def test_an_expired_sign_in_is_refused(site, school):
    with site.db.write() as db:
        db.execute(update(SignIn).values(expires_at=now() - timedelta(seconds=1)))
    assert school.student.api.get("/me").status_code == 401


def test_changing_the_password_signs_out_every_other_device(school):
    sign_in(school.stranger)
    change = {"current_password": "wrong", "new_password": "quiet maple river"}
    assert school.stranger.put("/me/password", json=change).status_code == 422
    school.stranger.ok("PUT", "/me/password", json=change | {"current_password": PASSWORD})
    assert school.stranger.get("/me").status_code == 200
    assert school.student.api.get("/me").status_code == 401
    assert sign_in(school.stranger, password="quiet maple river").status_code == 200


@pytest.mark.sqlite
@pytest.mark.parametrize("weak", ["short", "12345678", "Password1", "sofia2026", "aaaaaaaaaa"])
def test_an_obvious_password_is_refused(school, weak):
    change = {"current_password": PASSWORD, "new_password": weak}
    assert school.student.api.put("/me/password", json=change).status_code == 422


def test_the_first_admin_must_replace_the_random_password(site, server):
    with site.db.write() as db:
        lost, password = first_admin_password(db), first_admin_password(db)
        assert db.scalar(select(User.password_hash)).startswith("$argon2id$")
    with Client(server) as admin:
        assert sign_in(admin, FIRST_ADMIN, lost).status_code == 401
        assert sign_in(admin, FIRST_ADMIN, password).json()["must_change_password"]
        assert admin.get("/users").status_code == 403
        assert admin.put("/me/password", json={"new_password": password}).status_code == 422
        admin.ok("PUT", "/me/password", json={"new_password": "quiet maple river"})
        assert admin.get("/users").status_code == 200
    with site.db.write() as db:
        assert first_admin_password(db) is None


def test_a_locked_out_admin_gets_a_password_from_the_command_line(school, chalkmark):
    password = chalkmark("reset-password", "ingrid").stdout.strip()
    assert sign_in(school.stranger, "ingrid", password).json()["must_change_password"]
