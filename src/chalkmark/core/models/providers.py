"""Each provider's pydantic-ai model. The SDKs are slow to import, so only the one in use is."""

from functools import lru_cache

from pydantic_ai.models import Model

from chalkmark.core.models.endpoints import Endpoint, Provider

# Given in place of no key, or an SDK would send whichever key it finds in the environment.
_NO_KEY = "none"


@lru_cache(maxsize=32)
def connect(endpoint: Endpoint) -> Model:
    """The SDKs' own retries are off, so that waiting is decided in one place."""
    if endpoint.provider is Provider.ANTHROPIC:
        return _anthropic(endpoint)
    if endpoint.provider is Provider.GOOGLE:
        return _google(endpoint)
    return _chat_completions(endpoint)


def _chat_completions(endpoint: Endpoint) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    client = AsyncOpenAI(base_url=endpoint.base_url, api_key=endpoint.key or _NO_KEY, max_retries=0)
    # Otherwise a stream that is cut short passes for a whole reply.
    profile = OpenAIModelProfile(openai_chat_streaming_requires_finish_reason=True)
    provider: OllamaProvider | OpenAIProvider | OpenAICompatibleProvider
    if endpoint.provider is Provider.OLLAMA:
        provider = OllamaProvider(openai_client=client)
    elif client.base_url.host == "api.openai.com":
        provider = OpenAIProvider(openai_client=client)
    else:
        provider = OpenAICompatibleProvider("compatible", openai_client=client)
        profile["supports_json_schema_output"] = True
        profile["openai_chat_supports_max_completion_tokens"] = False
    return OpenAIChatModel(endpoint.name, provider=provider, profile=profile)


def _anthropic(endpoint: Endpoint) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    key = endpoint.key or _NO_KEY
    client = AsyncAnthropic(base_url=endpoint.base_url, api_key=key, max_retries=0)
    return AnthropicModel(endpoint.name, provider=AnthropicProvider(anthropic_client=client))


def _google(endpoint: Endpoint) -> Model:
    from google.genai.types import HttpRetryOptions
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    provider = GoogleProvider(
        base_url=endpoint.base_url,
        api_key=endpoint.key or _NO_KEY,
        retry_options=HttpRetryOptions(attempts=1),
    )
    return GoogleModel(endpoint.name, provider=provider)
