import pytest

from chalkmark.core.errors import InvalidInputError
from chalkmark.core.models import Endpoint
from chalkmark.core.models.breaker import REST_SECONDS, Breaker
from chalkmark.core.models.failures import seconds_to_wait


@pytest.mark.parametrize(
    ("label", "url", "base_url"),
    [
        ("ollama:qwen3:8b", None, "http://localhost:11434/v1"),
        ("ollama:qwen3:8b", "http://gpu.example:11434/", "http://gpu.example:11434/v1"),
        ("openai:m", " http://gpu.example/v1/chat/completions ", "http://gpu.example/v1"),
        ("openai:m", "https://gpu.example/api/v2", "https://gpu.example/api/v2"),
        ("Anthropic:m", "https://gpu.example/v1/", "https://gpu.example"),
        ("google:m", "https://gpu.example/v1beta", "https://gpu.example"),
    ],
)
def test_addresses_as_people_type_them(label, url, base_url):
    endpoint = Endpoint.parse(label, url, None)
    assert (endpoint.base_url, endpoint.label) == (base_url, label.lower())


@pytest.mark.parametrize(
    ("label", "url", "key", "message"),
    [
        ("qwen3:8b", None, None, "provider:name"),
        ("openai:", None, None, "provider:name"),
        ("openai:m", "gpu.example:8080", None, "CHALKMARK_MODEL_URL: the address must begin"),
        ("openai:m", "http://gpu.example:port", None, "CHALKMARK_MODEL_URL"),
        ("openai:m", "http://me:secret@gpu.example", None, "must not hold a password"),
        ("openai:m", None, "sk-…", "CHALKMARK_MODEL_KEY"),
    ],
)
def test_mistakes_are_named(label, url, key, message):
    with pytest.raises(InvalidInputError, match=message):
        Endpoint.parse(label, url, key)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("Thu, 01 Jan 1970 00:02:00 GMT", 20), ("-1", 0), ("inf", 3600), ("soon", None)],
)
def test_retry_after(header, seconds):
    assert seconds_to_wait(header, now=100) == seconds


def test_after_its_rest_the_breaker_lets_one_call_try():
    breaker = Breaker()
    for _ in range(3):
        assert breaker.allows(0)
        breaker.failed("down", 0)
    assert not breaker.allows(REST_SECONDS - 1)
    assert [breaker.allows(REST_SECONDS), breaker.allows(REST_SECONDS)] == [True, False]
    breaker.succeeded()
    assert breaker.allows(REST_SECONDS)
