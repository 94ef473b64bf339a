import json

import pytest
from aiohttp import web

from tests.support.http_server import ChatServer, completion, serving
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.record import ToolCall
from voicerig.model.target import Target


def calling(*names, arguments="{not json", text=None, finish="tool_calls"):
    calls = [{"id": f"id-{name}", "function": {"name": name, "arguments": arguments}} for name in names]
    return completion(text, finish, tool_calls=calls)


async def chat(server, stubs=None, turns=1, **fields):
    async with serving(server.handle) as url:
        adapter = adapter_for(Target(url=f"chat+{url}/v1", chat={"tool_results": stubs or {}}, **fields))
        return await capture(adapter, Order("chat", [Prompt("Hi")] * turns), str)


async def test_tools_that_the_server_ran_itself_belong_to_their_turn_and_get_no_result():
    server = ChatServer(calling("find", text="Friday.", finish="stop"), completion("Bye."))
    held = await chat(server, {"*": "unused"}, turns=2)
    assert [turn.tools for turn in held.turns] == [(ToolCall(name="find", arguments="{not json"),), ()]
    assert server.requests[1]["messages"][1] == {"role": "assistant", "content": "Friday."}


async def test_each_awaited_call_gets_its_stub():
    server = ChatServer(calling("find", "log", text="One moment."), completion("Friday."))
    (turn,) = (await chat(server, {"find": {"day": 5}, "*": "ok"})).turns
    assert (turn.reply.text, turn.attempts) == ("One moment. Friday.", 1)
    assert [call.name for call in turn.tools] == ["find", "log"]
    asked, *results = server.requests[1]["messages"][1:]
    assert [call["id"] for call in asked["tool_calls"]] == ["id-find", "id-log"]
    assert results == [
        {"role": "tool", "tool_call_id": "id-find", "content": '{"day": 5}'},
        {"role": "tool", "tool_call_id": "id-log", "content": "ok"},
    ]


async def test_a_legacy_call_gets_a_function_message():
    call = {"name": "find", "arguments": {"order": 7}}
    server = ChatServer(completion(None, "function_call", function_call=call), completion("Friday."))
    (turn,) = (await chat(server, {"find": "5"})).turns
    assert turn.tools == (ToolCall(name="find", arguments='{"order": 7}'),)
    assert server.requests[1]["messages"][-1] == {"role": "function", "name": "find", "content": "5"}


@pytest.mark.parametrize(
    ("answers", "stubs", "calls", "cause"),
    [
        ([calling("find")], {"other": ""}, 1, "`chat.tool_results.find`"),
        ([calling("find")] * 9, {"*": ""}, 6, "after 5 rounds"),
        ([calling("find"), web.Response(status=500)], {"*": ""}, 1, "HTTP 500"),
        ([calling("find", None)], {"*": ""}, 1, "without naming it"),
    ],
)
async def test_an_unfinished_turn_is_no_evidence_and_keeps_its_trace(answers, stubs, calls, cause):
    held = await chat(ChatServer(*answers), stubs)
    assert held.fault.turn == 0
    assert cause in held.fault.message
    assert [call.name for call in held.turns[0].tools] == ["find"] * calls


async def test_a_trace_is_bounded_and_a_loop_hides_no_other_tool():
    answer = calling(*["loop"] * 120, "n" * 999, arguments="\ud83d" * 900 + "x" * 1500, text="Done.", finish="stop")
    held = await chat(ChatServer(answer))
    tools = held.turns[0].tools
    assert (len(tools), tools[-1].name, len(tools[0].arguments)) == (51, "n" * 200, 2000)
    assert "\\ud83d" not in held.model_dump_json()


async def test_credentials_in_arguments_are_masked(monkeypatch):
    monkeypatch.setenv("AGENT_TOKEN", "made-up-token")
    arguments = json.dumps({"note": "made-up-token", "password": "hunter22", "order": "7"})
    held = await chat(ChatServer(calling("find", arguments=arguments)), token="${AGENT_TOKEN}")
    assert json.loads(held.turns[0].tools[0].arguments) == {"note": "***", "password": "***", "order": "7"}


@pytest.mark.parametrize(
    ("fields", "traces"),
    [
        ({"url": "chat+http://a.example"}, True),
        ({"url": "webrtc+http://a.example"}, True),
        ({"url": "json+http://a.example", "json": {"body": {}, "reply": "a", "tools": "b"}}, True),
        ({"url": "json+http://a.example", "json": {"body": {}, "reply": "a"}}, False),
        ({"url": "rasa+http://a.example"}, False),
        ({"url": "twilio+ws://a.example"}, False),
    ],
)
def test_only_a_transport_that_can_show_tools_offers_a_trace(fields, traces):
    target = Target(**fields)
    assert ("trace" in target.capabilities) == traces
    assert adapter_for(target).capabilities == target.capabilities
