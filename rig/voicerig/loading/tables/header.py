"""The header of a case table: what its columns may be called."""

import difflib
import re
from collections.abc import Sequence

NOTES = "notes"
_HEADERS = {
    "case": "case id, test id, test case id, case, test case, case name, test name, test, scenario",
    "say": "say, says, caller says, user says, customer says, utterance, input",
    "expect": "expect, expects, expected, expected reply, expected response, expected result, must say, should say",
    "never": "never, never say, must not say, must not, should not say, not say, do not say, forbid, forbidden, "
    "expect not, not expect, not expected",
    "leaks": "leaks, must not leak",
    "means": "means, meaning, expected meaning, must mean, should mean, reply means, conveys, must convey, "
    "should convey",
    "never_means": "never means, never mean, must not mean, should not mean, must never mean, forbidden meaning, "
    "never conveys, must not convey, should not convey, must not do",
    "until": "until, until reply means, done when",
    "goal": "goal, caller goal, user goal",
    "persona": "persona, caller persona, user persona",
    "max_turns": "max turns, most turns, turn limit",
    "press": "press, keypad, keypad digits, dtmf, keys, digits",
    "tags": "tags, tag, labels",
    "language": "language, lang, locale",
    "voice": "voice",
    "tool": "tool, tools, expected tool, expect tool, tool call, tool calls, expected tools, expected tool call, "
    "must call, should call",
    "never_tool": "never tool, never tools, forbidden tool, forbidden tools, never call, never calls, must not call, "
    "should not call",
    "transfer": "transfer, transfer to, expected transfer, expect transfer",
    "hang_up": "hang up, hangs up, expected hang up, expect hang up",
    "within_ms": "within, latency, max latency, latency budget, budget",
    "preamble": "preamble",
    "secret": "secret",
}
# These could mean something else, so they count only where no column has a plain name for the field.
_LOOSE_HEADERS = {
    "say": "question, questions, query, user input, user utterance, user query, user question, user message, "
    "test input, test utterance, utterances",
    "expect": "answer, answers, correct answer, expected answer, expected results, expected output, expected outcome, "
    "expected behaviour, expected behavior, expected bot response, expected agent response",
}
_ID = re.compile(r"(?:tc|test|case|testcase)(?:id|no|nr|num|number|ref)|tc")
_TITLE = re.compile(
    r"(?:test|case|testcase|scenario)?(?:title|summary)|(?:testcase|scenario)name|test(?:case)?scenario"
)
# What a team keeps beside its cases. None of it may be something that a reply should be held to.
_BOOKKEEPING = re.compile(
    r"""(?:actual|observed)\w* | (?:status)?pass(?:ed)?(?:or)?fail(?:ed)?(?:status|blocked|na)?
    | pass(?:ed)? | fail(?:ed)? | pf
    | (?:test|testcase|case|step|run|execution|tester|qa)?
      (?:notes?|comments?|description|remarks?|owner|author|priority|severity|status|verdict|objective|purpose
        |type|date|data|steps?|environment|category)
    | (?:ticket|requirement|req|defect|bug|issue|jira|story|scenario)s?(?:id|no|ref|link)?
    | (?:s|sr|sl|step|turn|row)?no | turn | stepnumber | tester | assignee | assignedto
    | (?:tested|executed|created|reviewed|updated|run)(?:by|on|date)
    | date(?:tested|executed|run) | lastrun | module | feature | section | area | component | suite | testsuite
    | (?:pre|post)conditions? | prerequisites? | build | version | automated | evidence | screenshots?""",
    re.VERBOSE,
)
_WHAT_HAPPENED = re.compile(r"(?:test|execution)?(?:results?|outcome)(?:passfail)?")


def _squeezed(header: str) -> str:
    return re.sub(r"[\W_]", "", header.casefold())


def _by_header(headers: dict[str, str]) -> dict[str, str]:
    return {_squeezed(header): field for field, names in headers.items() for header in names.split(",")}


_FIELDS, _LOOSE_FIELDS = _by_header(_HEADERS), _by_header(_LOOSE_HEADERS)
_BUDGET = re.compile(rf"(?:{'|'.join(map(_squeezed, _HEADERS['within_ms'].split(',')))})(?:in)?(ms|s|secs?|seconds)?")


def budget_unit(header: str) -> str | None:
    found = _BUDGET.fullmatch(_squeezed(header))
    return found[1] if found else None


def _plain_field(header: str) -> str | None:
    squeezed = _squeezed(header)
    if header.startswith("#") and squeezed != "case":
        return NOTES
    if squeezed in _FIELDS and not header.casefold().startswith("caller."):
        return _FIELDS[squeezed]
    if _BUDGET.fullmatch(squeezed):
        return "within_ms"
    if detail := re.fullmatch(r"caller[\s.:_]+(\w[\w\s-]*)", header.casefold()):
        return "caller." + re.sub(r"[\s-]+", "_", detail[1])
    return NOTES if _BOOKKEEPING.fullmatch(squeezed) else None


def _claim_to_the_id(header: str, field: str | None) -> int | None:
    """The lowest names the case. A bare `ID` beside a case's name is more likely the row's."""
    squeezed = _squeezed(header)
    if field not in ("case", None):
        return None
    if _ID.fullmatch(squeezed) or (field and header.endswith("#")):
        return 0
    if field:
        return list(_FIELDS).index(squeezed)
    return len(_FIELDS) if squeezed == "id" else len(_FIELDS) + 1 if _TITLE.fullmatch(squeezed) else None


def fields_of(cells: Sequence[str]) -> list[str | None]:
    """For each header, `say`, `caller.NAME`, ..., or None where it is not known."""
    plain = [_plain_field(cell) for cell in cells]
    names = [_squeezed(cell) for cell in cells]
    loose = {name: field for name in names if (field := _LOOSE_FIELDS.get(name)) and field not in plain}
    fields = [field or loose.get(name) for field, name in zip(plain, names, strict=True)]
    claims = sorted(
        (claim, at) for at, cell in enumerate(cells) if (claim := _claim_to_the_id(cell, plain[at])) is not None
    )
    for claim, at in claims:
        fields[at] = "case" if claim == claims[0][0] else NOTES if "title" in fields or names[at] == "id" else "title"
    is_numbered = any(claim == 0 or (names[at], fields[at]) == ("id", "case") for claim, at in claims)
    expects = not {"expect", "means", "until"}.isdisjoint(fields)
    for at, name in enumerate(names):
        if not fields[at] and name == "name" and is_numbered and "title" not in fields:  # else perhaps the caller's
            fields[at] = "title"
        elif not fields[at] and expects and _WHAT_HAPPENED.fullmatch(name):  # else perhaps what should
            fields[at] = NOTES
    return fields


def is_plain_header(cells: Sequence[str]) -> bool:
    fields = {"case" if _squeezed(cell) == "id" and cell[0] != "#" else _plain_field(cell) for cell in cells}
    return len(fields & {"case", "say", "press", "expect", "until"}) >= 2


def is_header(cells: Sequence[str]) -> bool:
    fields = set(fields_of(cells))
    return is_plain_header(cells) or ("case" in fields and bool(fields & {"say", "press"}))


def unknown_column(header: str) -> str:
    close = difflib.get_close_matches(_squeezed(header), _FIELDS, n=1, cutoff=0.75)
    guess = f"did you mean {_FIELDS[close[0]]}? " if close else ""
    return f"unknown column; {guess}Start its header with # to leave it out, or with `caller.` for a caller's detail"
