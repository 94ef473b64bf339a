import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.records import call, record, surface_set
from voicerig import InputError, score_run, verify_run
from voicerig.model.record import Fault
from voicerig.store.seal import sealed_document, sealed_line
from voicerig.store.store import CAPTURES, CONVERSATIONS, HTML_REPORT, JUNIT, SCORECARD, SUMMARY, RunFolder

LOGS = (CAPTURES, CONVERSATIONS)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = RunFolder(tmp_path_factory.mktemp("run"))
    outcomes = ("served", "refused", "partial")
    calls = [call(outcome, audio=folder.keep_audio(b"RIFF" + outcome.encode() * 9)) for outcome in outcomes]
    made = record({surface_set("en", "en", "en"): [calls]})
    folder.start(made.manifest)
    for log in LOGS:
        for conversation in made.conversations.values():
            folder.append(log, conversation)
    score_run(folder.path)
    return folder.path


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original, tmp_path / "moved")


def files(run):
    return sorted(path for path in run.rglob("*") if path.is_file() and path.name not in (HTML_REPORT, JUNIT, SUMMARY))


def test_a_moved_run_is_intact_and_scores_to_the_same_bytes(run, original):
    assert verify_run(run) == []
    assert score_run(run).fingerprint == RunFolder(original).scorecard().fingerprint
    assert (run / SCORECARD).read_bytes() == (original / SCORECARD).read_bytes()


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.data(), st.sampled_from(["change", "insert", "delete", "cut"]), st.integers(1, 255))
def test_any_edited_byte_of_any_file_is_named(original, data, edit, byte):
    path = data.draw(st.sampled_from(files(original)))
    whole = path.read_bytes()
    at = data.draw(st.integers(0, len(whole) - 1))
    rest = {
        "change": bytes([whole[at] ^ byte]) + whole[at + 1 :],
        "insert": bytes([byte]) + whole[at:],
        "delete": whole[at + 1 :],
        "cut": b"",
    }
    path.write_bytes(whole[:at] + rest[edit])
    try:
        assert path.name in "\n".join(verify_run(original))
    finally:
        path.write_bytes(whole)


def test_any_removed_file_is_named(run):
    assert len(files(run)) == 7
    for path in files(run):
        aside = path.rename(run.parent / "aside")
        assert path.name in "\n".join(verify_run(run))
        aside.rename(path)


@pytest.mark.parametrize("log", LOGS)
@pytest.mark.parametrize("order", [(1, 2), (0, 1), (1, 0, 2), (0, 1, 2, 1)])
def test_dropped_swapped_and_repeated_lines_are_named(run, log, order):
    lines = (run / log).read_bytes().splitlines(keepends=True)
    (run / log).write_bytes(b"".join(lines[at] for at in order))
    assert log in "\n".join(verify_run(run))


def test_scoring_again_does_not_hide_a_dropped_conversation(run):
    first, _, last = (run / CONVERSATIONS).read_bytes().splitlines(keepends=True)
    (run / CONVERSATIONS).write_bytes(first + last)
    assert score_run(run).exit_code == 3
    assert "lacks sfs/en1/1" in verify_run(run)[0]


def test_a_verdict_changed_and_sealed_again_is_named(run):
    (run / SCORECARD).write_bytes(sealed_document(RunFolder(run).scorecard().model_copy(update={"exit_code": 0})))
    assert verify_run(run) == ["scorecard.json: exit_code: is 0, but the record gives 1"]


def test_a_sealed_line_that_is_no_conversation_is_named(run):
    (run / CONVERSATIONS).write_bytes(sealed_line(Fault(hop="read", message="")))
    assert verify_run(run)[0].startswith("conversations.jsonl:1:")


def test_an_edited_transcript_is_not_scored(run):
    (run / CONVERSATIONS).write_bytes((run / CONVERSATIONS).read_bytes().replace(b"refused", b"served"))
    with pytest.raises(InputError, match=r"conversations\.jsonl:2: has changed"):
        score_run(run)


def test_another_policy_may_name_sets_that_the_run_left_out(run, tmp_path):
    (tmp_path / "policy.yaml").write_text("pass_marks: {sfs: 0, frl_phone: 5}")
    assert score_run(run, policy=tmp_path / "policy.yaml").exit_code == 0
    assert verify_run(run) == []
