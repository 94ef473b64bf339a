"""Probe sets and a team's own cases from files and folders, checked for what their rubric needs."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from voicerig.bundled import bundled
from voicerig.dimensions.catalogue import dimension_named, taking
from voicerig.dimensions.dimension import Problems
from voicerig.errors import InputError
from voicerig.loading.case_checks import content_problems
from voicerig.loading.case_doubts import alphabet_problems, doubts_about
from voicerig.loading.input_warning import warn
from voicerig.loading.tables.case_table import Located, table_sets
from voicerig.loading.tables.csv_file import csv_sheets
from voicerig.loading.yaml_file import Document, FieldPath, read_yaml, refusal
from voicerig.model.probe import ProbeSet, ScriptedDimension, Step
from voicerig.model.team_case import CaseFile, TeamSet

_TEXT_TABLES = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")  # the last two are found in order to be refused, not passed over
_SUFFIXES = (".yaml", ".yml", *_TEXT_TABLES, *_WORKBOOKS)


@contextmanager
def _without_collections() -> Iterator[None]:
    """Loading makes many objects and no garbage, and each full collection would go through them all again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collections()
def load_probes(*paths: str | Path) -> list[ProbeSet]:
    """The sets in these files and folders; with none, the built-in sets. What is doubtful is an `InputWarning`."""
    sets: list[ProbeSet] = []
    homes: dict[str, Path] = {}
    built_in = [folder for name in sorted(get_args(ScriptedDimension)) if (folder := bundled("probes") / name).is_dir()]
    for path, in_folder in _files([Path(path) for path in paths] or built_in):
        messages: list[str] = []
        doubts: list[str] = []
        is_table = path.suffix.lower() in (*_TEXT_TABLES, *_WORKBOOKS, ".txt")
        for written, locate, is_unicode in _read(path, in_folder):
            probe_set = _with_recordings_beside(written, path)
            problems = list(content_problems(probe_set)) or list(_rubric_problems(probe_set))
            problems += () if is_unicode else alphabet_problems(probe_set)
            doubts += [locate(*doubt) for doubt in doubts_about(probe_set, is_table, is_unicode)]
            if probe_set.id in homes:
                home = "an earlier case in " if isinstance(probe_set, TeamSet) else ""
                problems.append((("id",), f"{probe_set.id} is also the id of {home}{homes[probe_set.id]}"))
            messages += [locate(field, message) for field, message in problems]
            homes[probe_set.id] = path
            sets.append(probe_set)
        if messages:
            raise refusal(list(dict.fromkeys(messages)))
        warn(doubts)
    if not sets:
        raise InputError(f"{', '.join(map(str, paths))}: holds a target file, but no cases or probes")
    return sets


def _rubric_problems(probe_set: ProbeSet) -> Problems:
    dimension = dimension_named(probe_set.dimension)
    if "load" in probe_set.model_fields_set and "load" not in dimension.takes:
        yield ("load",), f"is only for {taking('load')}"
    yield from dimension.check(probe_set)


def _read(path: Path, in_folder: bool) -> list[Located]:
    if path.suffix.lower() in (*_TEXT_TABLES, ".txt"):
        return table_sets(path, *csv_sheets(path))
    if path.suffix.lower() in _WORKBOOKS:
        from voicerig.loading.tables.xlsx_file import xlsx_sheets  # openpyxl is slow to import

        return table_sets(path, xlsx_sheets(path))
    document = read_yaml(path)
    if isinstance(document.data, list):
        lines = {("cases", *field): line for field, line in document.lines.items()}
        document = replace(document, data={"cases": document.data}, lines=lines | {(): 1})
    data = document.data if isinstance(document.data, dict) else {}
    if in_folder and "languages" in data and data.keys() <= {"format", "languages"}:  # a target's translations
        return []
    if "url" in data and "cases" not in data:
        if in_folder:
            return []
        raise InputError(f"{path}: is a target file, not cases or probes; `voicerig doctor {path}` checks it")
    if data.get("dimension", "cases") != "cases":
        return [Located(document.validated(ProbeSet), document.problem, document.is_unicode)]
    sets = document.validated(CaseFile).sets()
    return [Located(each, partial(_in_case_file, document, at), document.is_unicode) for at, each in enumerate(sets)]


def _in_case_file(document: Document, at: int, field: FieldPath, message: str) -> str:
    """The only case of a set is one among many in its file."""
    if field[0] == "values":
        return document.problem(field, message)
    return document.problem(("cases", at, *(field[2:] if field[0] == "cases" else field)), message)


def _with_recordings_beside(probe_set: ProbeSet, path: Path) -> ProbeSet:
    """A recording's path counts from the probe file, not from where the command is run."""

    def located(step: Step) -> Step:
        return step.model_copy(update={"recording": path.parent / step.recording}) if step.recording else step

    if not any(step.recording for case in probe_set.cases for step in case.steps):
        return probe_set
    cases = [case.model_copy(update={"steps": tuple(map(located, case.steps))}) for case in probe_set.cases]
    return probe_set.model_copy(update={"cases": tuple(cases)})


def _files(paths: Sequence[Path]) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was found in a folder."""
    for path in paths:
        if not path.is_dir():
            yield path, False
            continue
        found = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in _SUFFIXES
            and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
        ]
        if not found:
            raise InputError(f"{path}: holds no .yaml file, and no .csv or .xlsx table")
        yield from ((file, True) for file in found)
