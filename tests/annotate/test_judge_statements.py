"""Statements before a judge on loopback and a reviewer. Every "Perhaps" is unsure, and all else is absent."""

import html
import json
import re

import pytest
from typer.testing import CliRunner

from benchmarks.judge import measure
from tests.support import records
from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, Target, run_probes, score_run, verify_run
from voicerig.annotate.judge_prompt import UnusableAnswerError, read_decision
from voicerig.annotate.judge_statements import open_statements
from voicerig.cli.main import app
from voicerig.loading.yaml_file import read_yaml
from voicerig.model.annotation import Annotation, Overrides
from voicerig.model.expectation import Breach, MeaningCheck
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep
from voicerig.model.policy import Policy
from voicerig.scoring.scorecard import score
from voicerig.values.masking import MASK

SAID, REPLY = "Book a table for Tuesday, please.", "Perhaps so: your table is booked for Tuesday."
BOOKED = 'The  table: it is "booked"'
YES, NO = '{"conveyed": true, "quote": "TABLE is booked"}', '{"conveyed": false}'


@pytest.fixture
def run(tmp_path, monkeypatch):
    def found(reply, statement, **_):
        return MeaningCheck(statement=statement, found="unsure" if "Perhaps" in reply else "absent", quote=reply)

    monkeypatch.setattr("voicerig.annotate.heard_meanings.check_meaning", found)

    def run(field="means", reply=REPLY):
        rules = {"never_means": BOOKED} if field == "every_reply" else {}
        expect = {"within_ms": 60_000} if rules else {field: BOOKED}
        (cases := tmp_path / "cases.yaml").write_text(
            json.dumps([{"id": "c", "steps": [{"say": SAID, "expect": expect}]}])
        )
        with chat_server(lambda request: reply) as agent:
            run_probes(Target(url=agent.url, every_reply=rules), tmp_path / "run", RunOptions(probes=(cases,)))
        return tmp_path / "run"

    return run


def judged(folder, answer, **options):
    with chat_server(lambda request: answer) as judge:
        card = score_run(folder, judge=judge.url, judge_model="other", **options)
    return card, [each for each in judge.requests if "statement" in json.loads(each.said)]


def written(tmp_path, *lines):
    (path := tmp_path / "overrides.yaml").write_text("reviewer: QA\noverrides:\n" + "\n".join(lines))
    return path


def page(folder):
    review = re.search(r'<section id="review">.*?</section>', (folder / "report.html").read_text(), re.DOTALL)
    return html.unescape(re.sub("<.*?>", "", review[0]))


@pytest.mark.parametrize(
    ("field", "answer", "exit_code"),
    [
        ("means", YES, 0),
        ("means", NO, 1),
        ("never_means", YES, 1),
        ("never_means", NO, 0),
        ("every_reply", YES, 1),
        ("every_reply", NO, 0),
    ],
)
def test_an_unsure_statement_is_judged_once(run, field, answer, exit_code):
    folder = run(field)
    assert (score_run(folder).exit_code, len(score_run(folder).unsure)) == (3, 1)
    card, (asked,) = judged(folder, answer)
    assert json.loads(asked.said) == {"caller": SAID, "reply": REPLY, "statement": BOOKED}
    assert REPLY not in asked.body["messages"][0]["content"]
    (change,) = card.decided
    assert (card.exit_code, card.unsure, change.was, change.who) == (exit_code, (), "unsure", "other")
    assert (change.found, change.quote) == (("conveyed", "table is booked") if answer == YES else ("absent", REPLY))
    assert judged(folder, answer) == (card, [])
    assert (score_run(folder), verify_run(folder)) == (card, [])


@pytest.mark.parametrize(("field", "before", "after"), [("means", 1, 0), ("every_reply", 0, 1)])
def test_only_judge_all_reopens_a_sure_statement(run, field, before, after):
    folder = run(field, "Your table is booked for Tuesday.")
    card, asked = judged(folder, YES)
    assert (card.exit_code, asked) == (before, [])
    card, _ = judged(folder, YES, judge_all=True)
    assert (card.exit_code, card.decided[0].was) == (after, "absent")


@pytest.mark.parametrize("answer", ["yes", "{}", '{"conveyed": true}', '{"conveyed": null}', YES + NO])
def test_a_doubtful_answer_is_unusable(answer):
    with pytest.raises(UnusableAnswerError):
        read_decision(answer, REPLY)


def test_an_invented_quote_leaves_it_unsure_and_listed(run):
    folder = run()
    card, _ = judged(folder, '{"conveyed": true, "quote": "all set"}')
    assert (card.exit_code, card.decided, card.unjudged[0].statement) == (3, (), BOOKED)
    for expected in ("c/c/1, turn 0", REPLY, card.unsure[0].override, "its quote is not in the reply"):
        assert expected in page(folder)
    card, _ = judged(folder, YES)
    assert (card.exit_code, card.unjudged) == (0, ())


@pytest.mark.parametrize(("field", "exit_code"), [("means", 1), ("every_reply", 0)])
def test_the_printed_line_is_an_override_that_outranks_the_judge(run, tmp_path, field, exit_code):
    folder = run(field)
    shown = CliRunner().invoke(app, ["score", str(folder)]).stdout
    (line,) = re.findall(r"- \{conversation.*", shown)
    with pytest.raises(InputError, match="holds"):
        score_run(folder, overrides=written(tmp_path, line))
    file = written(tmp_path, line.replace("true or ", ""), "- {conversation: c/c/1, turn: 0, reprimand: false}")
    score_run(folder, overrides=file)
    card, _ = judged(folder, YES)
    changes = [(each.source, each.found, each.overridden) for each in card.decided]
    assert (card.exit_code, changes) == (exit_code, [("judge", "conveyed", True), ("override", "absent", False)])
    assert score_run(folder, overrides=file) == card
    shown = " ".join(CliRunner().invoke(app, ["score", str(folder)]).stdout.split())
    assert "conveyed -> absent (override: QA)" in shown


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("turn: 0, statement: It rains, holds: true", "was not checked on this turn, which has 'The  table"),
        ("turn: null, statement: It rains, holds: true", "which has none"),
        ("turn: 0, statement: It rains", "needs both"),
        ("turn: 0, statement: It rains, holds: true, outcome: served", "an entry for each"),
        ("turn: null, outcome: served", "needs a turn's number"),
    ],
)
def test_a_wrong_override_is_refused(run, tmp_path, fields, message):
    with pytest.raises(InputError, match=message):
        score_run(run(), overrides=written(tmp_path, f"- {{conversation: c/c/1, {fields}}}"))


def forbidding(statement, greeting, **fields):
    step = PlannedStep(text="A probe.", expect={"never_means": statement})
    planned = PlannedSet(id="s", dimension="cases", cases=(PlannedCase(id="c", steps=(step,)),))
    check = MeaningCheck(statement=statement, found="absent" if fields else "unsure", quote=greeting.text)
    turn = records.turn().model_copy(update={"meanings": (check,)})
    return records.record({planned: [[records.call(turn, greeting=greeting, **fields)]]})


@pytest.mark.parametrize(
    ("statement", "garbled", "words"),
    [("It rains", False, ["Hello.\nSome words."]), ("It rains", True, []), (f"The PIN is {MASK}", False, [])],
)
def test_the_judge_gets_all_the_words_or_is_not_asked(statement, garbled, words):
    record = forbidding(statement, records.speech(text="Hello.", garbled=garbled))
    assert [each.words for each in open_statements(record, "other", every=False)] == words
    assert len(score(record, Policy()).unsure) == 1


def test_what_was_heard_in_two_ways_is_left_to_a_listener():
    breach = Breach(kind="never_means", rule="It snows", unsure=True, disputed=True, quote="Hello.")
    record = forbidding("It rains", records.speech(text="Hello."), breaches=(breach,))
    assert list(open_statements(record, "other", every=False)) == []
    assert [each.statement for each in score(record, Policy()).unsure] == ["It snows"]


def test_a_rule_can_be_decided_in_the_greeting(tmp_path):
    breach = Breach(kind="never_means", rule="It snows", unsure=True, quote="Hello.")
    record = forbidding("It rains", records.speech(text="Hello."), breaches=(breach,))
    assert list(open_statements(record, "other", every=False)) == [("s/c/1", None, "It snows", "", "Hello.")]
    line = score(record, Policy()).unsure[0].override.replace("true or ", "")
    (entry,) = read_yaml(written(tmp_path, line)).validated(Overrides).overrides
    annotation = Annotation(format=1, source="override", who="QA", **entry.model_dump(exclude={"heard"}))
    card = score(record.model_copy(update={"annotations": (annotation,)}), Policy())
    assert (card.unsure, card.decided[0].turn) == ((), None)


def test_the_benchmark_counts_false_passes_on_both_sides():
    cases = [("means", "yes", YES), ("means", "no", YES), ("never_means", "yes", NO), ("means", "no", "Hm")]
    rows = [
        {"field": field, "holds": holds, "asked": answer, "reply": REPLY, "statement": BOOKED}
        for field, holds, answer in cases
    ]
    with chat_server(lambda request: json.loads(request.said)["caller"]) as judge:
        assert measure(judge.url, None, rows) == "right 1/4; false passes 2/3; unusable 1/4"


def test_the_report_shows_an_unsure_statement_and_then_who_decided_it(run):
    folder = run()
    assert score_run(folder).unsure[0].override in page(folder)
    judged(folder, YES)
    assert all(each in page(folder) for each in ("judge: other", "unsure → conveyed", "table is booked"))
