"""Which sets the options ask for."""

from collections.abc import Sequence
from typing import get_args

from voicerig.dimensions.catalogue import SUITES, dimension_named, suite_named, suite_set_ids
from voicerig.dimensions.dimension import Suite
from voicerig.errors import InputError
from voicerig.model.options import RunOptions
from voicerig.model.plan import PlannedSet
from voicerig.model.probe import Dimension, ProbeSet
from voicerig.store.scored import sets_to_rerun

_NAMES_SHOWN = 60


class NothingToRerun(InputError):
    """The earlier run has no failure among the sets that were asked for."""


class Choice:
    """Making one refuses a name that would choose nothing."""

    def __init__(self, sets: Sequence[ProbeSet], options: RunOptions) -> None:
        self._options = options
        self._names_some = bool(options.dimensions or options.sets)
        written = {each.dimension for each in sets}
        dimensions = [name for name in get_args(Dimension) if name in written or name in SUITES]
        set_ids = [*(each.id for each in sets), *suite_set_ids()]
        tags = sorted({tag for each in sets for tag in _tags(each)})
        for kind, asked, known in (
            ("dimension", options.dimensions, dimensions),
            ("set", options.sets, set_ids),
            ("tag", [_folded(tag) for tag in (*options.tags, *options.skip_tags)], tags),
        ):
            if unknown := [name for name in asked if name not in known]:
                raise InputError(f"unknown {kind} {unknown[0]!r}; the probes have {_listed(known)}")
        if taken := sorted({each.id for each in sets} & set(suite_set_ids())):
            raise InputError(f"the set id {taken[0]} belongs to a built-in suite; choose another")
        self._failed = sets_to_rerun(options.failed) if options.failed else None
        # A suite may have sets of the target's own, such as a step chain's scenario.
        scripted = [name for name, dimension in (self._failed or {}).items() if dimension not in SUITES]
        if not self._names_some and (lacking := [name for name in scripted if name not in set_ids]):
            raise InputError(
                f"--failed {options.failed}: the probes lack {_listed(lacking)}. "
                "Give that run's --probes, or choose with --dimension or --set"
            )
        if not any(map(self.takes, sets)) and not self.suites():
            if self._failed is not None:
                raise NothingToRerun(f"Nothing to rerun: no chosen set failed or was invalid in {options.failed}")
            if options.tags or options.skip_tags:
                raise InputError("--tag and --skip-tag leave no set to run")

    def takes(self, each: ProbeSet | PlannedSet) -> bool:
        by_default = bool(self._options.probes) or not dimension_named(each.dimension).on_request
        return self._takes(each.id, each.dimension, _tags(each), by_default=by_default)

    def suites(self) -> list[Suite]:
        known = {set_id: name for name in SUITES for set_id in suite_named(name).set_ids()} | (self._failed or {})
        by_default = not self._options.probes
        chosen = {name for set_id, name in known.items() if self._takes(set_id, name, set(), by_default=by_default)}
        return [suite_named(name) for name in SUITES if name in chosen]

    def _takes(self, set_id: str, dimension: str, tags: set[str], *, by_default: bool) -> bool:
        wanted, unwanted = set(map(_folded, self._options.tags)), set(map(_folded, self._options.skip_tags))
        if (wanted and not wanted & tags) or unwanted & tags:
            return False
        if self._failed is not None and set_id not in self._failed:
            return False
        if self._names_some:
            return dimension in self._options.dimensions or set_id in self._options.sets
        return by_default or self._failed is not None


def _tags(each: ProbeSet | PlannedSet) -> set[str]:
    tags = each.tags if isinstance(each, PlannedSet) else [tag for case in each.cases for tag in case.tags]
    return set(map(_folded, tags))


def _folded(tag: str) -> str:
    return tag.strip().casefold()


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + more or "none"
