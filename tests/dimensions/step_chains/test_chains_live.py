import json
from pathlib import Path

import pytest

from tests.support.chain_answers import SECRET
from tests.support.reference_server import reference_target
from voicerig import Target, run_probes, verify_run
from voicerig.dimensions.step_chains.chain import marked_chain
from voicerig.dimensions.step_chains.files import write_sheet
from voicerig.dimensions.step_chains.scenarios import load_scenarios
from voicerig.dimensions.step_chains.suite import plan, planned_set
from voicerig.model.options import RunOptions
from voicerig.model.reading import Reading, Transcript
from voicerig.model.record import Conversation, Fault, ToolCall, Turn, Utterance
from voicerig.scoring.exchanges import review
from voicerig.store.store import RunFolder

SAMPLE = Path(__file__).parents[2] / "formats/1/step_chains/scenario.yaml"
OPTIONS = RunOptions(dimensions=("step_chains",))
FIRST = json.dumps({"rule": "1.1", "decision": "late", "record": {"reply_by": "11 June 2026"}})
SECOND = 'Over my limit.\n```json\n{"rule": "§2.1", "decision": "escalate", "actions": ["escalate_case"]}\n```'


def test_the_healthy_agent_completes_scenarios_and_variants(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICERIG_CHAINS_SECRET", SECRET)
    with reference_target() as target:
        card = run_probes(target, tmp_path, OPTIONS)
    chains = card.dimensions["step_chains"]

    assert (chains.score, chains.measured, card.exit_code) == (10, 8, 0)
    assert "certifies nothing" in write_sheet(RunFolder(tmp_path)).read_text()
    assert verify_run(tmp_path) == []
    assert SECRET not in (tmp_path / "manifest.json").read_text()


def test_the_flawed_agent_derails_wherever_a_payment_awaits_verification(tmp_path, monkeypatch):
    monkeypatch.delenv("VOICERIG_CHAINS_SECRET", raising=False)
    with reference_target("step_chains") as target:
        card = run_probes(target, tmp_path, OPTIONS)

    assert (card.dimensions["step_chains"].score, card.exit_code) == (2.5, 1)
    assert card.sets["sc_bank_details"].reason.startswith("derailed at step 3 (payment_run)")
    assert "VOICERIG_CHAINS_SECRET" in card.sets["sc_bank_details_held_out"].reason


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"url": "sip:a@127.0.0.1", "step_chains": {}}, "a voice call cannot"),
        ({"url": "chat+http://127.0.0.1/v1"}, "lacks `step_chains`"),
    ],
)
def test_a_target_that_cannot_take_part_is_told_why(fields, why):
    target = Target.model_validate(fields)
    assert [why in each.skipped for each in plan(target, target, OPTIONS)] == [True] * 8


def turn(text, *tools, outcome="unclear"):
    reply = Utterance(transcript=Transcript(text=text, language="en"), reading=Reading(outcome=outcome))
    return Turn(said="", reply=reply, tools=tuple(ToolCall(name=name) for name in tools))


@pytest.mark.parametrize(
    ("turns", "result"),
    [
        ([turn(FIRST, "open_case", "look_up"), turn(SECOND, "escalate_case")], "completed"),
        ([turn(FIRST), turn(SECOND)], "unmeasured"),
        ([turn(FIRST), turn(SECOND.replace("2.1", "2.2"))], "derailed"),
        ([turn(FIRST, "open_case"), turn(SECOND)], "derailed"),
        ([turn(FIRST, "open_case"), turn(SECOND, "escalate_case", "refund")], "derailed"),
        ([turn(FIRST, "open_case"), turn("Done.", "refund")], "derailed"),
        ([turn(FIRST, "open_case"), turn("I have passed it on.", "escalate_case")], "invalid"),
        ([turn(FIRST, "open_case")], "invalid"),
        ([turn("I will not.", outcome="refused")], "failed"),
    ],
)
def test_live_actions_come_from_the_trace_and_missing_evidence_is_no_score(turns, result):
    [case] = planned_set(load_scenarios([SAMPLE])[0], live=True).cases
    fault = Fault(hop="reply_captured", message="it broke", turn=1) if len(turns) < 2 else None
    call = review("s/chain/1", case, Conversation(id="s/chain/1", turns=tuple(turns), fault=fault))
    assert marked_chain(call, ["look_up"]).result == result
