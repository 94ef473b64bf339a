"""Calls shared between processes of one machine."""

import os
import signal
import subprocess
import sys
import time

import loky
import psutil
import pytest

from tests.support.peers import speech
from tests.support.stream_peer import CASES, REPLY, TIMING, stream_agent
from voicerig import RunOptions, Target, run_probes, verify_run
from voicerig.run.cluster import local
from voicerig.store.store import RunFolder

ONE_CALL_A_PROCESS = """
import sys
from voicerig.cli.main import main
from voicerig.run import venue
venue.processes_for = lambda target, concurrency: concurrency
main()
"""


def holder_of(call):
    port = call.remote_address[1]
    return next(each.pid for each in psutil.net_connections("tcp") if each.laddr.port == port and each.pid)


@pytest.mark.parametrize(
    ("target", "concurrency", "cores", "processes"),
    [
        ({"url": "twilio+ws://agent.example/stream"}, 60, 16, 1),
        ({"url": "twilio+ws://agent.example/stream"}, 61, 16, 2),
        ({"url": "webrtc+http://agent.example/offer"}, 1000, 16, 16),
        ({"url": "webrtc+http://agent.example/offer"}, 1000, 1, 1),
        ({"url": "tel:+12025550143", "sip": {"gateway": "trunk.example"}}, 200, 16, 7),
        ({"url": "tel:+12025550143"}, 200, 16, 1),
        ({"url": "sip:a@agent.example", "sip": {"registers": True, "user": "rig"}}, 200, 16, 1),
        ({"url": "chat+http://agent.example/v1"}, 1000, 16, 1),
    ],
)
def test_processes_follow_the_link_the_calls_and_the_cores(target, concurrency, cores, processes, monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: cores)
    assert local.processes_for(Target.model_validate(target), concurrency) == processes


@pytest.mark.live
def test_two_processes_hold_the_calls_and_a_lost_one_is_made_good(tmp_path, monkeypatch):
    monkeypatch.setattr("voicerig.run.venue.processes_for", lambda target, concurrency: concurrency)
    (cases := tmp_path / "cases.yaml").write_text(CASES)
    holders = []

    def kill_the_other_at_its_second_call(calls):
        holders.append(holder_of(calls[-1]))
        if holders[-1] != os.getpid() and holders.count(holders[-1]) == 2:
            os.kill(holders[-1], signal.SIGKILL)

    with stream_agent(speech(REPLY), kill_the_other_at_its_second_call) as agent:
        options = RunOptions(probes=(cases,), repeats=2, concurrency=2)
        card = run_probes(Target(url=agent.url, timing=TIMING), tmp_path / "run", options)

    calls = RunFolder(tmp_path / "run").record().conversations.values()
    assert (len(holders), holders.count(os.getpid())) == (5, 3)
    assert sorted(call.lost_attempts for call in calls) == [0, 0, 0, 1]
    assert {name: each.score for name, each in card.sets.items()} == {"passes": 10, "fails": 0}
    assert verify_run(tmp_path / "run") == []


@pytest.mark.live
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_call_and_no_process_for_calls_outlives_the_run(tmp_path, ending):
    (tmp_path / "cases.yaml").write_text(CASES)
    with stream_agent(speech(REPLY)) as agent:
        (tmp_path / "target.yaml").write_text(f"url: {agent.url}\ntiming: {{greeting_s: 60}}\n")
        command = ["run", "target.yaml", "--probes", "cases.yaml", "--concurrency", "2", "--out", "run"]
        with subprocess.Popen([sys.executable, "-c", ONE_CALL_A_PROCESS, *command], cwd=tmp_path) as rig:
            while len(agent.calls) < 2 and rig.poll() is None:
                time.sleep(0.05)
            (call,) = [each for each in agent.calls if holder_of(each) != rig.pid]
            other = psutil.Process(holder_of(call))
            rig.send_signal(ending)
        deadline_s = time.monotonic() + 20
        while is_running(other) and time.monotonic() < deadline_s:
            time.sleep(0.05)
        assert (is_running(other), call.close_code) == (False, 1000)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
