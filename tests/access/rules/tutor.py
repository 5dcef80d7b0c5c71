from tests.access.rule import Rule

RULES = {
    "GET /courses/{course}/tutor": Rule.MEMBER,
    "GET /models": Rule.ADMIN,
    "PUT /models": Rule.ADMIN,
    "POST /models/trial": Rule.ADMIN,
    "GET /models/usage": Rule.ADMIN,
}
