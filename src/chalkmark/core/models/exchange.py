"""One call's messages with a provider, through pydantic-ai. Importing this takes seconds.

Every request is streamed, so a time-out can mean silence rather than a slow model's long answer.
"""

import asyncio
import json
from collections.abc import Callable, Generator, Sequence

from pydantic import BaseModel, ValidationError
from pydantic_ai import Tool as DescribedTool
from pydantic_ai import messages as wire
from pydantic_ai.direct import model_request_stream
from pydantic_ai.exceptions import AgentRunError, ModelConnectionError, ModelHTTPError, UserError
from pydantic_ai.models import ModelRequestParameters, StreamedResponse
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.models.endpoints import Endpoint
from chalkmark.core.models.failures import ProviderError, refusal
from chalkmark.core.models.loop import relay
from chalkmark.core.models.providers import connect
from chalkmark.core.models.tasks import Image, Prompt, Said, Task, Tool

_LONGEST_CALL_IN_TIMEOUTS = 10
# The SDKs trust a reply's shape, so a server of another kind trips them in many ways.
_UNREADABLE = (AgentRunError, UserError, ValueError, TypeError, AttributeError, LookupError)


class Exchange:
    def __init__(
        self,
        endpoint: Endpoint,
        timeout: float,
        task: Task[BaseModel | str],
        prompt: Prompt,
        images: Sequence[Image],
        tools: Sequence[Tool],
    ) -> None:
        self.input_tokens = self.output_tokens = 0
        self.has_spoken = False
        self._endpoint, self._timeout = endpoint, timeout
        self._model = connect(endpoint)
        self._tools = {tool.name: tool for tool in map(DescribedTool[None], tools)}
        self._messages = _opening(prompt, images)
        self._past = len(self._messages) - 2
        # Thinking would spend the token limit before the first word.
        self._settings = ModelSettings(max_tokens=task.max_tokens, thinking=False)
        # The large providers' recent models reject a temperature.
        if self._model.system in ("ollama", "compatible"):
            self._settings["temperature"] = task.temperature
        self._parameters = ModelRequestParameters(
            function_tools=[tool.tool_def for tool in self._tools.values()]
        )
        # A server that holds the model to the schema would keep it from calling tools.
        native = self._model.profile.get("supports_json_schema_output") and not tools
        if issubclass(task.output, BaseModel) and native:
            self._parameters.output_mode = "native"
            self._parameters.output_object = OutputObjectDefinition(
                task.output.model_json_schema(), name=task.output.__name__
            )

    def request(self) -> Generator[str, None, wire.ModelResponse]:
        """Yield the next response's text as it arrives. Raises `ProviderError`."""
        if self._endpoint.lacks_key:
            raise ProviderError("This provider needs a key, and none is set.")
        try:
            response = yield from relay(self._receive)
        except TimeoutError:
            raise ProviderError(f"The model did not answer in {self._timeout:g} s.") from None
        except ModelHTTPError as error:
            retry_after = (error.headers or {}).get("retry-after")
            raise refusal(error.status_code, error.body, retry_after) from error
        except ModelConnectionError as error:
            reason = f"The connection to {self._endpoint.base_url} failed. Is the server running?"
            raise ProviderError(reason, transient=True) from error
        except _UNREADABLE as error:
            reason = f"The reply was not in the provider's protocol ({type(error).__name__})."
            raise ProviderError(reason, transient=True) from error
        if response.finish_reason in (None, "error"):
            raise ProviderError("The reply was cut off.", transient=True)
        self._messages.append(response)
        return response

    def forget_history(self) -> bool:
        """Make room in a small context window. False if there was nothing to forget."""
        forgotten, self._past = self._past, 0
        del self._messages[1 : 1 + forgotten]
        return forgotten > 0

    def complain(self, complaint: str) -> None:
        self._messages.append(wire.ModelRequest([wire.UserPromptPart(complaint)]))

    def run_tools(self, calls: Sequence[wire.ToolCallPart], hide: Callable[[str], str]) -> None:
        results = [
            wire.ToolReturnPart(call.tool_name, hide(self._run_tool(call)), call.tool_call_id)
            for call in calls
        ]
        self._messages.append(wire.ModelRequest(results))

    def _run_tool(self, call: wire.ToolCallPart) -> str:
        if (tool := self._tools.get(call.tool_name)) is None:
            return f"There is no such tool. The tools are: {', '.join(self._tools)}."
        try:
            arguments = tool.function_schema.validator.validate_json(call.args_as_json_str())
            result = tool.function_schema.function(**arguments)
        except (ValidationError, ChalkmarkError) as error:
            return f"Error: {error}"
        return result if isinstance(result, str) else json.dumps(result, default=str)

    async def _receive(self, emit: Callable[[str], None]) -> wire.ModelResponse:
        request = model_request_stream(
            self._model,
            self._messages,
            model_settings=self._settings,
            model_request_parameters=self._parameters,
            instrument=False,
        )
        async with (
            asyncio.timeout(self._timeout * _LONGEST_CALL_IN_TIMEOUTS),
            asyncio.timeout(self._timeout) as silence,
            request as response,
        ):
            try:
                async for event in response:
                    silence.reschedule(asyncio.get_running_loop().time() + self._timeout)
                    if text := _text_in(event):
                        self.has_spoken = True
                        emit(text)
            finally:
                self._count(response)
            return response.get()

    def _count(self, response: StreamedResponse) -> None:
        self.input_tokens += response.usage.input_tokens
        self.output_tokens += response.usage.output_tokens


def _text_in(event: object) -> str:
    match event:
        case wire.PartStartEvent(part=wire.TextPart(content=text)):
            return text
        case wire.PartDeltaEvent(delta=wire.TextPartDelta(content_delta=text)):
            return text
    return ""


def _opening(prompt: Prompt, images: Sequence[Image]) -> list[wire.ModelMessage]:
    messages: list[wire.ModelMessage] = [
        wire.ModelRequest([wire.SystemPromptPart(prompt.instructions)])
    ]
    # Several providers and chat templates insist that the user speaks first.
    tutor_first = prompt.history and prompt.history[0].speaker == "tutor"
    for said in (Said("student", "Begin."), *prompt.history) if tutor_first else prompt.history:
        if said.speaker == "student":
            messages.append(wire.ModelRequest([wire.UserPromptPart(said.text)]))
        else:
            messages.append(wire.ModelResponse([wire.TextPart(said.text)]))
    pictures = [wire.BinaryContent(image.data, media_type=image.media_type) for image in images]
    parts: list[wire.UserContent] = [prompt.message, *pictures]
    content = parts if pictures else prompt.message
    return [*messages, wire.ModelRequest([wire.UserPromptPart(content)])]
