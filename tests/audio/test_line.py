import numpy as np
import pytest

from tests.support.peers import RATE, silence, tone
from voicerig.audio.codecs import Decoder, Encoder, through_codec
from voicerig.audio.line import transmit
from voicerig.audio.pcm import Clip, level_dbfs
from voicerig.audio.wav import wav_bytes, wav_channels
from voicerig.model.line import LINES

CODECS = ["pcmu", "pcma", "g722", "opus"]


def pitch_hz(clip):
    return np.argmax(np.abs(np.fft.rfft(clip.samples))) / clip.seconds


@pytest.mark.parametrize("codec", CODECS)
def test_a_codec_keeps_length_pitch_and_level(codec):
    sent = tone(0.513, 1000)
    heard = through_codec(sent, codec)
    assert len(heard.samples) == len(sent.samples)
    assert pitch_hz(heard) == pytest.approx(1000, abs=5)
    assert level_dbfs(heard.samples) == pytest.approx(level_dbfs(sent.samples), abs=1.5)


@pytest.mark.parametrize("codec", CODECS)
def test_a_live_stream_gives_a_frame_for_each_frame_even_after_damage(codec):
    encoder, decoder = Encoder(codec, RATE), Decoder(codec, RATE)
    assert len(decoder.decode(b"")) == 0
    decoder.decode(b"\xff\xff\xff")
    decoded = [decoder.decode(encoder.encode(frame)) for frame in tone(1, 700).frames()]
    assert {len(frame) for frame in decoded[1:]} == {320}
    assert pitch_hz(Clip(np.concatenate(decoded), RATE)) == pytest.approx(700, abs=5)


@pytest.mark.parametrize(("hz", "passes"), [(100, False), (500, True), (3000, True), (5000, False)])
def test_the_telephone_line_is_narrow_band(hz, passes):
    sent = tone(1, hz)
    loss_db = level_dbfs(sent.samples) - level_dbfs(transmit(sent, LINES["pstn"], 0).between(0.1, 0.9).samples)
    assert abs(loss_db) < 1 if passes else loss_db > 30


def test_the_line_is_repeatable_and_keeps_speech_in_place():
    sent = silence(0.5).then(tone(0.5, 1000))
    heard = transmit(sent, LINES["pstn"], 0)
    assert wav_bytes(heard) == wav_bytes(transmit(sent, LINES["pstn"], 0))
    assert np.argmax(np.abs(heard.samples) > 2000) / RATE == pytest.approx(0.5, abs=0.002)


def test_a_recording_keeps_its_channels_apart():
    left, right = wav_channels(wav_bytes(tone(0.5, 500), tone(1, 900)))
    assert np.array_equal(left.samples, tone(0.5, 500).then(silence(0.5)).samples)
    assert np.array_equal(right.samples, tone(1, 900).samples)
