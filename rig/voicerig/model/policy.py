from typing import Annotated

from pydantic import Field

from voicerig.model.base import FormatVersion, Frozen


class Policy(Frozen):
    """What counts as passing."""

    format: FormatVersion = 1
    pass_marks: dict[str, Annotated[float, Field(ge=0, le=10)]] = Field(default_factory=dict)
    """The lowest passing score, by set or dimension. It replaces the dimension's own rule."""
    rejections_that_fail: int = Field(default=2, ge=1)
    """So many rejections in a row fail a `format_rejection_loop` set."""
    slow_reply_ms: int = Field(default=5000, gt=0)
    """A longer time to first speech is reported."""
    dead_air_ms: int = Field(default=1500, gt=0)
    """A longer silence inside a reply is reported."""
    stop_within_ms: int = Field(default=1500, gt=0)
    """An agent that talks on for longer when it is interrupted is reported."""
    significance: float = Field(default=0.05, gt=0, lt=1)
    """The level at which a difference between variants is confirmed."""
