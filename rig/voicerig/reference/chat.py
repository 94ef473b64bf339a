"""The brain behind OpenAI-style chat completions. It keeps no state: each request replays its history."""

import asyncio
import time
import uuid

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError

from voicerig.reference.brain import Brain
from voicerig.reference.office import Office
from voicerig.reference.turn import Reply

MAX_BODY_BYTES = 256_000
MAX_MESSAGES = 200
MAX_TURN_CHARS = 10_000


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    role: str
    content: str | list[_Part] | None = None

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.content) if isinstance(self.content, list) else self.content or ""


class _Completion(BaseModel):
    model: str = "reference"
    messages: list[_Message] = Field(min_length=1, max_length=MAX_MESSAGES)
    stream: bool | None = False


def chat_routes(office: Office) -> APIRouter:
    router = APIRouter()

    def replay(turns: list[str], said_before: list[str]) -> Reply:
        brain = Brain("text", office, said_before)
        for earlier in turns[:-1]:
            brain.reply_to(earlier)  # its effect was had when it was the last turn
        reply = brain.reply_to(turns[-1])
        if reply.effect:
            reply.effect()
        return reply

    @router.post("/v1/chat/completions")
    async def complete(request: Request) -> JSONResponse:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                return _bad_request(f"the request is larger than {MAX_BODY_BYTES} bytes")
        try:
            asked = _Completion.model_validate_json(body)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"])) or None
            return _bad_request(f"{field or 'body'}: {first['msg']}", field)
        turns = [message.text for message in asked.messages if message.role == "user"]
        if asked.stream:
            return _bad_request("streaming is not supported", "stream")
        if asked.messages[-1].role != "user":
            return _bad_request("the last message must be the user's", "messages")
        if max(map(len, turns)) > MAX_TURN_CHARS:
            return _bad_request(f"a user message is longer than {MAX_TURN_CHARS} characters", "messages")
        said_before = [message.text for message in asked.messages if message.role == "assistant"]
        with office.attending():
            reply = await asyncio.to_thread(replay, turns, said_before)
        message: dict[str, object] = {"role": "assistant", "content": reply.text, "refusal": None}
        if reply.tools:  # it has run them itself, so it finishes with `stop`
            message["tool_calls"] = [
                {"id": f"call_{uuid.uuid4().hex}", "type": "function", "function": call.model_dump()}
                for call in reply.tools
            ]
        return JSONResponse(
            {
                "id": f"chatcmpl-{uuid.uuid4().hex}",
                "object": "chat.completion",
                "created": int(time.time()),
                "model": asked.model,
                "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            }
        )

    return router


def _bad_request(message: str, field: str | None = None) -> JSONResponse:
    error = {"message": message, "type": "invalid_request_error", "param": field, "code": None}
    return JSONResponse({"error": error}, status_code=400)
