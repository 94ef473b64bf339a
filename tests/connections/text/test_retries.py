import asyncio
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest
from aiohttp import web

from tests.support.http_server import ChatServer, closed_port, completion, serving
from voicerig import RunOptions, run_probes
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.connections.text import poster
from voicerig.model.target import Target
from voicerig.run.doctor import check_target
from voicerig.run.dry_run import dry_run

REPLIES = {"chat": completion("Done."), "rasa": [{"text": "Done."}], "json": {"say": "Done."}}


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The waits asked for. They take no time, except on the clock that latency is read from."""
    asked = []

    async def sleep(seconds):
        asked.append(seconds)

    monkeypatch.setattr(poster, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(poster, "time", SimpleNamespace(monotonic=lambda: sum(asked)))
    return asked


def target(url, kind="rasa", **fields):
    described = {"json": {"body": {"text": "{message}"}, "reply": "say"}} if kind == "json" else {}
    return Target(url=f"{kind}+{url}", **described, **fields)


async def converse(handler, turns=1, **fields):
    async with serving(handler) as url:
        return await capture(adapter_for(target(url, **fields)), Order("text", [Prompt("Hi")] * turns), str)


def busy(status=503, retry_after=None):
    return web.Response(status=status, headers={"Retry-After": retry_after} if retry_after else {})


@pytest.mark.parametrize("kind", REPLIES)
async def test_a_turn_that_was_turned_away_is_sent_again_and_counted(kind, waits):
    server = ChatServer(busy(429), busy(529), REPLIES[kind], REPLIES[kind])
    held = await converse(server.handle, turns=2, kind=kind)
    assert [(turn.attempts, turn.latency_ms, turn.reply.text) for turn in held.turns] == [
        (3, 0, "Done."),
        (1, 0, "Done."),
    ]
    assert server.requests[0] == server.requests[2]
    assert waits == [0.5, 1]


@pytest.mark.parametrize(
    ("header", "wait_s"), [("7", 7), ("120", 120), ("0", 0.5), ("soon", 0.5), ("nan", 0.5), ("-3", 0.5)]
)
async def test_retry_after_is_honoured(header, wait_s, waits):
    await converse(ChatServer(busy(429, header), REPLIES["rasa"]).handle)
    assert waits == [wait_s]


async def test_retry_after_may_be_a_date(waits):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=90), usegmt=True)
    held = await converse(ChatServer(busy(529, soon), REPLIES["rasa"]).handle)
    assert (held.fault, waits) == (None, [pytest.approx(90, abs=10)])


async def test_a_wait_past_the_cap_is_not_cut_short(waits):
    tomorrow = format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)
    held = await converse(ChatServer(busy(429, tomorrow), []).handle)
    assert "a wait of over 120 s" in held.fault.message
    assert not waits


@pytest.mark.parametrize("retries", [0, 3])
async def test_retries_are_bounded(retries):
    server = ChatServer(*(busy() for _ in range(9)))
    held = await converse(server.handle, retries=retries)
    assert (len(server.requests), held.turns) == (retries + 1, ())
    assert "HTTP 503" in held.fault.message


@pytest.mark.parametrize("failure", ["time-out", "dropped", "garbled", 500, 502, 504])
async def test_a_turn_that_may_have_been_taken_is_never_sent_again(failure):
    requests = []

    async def handle(request):
        requests.append(await request.json())
        if failure == "time-out":
            await asyncio.Event().wait()
        if failure == "dropped":
            request.transport.close()
        return web.Response(text='[{"te') if isinstance(failure, str) else busy(failure)

    timing = {"text_reply_s": 0.5 if failure == "time-out" else 30}
    held = await converse(handle, timing=timing, retries=0 if failure == 502 else 2)
    assert held.fault.cause != "unreachable"
    assert len(requests) == 1
    assert "may have been taken" in held.fault.message


async def test_a_port_that_never_answered_is_not_waited_for(waits):
    async with closed_port() as url:
        held = await capture(adapter_for(target(url)), Order("text", [Prompt("Hi")]), str)
    assert (held.fault.hop, waits) == ("connected", [])


async def test_an_agent_that_has_gone_is_waited_for_once(waits):
    async with serving(ChatServer(REPLIES["rasa"]).handle) as url:
        adapter = adapter_for(target(url))
        await capture(adapter, Order("text", [Prompt("Hi")]), str)
    first, second = [await capture(adapter, Order("text", [Prompt("Hi")]), str) for _ in range(2)]
    assert (first.fault.hop, second.fault.hop, waits) == ("connected", "connected", [0.5, 1])
    assert "tried 3 times" in first.fault.message


@pytest.mark.parametrize("kind", ["rasa", "json"])
async def test_the_doctor_and_a_whole_run_show_a_retry(kind, tmp_path):
    server = ChatServer(busy(), REPLIES[kind], busy(), *[REPLIES[kind]] * 200)
    options = RunOptions(sets=("frl_date",), repeats=1)
    async with serving(server.handle) as url:
        agent = target(url, kind)
        checks = await asyncio.to_thread(lambda: {each.name: each.ok for each in check_target(agent, None)})
        card = await asyncio.to_thread(run_probes, agent, tmp_path / "run", options)
    assert checks == {"connection": True, "retries": True, "reply": True}
    (finding,) = [each for each in card.findings if each.kind == "retried"]
    assert (finding.serious, len(finding.conversations), finding.quote) == (False, 1, "turn 1 took 2 attempts")
    assert finding.conversations[0] in [call.id for call in dry_run(agent, options).calls]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"say": "", "error": {"message": "No quota"}}, "agent_error"),
        ({"say": "We are"} | completion("We are", "length"), "agent_error"),
        ({"say": "Done.", "error": {"code": 0}}, None),
    ],
)
async def test_a_json_api_that_reports_a_failure_gives_no_reply(answer, cause):
    held = await converse(ChatServer(answer).handle, kind="json")
    assert (held.fault and held.fault.cause) == cause
