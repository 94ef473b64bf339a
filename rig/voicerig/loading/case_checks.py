"""What any set's values, cases and steps must hold, whatever its dimension."""

import re
from collections.abc import Iterable, Iterator

from voicerig.dimensions.dimension import Problems
from voicerig.loading.statements import statement_problem
from voicerig.loading.tool_syntax import wanted_calls
from voicerig.model.expectation import STATEMENT_FIELDS, TOOL_FIELDS, Expectation
from voicerig.model.probe import PLACEHOLDER, Case, ProbeSet, Step
from voicerig.model.team_case import TeamSet
from voicerig.values import FORMS, comparable_words, parse_value

_NEAR_PLACEHOLDER = re.compile(r"\{\{ *(\w+) *\}\}|\{(?: +|caller\.)(\w+) *\}|\{(\w+) +\}")


def content_problems(probe_set: ProbeSet) -> Problems:
    yield from _value_problems(probe_set)
    yield from _case_problems(probe_set)


def expectation_problems(expect: Expectation, language: str) -> Problems:
    for field, texts in expect.texts.items():
        for text in texts:
            if field in STATEMENT_FIELDS and (problem := statement_problem(text, language)):
                yield (field,), problem
            elif field in TOOL_FIELDS:
                try:
                    wanted_calls(text)
                except ValueError as error:
                    yield (field,), str(error)


def misspelt_details(texts: Iterable[str]) -> Iterator[str]:
    for slip in filter(None, map(_NEAR_PLACEHOLDER.search, texts)):
        yield f"{slip[0]}: write a caller detail as {{{slip[1] or slip[2] or slip[3]}}}"


def _is_detail(name: str, probe_set: ProbeSet, case: Case) -> bool:
    """A team's case may leave it to the target. Elsewhere an unknown name is more likely a misspelt value."""
    return isinstance(probe_set, TeamSet) or name in case.caller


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
        for name in case.caller.keys() & probe_set.values.keys():
            yield ("cases", at, "caller", name), "is one of the set's `values` too; rename one of them"
        if not case.probes:
            yield ("cases", at, "steps"), "needs a step that is not `role: setup`, a nudge or silence"
        for index, step in enumerate(case.steps):
            for field, message in _step_problems(probe_set, step, case):
                yield ("cases", at, "steps", index, *field), message


def _step_problems(probe_set: ProbeSet, step: Step, case: Case) -> Problems:
    if step.recording and not step.recording.is_file():
        yield ("recording",), f"there is no file {step.recording}"
    for placeholder in PLACEHOLDER.finditer(step.say):
        declared = probe_set.values.get(placeholder["name"])
        if declared is None:
            if placeholder["form"] or not _is_detail(placeholder["name"], probe_set, case):
                yield ("say",), f"{placeholder[0]} names none of the set's `values`"
        elif placeholder["form"] not in (None, *FORMS[declared.kind]):
            yield ("say",), f"{placeholder[0]}: the forms of a {declared.kind} are {', '.join(FORMS[declared.kind])}"
    wording = PLACEHOLDER.sub(" ", step.say)
    for name in re.findall(r"\{\s*(\w+)", wording):
        if name in probe_set.values:
            yield ("say",), f"write {{{name}}} or {{{name}:form}}, with no spaces and both braces"
    if isinstance(probe_set, TeamSet):
        yield from ((("say",), slip) for slip in misspelt_details([step.say]))
        for name, texts in step.expect.texts.items():
            place = ("expect",) if name == "says" else ("expect", name)
            yield from ((place, slip) for slip in misspelt_details(texts))
    yield from ((("expect", *field), why) for field, why in expectation_problems(step.expect, case.language))
    # The read-back looks for whole words, so part of a word would fail it on every line.
    words = comparable_words(wording, case.language) if step.keywords else []
    for at, keyword in enumerate(step.keywords):
        if not set(comparable_words(keyword, case.language)) <= set(words):
            yield ("keywords", at), f"{keyword!r} is not among the whole words that the step says"
