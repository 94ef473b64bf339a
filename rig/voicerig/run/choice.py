"""Which sets the options ask for."""

from collections.abc import Sequence
from typing import get_args

from voicerig.errors import InputError
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedSet
from voicerig.model.probe import ON_REQUEST, Dimension, ProbeSet
from voicerig.suites.catalogue import SUITES, suite_set_ids
from voicerig.suites.suite import Suite


class Choice:
    """Making one refuses a name that would choose nothing."""

    def __init__(self, sets: Sequence[ProbeSet], options: RunOptions) -> None:
        self._options = options
        self._names_some = bool(options.dimensions or options.sets)
        written = {each.dimension for each in sets}
        dimensions = [name for name in get_args(Dimension) if name in written or name in SUITES]
        for kind, asked, known in (
            ("dimension", options.dimensions, dimensions),
            ("set", options.sets, [*(each.id for each in sets), *suite_set_ids()]),
        ):
            if unknown := [name for name in asked if name not in known]:
                raise InputError(f"unknown {kind} {unknown[0]!r}; the probes have {', '.join(known)}")
        if taken := [each.id for each in sets if each.id in suite_set_ids()]:
            raise InputError(f"the set id {taken[0]} belongs to a built-in suite; choose another")

    def takes(self, each: ProbeSet | PlannedSet) -> bool:
        if self._names_some:
            return each.dimension in self._options.dimensions or each.id in self._options.sets
        return bool(self._options.probes) or each.dimension not in ON_REQUEST

    def suites(self) -> list[Suite]:
        if not self._names_some:
            return [] if self._options.probes else list(SUITES.values())
        return [
            suite
            for name, suite in SUITES.items()
            if name in self._options.dimensions or set(suite.set_ids()) & set(self._options.sets)
        ]
