"""Puts the target's facts, its ground truth and the caller's details into a probe set."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product

from pydantic import JsonValue, ValidationError
from rapidfuzz import process

from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import InputError
from voicerig.loading.case_checks import expectation_problems
from voicerig.model.expectation import MAX_PHRASE_CHARACTERS, alternatives
from voicerig.model.probe import FACT, ProbeSet, Step
from voicerig.model.target import Target
from voicerig.plan.details import missing_details, with_details
from voicerig.plan.filling import filled_fields

_LIKE_ENOUGH = 70


def missing_facts(probe_set: ProbeSet, target: Target) -> list[str]:
    """The keys that the target file would need."""
    dimension = dimension_named(probe_set.dimension)
    steps = [step for case in dimension.fit(probe_set, target).cases for step in case.steps]
    texts = [text for step in steps for text in _texts(step)]
    named = dict.fromkeys(found["key"] for text in texts for found in FACT.finditer(text))
    missing = [f"facts.{key}" for key in named if target.lacks_fact(key)]
    return missing + missing_details(probe_set, target) + dimension.lacks(probe_set, target)


def with_nearest_key(missing: str, probe_set: ProbeSet, target: Target) -> str:
    """A missing key, and the given one that it may have been misspelt as."""
    details = [*target.caller, *(name for case in probe_set.cases for name in case.caller)]
    given = {f"caller.{name}": name for name in details} | {f"facts.{key}": key for key in _keys(target.facts)}
    wanted = missing.partition(".")[2]
    nearest = process.extractOne(wanted, given, processor=str.casefold, score_cutoff=_LIKE_ENOUGH)
    is_other = nearest and missing.partition(" ")[0].casefold() != nearest[2].casefold()
    return f"{missing} (the nearest key is {nearest[2]})" if nearest and is_other else missing


def _keys(facts: Mapping[str, JsonValue]) -> Iterator[str]:
    for name, fact in facts.items():
        yield from (f"{name}.{key}" for key in _keys(fact)) if isinstance(fact, dict) else (name,)


def with_facts(probe_set: ProbeSet, target: Target) -> ProbeSet:
    """For a set that lacks none."""
    cases = []
    for case in dimension_named(probe_set.dimension).fit(probe_set, target).cases:
        _check(case.steps, case.language, probe_set.id)  # a dimension may have fitted them to the target
        steps = [_filled(step, target, probe_set.id) for step in with_details(case, probe_set, target)]
        _check(steps, case.language, f"{probe_set.id}, with its details and facts put in")
        cases.append(case.model_copy(update={"steps": tuple(steps)}))
    return probe_set.model_copy(update={"cases": tuple(cases)})


def _check(steps: Iterable[Step], language: str, where: str) -> None:
    for number, step in enumerate(steps, 1):
        for field, problem in expectation_problems(step.expect, language):
            raise InputError(f"{where}: {f'step {number}, ' * bool(step.say or step.press)}{field[0]}: {problem}")


def _texts(step: Step) -> list[str]:
    return [step.say, step.goal, *(text for texts in step.expect.texts.values() for text in texts)]


def _filled(step: Step, target: Target, set_id: str) -> Step:
    keys = [found["key"] for text in _texts(step) for found in FACT.finditer(text)]
    if not keys:
        return step

    def first(found: re.Match[str]) -> str:
        return _wordings(target, found["key"])[0]

    fields = step.model_dump(exclude_defaults=True)
    if step.say:
        fields["say"] = FACT.sub(first, step.say)
    fields["goal"] = FACT.sub(first, step.goal)
    fields["expect"] = filled_fields(step.expect, lambda text: _spelled_out(text, target))
    try:
        return Step.model_validate(fields)
    except ValidationError as error:
        names = " or ".join(f"facts.{key}" for key in dict.fromkeys(keys))
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise InputError(f"the target's {names} does not suit {set_id}: {cause}") from None


def _spelled_out(phrase: str, target: Target) -> list[str]:
    """An alternative for each wording of each fact: "in {facts.days}" is "in two days | in 48 hours"."""
    spelled = []
    for part in alternatives(phrase):
        pieces = [_wordings(target, piece) if at % 2 else [piece] for at, piece in enumerate(FACT.split(part))]
        spelled += ["".join(choice) for choice in islice(product(*pieces), MAX_PHRASE_CHARACTERS)]
    return spelled


def _wordings(target: Target, key: str) -> list[str]:
    fact = target.fact(key)
    wordings = fact if isinstance(fact, list) else [fact]
    if any(isinstance(each, dict | list | bool | None) for each in wordings):
        raise InputError(f"the target's facts.{key} should be text, a number, or a list of ways to say it")
    return [str(each) for each in wordings]
