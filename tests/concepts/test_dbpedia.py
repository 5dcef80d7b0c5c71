import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from chalkmark.concepts.building.build import build_map
from chalkmark.concepts.settings import MapSettings
from tests.support.maps import CONCEPTS, add_files, known_map, map_of

LIMIT = "http://dbpedia.example/resource/Limit_(mathematics)"
DOCS = [
    {"label": ["Speed <B>limit</B>"], "resource": ["http://dbpedia.example/resource/Speed_limit"]},
    {"label": ["<B>Limit</B> (mathematics)"], "resource": [LIMIT]},
    {"label": ["<B>Function</B>"], "resource": ["javascript:alert(1)"]},
]


class Lookup(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked += parse_qs(urlsplit(self.path).query)["query"]
        status, body = self.server.reply
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def lookup(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Lookup) as server:
        server.asked, server.reply = [], (200, json.dumps({"docs": DOCS}))
        monkeypatch.setenv("CHALKMARK_DBPEDIA_URL", f"http://127.0.0.1:{server.server_port}/search")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_no_service_is_set_by_default():
    assert MapSettings.from_environment().dbpedia_url is None


def test_unconfirmed_names_stay_with_low_weight_and_each_is_asked_once(lookup, site, course_id):
    known_map(site, course_id)
    add_files(site, course_id, {"3.md": "A straight piece is called a chord."})
    assert sorted(lookup.asked) == sorted([*CONCEPTS, "chord"])
    seen = map_of(site, course_id)
    limit, function = seen.named("limit"), seen.named("function")
    assert (limit.dbpedia, function.dbpedia) == (LIMIT, None)
    assert function.confidence <= 0.5 < limit.confidence


@pytest.mark.sqlite
@pytest.mark.parametrize("failure", [(503, ""), (200, "<html>")])
def test_an_outage_lowers_no_weight_and_is_made_up_for(lookup, site, course_id, failure):
    working, lookup.reply = lookup.reply, failure
    known_map(site, course_id)
    assert map_of(site, course_id).named("function").confidence > 0.5
    lookup.reply = working
    build_map(site, course_id)
    assert map_of(site, course_id).named("limit").dbpedia == LIMIT
