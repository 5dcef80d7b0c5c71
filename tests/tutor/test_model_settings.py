import pytest

from chalkmark.core.models import ModelRole, model_name
from chalkmark.core.tables import StoredOption
from chalkmark.core.vault import Vault
from tests.support.scripted_model import Reply, ScriptedModel


@pytest.fixture
def choice(scripted_model):
    return {"provider": "anthropic", "name": "big", "url": scripted_model.url, "key": "sk-hush"}


def without_key(choice, **changes):
    return choice | {"key": None, "keep_key": True} | changes


def test_the_key_is_stored_encrypted_and_never_given_back(site, school, choice):
    body = {"default": choice, "roles": {"classifier": choice | {"name": "small"}, "vision": None}}
    saved = school.admin.api.ok("PUT", "/models", json=body)
    with site.db.read() as db:
        stored = db.get(StoredOption, "models").value
    assert "sk-hush" not in str(saved) + str(stored)
    assert saved["default"]["has_key"]
    names = [
        model_name(site, role) for role in (ModelRole.TUTOR, ModelRole.CLASSIFIER, ModelRole.VISION)
    ]
    assert names == ["anthropic:big", "anthropic:small", None]


def test_a_kept_key_goes_only_to_the_address_it_was_given_for(school, scripted_model, choice):
    admin = school.admin.api
    admin.ok("PUT", "/models", json={"default": choice})
    admin.ok("PUT", "/models", json={"default": without_key(choice, name="other")})
    scripted_model.say({"ready": True})
    assert admin.ok("POST", "/models/trial", json={"model": without_key(choice)})["failure"] is None
    assert "sk-hush" in str(scripted_model.requests[0].headers)
    with ScriptedModel() as elsewhere:
        moved = without_key(choice, url=elsewhere.url)
        admin.ok("POST", "/models/trial", json={"model": moved})
        assert "sk-hush" not in str(elsewhere.requests[0].headers)
    assert not admin.ok("PUT", "/models", json={"default": moved})["default"]["has_key"]


def test_a_failed_trial_says_why_and_saves_nothing(school, scripted_model, choice):
    scripted_model.say(Reply("model: big", status=404))
    result = school.admin.api.ok("POST", "/models/trial", json={"model": choice})
    assert "no such model" in result["failure"]
    assert school.admin.api.ok("GET", "/models")["default"] is None


def test_a_key_whose_secret_is_lost_is_asked_for_again(site, school, choice):
    school.admin.api.ok("PUT", "/models", json={"default": choice})
    site.vault = Vault("another secret")
    assert not school.admin.api.ok("GET", "/models")["default"]["has_key"]


def test_a_bad_address_is_refused_without_echoing_the_key(school, choice):
    response = school.admin.api.put("/models", json={"default": choice | {"url": "gpu:8080"}})
    assert response.status_code == 422
    assert "http://" in response.text
    assert "sk-hush" not in response.text


@pytest.mark.parametrize("setting_overrides", [{"model": "ollama:qwen3:8b"}])
def test_the_environment_takes_the_place_of_the_stored_default(site, school, choice):
    saved = school.admin.api.ok("PUT", "/models", json={"default": choice})
    assert saved["from_environment"]["name"] == "qwen3:8b"
    assert model_name(site, ModelRole.TUTOR) == "ollama:qwen3:8b"
