"""Finds a dimension by the name that `model/probe.py` gives it. Each is imported on use."""

from functools import cache
from importlib import import_module
from typing import cast, get_args

from voicerig.dimensions.dimension import Dimension, Suite
from voicerig.model.probe import ScriptedDimension, SuiteName

SUITES: tuple[SuiteName, ...] = get_args(SuiteName)


@cache
def dimension_named(name: str) -> Dimension:
    module = import_module(f"voicerig.dimensions.{name}{'.rubric' * (name in SUITES)}")
    return cast(Dimension, module.DIMENSION)


def suite_named(name: str) -> Suite:
    return cast(Suite, import_module(f"voicerig.dimensions.{name}.suite"))


def suite_set_ids() -> list[str]:
    return [set_id for name in SUITES for set_id in suite_named(name).set_ids()]


def taking(option: str) -> str:
    """The dimensions that have a use for it, for a message."""
    return " and ".join(name for name in get_args(ScriptedDimension) if option in dimension_named(name).takes)
