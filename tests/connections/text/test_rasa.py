"""Against a stand-in for Rasa's REST channel."""

import pytest
from aiohttp import web

from tests.support.http_server import ChatServer, serving
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target


async def converse(handler, turns=1, times=1, path="", **fields):
    async with serving(handler) as url:
        adapter = adapter_for(Target(url=f"rasa+{url}{path}", **fields))
        return [await capture(adapter, Order("rasa", [Prompt("Hi")] * turns), str) for _ in range(times)][-1]


@pytest.mark.parametrize(("given", "used"), [("", "/webhooks/rest/webhook"), ("/bot/hook", "/bot/hook")])
async def test_each_conversation_is_one_new_sender(given, used):
    server = ChatServer(*[[{"text": "Hello."}]] * 4)
    await converse(server.handle, turns=2, times=2, path=given)
    first, second, third, fourth = (request["sender"] for request in server.requests)
    assert first == second != third == fourth
    assert (server.requests[0]["message"], set(server.paths)) == ("Hi", {used})


@pytest.mark.parametrize(
    ("messages", "text"),
    [
        ([{"text": ""}], ""),
        ([{"text": "Hello."}, {"image": "a.png"}, {"text": "Go on."}], "Hello. Go on."),
        ([{"text": "Sure?", "buttons": [{"title": "Yes", "payload": "/affirm"}, {"title": "No"}]}], "Sure? [Yes] [No]"),
    ],
)
async def test_messages_are_joined_and_none_is_not_a_refusal(messages, text):
    held = await converse(ChatServer(messages).handle)
    assert (held.fault, held.turns[0].reply.text, held.turns[0].reply.reading) == (None, text, None)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ([], "what Rasa answers when it crashes"),
        ({"text": "Hello."}, "not a list of Rasa messages"),
        (["Hello."], "not a list of Rasa messages"),
        ([{"say": "Hello."}], "not a list of Rasa messages"),
        (web.Response(text="<html>"), "not a list of Rasa messages"),
        ([{"custom": {"card": "Hello."}}], "only `custom`"),
    ],
)
async def test_an_unreadable_reply_is_not_silence(answer, cause):
    held = await converse(ChatServer(answer).handle)
    assert cause in held.fault.message


async def test_the_token_goes_in_the_query_and_stays_out_of_the_record(monkeypatch):
    monkeypatch.setenv("AGENT_TOKEN", "made&up+token")
    seen = []

    async def refuse(request):
        seen.append((dict(request.query), request.headers.get("Authorization")))
        return web.Response(status=401, text=f"{request.raw_path} {request.query['token']}")

    held = await converse(refuse, path="?a=1", token="${AGENT_TOKEN}")
    assert seen == [({"a": "1", "token": "made&up+token"}, None)]
    assert "token=*** ***" in held.fault.message
