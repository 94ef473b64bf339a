import hashlib
import subprocess
import sys
from typing import get_args

import numpy as np
import pytest

from tests.support import line_meter as meter
from tests.support.line_meter import RATE
from voicerig.audio.codecs import through_codec
from voicerig.audio.line import delay_s, transmit
from voicerig.audio.pcm import Clip
from voicerig.model.line import LINES, Line, LineCodec, NoiseBed

IMPAIRED = [name for name, line in LINES.items() if line.noise]
TELEPHONE = {"band_hz": (300, 3400), "codecs": ("pcmu",)}


def line(**fields):
    return Line(name="test", **fields)


@pytest.mark.parametrize("bed", get_args(NoiseBed))
@pytest.mark.parametrize("snr_db", [0, 10, 25])
@pytest.mark.parametrize("rest", [{}, TELEPHONE], ids=["wide", "telephone"])
def test_noise_is_at_its_snr_against_active_speech(bed, snr_db, rest):
    assert meter.snr_db(line(noise={"bed": bed, "snr_db": snr_db}, **rest), 1) == pytest.approx(snr_db, abs=0.5)


def test_a_quiet_voice_has_the_same_snr():
    quiet = Clip(meter.speech().samples // 4, RATE)
    assert meter.snr_db(line(noise={"snr_db": 15}), 1, quiet) == pytest.approx(15, abs=0.5)


def test_the_beds_differ_in_colour():
    def median_hz(bed):
        noise = transmit(Clip.silence(4, RATE), line(noise={"bed": bed, "snr_db": 10}), 1).samples
        power = np.cumsum(np.abs(np.fft.rfft(noise)) ** 2)
        return np.argmax(power > power[-1] / 2) / 4

    assert median_hz("car") < 200 < median_hz("street") < 1000
    assert 300 < median_hz("office") < 1000
    assert median_hz("hiss") == pytest.approx(4000, rel=0.05)


@pytest.mark.parametrize(
    ("percent", "burst", "concealment"), [(5, 1, "silence"), (5, 2.5, "repeat"), (20, 6, "repeat")]
)
def test_loss_has_its_rate_and_burst_length(percent, burst, concealment):
    lossy = line(loss={"percent": percent, "burst": burst}, concealment=concealment)
    assert meter.loss(lossy, 1, seconds=1200) == pytest.approx((percent, burst), rel=0.1)


def test_packets_later_than_the_buffer_are_lost():
    jittery = line(jitter={"mean_ms": 20, "buffer_ms": 40}, concealment="silence")
    assert meter.loss(jittery, 1, seconds=200)[0] == pytest.approx(100 * np.exp(-2), rel=0.1)
    assert meter.delay_ms(jittery) == 40


def test_concealment_carries_a_vowel_over_a_short_gap_and_fades_in_a_long_one():
    vowel = Clip((8000 * np.sin(2 * np.pi * 125 * np.arange(20 * RATE) / RATE)).astype(np.int16), RATE)
    loss = {"percent": 10, "burst": 3}
    lost = ~transmit(vowel, line(loss=loss, concealment="silence"), 1).frames().any(axis=1)
    heard = transmit(vowel, line(loss=loss), 1).frames()
    pattern = "".join(".x"[int(each)] for each in lost)
    first = pattern.index("...xxxx") + 3
    assert meter.dbfs(heard[first] - vowel.frames()[first]) < meter.dbfs(vowel.samples) - 15
    assert not heard[first + 3].any()


@pytest.mark.parametrize("name", LINES)
def test_speech_moves_by_the_lines_delay_and_none_of_it_is_cut(name):
    assert meter.delay_ms(LINES[name]) == pytest.approx(1000 * delay_s(LINES[name]), abs=0.2)
    sent = meter.white(0.5)
    assert transmit(sent, LINES[name], 0).seconds >= sent.seconds + delay_s(LINES[name]) - 1e-9


@pytest.mark.parametrize("codec", get_args(LineCodec))
def test_a_codec_changes_the_samples_but_not_their_place_or_level(codec):
    sent = meter.speech()
    heard = through_codec(sent, codec)
    assert len(heard.samples) == len(sent.samples)
    assert not np.array_equal(heard.samples, sent.samples)
    assert meter.lag_ms(sent.samples, heard.samples) == pytest.approx(0, abs=0.2)
    assert meter.dbfs(heard.samples) == pytest.approx(meter.dbfs(sent.samples), abs=1.5)


@pytest.mark.parametrize("codecs", [("pcmu", "g726"), ("opus", "opus-12k", "opus-8k")])
def test_a_lower_bit_rate_distorts_more(codecs):
    sent = transmit(meter.speech(), line(band_hz=(300, 3000)), 0)

    def spectra(clip):  # Opus keeps the spectrum rather than the waveform
        return np.abs(np.fft.rfft(clip.frames() * np.hanning(meter.FRAME)))

    errors = [meter.dbfs(spectra(through_codec(sent, codec)) - spectra(sent)) for codec in codecs]
    assert (np.diff(errors) > 0.5).all()


@pytest.mark.parametrize("band", [(300, 3400), (100, 7000)])
def test_the_band_has_its_edges(band):
    assert meter.band_edges_hz(line(band_hz=band)) == pytest.approx(band, rel=0.02)


def test_gain_and_clipping():
    sent = meter.speech()
    quieter = transmit(sent, line(gain_db=-9), 0)
    assert meter.dbfs(quieter.samples) - meter.dbfs(sent.samples) == pytest.approx(-9, abs=0.05)
    clipped = transmit(sent, line(clip_dbfs=-18), 0)
    assert meter.peak_dbfs(sent) > -12
    assert meter.peak_dbfs(clipped) == pytest.approx(-18, abs=0.05)
    assert np.array_equal(clipped.samples[abs(sent.samples) < 4000], sent.samples[abs(sent.samples) < 4000])


def test_a_room_has_its_level_and_reverberation_time():
    level_db, rt60_ms = meter.room(line(room={"rt60_ms": 400, "level_db": -6}))
    assert level_db == pytest.approx(-6, abs=0.5)
    assert rt60_ms == pytest.approx(400, rel=0.1)


@pytest.mark.parametrize("name", LINES)
@pytest.mark.parametrize(("count", "rate"), [(0, 16000), (1, 16000), (700, 8000), (5001, 22050), (9999, 48000)])
def test_any_length_and_rate_passes(name, count, rate):
    heard = transmit(Clip(meter.white(1).samples[:count], rate), LINES[name], 0)
    assert heard.rate == rate
    assert len(heard.samples) >= count - 1


def digests(seed):
    return [hashlib.sha256(transmit(meter.speech(), LINES[name], seed).samples).hexdigest() for name in IMPAIRED]


def test_a_seed_gives_the_same_bytes_in_another_process_and_another_seed_does_not(pytestconfig):
    code = "from tests.audio.test_line_impairments import digests; print(*digests(7))"
    other = subprocess.check_output([sys.executable, "-c", code], cwd=pytestconfig.rootpath, text=True)
    assert other.split() == digests(7)
    assert not set(other.split()) & set(digests(8))


def test_clean_is_untouched_and_pstn_takes_nothing_from_the_seed():
    sent = meter.speech()
    assert np.array_equal(transmit(sent, LINES["clean"], 3).samples, sent.samples)
    assert np.array_equal(transmit(sent, LINES["pstn"], 3).samples, transmit(sent, LINES["pstn"], 4).samples)
