"""Schemathesis calls every route as its rightful user, with valid input and invalid."""

import json
import re
import socket
from contextlib import suppress
from urllib.parse import quote, urlsplit

import httpx
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable

from chalkmark.app import API
from tests.access.features import FEATURES, path_values, rightful_callers

pytestmark = [pytest.mark.soak, pytest.mark.filterwarnings("ignore::ResourceWarning")]

AWKWARD_TEXT = ("a\0b", "a\ud800", "".join(map(chr, range(0x4E00, 0x5A00))))
AWKWARD_NUMBERS = (2**31, 10**30, -(10**30), float("nan"), float("inf"))
AWKWARD_TIMES = ("0001-01-01", "9999-12-31", "0001-01-01T00:00+14:00", "9999-12-31T23:59-12:00")


@pytest.fixture
def setting_overrides(monkeypatch):
    monkeypatch.setenv("CHALKMARK_LMS_PAUSE_SECONDS", "0.001")
    return {}


@pytest.fixture
def walled_in(server, monkeypatch):
    """Some routes take an address and call it, and a generated one could be anybody's."""
    look_up, connect = socket.getaddrinfo, socket.socket.connect

    def look_up_loopback(host, *arguments, **options):
        if host != "127.0.0.1":
            raise socket.gaierror("Only the site can be reached.")
        return look_up(host, *arguments, **options)

    def connect_to_site(connection, address):
        if address != ("127.0.0.1", urlsplit(server).port):
            raise ConnectionRefusedError("Only the site can be reached.")
        connect(connection, address)

    monkeypatch.setattr(socket, "getaddrinfo", look_up_loopback)
    monkeypatch.setattr(socket.socket, "connect", connect_to_site)
    for name in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize("feature", FEATURES)
def test_no_request_is_answered_with_a_500(feature, site, school, server, request):
    import schemathesis  # Here, because a run without the soaks collects this file too.

    names = path_values(FEATURES[feature], site, school)
    request.getfixturevalue("walled_in")
    api_description = schemathesis.openapi.from_url(f"{server}/openapi.json")
    crashes = {}
    for route, api in rightful_callers(FEATURES[feature], school):
        method, path = route.split()
        if path.endswith("/events"):
            continue  # A seeded turn never ends, so neither does its stream.
        operation = api_description[API + path][method]
        real = {name: value for name, value in names.items() if f"{{{name}}}" in path}
        headers = {
            k: v for k, v in api.headers.items() if k in ("authorization", "x-requested-with")
        }
        for mode in schemathesis.GenerationMode:
            for case in examples(operation.as_strategy(mode, path_parameters=real)):
                if case.call(headers=headers, allow_redirects=False).status_code == 500:
                    crashes[route] = case.path_parameters, case.query, case.body
    assert not crashes


@pytest.mark.parametrize("feature", FEATURES)
def test_nor_is_one_with_a_single_awkward_value(feature, site, school, server, request):
    """Generated input is mostly refused for some other fault, before it reaches the database."""
    import schemathesis

    module = FEATURES[feature]
    names, bodies = path_values(module, site, school), getattr(module, "BODIES", {})
    request.getfixturevalue("walled_in")
    api_description = schemathesis.openapi.from_url(f"{server}/openapi.json")
    crashes = {}
    for route, api in rightful_callers(module, school):
        method, path = route.split()
        if path.endswith("/events"):
            continue
        real = {name: value for name, value in names.items() if f"{{{name}}}" in path}
        operation = api_description[API + path][method]
        cases = examples(operation.as_strategy(path_parameters=real))
        fullest = max(cases, key=lambda case: (len(case.query or ()), fields_in(case.body)))
        body = fullest.body if fullest.media_type == "application/json" else None
        body = bodies.get(route, body if isinstance(body, dict | list) else None)
        for parts in spoilt({"path": real, "query": dict(fullest.query or {}), "body": body}):
            address = path.format(**{name: in_url(each) for name, each in parts["path"].items()})
            query = "&".join(f"{name}={in_url(each)}" for name, each in parts["query"].items())
            content, kind = json.dumps(parts["body"]), {"Content-Type": "application/json"}
            try:
                sent = api.request(method, f"{address}?{query}", content=content, headers=kind)
            except httpx.TransportError:  # The server closes a connection after a 500.
                continue
            if sent.status_code == 500:
                crashes[route] = parts
    assert not crashes


def spoilt(value):
    """Copies of `value`, each with one awkward part."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: each} for each in spoilt(part))
    elif isinstance(value, list):
        yield from ([each, *value[1:]] for first in value[:1] for each in spoilt(first))
    elif isinstance(value, str):
        yield from AWKWARD_TIMES if re.match(r"\d{4}-\d\d-", value) else AWKWARD_TEXT
    elif type(value) in (int, float):
        yield from AWKWARD_NUMBERS


def fields_in(value):
    return sum(1 for _ in spoilt(value))


def in_url(value):
    return quote(
        str(value[0] if value and isinstance(value, list) else value), "", errors="replace"
    )


def examples(strategy):
    drawn = []

    @settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(strategy)
    def draw(case):
        drawn.append(case)

    with suppress(Unsatisfiable):  # A route with no input has no invalid input.
        draw()
    return drawn
