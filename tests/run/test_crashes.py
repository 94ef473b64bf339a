"""A real `kill -9`, and real failed writes."""

import resource
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.run.test_call_processes import is_running
from tests.support.chat_server import chat_server
from tests.support.records import call
from tests.support.shop import RIGHT, asked_about, write_cases
from voicerig import RunOptions, SetupError, run_probes, verify_run
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder


@contextmanager
def files_capped_at(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_killed_run_keeps_what_it_finished_and_resumes_with_the_rest(tmp_path):
    cases, out, killed = write_cases(tmp_path / "cases"), tmp_path / "run", threading.Event()

    def stall_at_the_third(request):
        if len(agent.requests) == 3:
            killed.wait(120)
        return RIGHT

    with chat_server(stall_at_the_third) as agent:
        command = [sys.executable, "-c", "from voicerig.cli.main import main; main()", "run", agent.url]
        with subprocess.Popen([*command, "--probes", cases, "--out", out]) as rig:
            while len(agent.requests) < 3 and rig.poll() is None:
                time.sleep(0.01)
            rig.kill()
        killed.set()
        assert rig.returncode == -signal.SIGKILL
        kept = (out / CAPTURES).read_bytes()
        card = run_probes(agent.url, out, RunOptions(probes=(cases,), resume=True))
    assert list(map(asked_about, agent.requests)) == ["east", "north", "south", "south", "west"]
    assert (out / CAPTURES).read_bytes().startswith(kept)
    assert (card.exit_code, verify_run(out)) == (0, [])


@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_full_disk_is_one_plain_error_and_the_run_resumes(tmp_path, concurrency):
    out, options = tmp_path / "run", RunOptions(probes=(write_cases(tmp_path / "cases"),), concurrency=concurrency)
    long_reply = RIGHT + " " + "." * 6000

    with chat_server(lambda request: long_reply) as agent:
        run_probes(agent.url, tmp_path / "whole", options)
        room = (tmp_path / "whole" / CAPTURES).stat().st_size * 5 // 8
        with pytest.raises(SetupError, match=r"cannot be written: File too large\n.*--resume"), files_capped_at(room):
            run_probes(agent.url, out, options)
        kept = {each.id.split("/")[0] for each, _ in RunFolder(out).conversations(CAPTURES)}
        agent.requests.clear()
        card = run_probes(agent.url, out, options.model_copy(update={"resume": True}))
    assert len(kept) == 2
    assert sorted(map(asked_about, agent.requests)) == sorted(set(card.sets) - kept)
    assert (card.exit_code, verify_run(out)) == (0, [])


def test_a_torn_line_does_not_spoil_the_next_one(tmp_path):
    folder = RunFolder(tmp_path)
    first, lost, last = (call("served").model_copy(update={"id": name}) for name in "abc")
    folder.append(CONVERSATIONS, first)
    room = (tmp_path / CONVERSATIONS).stat().st_size + 40
    with pytest.raises(SetupError), files_capped_at(room):
        folder.append(CONVERSATIONS, lost)
    assert (tmp_path / CONVERSATIONS).stat().st_size == room
    folder.append(CONVERSATIONS, last)
    assert [each for each, _ in folder.conversations()] == [first, last]


WORKERS_AT_REST = """
import asyncio, os, time
from voicerig.workers.live import LiveWorkers
from voicerig.workers.workers import SpeechWorkers
live = LiveWorkers("base", 1)
async def ask():
    return await asyncio.gather(SpeechWorkers("base")._submit(os.getpid), live.warm_up())
print(asyncio.run(ask())[0], flush=True)
time.sleep(120)
"""


def test_no_worker_outlives_a_killed_run():
    with subprocess.Popen([sys.executable, "-c", WORKERS_AT_REST], stdout=subprocess.PIPE) as rig:
        worker = int(rig.stdout.readline())
        left = psutil.Process(rig.pid).children(recursive=True)
        rig.kill()
    assert worker in [each.pid for each in left]
    deadline_s = time.monotonic() + 15
    while (left := list(filter(is_running, left))) and time.monotonic() < deadline_s:
        time.sleep(0.05)
    assert left == []
