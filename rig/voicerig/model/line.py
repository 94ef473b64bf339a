from typing import Literal

from voicerig.model.base import Frozen, Identifier

Codec = Literal["pcmu", "pcma", "g722", "opus"]


class Line(Frozen):
    """What happens to the caller's voice on its way to the agent."""

    name: Identifier
    band_hz: tuple[int, int] | None = None
    """The lowest and highest frequency that pass."""
    codecs: tuple[Codec, ...] = ()
    """Each is encoded and decoded in turn."""


LINES = {line.name: line for line in (Line(name="clean"), Line(name="pstn", band_hz=(300, 3400), codecs=("pcmu",)))}
DEFAULT_LINE = "pstn"
