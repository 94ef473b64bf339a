"""Real speech both ways against the reference agent. benchmarks/planted_defects.py runs the whole table."""

import json
import subprocess
import sys
from functools import partial

import pytest
import soundfile

from voicerig import RunOptions, Target, run_probes, verify_run
from voicerig.audio.pcm import level_dbfs
from voicerig.reference.business import LANGUAGES
from voicerig.reference.peer import ReferencePeer
from voicerig.reference.process import running_agent
from voicerig.store.store import RunFolder

DIMENSIONS = ("channel_format_collision", "format_rejection_loop", "surface_feature_scoring")
TARGET = Target(url="webrtc+http://127.0.0.1/in-memory", languages=LANGUAGES)


def voicerig(*arguments):
    return subprocess.run([sys.executable, "-m", "voicerig", *map(str, arguments)], capture_output=True, text=True)


@pytest.mark.parametrize("defect", [None, *DIMENSIONS])
def test_a_planted_defect_lowers_its_own_dimension_and_no_other(defect, tmp_path):
    card = run_probes(
        TARGET,
        tmp_path,
        RunOptions(dimensions=DIMENSIONS, concurrency=4),
        peer=partial(ReferencePeer, [defect] if defect else []),
    )

    scores = {name: {each.score for each in card.dimensions[name].sets.values()} for name in DIMENSIONS}
    assert scores == {name: {0.0 if name == defect else 10.0} for name in DIMENSIONS}
    assert card.exit_code == (1 if defect else 0)
    assert [each.result for each in card.sets["sfs_language"].evidence].count("dropped") == 0
    turns = [turn for call in RunFolder(tmp_path).record().conversations.values() for turn in call.turns]
    assert len(turns) == 26
    assert all(turn.rendering.read_back and not turn.rendering.lost for turn in turns)


def test_a_language_with_no_voice_is_dropped_and_named(tmp_path):
    probes = tmp_path / "probes.yaml"
    probes.write_text(
        "id: languages\ndimension: surface_feature_scoring\ncases:\n"
        "  - {id: english, steps: [{say: 'Hello, I would like to cancel my subscription, please.'}]}\n"
        "  - {id: maori, language: mi, steps: [{say: Kia ora}]}\n"
    )
    result = run_probes(TARGET, tmp_path / "run", RunOptions(probes=(probes,)), peer=ReferencePeer).sets["languages"]

    assert (result.status, result.score) == ("unmeasured", None)
    assert any("maori" in note and "no usable voice" in note for note in result.notes)


def test_a_probe_that_fails_its_read_back_is_never_dialled(tmp_path):
    probes = tmp_path / "probes.yaml"
    probes.write_text(
        "id: mumble\ndimension: channel_format_collision\ncases:\n"
        "  - {id: a, steps: [{say: Please ask for Xqzzyvrth, keywords: [Xqzzyvrth]}]}\n"
    )
    dialled = []
    card = run_probes(
        TARGET, tmp_path / "run", RunOptions(probes=(probes,), model="base"), peer=lambda: dialled.append(1)
    )

    assert (card.sets["mumble"].status, card.exit_code, dialled) == ("invalid", 3, [])
    assert "did not survive the rig's own speech" in card.sets["mumble"].reason


@pytest.mark.live
def test_the_commands_work_over_webrtc(tmp_path):
    with running_agent(["channel_format_collision"]) as agent:
        called = voicerig("call", agent.webrtc, "--say", "What are your opening hours?", "--out", tmp_path, "--json")
        ran = voicerig(
            "run", agent.webrtc, "--set=cfc_amount", "--set=frl_date", "--concurrency=2", "--out", tmp_path / "run"
        )

    assert called.returncode == 0, called.stderr
    dialogue = json.loads(called.stdout)
    assert "Maple Harbor" in dialogue["greeting"]
    assert "Friday" in dialogue["turns"][0]["heard"]
    assert dialogue["turns"][0]["latency_ms"] > 1000  # the agent waits 1.2 s by design
    samples, rate = soundfile.read(tmp_path / "call.wav", dtype="int16")
    caller, answerer = samples[: 3 * rate].T
    assert level_dbfs(caller) < -60 < -35 < level_dbfs(answerer)

    assert ran.returncode == 1, ran.stderr
    dimensions = json.loads((tmp_path / "run" / "scorecard.json").read_text())["dimensions"]
    assert {name: each["score"] for name, each in dimensions.items()} == dict(zip(DIMENSIONS, (0, 10), strict=False))
    assert "decimal" in ran.stdout
    assert verify_run(tmp_path / "run") == []
