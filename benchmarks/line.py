"""Each impairment of the line as set, beside its value as measured from the audio. Run: python -m benchmarks.line"""

from math import exp
from typing import get_args

import numpy as np

from tests.support import line_meter as meter
from voicerig.audio.line import delay_s, transmit
from voicerig.model.line import LINES, Line, NoiseBed

SEEDS = range(5)
LOSS_SECONDS = 1200


def line(**fields):
    return Line(name="measured", **fields)


def row(what, wanted, measured):
    low, high = (f"{value:.2f}" for value in (np.min(measured), np.max(measured)))
    print(f"| {what} | {wanted:.4g} | {low if low == high else f'{low} to {high}'} |", flush=True)


def noise():
    for bed in get_args(NoiseBed):
        for snr_db in (0, 20):
            noisy = line(band_hz=(300, 3400), codecs=("pcmu",), noise={"bed": bed, "snr_db": snr_db})
            row(f"SNR, `{bed}` on `pstn`, dB", snr_db, [meter.snr_db(noisy, seed) for seed in SEEDS])


def packets():
    for percent, burst in ((5, 2.5), (20, 6)):
        lossy = line(loss={"percent": percent, "burst": burst})
        percents, bursts = zip(*(meter.loss(lossy, seed, LOSS_SECONDS) for seed in SEEDS), strict=True)
        row("Loss, %", percent, percents)
        row("Its mean burst, packets", burst, bursts)
    jittery = line(jitter={"mean_ms": 20, "buffer_ms": 60})
    late = [meter.loss(jittery, seed, LOSS_SECONDS)[0] for seed in SEEDS]
    row("Late packets, 20 ms of jitter into a 60 ms buffer, %", 100 * exp(-3), late)


def timing():
    for name in ("pstn", "mobile", "voip-poor", "speakerphone"):
        row(f"Delay, `{name}`, ms", 1000 * delay_s(LINES[name]), [meter.delay_ms(LINES[name], seed) for seed in SEEDS])
    speakerphone = LINES["speakerphone"]
    delays, levels = zip(*(meter.echo(speakerphone, seed) for seed in SEEDS), strict=True)
    row("Echo delay, `speakerphone`, ms", speakerphone.echo.delay_ms, delays)
    row("Echo level, `speakerphone`, dB", speakerphone.echo.level_db, levels)
    levels, times = zip(*(meter.room(line(room=speakerphone.room), seed) for seed in SEEDS), strict=True)
    row("Room reflections, dB", speakerphone.room.level_db, levels)
    row("Room RT60, ms", speakerphone.room.rt60_ms, times)


def levels():
    low_hz, high_hz = meter.band_edges_hz(line(band_hz=(300, 3400)))
    row("Lower band edge, Hz", 300, low_hz)
    row("Upper band edge, Hz", 3400, high_hz)
    sent = meter.speech()
    row("Gain, dB", -9, meter.dbfs(transmit(sent, line(gain_db=-9), 0).samples) - meter.dbfs(sent.samples))
    row("Clipped peak, dBFS", -18, meter.peak_dbfs(transmit(sent, line(clip_dbfs=-18), 0)))


if __name__ == "__main__":
    print("| Impairment | Set | Measured |\n|---|---|---|")
    for measure in (noise, packets, timing, levels):
        measure()
