"""Skipped on a machine without an NVIDIA GPU."""

import ctranslate2
import pytest

from tests.support.peers import speech
from tests.support.stream_peer import CASES, REPLY, TIMING, stream_agent
from voicerig import RunOptions, Target, run_probes, verify_run
from voicerig.store.store import RunFolder

pytestmark = [pytest.mark.live, pytest.mark.skipif(not ctranslate2.get_cuda_device_count(), reason="needs a GPU")]


def test_a_run_on_the_gpu_hears_and_scores_as_one_on_the_cpu(tmp_path):
    (cases := tmp_path / "cases.yaml").write_text(CASES)

    def run(device):
        options = RunOptions(probes=(cases,), concurrency=2, device=device)
        card = run_probes(Target(url=agent.url, timing=TIMING), tmp_path / device, options)
        calls = RunFolder(tmp_path / device).record().conversations.values()
        heard = {call.turns[0].reply.transcript.text for call in calls}
        return {name: each.score for name, each in card.sets.items()}, heard, verify_run(tmp_path / device)

    with stream_agent(speech(REPLY)) as agent:
        on_the_gpu, on_the_cpu = run("cuda"), run("cpu")
    assert on_the_gpu == on_the_cpu
    assert on_the_gpu[0] == {"passes": 10, "fails": 0}
