import pytest

from tests.support.scripted_model.server import ScriptedModel

pytest_plugins = ["tests.support.real_model"]


@pytest.fixture
def scripted_model():
    with ScriptedModel() as server:
        yield server
