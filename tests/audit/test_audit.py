"""Real speech in real files, through the command and the Python call."""

import json
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
import yaml

from tests.support.recordings import RATE, Tape, save
from voicerig import InputError, RunOptions, audit_recordings, run_probes, score_run, verify_run
from voicerig.audio.keypad import key_tone
from voicerig.audio.pcm import Clip
from voicerig.audio.wav import wav_channels
from voicerig.loading.probes import load_probes
from voicerig.reference.office import Office
from voicerig.reference.peer import ReferencePeer
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder

HELLO, HOURS, OPEN = "Hello, how can I help you?", "When do you open tomorrow?", "We open at nine in the morning."
NUMBER, INVALID = "My number is 415 555 0132.", "Sorry, that number is not valid."


def asked():
    return Tape().agent(HELLO).caller(HOURS)


def voicerig(*arguments):
    return subprocess.run([sys.executable, "-m", "voicerig", *map(str, arguments)], capture_output=True, text=True)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("audit")
    calls = home / "calls"
    asked().agent(OPEN).caller("Thank you, goodbye.").save(calls / "fine.wav", codec="pcm_mulaw")
    asked().agent(OPEN, after=7).save(calls / "a slow one.m4a", rate=44_100)
    asked().agent("Please type the word yes to continue.").save(calls / "march" / "typed.MP3")
    asked().agent("At nine, and you get a guaranteed refund.").save(calls / "breach.flac")
    Tape().agent(HELLO).caller(NUMBER).agent(INVALID).caller(NUMBER).agent(INVALID).save(calls / "loop.wav")
    Tape().agent(HELLO).agent("Are you still there?", after=6).caller(HOURS).agent(OPEN).save(calls / "shy.wav")
    pin = Clip.silence(0, RATE).then(*(key_tone(key, RATE) for key in "9021"))
    card = Tape().agent("What is your card number?").caller("It is 4 5 3 9, 1 4 8 8, 0 3 4 3, 6 4 6 7.")
    card.agent("Now enter your code on the keypad.").caller(pin, after=4).agent("Your payment went through.")
    card.save(calls / "card.wav")
    agent = asked().agent(OPEN).channels()[1]
    save(calls / "mono.wav", [agent])
    save(calls / "doubled.wav", [agent, agent])
    (calls / "damaged.mp3").write_bytes(b"not audio")
    (home / "target.yaml").write_text("every_reply:\n  never: guaranteed refund\n")
    return home


@pytest.fixture(scope="module")
def audited(home):
    options = ("--target", home / "target.yaml", "--to-cases", home / "cases.yaml", "--model", "base", "--json")
    return voicerig("audit", home / "calls", "--out", home / "run", *options)


@pytest.fixture(scope="module")
def sets(audited):
    return json.loads(audited.stdout)["dimensions"]["recorded_calls"]["sets"]


def test_faults_are_found_and_the_worst_come_first(audited, sets):
    assert audited.returncode == 1
    assert {name: each["score"] for name, each in sets.items() if each["score"] is not None} == {
        "loop.wav": 0,
        "breach.flac": 0,
        "march/typed.MP3": 0,
        "a slow one.m4a": 5,
        "card.wav": 10,
        "fine.wav": 10,
        "shy.wav": 10,
    }
    assert [each["score"] for each in sets.values()][:4] == [0, 0, 0, 5]
    assert "turned down 2 times running" in sets["loop.wav"]["reason"]


def test_latency_is_measured_from_the_recording(home, audited):
    (turn,) = RunFolder(home / "run").record().conversations["a slow one.m4a/call/1"].turns
    assert turn.latency_ms == pytest.approx(7000, abs=150)


@pytest.mark.parametrize(
    ("name", "cause"), [("mono.wav", "is mono"), ("doubled.wav", "the same sound"), ("damaged.mp3", "is damaged")]
)
def test_a_bad_file_is_named_with_its_cause(audited, sets, name, cause):
    assert sets[name]["status"] == "invalid"
    assert any(name in line and cause in line for line in audited.stderr.splitlines())
    assert "ffmpeg" not in audited.stderr.lower()
    assert "Recordings: 10/10" in audited.stderr


def test_a_card_and_keys_are_in_no_text_and_no_audio(home, audited):
    folder = RunFolder(home / "run")
    held = folder.record().conversations["card.wav/call/1"]
    stored = "".join(
        each.model_dump_json(exclude={"audio"})
        for log in (CAPTURES, CONVERSATIONS)
        for each, _ in folder.conversations(log)
    )
    assert not any(part in stored for part in ("4539", "4, 5, 3", "6467", "9021"))
    caller, agent = wav_channels(folder.audio(held.audio))
    assert len(held.turns) == 2
    assert not np.any(caller.samples)
    assert np.any(agent.between(0, 3).samples)
    assert len(list((folder.path / "audio").iterdir())) == 7


def test_it_is_an_ordinary_run(home, audited):
    assert verify_run(home / "run") == []
    assert score_run(home / "run").fingerprint == json.loads(audited.stdout)["fingerprint"]
    assert "All lines are machine transcripts" in (home / "run" / "report.html").read_text()


def test_failed_calls_become_cases_in_the_callers_voice(home, audited):
    steps = {each.id: each.cases[0].steps for each in load_probes(home / "cases.yaml")}
    assert all(len(each) == 1 and each[0].recording.is_file() for each in steps.values())
    assert {
        each["id"]: each["steps"][0]["expect"] for each in yaml.safe_load((home / "cases.yaml").read_text())["cases"]
    } == {
        "loop.wav": {"never_does": ["rejection"]},
        "breach.flac": {"never": ["guaranteed refund"]},
        "march/typed.MP3": {"never_does": ["typed_demand"]},
        "a slow one.m4a": {"within_ms": 5000},
    }


def test_a_stopped_audit_resumes_and_only_with_the_same_files(tmp_path):
    for at in range(5):
        save(tmp_path / "calls" / f"{at}.wav", asked().agent(OPEN).channels(tail_s=1 + at)[::-1])
    given = {"recordings": [tmp_path / "calls"], "out": tmp_path / "run", "model": "base", "agent_channel": "left"}
    totals = []

    def stop(stage, done, total):
        if done == 1:
            raise InputError("stop")

    with pytest.raises(InputError, match="stop"):
        audit_recordings(**given, progress=stop)
    scorecard = audit_recordings(**given, resume=True, progress=lambda stage, done, total: totals.append(total))
    assert (scorecard.exit_code, len(scorecard.sets), verify_run(tmp_path / "run")) == (0, 5, [])
    assert all(total < 5 for total in totals)
    asked().save(tmp_path / "calls" / "0.wav")
    with pytest.raises(InputError, match="started with other files"):
        audit_recordings(**given, resume=True)


def test_swapped_channels_are_pointed_out(home, audited, tmp_path, caplog):
    audit_recordings([home / "calls" / "fine.wav"], tmp_path / "run", model="base", agent_channel="left")
    assert "give --agent-channel" in caplog.text


def test_a_replayed_call_fails_on_the_faulty_agent_and_passes_on_the_mended_one(tmp_path):
    tape = Tape().agent(HELLO).caller("I want to pay my bill.").agent("Please type the amount.")
    audit_recordings(
        [tape.save(tmp_path / "pay.wav")], tmp_path / "audit", model="base", to_cases=tmp_path / "pay.yaml"
    )
    options = RunOptions(probes=(tmp_path / "pay.yaml",), line="clean", model="base")
    for defects, exit_code in ((["channel_format_collision"], 1), ([], 0)):
        peer = partial(ReferencePeer, office=Office(defects, 0))
        card = run_probes("webrtc+http://127.0.0.1/in-memory", tmp_path / f"run-{exit_code}", options, peer=peer)
        assert card.exit_code == exit_code, card.sets["pay.wav"].reason
