import json

import pytest

from voicerig.annotate.called_tools import tool_checks, transfer_by_tool
from voicerig.annotate.same_argument import same_argument
from voicerig.model.expectation import Expectation
from voicerig.model.record import ToolCall

SAME = [
    *[("Tuesday", "tuesday"), ("front desk", "FRONT_DESK"), ("José", "jose"), ("AB-1234", "ab1234"), ("yes", True)],
    *[("2", 2), ("2", "two"), ("two", 2), ("2", "2.0"), ("21", "twenty-one"), ("-5", -5), ("1.234", 1.234)],
    *[("$1,200", 1200), ("$45.50", 45.5), ("45.50", "45,50 €"), ("007", 7), ("123 456", "123456"), ("null", None)],
    *[("3pm", "15:00"), ("3:30 PM", "15:30:00"), ("noon", "12:00"), ("15:00", "3 p.m."), ("9:00", "09:00")],
    *[("10 March", "2026-03-10"), ('"March 10, 2026"', "03/10/2026"), ("Tuesday", "2026-03-10"), ("Tue", "Tuesday")],
    *[("3pm", "2026-03-10T15:00:00Z"), ("March 10 at 3pm", "2026-03-10T15:00:00-05:00"), ("true", "Yes")],
    *[("(415) 555-0132", "+14155550132"), ("4155550132", "+1 415 555 0132"), ("Ana@Example.com", "ana@example.com")],
    *[("ham", ["egg", "Ham"]), ("[ham, 2]", [2, "ham"]), ('""', "")],
]
DIFFERENT = [
    *[("Tuesday", "Thursday"), ("Tuesday", "not Tuesday"), ("Tuesday", "2026-03-11"), ("book", "booked")],
    *[("2", 12), ("2", 2.5), ("25", "2.5"), ("5", -5), ("five", -5), ("1", True), ("007", "7"), ("12", "1-2")],
    *[("1.23", 1.234), ("$45", "€45"), ("$45", 45.5), ("A+", "A-"), ("2", "2 or 3"), ("0", None), ("no", "maybe")],
    *[("3pm", "03:00"), ("10pm", "10:00"), ("3pm", "3:30pm"), ("3pm", "2026-03-10"), ("10 March", "2026-10-03")],
    *[("10 March 2026", "2025-03-10"), ("March 10 at 3pm", "2026-03-10T16:00"), ("March 10 at 3pm", "2026-03-10")],
    *[("415 555 0132", "+14155550133"), ("a.b@x.com", "ab@x.com"), ("[ham]", ["ham", "egg"]), ("x", {"x": 1})],
    *[("1234567.5", "12345675"), ("Monday", "Monday, Tuesday"), ("2", "9" * 500), ("2", 1e308)],
]


def test_arguments_are_compared_as_values():
    assert [pair for pair in SAME if not same_argument(*pair, "en")] == []
    assert [pair for pair in DIFFERENT if same_argument(*pair, "en")] == []
    spanish = [("martes", "Tuesday"), ("dos", 2), ("10 de marzo", "2026-03-10"), ("45,50 €", 45.5)]
    assert [pair for pair in spanish if not same_argument(*pair, "es")] == []


def call(arguments, name="book"):
    return ToolCall(name=name, arguments=arguments if isinstance(arguments, str) else json.dumps(arguments))


@pytest.mark.parametrize(
    ("tool", "calls", "found"),
    [
        ("Book(party_size=2)", [call({"partySize": 2, "day": "Mon"})], "called"),
        ("book(a=1, b=2)", [call({"a": 1, "b": 3}), call({"a": 2, "b": 2})], "otherwise"),
        ("book(a=1)", [call({"a": 1}), call({"a": 2})], "called"),
        ("book(a=1 | 2)", [call({"a": 2})], "called"),
        ("book(a=1) | hold", [call("", "hold")], "called"),
        ("book(who.name=Al, at.1.x=2, at.x=1)", [call({"who": {"name": "al"}, "at": [{"x": 1}, {"x": 2}]})], "called"),
        ("book(at.0.x=2)", [call({"at": [{"x": 1}, {"x": 2}]})], "otherwise"),
        ("book(a=1)", [call({})], "otherwise"),
        ("book(a=1)", [call("")], "unchecked"),
        ("book(a=1)", [call('{"a": 1, "b": "cut sho')], "unchecked"),
        ("book(code=7)", [call({"code": "***"})], "unchecked"),
        ("book(code=7, a=1)", [call({"code": "***", "a": 2})], "otherwise"),
        ("book(a=1)", [call('{"a": ' + "[" * 900 + "]" * 900 + "}")], "unchecked"),
        ("book(a=1)", [call('{"a": NaN}'), call('{"a": 1e999}'), call('{"a": "\\ud800"}')], "otherwise"),
        ("book(a=1)", [call({"a": 1}, "hold")], "absent"),
    ],
)
def test_one_call_must_have_every_argument(tool, calls, found):
    assert [check.found for check in tool_checks(Expectation(tool=tool), calls, "en")] == [found]


@pytest.mark.parametrize(
    ("tool", "arguments", "to", "as_expected"),
    [
        ("send", {"department": "Billing", "reason": "a refund"}, "Billing", True),
        ("send", {"to": "sales", "reason": "billing"}, "sales", False),
        ("send", {"where": "sip:billing@pbx.example"}, "sip:billing@pbx.example", True),
        ("send", {"x": "billing", "y": "sales"}, "", False),
        ("send(x)", {"x": "billing", "to": "sales"}, "billing", True),
        ("send", "", "", False),
    ],
)
def test_a_transfer_takes_its_destination_from_the_arguments(tool, arguments, to, as_expected):
    transfer = transfer_by_tool([tool], Expectation(transfer="billing"), [call(arguments, "send")], "en")
    assert (transfer.to, transfer.as_expected) == (to, as_expected)
