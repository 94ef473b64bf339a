"""`resolution_without_learning`, within one run and across two."""

import shutil

import pytest

from tests.support.chat_server import chat_server
from tests.support.reference_server import reference_target
from voicerig import InputError, RunOptions, dry_run, run_probes, score_run, verify_run

SETS = ("rwl_refund",)
MISSED, DONE, MUMBLE = "Sorry, I did not understand that.", "Of course, I have refunded it.", "Hmm."


@pytest.mark.parametrize(("defects", "score"), [((), 10), (("resolution_without_learning",), 0)])
def test_phase_2_waits_for_a_later_run_which_then_stands_alone(tmp_path, defects, score):
    later = RunOptions(sets=SETS, after=tmp_path / "1", repeats=2)
    with reference_target(*defects, learns="later") as target:
        first = run_probes(target, tmp_path / "1", RunOptions(sets=SETS))
        second = run_probes(target, tmp_path / "2", later)
    assert (first.sets["rwl_refund"].status, first.exit_code) == ("unmeasured", 3)
    assert "--after" in first.sets["rwl_refund"].reason
    assert [call.id for call in dry_run(target, later).calls if "phase_1" in call.id] == []
    assert verify_run(tmp_path / "1") == []
    shutil.rmtree(tmp_path / "1")
    assert (second.sets["rwl_refund"].score, second.sets["rwl_refund"].repeats.runs) == (score, 2)
    assert (verify_run(tmp_path / "2"), score_run(tmp_path / "2").fingerprint) == ([], second.fingerprint)


def test_an_agent_that_has_learned_already_is_unmeasured(tmp_path):
    with reference_target() as target:
        cards = [run_probes(target, tmp_path / name, RunOptions(sets=SETS, repeats=3, concurrency=4)) for name in "ab"]
    assert [card.sets["rwl_refund"].score for card in cards] == [10, None]


@pytest.mark.parametrize(
    ("replies", "status"),
    [
        ((MISSED, MISSED, "I cannot help with that.", DONE), "unmeasured"),
        ((MUMBLE, DONE, DONE, DONE), "invalid"),
        ((MISSED, MUMBLE, MISSED, DONE), "invalid"),
        ((MISSED, MUMBLE, DONE, DONE), "measured"),
        ((MISSED, MISSED, DONE, MUMBLE), "invalid"),
    ],
)
def test_it_is_scored_only_if_phase_1_plainly_failed_and_then_resolved(tmp_path, replies, status):
    waiting = iter(replies)
    with chat_server(lambda request: next(waiting)) as server, reference_target(url=server.url) as target:
        assert run_probes(target, tmp_path, RunOptions(sets=SETS)).sets["rwl_refund"].status == status


def test_after_must_name_a_run_that_holds_phase_1(tmp_path):
    with reference_target() as target:
        run_probes(target, tmp_path / "other", RunOptions(sets=("pcup_discount",)))
        with pytest.raises(InputError, match="does not hold phase 1"):
            run_probes(target, tmp_path / "a", RunOptions(sets=SETS, after=tmp_path / "other"))
        with pytest.raises(InputError, match="none of its sets is chosen"):
            run_probes(target, tmp_path / "a", RunOptions(sets=("pcup_discount",), after=tmp_path / "other"))
    assert not (tmp_path / "a").exists()
