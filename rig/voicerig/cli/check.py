from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voicerig.cli.shared.console import print_json, tell
from voicerig.cli.shared.options import JsonFlag
from voicerig.errors import InputError

if TYPE_CHECKING:
    from voicerig.model.plan import PlannedCase
    from voicerig.model.probe import Case, ProbeSet

_NAMES_SHOWN = 5


def check(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A YAML, CSV or XLSX file, or a folder of them.")],
    as_json: JsonFlag = False,
) -> None:
    """Validate cases or probes. With --json, list what each case says, as written and as spoken."""
    from voicerig.dimensions.catalogue import dimension_named
    from voicerig.loading.probes import load_probes
    from voicerig.model.options import RunOptions
    from voicerig.plan.choice import Choice
    from voicerig.plan.plan import plan_set

    written = load_probes(path)
    try:
        Choice(written, RunOptions())
        planned = [plan_set(probe_set, "voice", {}) for probe_set in written]
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    own = [each for each in written if dimension_named(each.dimension).own_cases]
    if as_json:
        cases = [
            {"id": case.id, "set": each.id, "tags": case.tags, "steps": list(_steps(each, case, planned_case))}
            for each, planned_set in zip(written, planned, strict=True)
            for case, planned_case in zip(each.cases, planned_set.cases, strict=True)
        ]
        print_json({"cases": cases})
    else:
        for planned_set in (each for each in planned if not dimension_named(each.dimension).own_cases):
            turns = sum(len(case.steps) for case in planned_set.cases)
            print(f"ok  {planned_set.id} ({planned_set.dimension}): cases {len(planned_set.cases)}, turns {turns}")
        if own:
            _summarise(path, own)
    if idle := [each.id for each in own if not any(map(_expects_something, each.cases))]:
        tell(f"warning: cases that expect nothing cannot fail, and will be unmeasured: {_some(idle)}")


def _expects_something(case: "Case") -> bool:
    return any(step.expect.model_dump(exclude_defaults=True) for step in case.steps)


def _steps(probe_set: "ProbeSet", case: "Case", planned: "PlannedCase") -> Iterator[dict[str, object]]:
    from voicerig.model.probe import PLACEHOLDER

    # The plan drops a value's forms that coincide, so only the steps with no value pair up with it.
    plain = (
        step for step in case.steps if not any(name in probe_set.values for name, _ in PLACEHOLDER.findall(step.say))
    )
    for step in planned.steps:
        yield {
            "say": step.text if step.form else next(plain).say,
            "spoken": "" if step.press else step.text,
            "press": step.press,
            "expect": step.expect.model_dump(exclude_defaults=True),
        }


def _summarise(path: Path, sets: Sequence["ProbeSet"]) -> None:
    from voicerig.plan.details import named_details

    cases = [(each, case) for each in sets for case in each.cases]
    print(f"ok  {path}: cases {len(cases)}, turns {sum(len(case.steps) for _, case in cases)}")
    if tags := sorted({tag for _, case in cases for tag in case.tags}):
        print(f"    tags: {_some(tags)}")
    needed = {
        f"caller.{name}"
        for each, case in cases
        for step in case.steps
        for name in named_details(step, each)
        if name.casefold() not in map(str.casefold, [*case.caller, *each.values])
    }
    if needed:
        print(f"    the target file must give: {_some(sorted(needed))}")


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
