"""Each provider's wire format: `read` a request, then the events that `open`, carry a `piece` of
and `close` a streamed reply. Chalkmark streams every call."""

import json
import math
import re
import zlib


def _text(content):
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text, content)))
    if isinstance(content, dict):
        if "functionResponse" in content:
            return json.dumps(content["functionResponse"]["response"])
        return _text(content.get("text") or content.get("content") or content.get("parts"))
    return ""


def _event(data, name=None):
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


class OpenAI:
    name = "openai"

    def read(self, path, body):
        said = [(message["role"], _text(message)) for message in body["messages"]]
        system = "\n".join(text for role, text in said if role in ("system", "developer"))
        return body["model"], system, [m for m in said if m[0] not in ("system", "developer")]

    def open(self, request):
        return self._chunk({"role": "assistant", "content": ""})

    def piece(self, text):
        return self._chunk({"content": text})

    def close(self, request, reply):
        delta, reason = {}, "length" if reply.out_of_tokens else "stop"
        if reply.tool:
            function = {"name": reply.tool[0], "arguments": json.dumps(reply.tool[1])}
            call = {"index": 0, "id": "call_1", "type": "function", "function": function}
            delta, reason = {"tool_calls": [call]}, "tool_calls"
        usage = {
            "prompt_tokens": request.tokens,
            "completion_tokens": reply.tokens,
            "total_tokens": request.tokens + reply.tokens,
        }
        return self._chunk(delta, reason, usage=usage) + "data: [DONE]\n\n"

    def error(self, status, message):
        return {"error": {"message": message, "type": "error", "code": None}}

    def _chunk(self, delta, reason=None, **more):
        choices = [{"index": 0, "delta": delta, "finish_reason": reason}]
        head = {"id": "chat_1", "object": "chat.completion.chunk", "created": 1}
        return _event({**head, "model": "scripted", "choices": choices, **more})


class Anthropic:
    name = "anthropic"

    def read(self, path, body):
        said = [(message["role"], _text(message)) for message in body["messages"]]
        return body["model"], _text(body.get("system")), said

    def open(self, request):
        usage = {"input_tokens": request.tokens, "output_tokens": 0}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "content": []}
        return self._event(
            "message_start", message={**message, "model": request.model, "usage": usage}
        ) + self._event("content_block_start", index=0, content_block={"type": "text", "text": ""})

    def piece(self, text):
        delta = {"type": "text_delta", "text": text}
        return self._event("content_block_delta", index=0, delta=delta)

    def close(self, request, reply):
        events = [self._event("content_block_stop", index=0)]
        reason = "max_tokens" if reply.out_of_tokens else "end_turn"
        if reply.tool:
            block = {"type": "tool_use", "id": "call_1", "name": reply.tool[0], "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.tool[1])}
            events += [
                self._event("content_block_start", index=1, content_block=block),
                self._event("content_block_delta", index=1, delta=delta),
                self._event("content_block_stop", index=1),
            ]
            reason = "tool_use"
        usage = {"output_tokens": reply.tokens}
        events.append(self._event("message_delta", delta={"stop_reason": reason}, usage=usage))
        return "".join(events) + self._event("message_stop")

    def error(self, status, message):
        return {"type": "error", "error": {"type": "api_error", "message": message}}

    def _event(self, kind, **fields):
        return _event({"type": kind, **fields}, kind)


class Google:
    name = "google"

    def read(self, path, body):
        roles = {"model": "assistant", "user": "user"}
        said = [(roles[content["role"]], _text(content)) for content in body["contents"]]
        return re.search("models/(.+):", path)[1], _text(body.get("systemInstruction")), said

    def open(self, request):
        return ""

    def piece(self, text):
        return self._chunk({"text": text})

    def close(self, request, reply):
        part = {"text": ""}
        if reply.tool:
            part = {"functionCall": {"name": reply.tool[0], "args": reply.tool[1]}}
        usage = {"promptTokenCount": request.tokens, "candidatesTokenCount": reply.tokens}
        reason = "MAX_TOKENS" if reply.out_of_tokens else "STOP"
        return self._chunk(part, reason, usageMetadata=usage)

    def error(self, status, message):
        return {"error": {"code": status, "message": message, "status": "UNKNOWN"}}

    def _chunk(self, part, reason=None, **more):
        candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": reason}
        return _event({"candidates": [candidate], "modelVersion": "scripted", **more})


def protocol_for(path):
    known = {
        "/v1/chat/completions": OpenAI,
        "/v1/messages": Anthropic,
        ":streamGenerateContent": Google,
    }
    return next((kind() for ending, kind in known.items() if path.endswith(ending)), None)


def embeddings(texts, model):
    """Hashed bags of words, so that texts which share words are close."""
    rows = []
    for index, text in enumerate(texts):
        vector = [0.0] * 64
        for word in re.findall(r"\w+", text.lower()) or [""]:
            vector[zlib.crc32(word.encode()) % 64] += 1
        length = math.hypot(*vector)
        rows.append(
            {"object": "embedding", "index": index, "embedding": [x / length for x in vector]}
        )
    tokens = sum(len(text.split()) for text in texts)
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return {"object": "list", "model": model, "data": rows, "usage": usage}
