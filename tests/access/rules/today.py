from tests.access.rule import Rule

RULES = {
    "GET /courses/{course}/today": Rule.MEMBER,
    "DELETE /courses/{course}/today/mistakes": Rule.MEMBER,
    "GET /courses/{course}/calendar-feed": Rule.MEMBER,
    "POST /courses/{course}/calendar-feed": Rule.MEMBER,
    "DELETE /courses/{course}/calendar-feed": Rule.MEMBER,
    "GET /calendars/{token}.ics": Rule.PUBLIC,
}


def seed(site, school):
    url = school.classmate.api.ok("POST", "/courses/calculus/calendar-feed")["url"]
    return {"token": url.rpartition("/")[2].removesuffix(".ics")}
