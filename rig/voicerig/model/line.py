"""The simulated telephone line, and the named ones."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from voicerig.model.base import Frozen, Identifier

Codec = Literal["pcmu", "pcma", "g722", "opus"]
"""What a link can carry."""
LineCodec = Literal[Codec, "g726", "opus-12k", "opus-8k"]
NoiseBed = Literal["hiss", "street", "office", "car"]
_Hertz = Annotated[int, Field(ge=20, le=8000)]

LEAST_ECHO_DELAY_MS = 140
"""A live call knows what the agent played only this long afterwards."""
LEAST_SNR_DB, MOST_SNR_DB = -10, 60
_NARROWEST_BAND_HZ = 500


class Noise(Frozen):
    bed: NoiseBed = "hiss"
    snr_db: float = Field(ge=LEAST_SNR_DB, le=MOST_SNR_DB)
    """The level of the speech while it is active, over that of the noise, both within the line's band."""


class Room(Frozen):
    """Reflections around a speakerphone. They colour the caller's voice and the agent's echo."""

    rt60_ms: int = Field(ge=50, le=1000)
    """The time that they take to fall by 60 dB."""
    level_db: float = Field(ge=-40, le=6)
    """Their energy against that of the direct sound."""


class Loss(Frozen):
    percent: float = Field(ge=0, le=50)
    """Of the 20 ms packets, in the long run."""
    burst: float = Field(default=1, ge=1, le=50)
    """The mean number of packets lost in a row."""


class Jitter(Frozen):
    mean_ms: float = Field(gt=0, le=500)
    """Each packet is held up by an exponentially distributed time with this mean."""
    buffer_ms: int = Field(ge=0, le=1000)
    """The playout buffer. It adds to the delay, and a packet that is later than this is lost."""


class Echo(Frozen):
    """The agent's own voice, returning to it."""

    delay_ms: int = Field(ge=LEAST_ECHO_DELAY_MS, le=2000)
    level_db: float = Field(ge=-60, le=0)
    """Against the agent's voice as it arrived, within the line's band."""


class Line(Frozen):
    """What happens to the caller's voice on its way to the agent. The fields act in this order."""

    name: Identifier
    room: Room | None = None
    band_hz: tuple[_Hertz, _Hertz] | None = None
    """The lowest and highest frequency that pass."""
    noise: Noise | None = None
    gain_db: float = Field(default=0, ge=-40, le=30)
    """Applied to speech and noise alike."""
    clip_dbfs: float | None = Field(default=None, ge=-40, le=0)
    """Peaks are cut off at this level."""
    codecs: tuple[LineCodec, ...] = Field(default=(), max_length=8)
    """Each is encoded and decoded in turn."""
    loss: Loss | None = None
    jitter: Jitter | None = None
    concealment: Literal["repeat", "silence"] = "repeat"
    """What is played in place of a lost packet."""
    delay_ms: int = Field(default=0, ge=0, le=2000)
    echo: Echo | None = None

    @field_validator("band_hz", mode="before")
    @classmethod
    def _two_edges(cls, band: object) -> object:
        if band is not None and not (isinstance(band, list | tuple) and len(band) == 2):
            raise ValueError("should be two frequencies, as in [300, 3400]")
        return band

    @field_validator("band_hz")
    @classmethod
    def _wide_enough(cls, band: tuple[int, int] | None) -> tuple[int, int] | None:
        if band and band[1] - band[0] < _NARROWEST_BAND_HZ:
            raise ValueError(f"the second frequency should be at least {_NARROWEST_BAND_HZ} Hz above the first")
        return band


_TELEPHONE_HZ = (300, 3400)

LINES = {
    line.name: line
    for line in (
        Line(name="clean"),
        Line(name="pstn", band_hz=_TELEPHONE_HZ, codecs=("pcmu",)),
        Line(
            name="mobile",
            band_hz=(200, 3400),
            noise=Noise(bed="street", snr_db=30),
            codecs=("opus-12k", "pcmu"),
            loss=Loss(percent=1, burst=1.5),
            delay_ms=100,
        ),
        Line(
            name="voip-poor",
            band_hz=_TELEPHONE_HZ,
            noise=Noise(bed="hiss", snr_db=30),
            codecs=("opus-8k", "pcma"),
            loss=Loss(percent=5, burst=2.5),
            jitter=Jitter(mean_ms=15, buffer_ms=60),
            delay_ms=140,
        ),
        Line(
            name="street",
            band_hz=(200, 3400),
            noise=Noise(bed="street", snr_db=10),
            gain_db=3,
            clip_dbfs=-6,
            codecs=("opus-12k", "pcmu"),
            loss=Loss(percent=1, burst=1.5),
            delay_ms=100,
        ),
        Line(
            name="speakerphone",
            room=Room(rt60_ms=400, level_db=-6),
            band_hz=_TELEPHONE_HZ,
            noise=Noise(bed="office", snr_db=25),
            gain_db=-4,
            codecs=("pcmu",),
            delay_ms=40,
            echo=Echo(delay_ms=220, level_db=-25),
        ),
    )
}
DEFAULT_LINE = "pstn"
