"""One set, run over several lines."""

from typing import Literal

from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.verdict import Status


class ReadBack(Frozen):
    """How the rig's own speech fared on a line."""

    calls: int
    lost: int
    """The calls that were never placed, because no rendering of one of their probes survived."""
    turns: int
    """The spoken turns that were sent."""
    retried: int
    """Those of them that needed a slower pace or another voice."""


class SweepPoint(Frozen):
    line: str
    """Also the name of its run folder."""
    snr_db: float | None
    status: Status
    score: float | None
    reason: str
    exit_code: int
    read_back: ReadBack
    fingerprint: str


class Sweep(Frozen):
    format: FormatVersion = 1
    target: str
    set: str
    across: Literal["lines", "snr"]
    points: tuple[SweepPoint, ...]
    """Lines in the order given; SNRs from the highest down."""
    agent_fails: tuple[str, ...]
    """The lines on which the run failed."""
    read_back_fails: tuple[str, ...]
    """The lines on which the rig could not deliver every probe."""
    exit_code: int
    """1 if any run failed; otherwise 3 if any gave no verdict; otherwise 0."""
