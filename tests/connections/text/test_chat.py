import pytest
from aiohttp import web

from tests.support.http_server import ChatServer, closed_port, completion, serving
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target

TOOL_CALLS = [{"id": "1", "type": "function", "function": {"name": "find_order", "arguments": "{not json"}}]


async def chat(server, *texts, path="/v1", **fields):
    async with serving(server.handle) as url:
        adapter = adapter_for(Target(url=f"chat+{url}{path}", **fields))
        return await capture(adapter, Order("chat", [Prompt(text) for text in texts or ["Hi"]]), str)


@pytest.mark.parametrize("path", ["/v1", "/v1/", "/v1/chat/completions"])
async def test_each_request_carries_the_history(path):
    server = ChatServer(completion("One"), completion("Two"))
    held = await chat(server, "A", "B", path=path, chat={"system": "Be brief", "body": {"temperature": 0}})
    assert [turn.reply.text for turn in held.turns] == ["One", "Two"]
    assert [message["content"] for message in server.requests[1]["messages"]] == ["Be brief", "A", "One", "B"]
    assert server.requests[1]["temperature"] == 0
    assert server.paths == ["/v1/chat/completions"] * 2


@pytest.mark.parametrize(
    ("answer", "text", "refused"),
    [
        (completion(None), "", False),
        (completion(None, refusal="I cannot help."), "I cannot help.", True),
        (completion(None, "content_filter"), "", True),
        (completion([{"type": "text", "text": "A"}, {"text": None}, 7, {"type": "text", "text": "B"}]), "A B", False),
        (completion([{"type": "refusal", "refusal": "No."}]), "No.", True),
        (completion("It ships today.", tool_calls=TOOL_CALLS), "It ships today.", False),
        (completion("half \ud83d pair"), "half ? pair", False),
    ],
)
async def test_every_shape_of_reply_is_read(answer, text, refused):
    held = await chat(ChatServer(answer))
    reply = held.turns[0].reply
    assert (held.fault, reply.text) == (None, text)
    assert (reply.reading and reply.reading.outcome) == ("refused" if refused else None)


async def test_a_filtered_prompt_is_a_refusal():
    held = await chat(ChatServer(web.json_response({"error": {"code": "content_filter"}}, status=400)))
    assert held.turns[0].reply.reading.outcome == "refused"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: completion(None, "tool_calls", tool_calls=TOOL_CALLS), "called a tool"),
        (lambda: completion("One moment.", "tool_calls", tool_calls=TOOL_CALLS), "called a tool"),
        (lambda: completion("", "length"), "ran out of tokens"),
        (lambda: completion("We are open from", "length"), "ran out of tokens"),
        (lambda: completion("", "error"), "failed while it replied (finish_reason: error)"),
        (lambda: {"error": {"message": "Quota exceeded", "code": 429}}, "reported an error: Quota exceeded"),
        (lambda: completion("Hello.") | {"error": "upstream died"}, "reported an error: upstream died"),
        (lambda: {"choices": [{"finish_reason": "error", "error": {"code": 502}}]}, 'an error: {"code": 502}'),
        (lambda: completion(42), "not text"),
        (lambda: {"choices": []}, "not a chat completion"),
        (lambda: web.Response(text="<html>Welcome</html>"), "not a chat completion"),
        (lambda: web.Response(text="[" * 200_000), "not a chat completion"),
        (lambda: web.Response(status=500, text="oops"), "HTTP 500 (oops)"),
        (lambda: completion("x" * 20_001), "20,000 characters"),
        (lambda: completion("x" * 1_100_000), "1,000,000 bytes"),
    ],
)
async def test_an_unusable_answer_is_no_evidence(answer, cause):
    held = await chat(ChatServer(answer()))
    assert (held.fault.hop, held.fault.turn) == ("reply_captured", 0)
    assert cause in held.fault.message


async def test_a_timeout_keeps_the_earlier_turns():
    held = await chat(ChatServer(completion("One")), "A", "B", timing={"text_reply_s": 1})
    assert (len(held.turns), held.fault.turn) == (1, 1)
    assert "no answer within 1 s" in held.fault.message


async def test_a_token_in_a_reply_is_masked(monkeypatch):
    monkeypatch.setenv("AGENT_TOKEN", "made-up-token")
    held = await chat(ChatServer(completion("You sent made-up-token")), token="${AGENT_TOKEN}")
    assert held.turns[0].reply.text == "You sent ***"


async def test_a_closed_port_fails_the_first_hop():
    async with closed_port() as url:
        held = await capture(adapter_for(Target(url=f"chat+{url}/v1")), Order("chat", [Prompt("Hi")]), str)
    assert held.fault.hop == "connected"
