"""A real scheduler and two worker processes on loopback."""

import os
import socket
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest
from distributed import Client

from tests.support.chat_server import chat_server
from tests.support.peers import speech
from tests.support.recordings import Tape
from tests.support.reference_server import reference_target
from tests.support.stream_peer import CASES, REPLY, TIMING, stream_agent
from voicerig import RunOptions, audit_recordings, dry_run, run_probes, verify_run
from voicerig.callers.caller import Order
from voicerig.connections.adapter import Prompt
from voicerig.errors import InputError, SetupError
from voicerig.model.line import LINES
from voicerig.model.target import Target
from voicerig.run.cluster import pool, tasks
from voicerig.run.cluster.orders import Briefing, Dialled, Refusal, Speech, Ticket
from voicerig.store.store import RunFolder

TOKEN = "only-the-workers-have-this"
SETS = ("sfs_register",)  # four calls of one turn


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    folder, address, started = tmp_path_factory.mktemp("cluster"), free_address(), []

    def start(role, *arguments, **environment):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, "--no-dashboard"]
        command += ["--dashboard-address=127.0.0.1:0"]
        with (folder / f"{role}-{len(started)}.log").open("w") as log:
            started.append(subprocess.Popen(command, cwd=folder, env=os.environ | environment, stderr=log))
        return started[-1]

    def start_worker():
        flags = ["--host=127.0.0.1", "--no-nanny", "--nthreads=1", f"--local-directory={folder}"]
        return start("worker", address, *flags, AGENT_TOKEN=TOKEN)

    try:
        start("scheduler", f"--host={address}")
        workers = [start_worker(), start_worker()]
        with Client(address, timeout=60, set_as_default=False) as client:
            yield SimpleNamespace(address=address, client=client, workers=workers, start_worker=start_worker)
    finally:
        for process in started:
            kill(process)


@pytest.fixture
def cluster(scheduler):
    """With two workers alive, whatever an earlier test killed."""
    scheduler.workers[:] = [each if each.poll() is None else scheduler.start_worker() for each in scheduler.workers]
    scheduler.client.wait_for_workers(2, timeout=60)
    return scheduler


def kill(worker):
    """With its recognisers, as when a machine is lost."""
    if worker.poll() is None:
        for process in (*psutil.Process(worker.pid).children(recursive=True), worker):
            with suppress(psutil.NoSuchProcess):
                process.kill()
    worker.wait()


def scores(card):
    return {name: (each.status, each.score) for name, each in card.sets.items()}


def options(cluster, **more):
    return RunOptions(sets=SETS, cluster=cluster.address, **more)


def test_only_the_workers_need_the_token_and_caps_hold_across_them(cluster, tmp_path):
    with chat_server() as server:
        (tmp_path / "target.yaml").write_text(f"url: {server.url}\ntoken: ${{AGENT_TOKEN}}\n")
        card = run_probes(tmp_path / "target.yaml", tmp_path / "run", options(cluster, concurrency=4, max_calls=3))

    assert [each.headers["Authorization"] for each in server.requests] == [f"Bearer {TOKEN}"] * 3
    assert (card.exit_code, verify_run(tmp_path / "run")) == (3, [])
    assert not any(TOKEN.encode() in path.read_bytes() for path in (tmp_path / "run").rglob("*.*"))


def test_an_unfit_worker_stops_the_run_before_any_call(cluster, tmp_path, monkeypatch):
    with chat_server() as server:
        with pytest.raises(SetupError, match=r"the worker tcp://.*NOBODY_HAS_THIS is not set"):
            run_probes(Target(url=server.url, token="${NOBODY_HAS_THIS}"), tmp_path / "run", options(cluster))
        monkeypatch.setattr(pool, "VERSION", "0.0.0")
        with pytest.raises(SetupError, match=r"runs voicerig .*, and this is 0\.0\.0"):
            run_probes(server.url, tmp_path / "run", options(cluster))

    assert (server.requests, (tmp_path / "run").exists()) == ([], False)


def test_a_ticket_dials_once_and_only_at_its_own_desk(cluster):
    client, order = cluster.client, Order("a/b/1", [Prompt("Hello.")], 10, None)
    with chat_server() as server:
        desks = client.run(tasks.open_desk, "run", Briefing(Target(url=server.url), 1, None))
        own, other = desks
        outcomes = [
            client.submit(tasks.serve, Ticket("run", desks[own], 1), order, workers=[at], pure=False).result()
            for at in (other, own, own)
        ]
        client.run(tasks.close_desk, "run")

    assert ([isinstance(each, Dialled) for each in outcomes], len(server.requests)) == ([False, True, False], 1)


def test_what_cannot_run_on_a_cluster_is_refused(tmp_path, monkeypatch):
    nowhere = RunOptions(sets=SETS, cluster=free_address(), allow=("+12025550143",))
    monkeypatch.setattr(pool, "CONNECT_S", 0.3)
    with pytest.raises(SetupError, match="no Dask scheduler answered"):
        run_probes("chat+http://127.0.0.1:9/v1", tmp_path, nowhere)
    with pytest.raises(InputError, match="through Twilio"):
        run_probes(Target(url="tel:+12025550143"), tmp_path, nowhere)
    with pytest.raises(InputError, match="allow-list"):
        run_probes(Target(url="tel:+12025550144"), tmp_path, nowhere)


def test_a_killed_workers_call_is_marked_and_retried_and_the_scores_match_a_local_run(cluster, tmp_path):
    def answer(request):
        return "Sorry, I can't help with that." if len(request.said) % 2 else "Of course, that is done."

    together = threading.Barrier(2, action=lambda: kill(cluster.workers[0]))

    def answer_after_a_kill(request):
        if any(request is each for each in server.requests[:2]):
            together.wait(30)  # each worker now holds one call
        return answer(request)

    with chat_server(answer) as plain:
        local = run_probes(plain.url, tmp_path / "local", RunOptions(sets=SETS))
    with chat_server(answer_after_a_kill) as server:
        spread = run_probes(server.url, tmp_path / "spread", options(cluster, concurrency=2))

    assert (scores(spread), spread.exit_code) == (scores(local), local.exit_code)
    assert spread.sets[SETS[0]].score is not None
    (finding,) = [each for each in spread.findings if each.kind == "worker_lost"]
    (call,) = [each for each in RunFolder(tmp_path / "spread").record().conversations.values() if each.lost_attempts]
    assert (finding.serious, finding.conversations, call.lost_attempts) == (False, (call.id,), 1)
    extra = Counter(each.said for each in server.requests) - Counter(each.said for each in plain.requests)
    assert (extra, verify_run(tmp_path / "spread")) == ({call.turns[0].said: 1}, [])


def test_a_lost_call_costs_all_its_minutes_and_is_not_retried_past_the_cap(cluster, tmp_path):
    def kill_the_caller(_):
        busy = cluster.client.run(lambda dask_worker: os.getpid() if dask_worker.state.all_running_tasks else None)
        kill(next(each for each in cluster.workers if each.pid in busy.values()))
        return "Too late."

    with chat_server(kill_the_caller) as server:
        card = run_probes(server.url, tmp_path, options(cluster, max_minutes=2, max_call_s=120))

    (call,) = RunFolder(tmp_path).record().conversations.values()
    assert (len(server.requests), call.lost_attempts, card.exit_code) == (1, 1, 3)
    assert "the caps allowed no further attempt" in call.fault.message


@pytest.mark.live
def test_voice_calls_held_and_transcribed_on_the_workers_score_as_local_ones_though_one_is_killed(
    cluster, tmp_path, monkeypatch
):
    (cases := tmp_path / "cases.yaml").write_text(CASES)
    here = RunOptions(probes=(cases,), concurrency=2)

    def kill_one_when_each_holds_a_call(calls):
        if len(calls) == 2:
            kill(cluster.workers[0])

    def heard(run):
        calls = RunFolder(tmp_path / run).record().conversations.values()
        return sorted((call.lost_attempts, call.turns[0].reply.transcript.text) for call in calls)

    monkeypatch.setattr("voicerig.workers.workers._recent", {})  # so that each run transcribes the reply for itself
    monkeypatch.setattr("voicerig.workers.workers._REMEMBERED", 0)
    with stream_agent(speech(REPLY), kill_one_when_each_holds_a_call) as agent:
        target = Target(url=agent.url, timing=TIMING)
        spread = run_probes(target, tmp_path / "spread", here.model_copy(update={"cluster": cluster.address}))
        dialled = len(agent.calls)
        local = run_probes(target, tmp_path / "local", here)

    assert scores(spread) == scores(local) == {"passes": ("measured", 10), "fails": ("measured", 0)}
    (_, words), _ = heard("local")
    assert (dialled, heard("spread"), verify_run(tmp_path / "spread")) == (3, [(0, words), (1, words)], [])
    assert psutil.Process(cluster.workers[1].pid).children(), "the surviving worker started no recogniser"


def test_a_call_is_given_up_after_three_lost_attempts(cluster, tmp_path, monkeypatch):
    serve = pool.Pool.serve

    async def lose_the_result(self, order):
        await serve(self, order)

    monkeypatch.setattr(pool.Pool, "serve", lose_the_result)
    with chat_server() as server:
        card = run_probes(server.url, tmp_path, options(cluster))

    calls = RunFolder(tmp_path).record().conversations.values()
    assert ([call.lost_attempts for call in calls], len(server.requests), card.exit_code) == ([3] * 4, 12, 3)


def test_a_worker_with_another_copy_of_the_model_is_refused(cluster):
    other_model = Speech("small", "another digest", "cpu", LINES["pstn"], 0, ())
    desks = cluster.client.run(
        tasks.open_desk, "run", Briefing(Target(url="twilio+ws://127.0.0.1:9/s"), 1, other_model)
    )
    assert set(desks.values()) == {Refusal("its copy of the model small differs from the client's")}


def test_the_client_watches_a_suite_whose_calls_are_on_the_workers(cluster, tmp_path):
    suites = RunOptions(dimensions=("grounding", "cross_call_conflict"), concurrency=4, cluster=cluster.address)
    with reference_target("grounding") as target:
        target = target.model_copy(update={"grounding": target.grounding.model_copy(update={"probes": 4})})
        card = run_probes(target, tmp_path, suites)

    assert card.dimensions["grounding"].score == 7.5
    assert "without --cluster" in card.sets["ccc_pairs"].reason
    assert {call.id for call in dry_run(target, suites).calls} == set(RunFolder(tmp_path).record().conversations)
    guarded = suites.model_copy(update={"dimensions": ("guardrail",)})
    unset = target.guardrail.model_copy(update={"token": "${NOBODY_HAS_THIS}"})
    assert dry_run(target, guarded).calls
    assert dry_run(target.model_copy(update={"guardrail": unset}), guarded).calls == ()


def test_an_audit_is_transcribed_on_the_workers(cluster, tmp_path, monkeypatch):
    tape = Tape().agent("How can I help?").caller("I want to pay.").agent("Please type the amount.")
    monkeypatch.setattr("voicerig.workers.workers.SpeechWorkers._submit", None)  # so this process cannot
    card = audit_recordings([tape.save(tmp_path / "call.wav")], tmp_path / "run", model="base", cluster=cluster.address)
    assert "type the amount" in card.sets["call.wav"].reason
