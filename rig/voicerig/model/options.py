from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from voicerig.model.base import Frozen
from voicerig.model.line import DEFAULT_LINE

Device = Literal["cpu", "cuda"]
MOST_BY_AUTO = 32


class RunOptions(Frozen):
    """The choices behind a run. Each has a flag of `voicerig run`."""

    probes: tuple[Path, ...] = ()
    """Files and folders that replace the built-in sets."""
    dimensions: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    """With `dimensions`, what to run. A set that either names is run; with neither, all are."""
    tags: tuple[str, ...] = ()
    """Of those, only the sets that have one of these tags, in any letter case."""
    skip_tags: tuple[str, ...] = ()
    failed: Path | None = None
    """An earlier run. Only the sets that failed or were invalid there are run."""
    baseline: Path | None = None
    """An earlier run. The comparison with it is stored, and shown in the reports."""
    repeats: int = Field(default=1, ge=1, le=1000)
    seed: int = Field(default=0, ge=0)
    line: str = DEFAULT_LINE
    """A line's name, or its file."""
    voice: str | None = None
    """A voice for the cases in its language that name none."""
    concurrency: Annotated[int, Field(ge=1, le=1000)] | Literal["auto"] = 1
    """`auto` adds calls while the rig keeps pace and the agent's latency stays flat."""
    ramp: float = Field(default=10.0, gt=0, le=1000)
    """The most voice calls that start in a second."""
    cluster: str | None = Field(default=None, min_length=1)
    """The address of a Dask scheduler, whose workers hold and transcribe the calls."""
    device: Device = "cpu"
    """Where Whisper runs."""
    model: str | None = None
    """The Whisper model, where it is not the default."""
    policy: Path | None = None
    wording: tuple[Path, ...] = ()
    """Files that extend the reply reader's wording."""
    allow: tuple[str, ...] = ()
    """Phone numbers that may be dialled, beside the target's own list."""
    max_calls: int | None = Field(default=None, ge=1)
    max_minutes: int | None = Field(default=None, ge=1)
    max_call_s: int | None = Field(default=None, ge=1, le=14400)
    """These three replace the target's `limits`."""
    max_outage_s: int | None = Field(default=None, ge=0, le=86400)
    """It replaces the target's `timing.outage_s`."""
    after: Path | None = None
    """The run that holds phase 1 of `resolution_without_learning`."""
    resume: bool = False
    judge: str | Path | None = None
    """The chat URL or target file of a model that labels the replies which the reader found unclear."""
    judge_model: str | None = None
    judge_all: bool = False
    """The judge labels every reply."""
    caller_model: str | Path | None = None
    """The chat URL or target file of a model that plays the caller wherever a step has `until`."""
    caller_model_name: str | None = None
    overrides: Path | None = None
    """A reviewer's file of labels."""

    @property
    def most_at_once(self) -> int:
        return MOST_BY_AUTO if self.concurrency == "auto" else self.concurrency
