import pytest
from fastapi import FastAPI
from pydantic import create_model

from chalkmark.app import create_api

pytestmark = pytest.mark.sqlite


def namesakes(app):
    """Schemas that share a name are told apart by their modules, and the browser's types break."""
    return [name for name in app.openapi()["components"]["schemas"] if "__" in name]


def test_no_two_schemas_share_a_name():
    assert namesakes(create_api()) == []


def test_a_shared_name_would_be_noticed():
    app = FastAPI()
    for module, kind in (("one", int), ("other", str)):
        schema = create_model("Mark", __module__=module, value=kind)
        app.get(f"/{module}", response_model=schema)(lambda: None)
    assert len(namesakes(app)) == 2
