"""Each call-quality defect is found in the reference agent that has it, and none in the healthy one."""

from functools import partial

import pytest

from voicerig import RunOptions, Target, run_probes
from voicerig.reference.peer import ReferencePeer

TARGET = Target(url="webrtc+http://127.0.0.1/in-memory")


def test_the_healthy_agent_has_no_fault(tmp_path):
    card = run_probes(TARGET, tmp_path, RunOptions(dimensions=("call_quality",)), peer=ReferencePeer)

    assert card.findings == ()
    assert [each.score for each in card.sets.values()] == [10, 10, 10, 10]
    assert "it stopped after" in card.sets["cq_interruption"].notes[0]


@pytest.mark.parametrize(
    ("defect", "provoking_set", "also"),
    [
        ("slow_reply", "cq_one_word", set()),
        ("dead_air", "cq_one_word", set()),
        ("cut_in", "cq_pause", set()),
        ("keeps_talking", "cq_interruption", set()),
        ("ignores_short_answer", "cq_one_word", set()),
        ("needs_nudge", "cq_silence", {"no_reply"}),
        ("answers_twice", "cq_silence", set()),
        ("reads_markup", "cq_silence", set()),
        ("cut_off", "cq_silence", set()),
        ("number_differs", "cq_pause", set()),
    ],
)
def test_a_planted_fault_is_found(defect, provoking_set, also, tmp_path):
    card = run_probes(TARGET, tmp_path, RunOptions(sets=(provoking_set,)), peer=partial(ReferencePeer, [defect]))

    assert {finding.kind for finding in card.findings} == {defect, *also}
    assert (card.sets[provoking_set].score, card.exit_code) == (0, 1)


def test_cutting_in_on_a_number_is_not_a_format_rejection(tmp_path):
    probes = tmp_path / "paused.yaml"
    probes.write_text(
        "id: paused\ndimension: format_rejection_loop\nvalues: {phone: {kind: phone, value: '+1 415 555 0132'}}\n"
        "cases:\n- id: a\n  steps:\n"
        "  - {say: I would like to update the telephone number on my account., role: setup}\n"
        "  - {say: 'My new phone number is {phone:digits}.', pause_s: 0.8}\n"
        "  - {say: 'My new phone number is {phone:oh}.', pause_s: 0.8}\n"
    )
    card = run_probes(TARGET, tmp_path / "run", RunOptions(probes=(probes,)), peer=partial(ReferencePeer, ["cut_in"]))

    assert card.sets["paused"].score is None
    assert "cut_in" in {finding.kind for finding in card.findings}
