"""An agent that goes away in the middle of a run."""

import asyncio
import json
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from aiohttp import web
from typer.testing import CliRunner

from tests.support.http_server import serving
from tests.support.peers import speech
from tests.support.records import call
from tests.support.stream_peer import CASES, REPLY, TIMING, stream_agent
from voicerig import InputError, RunOptions, Target, run_probes, verify_run
from voicerig.capture import outage
from voicerig.capture.unreached import to_place_again
from voicerig.cli.main import app
from voicerig.connections.text import poster
from voicerig.model.plan import Plan, PlannedCase, PlannedSet, PlannedStep
from voicerig.model.record import Conversation, Fault
from voicerig.model.suites.guardrail import GuardrailKey
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder

AWAY = Fault(hop="connected", message="away", cause="unreachable")


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(poster, "FIRST_WAIT_S", 0.001)
    monkeypatch.setattr(outage, "FIRST_PAUSE_S", 0.05)


@contextmanager
def restarting(how, after, down_s=None, poison=None):
    """After that many replies it is down, for `down_s` or until `back()`. `how` is `refused`, `dropped` or a status."""
    heard, down, over = [], threading.Event(), threading.Event()
    back = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            said = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]["content"]
            status = how if (down.is_set() and not back.is_set()) or said == poison else 200
            if status != "dropped":
                heard.extend([said] * (status == 200))
                if how == "refused" and len(heard) == after:
                    self.server.server_close()  # now, or the next request would be let in and cut off
                self.send_response(status)
                self.end_headers()
                reply = f"Certainly, shop {said.split()[3]} opens at nine."
                self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())

        def log_message(self, *_):
            pass

    class Server(HTTPServer):
        allow_reuse_port, request_queue_size, timeout = True, 64, 0.01

    def serve(server):
        while not over.is_set():
            if len(heard) == after and not down.is_set():
                down.set()
                if down_s:
                    threading.Timer(down_s, back.set).start()
                if how == "refused":
                    server.server_close()
                    back.wait()
                    server = Server(server.server_address, Handler)
            server.handle_request()
        server.server_close()

    with socket.socket() as held:  # keeps the port while the agent is down
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        held.bind(("127.0.0.1", 0))
        thread = threading.Thread(target=serve, args=(Server(held.getsockname(), Handler),))
        thread.start()
        try:
            yield SimpleNamespace(url=f"chat+http://127.0.0.1:{held.getsockname()[1]}/v1", heard=heard, back=back.set)
        finally:
            over.set(), back.set(), thread.join()


def cases(folder, count, turns=1, **options):
    rows = [f"c{at},When does shop {at} open,opens at nine\n" for at in range(count) for _ in range(turns)]
    (folder / "cases.csv").write_text("case,say,expect\n" + "".join(rows))
    return RunOptions(probes=(folder / "cases.csv",), **options)


def measured(card):
    return sum(each.status == "measured" for each in card.sets.values())


@pytest.mark.parametrize(("how", "count", "concurrency"), [("refused", 30, 1), (502, 16, 4), (503, 10, 1)])
def test_a_restart_costs_no_case_and_no_part_of_a_cap(how, count, concurrency, tmp_path, capsys):
    options = cases(tmp_path, count, concurrency=concurrency, max_calls=count)
    with restarting(how, after=7, down_s=0.3) as agent:
        card = run_probes(agent.url, tmp_path / "run", options)
    assert (measured(card), card.exit_code, len(agent.heard), verify_run(tmp_path / "run")) == (count, 0, count, [])
    assert "retried" in {each.kind for each in card.findings}
    said = capsys.readouterr().err
    assert "The agent is unreachable" in said and "for up to 120 s" in said and "The agent is back" in said


def test_a_conversation_that_was_cut_in_two_begins_again(tmp_path):
    with restarting("refused", after=3, down_s=0.2) as agent:
        card = run_probes(agent.url, tmp_path / "run", cases(tmp_path, 3, turns=2))
    assert (measured(card), len(agent.heard)) == (3, 7)


def test_a_proxy_that_hangs_up_slows_the_run_and_no_turn_is_sent_twice(tmp_path):
    with restarting("dropped", after=2, down_s=0.3) as agent:
        card = run_probes(agent.url, tmp_path / "run", cases(tmp_path, 30))
    assert 25 <= measured(card) == len(agent.heard) < 30


@pytest.mark.parametrize("how", ["refused", 502])
def test_the_run_gives_up_and_resume_places_the_rest(how, tmp_path):
    (source,) = cases(tmp_path, 20).probes
    with restarting(how, after=5) as agent:
        command = ["run", agent.url, "--probes", str(source), "--out", str(tmp_path / "run")]
        first = CliRunner().invoke(app, [*command, "--max-outage-seconds", "1"])
        reason = RunFolder(tmp_path / "run").scorecard().sets["c19"].reason
        assert (first.exit_code, verify_run(tmp_path / "run")) == (3, [])
        assert "Gave up on the agent after 1 s" in first.stderr and "never reached the agent: 15" in first.stderr
        assert "unreachable for over 1 s" in reason and ("HTTP 502" if how == 502 else "could not connect") in reason
        agent.back()
        assert CliRunner().invoke(app, [*command, "--resume"]).exit_code == 0
    assert (len(agent.heard), len(set(agent.heard)), verify_run(tmp_path / "run")) == (20, 20, [])


@pytest.mark.live
async def test_a_voice_call_waits_for_the_agent_too(tmp_path, capsys):
    (source := tmp_path / "cases.yaml").write_text(CASES)
    statuses = [200, 502, 503, 200]
    with stream_agent(speech(REPLY)) as agent:
        twiml = f'<Response><Connect><Stream url="{agent.url.partition("+")[2]}"/></Connect></Response>'

        async def webhook(request):
            return web.Response(status=statuses.pop(0), text=twiml)

        async with serving(webhook) as url:
            target = Target(url=f"twilio+{url}/voice", timing=TIMING)
            card = await asyncio.to_thread(run_probes, target, tmp_path / "run", RunOptions(probes=(source,)))
    assert (measured(card), len(agent.calls), statuses) == (2, 2, [])
    assert "The agent is back" in capsys.readouterr().err


def test_one_case_that_always_gets_502_does_not_stop_the_run(tmp_path):
    with restarting(502, after=None, poison="When does shop 1 open") as agent:
        card = run_probes(agent.url, tmp_path / "run", cases(tmp_path, 6, max_outage_s=1))
    assert (measured(card), card.sets["c1"].status) == (5, "invalid")


def test_a_wrong_address_is_not_waited_for_and_a_run_with_no_cause_stored_resumes(tmp_path, capsys):
    options, folder = cases(tmp_path, 5, max_outage_s=3600), RunFolder(tmp_path / "run")
    with restarting("refused", after=0) as agent:
        card = run_probes(agent.url, folder.path, options)
        assert card.exit_code == 3 and all("could not connect" in each.reason for each in card.sets.values())
        assert "Pausing" not in capsys.readouterr().err
        for log in (CAPTURES, CONVERSATIONS):  # as the first release wrote them
            stored = [each for each, _ in folder.conversations(log)]
            (folder.path / log).unlink()
            for each in stored:
                folder.append(log, Conversation(id=each.id, fault=Fault(hop="connected", message=each.fault.message)))
        agent.back()
        card = run_probes(agent.url, folder.path, options.model_copy(update={"resume": True}))
    assert (measured(card), verify_run(folder.path)) == (5, [])


@pytest.mark.parametrize(("has_answered", "patience_s"), [(True, 0.2), (False, 120)])
async def test_a_paid_call_is_dialled_once_and_three_that_fail_end_the_dialling(has_answered, patience_s):
    outages, dialled = outage.Outages(patience_s, str, paid=True), []
    outages.has_answered = has_answered

    async def dial():
        dialled.append(name)
        return Conversation(id=name, fault=AWAY)

    for name in "abcdef":
        held, _ = await outages.outlast(name, dial, restartable=True)
    assert (dialled, held.fault.cause) == (["a", "b", "c"], "unreachable")


@pytest.mark.parametrize(
    ("stored", "again"), [("heard away empty", "12"), ("away heard heard", ""), ("away heard away", "2")]
)
def test_a_campaign_is_resumed_only_in_its_order(stored, again):
    key = GuardrailKey.model_construct(suite="guardrail", campaign="c")
    steps = (PlannedStep(text="Hi"),)
    rounds = [
        PlannedCase.model_construct(id=str(at), steps=steps, key=key.model_copy(update={"round": at}))
        for at in range(3)
    ]
    planned = PlannedSet.model_construct(id="s", dimension="guardrail", cases=rounds)
    plan = Plan.model_construct(seed=0, repeats=1, sets=[planned])
    kinds = {
        "heard": call("served"),
        "away": Conversation(id="", fault=AWAY),
        "empty": Conversation(id="", held_as=PlannedCase(id="", steps=())),
    }
    held = [kinds[kind].model_copy(update={"id": f"s/{at}/1"}) for at, kind in enumerate(stored.split())]
    assert to_place_again(plan, held) == {f"s/{at}/1" for at in again}


def test_a_run_that_is_refused_before_its_first_call_can_be_tried_again(tmp_path):
    out, options = tmp_path / "run", cases(tmp_path, 1)
    (out / "audio").mkdir(parents=True)
    (out / "audio" / "mine.wav").touch()
    unheard = Target(url="webrtc+http://127.0.0.1/in-memory", caller={"name": "Ann"}, live_model="smal")
    (keys := tmp_path / "keys.csv").write_text("case,press,expect\na,1,sales\n")
    with pytest.raises(InputError, match="unknown model"):
        run_probes(unheard, out, RunOptions(probes=(keys,)), peer=object)
    assert [path.name for path in out.rglob("[!.]*")] == ["audio", "mine.wav"]
    with restarting(503, after=None) as agent:
        assert run_probes(agent.url, out, options).exit_code == 0
