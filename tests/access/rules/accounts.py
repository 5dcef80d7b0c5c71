from tests.access.rule import Rule

RULES = {
    "POST /sign-in": Rule.PUBLIC,
    "POST /sign-out": Rule.SIGNED_IN,
    "GET /me": Rule.SIGNED_IN,
    "GET /me/export": Rule.SIGNED_IN,
    "PUT /me/password": Rule.SIGNED_IN,
    "GET /me/sign-ins": Rule.SIGNED_IN,
    "POST /me/tokens": Rule.SIGNED_IN,
    "DELETE /me/sign-ins/{sign_in_id}": Rule.OWNER,
    "GET /users": Rule.ADMIN,
    "POST /users": Rule.ADMIN,
    "PATCH /users/{user_id}": Rule.ADMIN,
    "DELETE /users/{user_id}": Rule.ADMIN,
    "POST /users/{user_id}/password-reset": Rule.ADMIN,
}


def seed(site, school):
    token = school.student.api.ok("POST", "/me/tokens", json={"label": "laptop"})
    return {"sign_in_id": token["id"], "user_id": school.classmate.user.id}
