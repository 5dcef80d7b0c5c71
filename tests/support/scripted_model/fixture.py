import pytest

from tests.support.scripted_model.server import ScriptedModel


@pytest.fixture
def scripted_model():
    with ScriptedModel() as server:
        yield server
