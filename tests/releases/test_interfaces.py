"""A program written against any release keeps working."""

from typing import Annotated, Literal

import pytest
from fastapi import FastAPI, Query
from pydantic import Field, create_model

from chalkmark.app import create_api
from tests.releases.api_changes import api_breaks
from tests.releases.names import OPTIONAL, REQUIRED, name_breaks, public_names
from tests.releases.release import RELEASES

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.version)


def test_the_first_release_is_kept():
    assert "0.1.0" in [each.version for each in RELEASES]


@each_release
def test_the_api_has_only_grown(release):
    assert api_breaks(release.read("openapi.json.gz"), create_api().openapi()) == []


@each_release
def test_commands_settings_and_exports_have_only_grown(release):
    assert name_breaks(release.read("names.json"), public_names()) == []


def described(path="/notes", status=200, query=None, sent=None, shown=None):
    """A small API. `query`, `sent` and `shown` change its fields, and None removes one."""

    def model(name, usual, changes):
        fields = {field: kind for field, kind in (usual | (changes or {})).items() if kind}
        return create_model(name, **fields)

    mood = Literal["glad", "sad"]
    asked = model("Query", {"page": (int, 1)}, query)
    new = model("New", {"text": (str, Field(max_length=9)), "mood": (mood, "sad")}, sent)
    note = model("Note", {"id": str, "mood": mood, "score": float | None}, shown)
    page = create_model("Page", notes=list[note], more=("Page | None", None))

    def add(body: new, query: Annotated[asked, Query()]) -> page: ...

    app = FastAPI()
    app.post(path, status_code=status)(add)
    return app.openapi()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"path": "/memos"}, "is gone"),
        ({"status": 201}, "no longer answers 200"),
        ({"query": {"page": None, "size": (int, 1)}}, "query page is gone"),
        ({"query": {"page": int}}, "query page is now required"),
        ({"query": {"size": int}}, "query size is now required"),
        ({"query": {"page": (bool, True)}}, "query page has changed its type"),
        ({"sent": {"mood": None}}, "mood is gone"),
        ({"sent": {"title": str}}, "title is now required"),
        ({"sent": {"mood": (Literal["sad"], "sad")}}, "mood has fewer choices"),
        ({"sent": {"text": (str, Field(max_length=8))}}, "text has a stricter maxLength"),
        ({"shown": {"id": None}}, "notes[].id is gone"),
        ({"shown": {"id": int}}, "notes[].id has changed its type"),
        ({"shown": {"id": str | None}}, "notes[].id has changed its type"),
        ({"shown": {"id": (str, "")}}, "notes[].id may now be missing"),
        ({"shown": {"mood": Literal["happy", "sad"]}}, "notes[].mood has fewer choices"),
    ],
)
def test_a_break_in_the_api_is_caught(change, fault):
    [found] = set(api_breaks(described(), described(**change)))
    assert found.startswith("POST /notes: ")
    assert found.endswith(fault)


def test_additions_to_the_api_are_allowed():
    moods = Literal["glad", "sad", "calm"]
    grown = described(
        query={"size": (int, 10), "page": (float, 1)},
        sent={"text": (str | None, None), "mood": (moods, "sad"), "title": (str, "")},
        shown={"title": str, "mood": moods, "score": float},
    )
    grown["paths"] |= described("/memos")["paths"]
    assert api_breaks(described(), grown) == []


def test_a_break_in_a_name_is_caught_and_an_addition_allowed():
    old = public_names()
    new = old | {"chalkmark new": {"--must": REQUIRED}}
    new["chalkmark doctor"] = old["chalkmark doctor"] | {"--quick": OPTIONAL}
    assert name_breaks(old, new) == []
    del new["chalkmark.equal"], new["chalkmark backup"], new["chalkmark doctor"]["--json"]
    new["chalkmark serve"] = old["chalkmark serve"] | {"--port": REQUIRED}
    new["environment"] = {k: v for k, v in old["environment"].items() if k != "CHALKMARK_HOME"}
    assert name_breaks(old, new) == [
        "chalkmark backup is gone",
        "chalkmark doctor: --json is gone",
        "chalkmark serve: --port is now required",
        "chalkmark.equal is gone",
        "environment: CHALKMARK_HOME is gone",
    ]
