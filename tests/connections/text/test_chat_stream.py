import asyncio
import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target


def delta(finish=None, **fields):
    return json.dumps({"choices": [{"delta": fields, "finish_reason": finish}]})


async def call(*rounds):
    rounds = list(rounds)

    async def complete(request):
        if not (await request.json())["stream"]:
            return web.json_response({"error": "only stream=true is supported"}, status=400)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for event in rounds.pop(0):
            await response.write(f"data: {event}\r\n\r\n".encode())
            await asyncio.sleep(0.05)
        return response

    application = web.Application()
    application.router.add_post("/v1/chat/completions", complete)
    async with Server(application, host="127.0.0.1") as server:
        target = Target(url=f"chat+http://127.0.0.1:{server.port}/v1", chat={"tool_results": {"*": "nine"}})
        return await capture(adapter_for(target), Order("call", [Prompt("When?")]), str)


async def test_a_server_that_only_streams_gives_its_words_its_tools_and_its_first_token():
    pieces = [{"id": "a", "function": {"name": "hours", "arguments": '{"day"'}}, {"function": {"arguments": ": 1}"}}]
    tool = [*(delta(tool_calls=[{"index": 0, **each}]) for each in pieces), delta("tool_calls")]
    (turn,) = (await call(tool, [delta(content="At"), delta(content=" nine."), delta("stop"), "[DONE]"])).turns
    assert turn.reply.text == "At nine."
    assert [(each.name, json.loads(each.arguments)) for each in turn.tools] == [("hours", {"day": 1})]
    assert 0 < turn.first_token_ms < turn.latency_ms


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (delta(content=" ni"), "before its reply was whole"),
        ('{"error": "quota"}', "quota"),
        ("[1", "not a chat completion"),
    ],
)
async def test_a_stream_that_breaks_is_no_reply(last, cause):
    held = await call([delta(content="At"), last])
    assert held.turns == () and cause in held.fault.message
