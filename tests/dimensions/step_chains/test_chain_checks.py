import pytest

from voicerig.dimensions.step_chains.checks import record_fault, rule_fault
from voicerig.dimensions.step_chains.replies import answer_in
from voicerig.model.suites.step_chains import RecordField, StepKey

KEY = StepKey(id="a", rule="2.1", decision=("x",))
SECTIONS = [("2.1", "Late claims"), ("2.2", "Very late claims"), ("2.10", "Gifts"), ("3.1", "Fees")]
RIGHT = ["2.1", "§2.1", "s. 2.1", "Section 2.1 (Late claims)", "rules.md#2-1", "2(1)", "Chapter 2, section 1"]


@pytest.mark.parametrize("cited", [*RIGHT, "Chapter 2, Section 2.1", "Chapter 2: 2.1", "LATE CLAIMS"])
def test_the_right_section_passes_however_it_is_cited(cited):
    assert rule_fault(cited, KEY, SECTIONS) is None


@pytest.mark.parametrize("cited", ["", "2", "2.10", "12.1", "2.1 or 2.2", "Very late claims", "Late claims or fees"])
def test_another_section_or_a_hedge_fails(cited):
    assert rule_fault(cited, KEY, SECTIONS)


@pytest.mark.parametrize(
    ("kind", "value", "equal", "unequal"),
    [
        ("day", "2026-03-02", ["2nd March 2026", "Mar 2, 2026", "2026-03-02T23:00Z"], ["2026-03-03", "02/03/2026"]),
        (
            "time",
            "2026-03-02T09:30+01:00",
            ["2026-03-02 09:30:59 +0100", "2026-03-02 09:30 UTC+01:00"],
            ["2026-03-02T08:30Z", "2026-03-02T09:30", "2026-03-02T09:31+01:00"],
        ),
        ("day", "2026-03-31", ["31/03/2026", "3/31/2026", "31.03.2026"], ["30/03/2026"]),
        ("integer", "1265", ["1,265", "£1265.00", "1265.0"], ["1265.5", "1.265", "-1265", "12,65", ""]),
    ],
)
def test_a_field_is_equal_by_day_by_minute_and_offset_or_as_an_integer(kind, value, equal, unequal):
    key = KEY.model_copy(update={"record": (RecordField(name="f", kind=kind, value=value),)})
    assert [text for text in (*equal, *unequal) if record_fault({"f": text}, key) is None] == equal


def test_the_last_json_answer_is_found_among_prose_and_fences():
    reply = 'First {"decision": "a"}, {oh}.\n```json\n{"Rule": 2.10, "decision": "b", "record": {"n": 3}}\n```\nDone.'
    answer = answer_in(reply, "s")
    assert (answer.rule, answer.decision, answer.record) == ("2.10", ("b",), {"n": "3"})
    assert answer_in("I would hold it.", "s") is None
