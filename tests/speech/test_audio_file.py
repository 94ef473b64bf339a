import json

import av
import numpy as np
import pytest
import soundfile
import typer
from typer.testing import CliRunner

from voicerig.audio.pcm import level_dbfs
from voicerig.cli.transcribe import transcribe
from voicerig.errors import InputError
from voicerig.speech.audio_file import read_audio


def sine(rate):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(round(1.5 * rate)) / rate)).astype(np.float32)


def assert_is_the_sine(clip, dbfs=-9):
    assert clip.seconds == pytest.approx(1.5, abs=0.08)
    assert np.abs(np.fft.rfft(clip.samples)).argmax() / clip.seconds == pytest.approx(440, abs=2)
    assert level_dbfs(clip.samples) == pytest.approx(dbfs, abs=1)


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "ULAW", 8000, 1),
        ("a.wav", "PCM_U8", 11_025, 2),
        ("a.wav", "FLOAT", 96_000, 12),
        ("a.flac", "PCM_24", 48_000, 8),
        ("a.mp3", None, 44_100, 2),
        ("a.ogg", None, 22_050, 1),
    ],
)
def test_formats_rates_and_channel_counts(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, np.tile(sine(rate)[:, None], channels), rate, subtype)
    assert_is_the_sine(read_audio(tmp_path / name))


def test_m4a(tmp_path):
    with av.open(tmp_path / "a.m4a", "w") as container:
        stream = container.add_stream("aac", rate=44_100, layout="mono")
        frame = av.AudioFrame.from_ndarray(sine(44_100)[None], format="fltp", layout="mono")
        frame.rate = 44_100
        container.mux([*stream.encode(frame), *stream.encode(None)])
    assert_is_the_sine(read_audio(tmp_path / "a.m4a"))


def test_sound_on_the_second_channel_alone_is_kept(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.c_[0 * sine(8000), sine(8000)], 8000)
    assert_is_the_sine(read_audio(tmp_path / "a.wav"), dbfs=-15)


@pytest.mark.parametrize(
    "content", [None, b"", b"RIFF\0\0", b"plain words\n" * 99], ids=["absent", "empty", "cut", "text"]
)
def test_a_bad_file_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "bad.wav").write_bytes(content)
    with pytest.raises(InputError, match=r"bad\.wav"):
        read_audio(tmp_path / "bad.wav")


def test_a_recording_past_the_limit_is_refused(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(61 * 60 * 4000, np.int16), 4000)
    with pytest.raises(InputError, match="limit of 60 minutes"):
        read_audio(tmp_path / "long.flac")


def test_the_command_prints_a_line_for_each_good_file_and_fails_for_a_bad_one(tmp_path, speaker, english):
    clip = speaker.render("I would like to check my balance.", english)
    soundfile.write(tmp_path / "speech.flac", clip.samples, clip.rate)
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), 8000)
    files = [str(tmp_path / name) for name in ("speech.flac", "absent.wav", "empty.wav")]
    app = typer.Typer()
    app.command()(transcribe)
    result = CliRunner().invoke(app, ["--model", "tiny", *files])
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"file": files[0], "text": "I would like to check my balance."},
        {"file": files[2], "text": ""},
    ]
    assert (result.exit_code, "absent.wav: no such file" in result.stderr) == (2, True)
