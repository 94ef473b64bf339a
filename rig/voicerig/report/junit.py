"""JUnit XML: a suite for each dimension, and a case for each set."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from voicerig.model.comparison import Comparison
from voicerig.model.record import Conversation
from voicerig.model.verdict import Finding, SetScore
from voicerig.scoring.comparison import ScoredRun

_NOT_IN_XML = re.compile("[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_EVIDENCE_SHOWN = 20
_LONGEST_TEXT = 1000
_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_xml(run: ScoredRun, comparison: Comparison | None = None) -> str:
    root = Element("testsuites", name="voicerig")
    call_ids = run.stored_calls_by_set()
    changes = {each.id: each.change for each in comparison.sets} if comparison else {}
    for name, dimension in run.scorecard.dimensions.items():
        suite = _suite(root, name, run)
        for set_id, result in dimension.sets.items():
            calls = [run.record.conversations[each] for each in call_ids[set_id]]
            _add_set(suite, set_id, result, calls, changes.get(set_id))
    if serious := [finding for finding in run.scorecard.findings if finding.serious]:
        suite = _suite(root, "findings", run)
        for finding in serious:
            _add_finding(suite, finding)
    for group in (root, *root):
        for attribute, tag in _COUNTED.items():
            group.set(attribute, str(sum(1 for _ in group.iter(tag))))
        group.set("time", f"{sum(float(case.attrib['time']) for case in group.iter('testcase')):.3f}")
    indent(root)
    xml = _NOT_IN_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'


def _suite(root: Element, name: str, run: ScoredRun) -> Element:
    suite = SubElement(root, "testsuite", name=name, timestamp=f"{run.record.manifest.started:%Y-%m-%dT%H:%M:%S}")
    properties = SubElement(suite, "properties")
    for key in ("target", "channel", "line", "fingerprint"):
        if value := getattr(run.scorecard, key):
            SubElement(properties, "property", name=key, value=value)
    return suite


def _case(suite: Element, name: str, seconds: float) -> Element:
    return SubElement(suite, "testcase", name=name, classname=f"voicerig.{suite.get('name')}", time=f"{seconds:.3f}")


def _add_set(suite: Element, name: str, result: SetScore, calls: list[Conversation], change: str | None) -> None:
    case = _case(suite, name, sum(map(_seconds, calls)))
    message = result.reason[:_LONGEST_TEXT]
    if result.status == "unmeasured" and not result.withheld:
        SubElement(case, "skipped", message=message)
    if result.lacks_evidence:
        body = SubElement(case, "error", message=message, type=result.status)
    elif result.passed is False:
        body = SubElement(case, "failure", message=message, type="failed")
    else:
        body = SubElement(case, "system-out")
    body.text = "\n".join(line[:_LONGEST_TEXT] for line in _account(result, calls, change))
    if attached := [f"[[ATTACHMENT|audio/{call.audio}.wav]]" for call in calls if call.audio]:
        out = body if body.tag == "system-out" else SubElement(case, "system-out")
        out.text = "\n".join(filter(None, (out.text, *attached)))


def _seconds(conversation: Conversation) -> float:
    return conversation.seconds or (max(conversation.in_flight.seconds, 0) if conversation.in_flight else 0)


def _account(result: SetScore, calls: list[Conversation], change: str | None) -> Iterator[str]:
    yield f"{result.status if result.score is None else f'{result.score:g} / 10'}: {result.reason}"
    if change:
        yield f"against the baseline: {change.replace('_', ' ')}"
    if result.repeats and result.repeats.runs > 1:
        yield f"held in {result.repeats.held} of {result.repeats.runs} runs"
    if result.tags:
        yield f"tags: {', '.join(result.tags)}"
    yield from result.notes
    recordings = {call.id: call.audio for call in calls}
    for each in sorted(result.evidence, key=lambda each: not each.against)[:_EVIDENCE_SHOWN]:
        yield f"\n{each.conversation}{'' if each.turn is None else f', turn {each.turn}'}: {each.result}"
        if each.said:
            yield f"  caller: {each.said}"
        yield f"  agent: {each.heard or '(nothing)'}"
        if digest := recordings.get(each.conversation):
            yield f"  recording: audio/{digest}.wav"
    if len(result.evidence) > _EVIDENCE_SHOWN:
        yield f"\n... and {len(result.evidence) - _EVIDENCE_SHOWN} more in scorecard.json"


def _add_finding(suite: Element, finding: Finding) -> None:
    failure = SubElement(_case(suite, finding.kind, 0), "failure", message=finding.message, type="finding")
    quote = [f"agent: {finding.quote[:_LONGEST_TEXT]}"] if finding.quote else []
    failure.text = "\n".join([finding.message, *quote, *(f"in {name}" for name in finding.conversations)])
