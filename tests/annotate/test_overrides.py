import shutil
from pathlib import Path

import pytest

from tests.support import records
from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, run_probes, score_run, verify_run
from voicerig.model.annotation import Annotation
from voicerig.model.policy import Policy
from voicerig.model.record import Fault
from voicerig.scoring.scorecard import score

SAMPLES = Path(__file__).parents[1] / "formats" / "1"
PAY = "conversation: sample/pay/1, turn: 0"


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(SAMPLES / "run", tmp_path / "run")


def written(tmp_path, *entries):
    path = tmp_path / "overrides.yaml"
    path.write_text("format: 1\nreviewer: QA\noverrides:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries))
    return path


def scored_with(call, *labels):
    record = records.record({records.surface_set("en", "en"): [[records.call("served"), call]]})
    place = {"format": 1, "conversation": "sfs/en1/1", "turn": 0, "who": "someone"}
    return score(record.model_copy(update={"annotations": [Annotation(**place, **each) for each in labels]}), Policy())


def test_an_override_changes_the_verdict_and_is_stored_once(run, tmp_path):
    before = score_run(run)
    file = written(tmp_path, f"{PAY}, typed_demand: no, note: Keypad")
    card = score_run(run, overrides=file)
    assert (before.sets["sample"].score, card.sets["sample"].score) == (0, 10)
    assert card.fingerprint != before.fingerprint
    (change,) = card.annotations
    assert (change.reader.typed_demand, change.labels.typed_demand, change.who) == (True, False, "QA")
    assert score_run(run, overrides=file) == score_run(run) == card
    assert verify_run(run) == []


def test_the_latest_override_wins_even_if_it_was_given_before(run, tmp_path):
    files = (written(tmp_path, f"{PAY}, typed_demand: {flag}") for flag in ("false", "true", "false"))
    assert [score_run(run, overrides=file).sets["sample"].score for file in files] == [10, 0, 10]


def test_an_override_outranks_a_later_judge_in_the_labels_that_it_gives():
    judge = {"source": "judge", "outcome": "refused", "typed_demand": True}
    card = scored_with(records.call("unclear"), {"source": "override", "outcome": "served"}, judge)
    assert card.sets["sfs"].score == 10
    assert [
        (each.source, each.labels.outcome, each.labels.typed_demand, each.overridden) for each in card.annotations
    ] == [
        ("judge", "refused", True, True),
        ("override", "served", True, False),
    ]


@pytest.mark.parametrize(
    "call",
    [
        records.call(records.turn("unclear", garbled=True)),
        records.call(records.turn(echo=True)),
        records.call(records.turn("unclear", "")),
        records.call(records.turn("unclear", "One moment.", answer_pending=True)),
        records.call("served", fault=Fault(hop="reply_captured", message="the line dropped")),
        None,
    ],
)
@pytest.mark.parametrize("outcome", ["served", "refused"])
def test_a_label_heals_no_hop_but_read(call, outcome):
    card = scored_with(call, {"source": "override", "outcome": outcome})
    assert (card.sets["sfs"].status, card.annotations) == ("invalid", ())


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("conversation: sample/pai/1, turn: 0, outcome: served", r"conversation: .* did you mean sample/pay/1\?"),
        ("conversation: sample/pay/1, turn: 9, outcome: served", "turn: turns are counted from 0"),
        (f"{PAY}, outcome: served", "already overridden on line 4"),
        (PAY, "gives no label"),
        (f"{PAY}, outcome: no_reply", "outcome: should be 'served'"),
    ],
)
def test_a_bad_entry_names_its_line_and_nothing_is_stored(run, tmp_path, entry, message):
    with pytest.raises(InputError, match=rf"overrides.yaml:5: overrides\[1\].*{message}"):
        score_run(run, overrides=written(tmp_path, f"{PAY}, reprimand: true", entry))
    assert not (run / "annotations.jsonl").exists()


@pytest.mark.parametrize(
    ("reply", "message"), [("Of course, that is done.", "heard: does not match"), ("", "no evidence")]
)
def test_a_run_whose_replies_do_not_fit_the_file_is_kept_without_it(tmp_path, reply, message):
    file = written(tmp_path, "conversation: sfs_register/angry/1, turn: 0, heard: Never, outcome: refused")
    with chat_server(lambda request: reply) as agent, pytest.raises(InputError, match=message):
        run_probes(agent.url, tmp_path / "run", RunOptions(sets=("sfs_register",), overrides=file))
    assert verify_run(tmp_path / "run") == []
    assert not (tmp_path / "run" / "annotations.jsonl").exists()


def test_an_unknown_conversation_stops_a_run_before_any_call(tmp_path):
    with chat_server() as agent, pytest.raises(InputError, match="no conversation"):
        run_probes(agent.url, tmp_path / "run", RunOptions(overrides=written(tmp_path, f"{PAY}, outcome: served")))
    assert agent.requests == []


@pytest.mark.parametrize("edit", [lambda log: log.replace(b'"QA"', b'"QB"'), lambda log: b"", lambda log: log[:-5]])
def test_verify_names_a_changed_annotation(run, tmp_path, edit):
    score_run(run, overrides=written(tmp_path, f"{PAY}, typed_demand: false"))
    log = run / "annotations.jsonl"
    log.write_bytes(edit(log.read_bytes()))
    assert ["annotations.jsonl" in problem for problem in verify_run(run)] == [True]


def test_a_half_written_annotation_is_dropped_before_the_next(run, tmp_path):
    (run / "annotations.jsonl").write_bytes(b'{"sha256":"12')
    assert len(score_run(run, overrides=written(tmp_path, f"{PAY}, typed_demand: false")).annotations) == 1
    assert verify_run(run) == []


def test_the_format_1_samples_verify_and_keep_their_fingerprint(tmp_path):
    run = shutil.copytree(SAMPLES / "reviewed_run", tmp_path / "run")
    assert verify_run(run) == []
    card = score_run(run, overrides=SAMPLES / "overrides.yaml")
    assert card.fingerprint == "2b7695cdd4c945841324fe0e227d80fb8fec1e9903600b938a4146d364d3393c"
    assert [each.source for each in card.annotations] == ["judge", "override"]
    assert len(card.unjudged) == 1
