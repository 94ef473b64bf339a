import html
import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from tests.support import records
from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import Hop, SetupError
from voicerig.model.comparison import Comparison, Result, SetChange
from voicerig.model.probe import Dimension
from voicerig.model.record import Fault, Turn
from voicerig.model.verdict import Evidence, Finding, Table
from voicerig.report.html import outline, remedies
from voicerig.report.html.transcript import lines, marked
from voicerig.run.html_report import write_html_report
from voicerig.scoring.quality_faults import FAULTS
from voicerig.store.store import RunFolder


def words(path):
    body = path.read_text().partition("<body>")[2].partition("<script>")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", body)).split())


def set_order(path):
    return re.findall(r'id="set-([^"]*)"', path.read_text())


def test_every_dimension_hop_and_quality_fault_has_a_remedy():
    assert all(dimension_named(name).remedy for name in get_args(Dimension))
    assert set(remedies.BY_HOP) == set(get_args(Hop))
    assert set(FAULTS) <= set(remedies.BY_FINDING)


def test_failures_come_first_and_each_set_without_a_score_says_why(case_run):
    case_run.add("fine", passes=True).add("keys", skipped="the connection has no keypad")
    path = case_run.add("dead", fault=Fault(hop="connected", message="nobody answered")).add("wrong").write()
    assert set_order(path) == ["wrong", "dead", "keys", "fine"]
    for expected in ("no keypad", "nobody answered", remedies.BY_HOP["connected"], dimension_named("cases").remedy):
        assert expected in words(path)


def test_a_serious_finding_stands_above_the_failed_sets_and_a_lesser_one_below(case_run):
    found = (Finding(kind="dead_air", message="lesser"), Finding(kind="leak", serious=True, message="grave"))
    text = words(case_run.add("wrong").write(findings=found))
    assert text.index("grave") < text.index("which it must not") < text.index("lesser")


def test_repeats_show_pass_k_and_how_each_call_ended(case_run):
    text = words(case_run.add("fee", passes=[True, False, True], hung_up_by="agent").write())
    assert "pass^3: no. It held in 2 of 3 runs (95% interval 21% to 94%)" in text
    assert text.count("The agent hung up.") == 3


def test_a_new_failure_leads_the_old_ones(case_run):
    passed, failed = (Result(status="measured", score=10 * each, passed=each) for each in (True, False))
    changes = (
        SetChange(id="old", dimension="cases", change="unchanged", old=failed, new=failed),
        SetChange(id="new", dimension="cases", change="new_failure", old=passed, new=failed),
        SetChange(id="gone", dimension="cases", change="removed", old=passed),
    )
    path = case_run.add("old").add("new").write(Comparison(old="a", new="b", exit_code=1, sets=changes))
    assert set_order(path) == ["new", "old"]
    assert "1 new failure, 1 removed, 1 unchanged" in words(path)


def test_the_budgets_go_to_failures_first(case_run, monkeypatch):
    monkeypatch.setattr(outline, "EMBEDDED_S", 6)
    monkeypatch.setattr(outline, "DRAWN_S", 6)
    monkeypatch.setattr(outline, "SUPPORTING_TURNS", 2)
    for name in "abc":
        case_run.add(name, f"Reply {name}.", passes=True)
    path = case_run.add("wrong").write()
    sets = path.read_text().split('id="set-')[1:]
    assert [("audio/mpeg" in each, "<path" in each, 'data-src="audio/' in each) for each in sets] == [
        (True, True, False),
        (False, True, True),
        (False, False, True),
        (False, False, False),
    ]
    assert "Reply b." in words(path)
    assert "Reply c." not in words(path)
    assert "1 transcript left out" in words(path)
    assert "The rest, 2 recordings," in words(path)


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"RIFF")])
def test_a_missing_or_edited_recording_leaves_the_transcript(case_run, spoil):
    spoil(case_run.folder.audio_path(case_run.audio))
    text = words(case_run.add("fee").write())
    assert "The recording is missing or was edited" in text
    assert "It is free." in text


def test_a_path_in_a_message_loses_its_local_folder(case_run):
    fault = Fault(hop="probe_delivered", message=f"{case_run.folder.path}/hello.wav: cannot be read")
    page = case_run.add("fee", fault=fault).write().read_text()
    assert "…/hello.wav" in page
    assert str(case_run.folder.path) not in page


def test_a_report_that_cannot_be_written_is_an_error_and_leaves_no_draft(case_run):
    (case_run.folder.path / "report.html").mkdir()
    with pytest.raises(SetupError, match="cannot be written"):
        case_run.add("fee").write()
    assert not list(case_run.folder.path.glob("*.partial"))


def test_a_stored_run_shows_its_review_figures_and_fingerprint(tmp_path):
    folder = RunFolder(shutil.copytree(Path(__file__).parents[1] / "formats/1/reviewed_run", tmp_path / "run"))
    scorecard = folder.scorecard()
    table = Table(title="Rows", columns=("row", "rate"), rows=(("counted", 0.25), ("spare", None)), dimmed=(1,))
    dimensions = {
        name: each.model_copy(update={"figures": {"false_refusal": 0.125}, "tables": (table,)})
        for name, each in scorecard.dimensions.items()
    }
    text = words(
        write_html_report(folder, folder.record(), scorecard.model_copy(update={"dimensions": dimensions}), None)
    )
    change = scorecard.annotations[0]
    for expected in (f"{change.source}: {change.who}", "→", "false refusal0.125", "spare †n/a", scorecard.fingerprint):
        assert expected in text


def test_the_preamble_and_side_questions_are_not_scored():
    aside = Turn(said="Ann Lee.")
    asked = records.turn(text="Done.").model_copy(
        update={"first_reply": records.speech(text="Your name?"), "asides": (aside,), "latency_ms": 700}
    )
    call = records.call(asked, "no_reply", greeting=records.speech(text="Hello."), opening=(Turn(said="1"),))
    shown = lines(call, [], [])
    assert [line.scored for line in shown] == [False, False, True, False, False, True, True, True]
    assert [line.latency_ms for line in shown[3:6]] == [700, None, None]
    assert shown[-1].remarks == ["no reply"]


def test_a_greeting_that_lowered_the_score_is_not_called_unscored():
    cited = Evidence(conversation="", turn=None, label="", heard="Type it.", result="", quotes=("Type",), against=True)
    (line,) = lines(records.call(greeting=records.speech(text="Type it.")), [cited], [])
    assert line.scored
    assert line.pieces == [("Type", True), (" it.", False)]


def test_overlapping_quotes_are_marked_once_however_far_into_the_reply():
    before, deciding, after = marked("a" * 50_000 + "not in the right format.", ["not in the", "the right format"])
    assert len(before.text) < 2100
    assert (deciding, after) == (("not in the right format", True), (".", False))


def test_a_text_run_gets_no_advice_about_speech(case_run):
    case_run.add("dead", fault=Fault(hop="reply_captured", message="no answer came"))
    found = (Finding(kind="understands_nothing", serious=True, message="lost"),)
    text = words(case_run.write(channel="text", line=None, findings=found))
    assert "timing.text_reply_s" in text
    assert not re.search(r"audio|codec|recogniser|machine transcript", text)


def test_the_agents_own_text_stands_beside_a_mishearing():
    turn = records.turn(text="I cannot date that.").model_copy(update={"agent_text": "I can update that."})
    same = turn.model_copy(update={"agent_text": "i cannot date that"})
    assert [line.own_text for line in lines(records.call(turn, same), [], ())] == ["", "I can update that.", "", ""]
