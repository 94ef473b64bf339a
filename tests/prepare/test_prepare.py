import av
import numpy as np
import pytest

from tests.support.peers import ANSWER, QUESTION, ScriptedPeer, speech
from voicerig import InputError, RunOptions, Step, Target, place_call, run_probes
from voicerig.audio.activity import voiced_span
from voicerig.audio.wav import wav_channels
from voicerig.store.store import RunFolder

TARGET = Target(url="webrtc+http://127.0.0.1/in-memory")


def answering():
    return ScriptedPeer(replies=[[(1.0, speech(ANSWER))]])


def record(path, codec, rate, text=QUESTION):
    samples = speech(text).resampled(rate).samples
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate=rate, layout="stereo")
        frame = av.AudioFrame.from_ndarray(np.repeat(samples, 2)[None], format="s16", layout="stereo")
        frame.sample_rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])


def probe_file(folder, step):
    path = folder / "probe.yaml"
    path.write_text(f"id: own\ndimension: channel_format_collision\ncases:\n- id: a\n  steps:\n  - {step}\n")
    return RunOptions(probes=(path,), model="base")


@pytest.mark.parametrize(
    ("name", "codec", "rate"),
    [("a.wav", "pcm_s16le", 8000), ("a.flac", "flac", 96000), ("a.mp3", "mp3", 44100), ("a.m4a", "aac", 48000)],
)
def test_a_recording_stands_for_a_turn(name, codec, rate, tmp_path):
    record(tmp_path / name, codec, rate)
    options = probe_file(tmp_path, f"{{say: {QUESTION}, recording: {name}}}")

    assert run_probes(TARGET, tmp_path / "run", options, peer=answering).sets["own"].score == 10
    (call,) = RunFolder(tmp_path / "run").record().conversations.values()
    assert call.turns[0].rendering.voice == f"recording {name}"


def test_a_recording_of_other_words_is_not_sent(tmp_path):
    record(tmp_path / "a.wav", "pcm_s16le", 16000, ANSWER)
    options = probe_file(tmp_path, f"{{say: {QUESTION}, recording: a.wav}}")

    assert run_probes(TARGET, tmp_path / "run", options, peer=answering).sets["own"].status == "invalid"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{say: Hello, recording: none.wav}", r"probe.yaml:6: cases\[0\].steps\[0\].recording: there is no file"),
        ("{say: Hello, recording: probe.yaml}", "probe.yaml"),
        ("{say: Hello, press: 1}", "exactly one of"),
        ("{press: 1x}", "press: should be at most 64 of the keys"),
        ("{say: Hello, pause_s: 1}", "needs one"),
        ("{silence_s: 3}", "needs a step that is not"),
    ],
)
def test_a_wrong_step_is_refused(step, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        run_probes(TARGET, tmp_path / "run", probe_file(tmp_path, step), peer=answering)


def test_a_pause_lasts_as_long_as_set(tmp_path):
    step = Step(say="My order number is [pause] on the receipt.", pause_s=1.5)
    turn = place_call(TARGET, [step], out=tmp_path, model="base", peer=ScriptedPeer).turns[0]

    spoken = wav_channels((tmp_path / "call.wav").read_bytes())[0].between(turn.speech.start_s, turn.speech.end_s)
    gaps = np.diff(np.flatnonzero(np.abs(spoken.samples) > 100)) / spoken.rate
    assert gaps.max() == pytest.approx(1.5, abs=0.15)


def test_the_chosen_voice_speaks():
    turn = place_call(TARGET, [QUESTION], voice="en_US-john-medium", model="base", peer=answering).turns[0]

    assert (turn.rendering.voice, turn.rendering.lost) == ("en_US-john-medium", None)


def test_the_lines_delay_is_not_added_to_the_agents_latency(tmp_path):
    (tmp_path / "far.yaml").write_text("format: 1\nname: far\ndelay_ms: 400\n")
    turn = place_call(
        TARGET, [QUESTION], line=str(tmp_path / "far.yaml"), out=tmp_path, model="base", peer=answering
    ).turns[0]

    caller = wav_channels((tmp_path / "call.wav").read_bytes())[0]
    assert turn.speech.end_s == pytest.approx(voiced_span(caller).end_s, abs=0.04)
    assert turn.latency_ms == pytest.approx(1000, abs=60)
