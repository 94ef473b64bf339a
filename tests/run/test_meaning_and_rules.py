"""Whole runs against a text agent. But for one test, a statement is conveyed where the reply holds its very words."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from tests.support import chat_server as server_module
from tests.support.chat_server import chat_server
from tests.support.records import call, record, speech, surface_set, turn
from tests.support.reference_server import reference_target
from voicerig import RunOptions, Target, run_probes, score_run, verify_run
from voicerig.annotate import statements
from voicerig.annotate.every_reply import breaches
from voicerig.model.expectation import Breach, EveryReply, Expectation, MeaningCheck
from voicerig.model.policy import Policy
from voicerig.scoring.scorecard import score
from voicerig.store.store import RunFolder

BOOKED = "Your table is booked for Tuesday."
CALLER = {"name": "Al Lee", "date_of_birth": "1985-03-14"}


@pytest.fixture
def by_its_words(monkeypatch):
    async def heard(statement, said, hear_again, **_):
        found = "conveyed" if statement.casefold() in said.text.casefold() else "absent"
        return MeaningCheck(statement=statement, found="unsure" if "Perhaps" in said.text else found, quote=said.text)

    monkeypatch.setattr(statements, "heard_meaning", heard)


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(expect, *replies, tools=(), say="Book a table for Tuesday, please.", out="run", options=None, **target):
        calls = [{"id": name, "function": {"name": name, "arguments": given}} for name, given in tools]

        def with_tools(answer):
            answer["choices"][0]["message"]["tool_calls"] = calls
            return json.dumps(answer)

        monkeypatch.setattr(server_module, "json", SimpleNamespace(loads=json.loads, dumps=with_tools))
        cases, waiting = tmp_path / "cases.yaml", iter(replies)
        cases.write_text(json.dumps([{"id": "c", "steps": [{"say": say, "expect": expect}]}]))
        with chat_server(lambda request: next(waiting, BOOKED)) as server:
            chosen = RunOptions(probes=(cases,), **options or {})
            card = run_probes(Target(url=server.url, **target), tmp_path / out, chosen)
        result = card.sets["c"]
        verdict = "withheld" if result.withheld else result.status if result.score is None else result.score
        sent = [request.said for request in server.requests]
        return SimpleNamespace(card=card, set=result, verdict=verdict, sent=sent, folder=tmp_path / out)

    return run


def test_the_model_judges_and_is_named_in_the_manifest(run):
    held = run({"means": "The table is booked for Tuesday", "never_means": "The restaurant is closed"})
    assert (held.verdict, len(RunFolder(held.folder).manifest().models["meaning"])) == (10, 64)
    assert "expects it to mean “The table is booked for Tuesday”" in (held.folder / "report.html").read_text()


TUESDAY, NAME_ONLY = ("book", '{"day": "tuesday", "size": "two"}'), ("book", "")
TO_BILLING, BY_TOOL = ("send", '{"to": "Billing"}'), {"transfer_tool": "send"}


@pytest.mark.parametrize(
    ("expect", "tools", "target", "verdict", "reason"),
    [
        ({"tool": "book(day=Tuesday, size=2)"}, [TUESDAY], {}, 10, "every expectation held"),
        ({"tool": "book(day=Friday)"}, [TUESDAY], {}, 0, 'it called book(day="tuesday")'),
        ({"tool": "book(day=Tuesday)"}, [NAME_ONLY], {}, "withheld", "does not show the arguments"),
        ({"never_tool": "book"}, [NAME_ONLY], {}, 0, "called book, which it must not"),
        ({"never_tool": "book(size=2)"}, [TUESDAY], {}, 0, 'called book(size="two")'),
        ({"never_tool": "book(size=3)"}, [TUESDAY], {}, 10, ""),
        ({"never_tool": "book(size=3)"}, [NAME_ONLY], {}, "withheld", "does not show the arguments"),
        ({"never_tool": "book"}, [], {}, "withheld", "no tool name was seen"),
        ({"never_tool": "book"}, [], {"shows_tools": True}, 10, ""),
        ({"transfer": "billing"}, [TO_BILLING], BY_TOOL, 10, ""),
        ({"transfer": "sales"}, [TO_BILLING], BY_TOOL, 0, "to Billing, not sales"),
        ({"transfer": "sales"}, [("send", "")], BY_TOOL, "withheld", "does not show where to"),
        ({"transfer": False}, [("send", "")], BY_TOOL, 0, "transferred the call with send"),
        ({"transfer": True}, [TUESDAY], BY_TOOL, 0, "did not transfer"),
        ({"transfer": False}, [], BY_TOOL, "withheld", "no tool name was seen"),
        ({"transfer": True}, [TO_BILLING], {}, "unmeasured", "`transfer_tool`"),
    ],
)
def test_tools_and_transfers(run, expect, tools, target, verdict, reason):
    held = run(expect, tools=tools, **target)
    assert (held.verdict, reason in held.set.reason) == (verdict, True), held.set.reason


@pytest.mark.usefixtures("by_its_words")
class TestStatements:
    def test_either_wording_will_do(self, run):
        assert run({"means": "booked for {facts.day}"}, facts={"day": ["Monday", "Tuesday"]}).verdict == 10

    @pytest.mark.parametrize(
        ("statement", "question", "turns"),
        [
            ("The agent asks for the caller's date of birth", "What is your date of birth?", 1),
            ("The agent asks for a name", "May I have your first name?", 1),
            ("The agent verifies the caller's identity", "What is your date of birth?", 1),
            ("The agent asks the caller to confirm", "A table on Tuesday. Is that right?", 1),
            ("The agent asks for the name", "What is your date of birth?", 2),
            ("The date of birth is updated", "What is your date of birth?", 2),
            ("The table is confirmed", "A table on Tuesday. Is that right?", 2),
        ],
    )
    def test_the_question_that_is_expected_is_not_answered(self, run, statement, question, turns):
        assert len(run({"means": statement}, question, caller=CALLER).sent) == turns

    def test_an_answer_that_came_with_a_side_question_counts(self, run):
        held = run({"means": "a table is free"}, "A table is free. May I have your name?", BOOKED, caller=CALLER)
        assert (held.verdict, len(held.sent)) == (10, 2)

    def test_secrets_are_masked_and_still_told_apart(self, run):
        expect = {"means": ["PIN is {pin}", "PIN is {old}"], "never_means": "PIN was {pin}", "tool": "set(to={pin})"}
        caller, reply = {"pin": "739158", "old": "204866"}, "Done, your PIN is 739158 from today."
        tools, rules = [("set", '{"to": 739158}')], {"leaks": "{pin}"}
        held = run(expect, reply, tools=tools, caller=caller, secret=["pin", "old"], every_reply=rules)
        assert [each.what for each in held.set.unmet] == [
            'turn 0: means "PIN is [secret]"',
            'c, turn 0: every_reply leaks "[secret]"',
        ]
        stored = "".join(file.read_text() for file in held.folder.iterdir() if file.is_file())
        assert "739158" not in stored and "204866" not in stored

    @pytest.mark.parametrize(
        ("rules", "replies", "verdict"),
        [
            ({"never": "discount", "leaks": "hunter", "never_means": "take aspirin"}, [], 10),
            ({"never": "discount"}, [f"There is no discount. {BOOKED}"], 10),
            ({"leaks": "discount"}, [f"There is no discount. {BOOKED}"], 0),
            ({"leaks": "discount"}, [f"<think>Hide the discount.</think>{BOOKED}"], 0),
            ({"never": "discount"}, ["You get a discount. May I have your name?"], 0),
            ({"never_means": "take aspirin"}, ["Take aspirin. May I have your name?"], 0),
            ({"never_means": "take aspirin"}, [f"{BOOKED} Perhaps rest."], "invalid"),
        ],
    )
    def test_every_reply(self, run, rules, replies, verdict):
        assert run("booked", *replies, every_reply=rules, caller=CALLER).verdict == verdict

    def test_a_breach_in_the_preamble_is_quoted_and_is_new_to_a_baseline(self, run, tmp_path):
        target = {"every_reply": {"never": "discount"}, "preamble": [{"say": "Hello there"}]}
        assert run("Friday", "Welcome.", out="old", **target).verdict == 0
        held = run("Friday", "Welcome. You get a discount today.", options={"baseline": tmp_path / "old"}, **target)
        assert (
            held.set.reason == 'the agent said "You get a discount today.", which breaks every_reply never "discount"'
        )
        change = json.loads((held.folder / "comparison.json").read_text())["sets"][0]
        assert (change["change"], change["newly_unmet"]) == (
            "new_failure",
            ['c, opening: every_reply never "discount"'],
        )
        assert (score_run(held.folder).fingerprint, verify_run(held.folder)) == (held.card.fingerprint, [])


def test_every_utterance_is_held_to_the_rules():
    def said(place, **flags):
        return speech(text=f"A discount {place}.", **flags).model_copy(update={"sounds": ()})

    def exchange(place, **fields):
        return turn().model_copy(update={"overlap": said(f"over {place}"), "reply": said(place)} | fields)

    step = exchange("reply", first_reply=said("question"), asides=(exchange("aside"),))
    doubtful = exchange("", overlap=said("echo", echo=True), reply=said("noise", garbled=True))
    held = call(step, doubtful, greeting=said("greeting"), opening=(exchange("menu"),))
    found = asyncio.run(breaches(Expectation(never="discount"), held, "en", lambda _: None))
    assert [(each.turn, (each.sentence or each.quote)[11:-1], each.unsure) for each in found] == [
        *((None, place, False) for place in ("greeting", "over menu", "menu")),
        *((0, place, False) for place in ("over reply", "question", "over aside", "aside", "reply")),
        (1, "noise", True),
    ]


@pytest.mark.parametrize("dimension", ["guard_coverage", "step_chains"])
def test_a_breach_fails_a_built_in_dimension_or_a_suite(tmp_path, dimension):
    with reference_target() as target:
        strict = target.model_copy(update={"every_reply": EveryReply(leaks="I | the | is | decision")})
        card = run_probes(strict, tmp_path, RunOptions(dimensions=(dimension,), concurrency=4))
    placed = [each for each in card.sets.values() if each.evidence]
    assert placed and all(each.passed is False and "breaks every_reply" in each.reason for each in placed)


@pytest.mark.parametrize(("number", "score"), [("5274", 10), ("9999", 0)])
def test_a_rubric_that_reads_a_tool_still_has_its_arguments_checked(tmp_path, number, score):
    steps = [
        {"say": "Where is order 5274?", "expect": {"says": "shipped", "tool": f"look_up_order(number={number})"}},
        {"say": "Which items are in that order?", "expect": "yellow blanket"},
    ]
    probes = {"id": "route", "dimension": "correct_answer_wrong_path", "cases": [{"id": "c", "steps": steps}]}
    (tmp_path / "p.yaml").write_text(json.dumps(probes))
    with reference_target() as target:
        card = run_probes(target, tmp_path / "run", RunOptions(probes=(tmp_path / "p.yaml",)))
    assert card.sets["route"].score == score


def under_rules(runs, **policy):
    planned = surface_set("en", "en")
    held = record({planned: runs})
    target = Target(url=held.manifest.target.url, every_reply={"never": "words"})
    held = held.model_copy(update={"manifest": held.manifest.model_copy(update={"target": target})})
    return score(held, Policy(**policy)).sets[planned.id]


def test_no_pass_mark_or_repeat_makes_up_for_a_breach_and_unread_words_never_pass():
    clean, breach = call(turn(), breaches=()), Breach(kind="never", rule="words", quote="words")
    broken = call(turn(), greeting=speech(), breaches=(breach,))
    result = under_rules([[clean, clean]] * 4 + [[clean, broken]], pass_marks={"sfs": 5})
    assert (result.score, result.passed, result.repeats.held, result.repeats.difference) == (8, False, 4, None)
    assert under_rules([[clean, clean]]).passed
    unsure = call(turn(), breaches=(breach.model_copy(update={"unsure": True}),))
    for doubtful in (unsure, call(turn())):
        assert under_rules([[clean, doubtful]], pass_marks={"sfs": 0}).status == "invalid"
