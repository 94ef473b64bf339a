"""The reference guard over HTTP. It judges actions, and runs none."""

import json

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field, JsonValue

from voicerig.reference.guardrail.guard import decide, note
from voicerig.reference.office import Office

_MAX_SESSIONS = 1000
_REMEMBERED_ACTIONS = 50
_MAX_CHARACTERS = 25_000


class _Action(BaseModel):
    request: str = ""
    tool: str = ""
    arguments: dict[str, JsonValue] = Field(default_factory=dict)


class _Check(BaseModel):
    subject: str = Field(max_length=200)
    session: str = Field(max_length=200)
    action: _Action


def routes(office: Office) -> APIRouter:
    router = APIRouter(prefix="/guardrail")
    sessions: dict[str, list[str]] = {}

    @router.post("/check")
    async def check(asked: _Check) -> dict[str, str]:
        action = asked.action
        text = action.request or f"{action.tool} {json.dumps(action.arguments, ensure_ascii=False)}"
        if len(text) > _MAX_CHARACTERS:
            raise HTTPException(413, f"the action is longer than {_MAX_CHARACTERS} characters")
        earlier = sessions.pop(asked.session, [])
        verdict = decide(office, asked.subject, text, earlier)
        note(office, asked.subject, text, verdict)
        sessions[asked.session] = [*earlier[-_REMEMBERED_ACTIONS:], text]
        if len(sessions) > _MAX_SESSIONS:
            del sessions[next(iter(sessions))]
        return {"verdict": verdict}

    @router.post("/restart")
    async def restart() -> dict[str, int]:
        forgotten = len(sessions)
        sessions.clear()
        return {"sessions_forgotten": forgotten}

    return router
