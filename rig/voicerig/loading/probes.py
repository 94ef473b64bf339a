"""Probe sets from files and folders, checked for what their dimension's rubric needs."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

from voicerig.bundled import bundled
from voicerig.errors import InputError
from voicerig.loading.set_checks import Problems, rubric_problems
from voicerig.loading.yaml_file import read_yaml
from voicerig.model.probe import PLACEHOLDER, ProbeSet, ScriptedDimension, Step
from voicerig.values import FORMS, comparable_words, parse_value


def load_probes(*paths: str | Path) -> list[ProbeSet]:
    """The sets in these files and folders; with none, the built-in sets."""
    sets: list[ProbeSet] = []
    homes: dict[str, Path] = {}
    built_in = [folder for name in sorted(get_args(ScriptedDimension)) if (folder := bundled("probes") / name).is_dir()]
    for path in _files([Path(path) for path in paths] or built_in):
        document = read_yaml(path)
        probe_set = _with_recordings_beside(document.validated(ProbeSet), path)
        problems = [*_value_problems(probe_set), *_case_problems(probe_set)]
        problems = problems or list(rubric_problems(probe_set))
        if probe_set.id in homes:
            problems.append((("id",), f"{probe_set.id} is also the id of {homes[probe_set.id]}"))
        if problems:
            raise InputError("\n".join(document.problem(field, message) for field, message in problems))
        homes[probe_set.id] = path
        sets.append(probe_set)
    return sets


def _with_recordings_beside(probe_set: ProbeSet, path: Path) -> ProbeSet:
    """A recording's path counts from the probe file, not from where the command is run."""

    def located(step: Step) -> Step:
        return step.model_copy(update={"recording": path.parent / step.recording}) if step.recording else step

    cases = [case.model_copy(update={"steps": tuple(map(located, case.steps))}) for case in probe_set.cases]
    return probe_set.model_copy(update={"cases": tuple(cases)})


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        found = [file for file in sorted(path.rglob("*")) if file.suffix.lower() in (".yaml", ".yml")]
        if not (visible := [file for file in found if not file.name.startswith(".")]):
            raise InputError(f"{path}: holds no .yaml file")
        yield from visible


def _value_problems(probe_set: ProbeSet) -> Problems:
    for name, declared in probe_set.values.items():
        try:
            parse_value(declared.kind, declared.value)
        except ValueError as error:
            yield ("values", name, "value"), str(error)


def _case_problems(probe_set: ProbeSet) -> Problems:
    seen: set[str] = set()
    for at, case in enumerate(probe_set.cases):
        if case.id in seen:
            yield ("cases", at, "id"), f"{case.id} is the id of an earlier case too"
        seen.add(case.id)
        if not case.probes:
            yield ("cases", at, "steps"), "needs a step that is not `role: setup`, a nudge or silence"
        for index, step in enumerate(case.steps):
            for field, message in _step_problems(probe_set, step, case.language):
                yield ("cases", at, "steps", index, *field), message


def _step_problems(probe_set: ProbeSet, step: Step, language: str) -> Problems:
    if step.recording and not step.recording.is_file():
        yield ("recording",), f"there is no file {step.recording}"
    for placeholder in PLACEHOLDER.finditer(step.say):
        declared = probe_set.values.get(placeholder["name"])
        if declared is None:
            yield ("say",), f"{placeholder[0]} names none of the set's `values`"
        elif placeholder["form"] not in (None, *FORMS[declared.kind]):
            yield ("say",), f"{placeholder[0]}: the forms of a {declared.kind} are {', '.join(FORMS[declared.kind])}"
    wording = PLACEHOLDER.sub(" ", step.say)
    for name in re.findall(r"\{\s*(\w+)", wording):
        if name in probe_set.values:
            yield ("say",), f"write {{{name}}} or {{{name}:form}}, with no spaces and both braces"
    # The read-back looks for whole words, so part of a word would fail it on every line.
    words = comparable_words(wording, language) if step.keywords else []
    for at, keyword in enumerate(step.keywords):
        if not set(comparable_words(keyword, language)) <= set(words):
            yield ("keywords", at), f"{keyword!r} is not among the whole words that the step says"
