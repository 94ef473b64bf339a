import numpy as np
import pytest

from tests.support import line_meter as meter
from tests.support.line_meter import FRAME, RATE
from voicerig.audio.line import LiveLine, transmit
from voicerig.audio.pcm import Clip
from voicerig.model.line import LINES, Line

QUIET = np.zeros(FRAME, np.int16)
LOUD = meter.white(0.02).samples


def idle(live, seconds):
    return np.concatenate([live.frame(None, QUIET) for _ in range(50 * seconds)])


@pytest.mark.parametrize("name", ["clean", "pstn"])
def test_a_quiet_line_adds_nothing(name):
    live = LiveLine(LINES[name], RATE, 0)
    assert live.frame(LOUD, LOUD) is LOUD
    assert np.array_equal(live.frame(None, LOUD), QUIET)


@pytest.mark.parametrize("bed", ["hiss", "car"])
def test_noise_is_as_loud_between_probes_as_under_one(bed):
    line = Line(name="test", band_hz=(300, 3400), noise={"bed": bed, "snr_db": 15}, gain_db=-5, codecs=("pcmu",))
    before_the_speech = transmit(meter.speech(), line, 1).between(0, 1.9).samples
    between_probes = idle(LiveLine(line, RATE, 2), 30)
    assert meter.dbfs(between_probes) == pytest.approx(-20 - 15 - 5, abs=0.5)
    assert meter.dbfs(before_the_speech) == pytest.approx(meter.dbfs(between_probes), abs=0.5)
    assert min(map(meter.dbfs, between_probes.reshape(-1, FRAME))) > -46  # no hole where the loop turns


def test_noise_fills_the_delay_before_a_probe_and_its_last_frame():
    line = Line(name="test", noise={"snr_db": 20}, delay_ms=200, codecs=("g722",))
    frames = transmit(meter.white(0.1).then(Clip.silence(0.103, RATE)), line, 0).frames()
    assert [meter.dbfs(frames[at]) for at in (0, 5, -1)] == pytest.approx([-40] * 3, abs=2)


@pytest.mark.parametrize("delay_ms", [140, 233, 2000])
@pytest.mark.parametrize("rest", [{}, {"band_hz": (300, 3400), "room": {"rt60_ms": 400, "level_db": -6}}])
def test_echo_has_its_delay_and_level(delay_ms, rest):
    line = Line(name="test", echo={"delay_ms": delay_ms, "level_db": -18}, **rest)
    measured_ms, level_db = meter.echo(line)
    assert measured_ms == pytest.approx(delay_ms, abs=1)
    assert level_db == pytest.approx(-18, abs=0.5)


def test_echo_is_the_agents_own_audio_through_its_pauses():
    played = meter.white(0.1).then(Clip.silence(0.5, RATE), meter.white(0.13))
    heard = meter.returned(LiveLine(Line(name="test", echo={"delay_ms": 207, "level_db": 0}), RATE, 0), played)
    assert np.array_equal(np.trim_zeros(heard), played.samples)


def test_echo_joins_a_probe_and_saturates():
    live = LiveLine(Line(name="test", echo={"delay_ms": 140, "level_db": 0}), RATE, 0)
    assert set(live.frame(QUIET + 100, QUIET + 200)) == {300}
    assert set(live.frame(QUIET + 30000, QUIET + 30000)) == {32767}


def test_a_fresh_line_starts_over_and_leaves_the_first_alone():
    first = LiveLine(LINES["speakerphone"], RATE, 1)
    expected = meter.returned(first.fresh(), meter.white(1))
    for _ in range(30):
        first.frame(None, LOUD)
    assert np.array_equal(meter.returned(first.fresh(), meter.white(1)), expected)
    assert np.array_equal(meter.returned(LiveLine(LINES["speakerphone"], RATE, 1), meter.white(1)), expected)
    assert not np.array_equal(meter.returned(LiveLine(LINES["speakerphone"], RATE, 2), meter.white(1)), expected)
