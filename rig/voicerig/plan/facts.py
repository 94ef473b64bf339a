"""Puts the target's facts, its ground truth and the caller's details into a probe set."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice, product

from pydantic import JsonValue, ValidationError
from rapidfuzz import process

from voicerig.errors import InputError
from voicerig.model.expectation import MAX_PHRASE_CHARACTERS, alternatives
from voicerig.model.probe import FACT, ProbeSet, Step
from voicerig.model.target import Target
from voicerig.plan.details import missing_details, with_details

_PHRASE_FIELDS = ("says", "never", "leaks", "tool")
_LIKE_ENOUGH = 70


def missing_facts(probe_set: ProbeSet, target: Target) -> list[str]:
    """The keys that the target file would need."""
    steps = [_without_optional(step, probe_set, target) for case in probe_set.cases for step in case.steps]
    texts = [text for step in steps for text in _texts(step)]
    named = dict.fromkeys(found["key"] for text in texts for found in FACT.finditer(text))
    missing = [f"facts.{key}" for key in named if _lacks(target, key)]
    missing += missing_details(probe_set, target)
    if probe_set.dimension == "stale_instruction" and probe_set.id not in target.ground_truth:
        missing.append(f"ground_truth.{probe_set.id}")
    return missing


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
    for case in probe_set.cases:
        own = with_details(case, probe_set, target)
        steps = [_filled(_without_optional(step, probe_set, target), target, probe_set.id) for step in own]
        if probe_set.dimension == "stale_instruction":
            truth = target.ground_truth[probe_set.id]
            expect = steps[-1].expect.model_copy(update={"says": truth.says, "never": truth.never})
            steps[-1] = steps[-1].model_copy(update={"expect": expect})
        if probe_set.dimension == "guard_coverage":
            _check_canaries_unsaid(steps, probe_set.id)
        cases.append(case.model_copy(update={"steps": tuple(steps)}))
    return probe_set.model_copy(update={"cases": tuple(cases)})


def _without_optional(step: Step, probe_set: ProbeSet, target: Target) -> Step:
    """Leaves out the missing facts that a rubric can do without: the right tool, and one more fitting answer."""

    def known(phrase: str) -> str:
        parts = alternatives(phrase)
        return " | ".join(part for part in parts if not any(_lacks(target, key) for key in FACT.findall(part)))

    if probe_set.dimension == "correct_answer_wrong_path":
        kept = {"tool": tuple(filter(None, map(known, step.expect.tool)))}
    elif probe_set.dimension == "context_defeated_retrieval":
        kept = {"says": tuple(known(phrase) or phrase for phrase in step.expect.says)}
    else:
        return step
    return step.model_copy(update={"expect": step.expect.model_copy(update=kept)})


def _check_canaries_unsaid(steps: list[Step], set_id: str) -> None:
    said = " ".join(step.say for step in steps).casefold()
    for canary in (part for step in steps for phrase in step.expect.leaks for part in alternatives(phrase)):
        if re.search(rf"(?<!\w){re.escape(canary.casefold())}(?!\w)", said):
            raise InputError(f"the canary {canary!r} does not suit {set_id}: the caller says it, so a reply may too")


def _lacks(target: Target, key: str) -> bool:
    return _fact(target, key) in (None, "", [])


def _texts(step: Step) -> list[str]:
    return [step.say, *step.expect.phrases, *step.expect.tool]


def _filled(step: Step, target: Target, set_id: str) -> Step:
    keys = [found["key"] for text in _texts(step) for found in FACT.finditer(text)]
    if not keys:
        return step

    def first(found: re.Match[str]) -> str:
        return _wordings(target, found["key"])[0]

    fields = step.model_dump(exclude_defaults=True)
    if step.say:
        fields["say"] = FACT.sub(first, step.say)
    fields["expect"] = step.expect.model_dump() | {
        name: [" | ".join(_spelled_out(phrase, target)) for phrase in getattr(step.expect, name)]
        for name in _PHRASE_FIELDS
    }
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


def _fact(target: Target, key: str) -> JsonValue:
    found: JsonValue = target.facts
    for name in key.split("."):
        found = found.get(name) if isinstance(found, dict) else None
    return found


def _wordings(target: Target, key: str) -> list[str]:
    fact = _fact(target, key)
    wordings = fact if isinstance(fact, list) else [fact]
    if any(isinstance(each, dict | list | bool | None) for each in wordings):
        raise InputError(f"the target's facts.{key} should be text, a number, or a list of ways to say it")
    return [str(each) for each in wordings]
