"""Tries every route as everyone who should be kept out of it.

Each module in `rules/` says who its feature's routes are for, and its `seed(site, school)` makes
the things that their paths name.
"""

import pytest
from fastapi.routing import iter_route_contexts

from chalkmark.app import API, create_api
from tests.access.features import FEATURES, path_values, rightful_callers
from tests.access.rule import Rule

REFUSALS = (401, 403, 404)


def route_table(app):
    return {
        f"{method} {route.path_format.removeprefix(API)}"
        for route in iter_route_contexts(app.routes)
        for method in route.methods - {"HEAD"}
    }


def pages_that_give_the_student_away(module, names, school):
    """A route can admit the right people, and still show them someone from another section."""
    student, sections = school.student.user, "/courses/calculus/sections"
    apart = {"name": "Apart", "user_ids": [school.assistant.user.id, school.classmate.user.id]}
    section = school.teacher.api.ok("POST", sections, json=apart)
    found = [
        (route, who)
        for route, rule in module.RULES.items()
        if route.startswith("GET")
        for who in {"classmate", "assistant", "other_teacher"} - set(rule.refused)
        if (page := getattr(school, who).api.get(route.split()[1].format(**names))).is_success
        and any(trace in page.text for trace in (student.id, student.name, student.email))
    ]
    school.teacher.api.ok("DELETE", f"{sections}/{section['id']}")
    return found


def test_every_route_has_a_rule_and_every_rule_a_route():
    ruled = {route for feature in FEATURES.values() for route in feature.RULES}
    outside_the_api = {"GET /health", "GET /ready", "GET /metrics", "GET /openapi.json"}
    assert route_table(create_api()) - outside_the_api == ruled


def test_a_route_hidden_from_the_description_is_still_in_the_table():
    app = create_api()
    app.get(f"{API}/hidden", include_in_schema=False)(lambda: None)
    assert "GET /hidden" in route_table(app)


@pytest.mark.parametrize("feature", FEATURES)
def test_routes_refuse_everyone_that_their_rule_leaves_out(feature, site, school):
    module = FEATURES[feature]
    names = path_values(module, site, school)
    bodies = getattr(module, "BODIES", {})

    def status(api, route, **changed):
        method, path = route.split()
        body = bodies.get(route, None if method in ("GET", "DELETE") else {})
        return api.request(method, path.format(**names | changed), json=body).status_code

    faults = []
    for route, rule in module.RULES.items():
        if rule is not Rule.PUBLIC and (code := status(school.stranger, route)) != 401:
            faults.append(f"{route}: {code} for a stranger")
        codes = {who: status(getattr(school, who).api, route) for who in rule.refused}
        faults += [
            f"{route}: {code} for {who}" for who, code in codes.items() if code not in REFUSALS
        ]
        # The other teacher names their own course, but things that belong to this one.
        if "{course}" in route and route.count("{") > 1:
            code = status(school.other_teacher.api, route, course="history")
            if code not in REFUSALS:
                faults.append(f"{route}: {code} for other_teacher, by way of their own course")
    assert not faults
    assert not pages_that_give_the_student_away(module, names, school)

    # A refusal proves nothing if the route would refuse its rightful user too.
    for route, api in rightful_callers(module, school):
        if (code := status(api, route)) in REFUSALS or code >= 500:
            faults.append(f"{route}: {code} for its rightful user")
    assert not faults
