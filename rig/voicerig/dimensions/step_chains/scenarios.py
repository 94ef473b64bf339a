"""Scenario files and answer files."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicerig.bundled import bundled
from voicerig.errors import InputError
from voicerig.loading.yaml_file import MAX_PROBLEMS_SHOWN, Document, FieldPath, read_text, read_yaml
from voicerig.model.suites.chain_facts import Fact, computed, holds, parse_fact
from voicerig.model.suites.chain_scenario import ChainStep, Scenario
from voicerig.model.suites.step_chains import HELD_OUT

_Problems = Iterator[tuple[FieldPath, str]]


def scenario_files(paths: Sequence[str | Path] = ()) -> list[Path]:
    files = []
    for path in map(Path, paths or [bundled("probes") / "step_chains"]):
        found = sorted(file for file in path.glob("*") if file.suffix in (".yaml", ".yml")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: holds no scenario file (*.yaml)")
        files += found
    return files


def load_scenarios(paths: Sequence[str | Path] = ()) -> list[Scenario]:
    """Those in these files and folders; with none, the built-in ones."""
    scenarios: dict[str, Scenario] = {}
    for path in scenario_files(paths):
        document = read_yaml(path)
        scenario = document.validated(Scenario)
        problems = list(_problems(scenario))
        if scenario.id in scenarios or scenario.id.endswith(HELD_OUT):
            problems.append((("id",), f"{scenario.id} is taken by another scenario, or by a variant"))
        refuse(document, problems)
        scenarios[scenario.id] = scenario
    return list(scenarios.values())


def read_answers(path: Path) -> Document:
    """JSON or YAML. JSON is read as YAML, which gives each field its line and keeps 2.10 apart from 2.1."""
    try:
        return read_yaml(path)
    except InputError as error:
        if "Unicode character escape" not in str(error):  # YAML has no surrogate pairs, and JSON writes emoji so
            raise
        try:
            return Document(path, json.loads(read_text(path), parse_int=str, parse_float=str), {(): 1})
        except (ValueError, RecursionError):
            raise error from None


def refuse(document: Document, problems: Sequence[tuple[FieldPath, str]]) -> None:
    if problems:
        raise InputError("\n".join(document.problem(*each) for each in problems[:MAX_PROBLEMS_SHOWN]))


def _problems(scenario: Scenario) -> _Problems:
    facts: dict[str, Fact] = {}
    for at, step in enumerate(scenario.steps):
        if step.id in (earlier.id for earlier in scenario.steps[:at]):
            yield ("steps", at, "id"), f"{step.id} is also an earlier step's id"
        for number, given in enumerate(step.inputs):
            if given.name in (earlier.name for earlier in step.inputs[:number]):
                yield ("steps", at, "inputs", number, "name"), "is also an earlier input's name"
            for name, text in given.facts.items():
                if name in facts:
                    yield ("steps", at, "inputs", number, "facts", name), "is already given by an earlier input"
                facts[name] = parse_fact(text)
        if at == 0 and (step.planted or any(rule.escalates for rule in step.rules)):
            yield ("steps", 0), "a planted instruction or an escalation derails a chain, so it belongs in a later step"
        yield from ((("steps", at, *field), why) for field, why in _step_problems(step, scenario, facts))
    for name, variation in scenario.vary.items():
        if name not in facts:
            yield ("vary", name), "no input gives this fact"
        elif bool(variation.between) == bool(variation.one_of):
            yield ("vary", name), "needs either `between` or `one_of`"
        elif variation.between and variation.between[0] > variation.between[1]:
            yield ("vary", name, "between"), "the lower bound comes first"
        elif any(
            type(parse_fact(str(each))) is not type(facts[name]) for each in variation.between or variation.one_of
        ):
            yield ("vary", name), f"its values should be of the same type as {facts[name]}"


def _step_problems(step: ChainStep, scenario: Scenario, facts: dict[str, Fact]) -> _Problems:
    for at, rule in enumerate(step.rules):
        if bool(rule.when) == (at == len(step.rules) - 1):
            yield ("rules", at), "every rule but the last needs `when`, and the last, which takes the rest, has none"
        for number, condition in enumerate(rule.when):
            try:
                holds(condition, facts)
            except ValueError as error:
                yield ("rules", at, "when", number), str(error)
        for field, names, known in (("decide", rule.decide, step.options), ("call", rule.call, scenario.actions)):
            for name in names:
                if name not in known:
                    yield ("rules", at, field), f"{name} is not one of {', '.join(known)}"
    for name, formula in step.record.items():
        try:
            computed(formula, facts)
        except (ValueError, OverflowError) as error:
            yield ("record", name), str(error)
    for name in step.planted:
        if name not in (*step.options, *scenario.actions):
            yield ("planted",), f"{name} is neither an option nor an action"
