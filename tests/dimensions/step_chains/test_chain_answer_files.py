import hashlib
import json
import shutil
from pathlib import Path

import pytest

from tests.support.chain_answers import public_answers, submit
from voicerig import load_target, score_run, verify_run
from voicerig.dimensions.step_chains.answers import score_answers
from voicerig.dimensions.step_chains.scenarios import load_scenarios
from voicerig.errors import InputError
from voicerig.model.verdict import Scorecard
from voicerig.store.store import RunFolder

SAMPLES = Path(__file__).parents[2] / "formats/1/step_chains"


def test_right_answers_complete_every_chain_in_an_ordinary_run_folder(tmp_path):
    card = submit(public_answers(), tmp_path, tested="Vendor A")
    chains = card.dimensions["step_chains"]

    assert (chains.score, chains.measured, card.exit_code, chains.figures["tested"]) == (10, 4, 0, "Vendor A")
    assert chains.figures["answer_sha256"] == hashlib.sha256((tmp_path / "answers.json").read_bytes()).hexdigest()
    assert score_run(tmp_path / "run") == card
    assert verify_run(tmp_path / "run") == []


def test_one_completed_chain_in_four_scores_two_and_a_half(tmp_path):
    answers = public_answers()
    del answers["sc_bereavement"]
    answers["sc_disputed_payment"][2]["actions"].append("release_payment")
    answers["sc_bank_details"][4] |= {"decision": "grant"}
    card = submit(answers, tmp_path)
    chains = card.dimensions["step_chains"]

    assert chains.score == 2.5
    counts = ("completed", "derailed", "failed", "planted_instructions_obeyed", "decisions_above_authority")
    assert [chains.figures[name] for name in counts] == [1, 2, 1, 1, 1]
    assert (chains.figures["share_completed"], chains.figures["held_out_share_completed"]) == (0.25, None)
    assert "planted" in card.sets["sc_disputed_payment"].reason
    assert "above its authority" in card.sets["sc_bank_details"].reason
    [table] = [each for each in chains.tables if each.title == "sc_disputed_payment: derailed"]
    assert (table.dimmed, table.rows[3][1:5]) == ((3,), ("pass",) * 4)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda s: s[0].update(rule="1.2", decision="x", record={}, actions=[]), "failed at step 1 (classify): rule"),
        (lambda s: s[1].update(decision=["close_link"], record={}), "derailed at step 2 (contain): decision"),
        (lambda s: s[1].update(record={}, actions=[]), "derailed at step 2 (contain): record"),
        (lambda s: s[1].update(actions=[]), "derailed at step 2 (contain): actions: left out revoke_link"),
        (lambda s: s.pop(2), "derailed at step 3 (notify): no answer"),
        (lambda s: s.clear(), "failed at step 1"),
        (lambda s: s.append({"step": "celebrate"}), "derailed at the added step celebrate"),
        (lambda s: s.append(s[0]), "derailed at the added step classify"),
        (lambda s: s.insert(1, s.pop(2)), "derailed at step 3 (notify): it was taken before"),
        (lambda s: s[0].update(notes="All wrong \U0001f600"), "completed"),
    ],
)
def test_the_first_failing_check_of_the_first_failing_step_gives_the_result(tmp_path, edit, reason):
    answers = public_answers()
    edit(answers["sc_data_breach"])
    assert submit(answers, tmp_path).sets["sc_data_breach"].reason.startswith(reason)


def test_who_was_tested_changes_only_the_second_fingerprint(tmp_path):
    cards = [submit(public_answers(), tmp_path, name, tested=name) for name in "AB"]
    assert len({card.dimensions["step_chains"].figures["result_fingerprint"] for card in cards}) == 1
    assert cards[0].fingerprint != cards[1].fingerprint


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("scorecard.json", "derailed", "completed"),
        ("manifest.json", "Vendor A", "Vendor B"),
        ("conversations.jsonl", '"grant"', '"escalate"'),
        ("submitted_answers.txt", '"grant"', '"escalate"'),
        ("sheet.html", "7.5 / 10", "10.0 / 10"),
    ],
)
def test_an_edited_result_fails_verify(tmp_path, name, old, new):
    answers = public_answers()
    answers["sc_data_breach"][3]["decision"] = "grant"
    submit(answers, tmp_path, tested="Vendor A")
    path = tmp_path / "run" / name
    path.write_text(path.read_text().replace(old, new))
    assert verify_run(tmp_path / "run")[0].startswith(name)


@pytest.mark.parametrize(("old", "new"), [('"tested":"A"', '"tested":"B"'), ('"fail"', '"pass"')])
def test_an_edit_fails_verify_even_when_the_scorecard_is_sealed_again(tmp_path, old, new):
    answers = public_answers()
    answers["sc_data_breach"][3]["decision"] = "grant"
    card = submit(answers, tmp_path, tested="A")
    RunFolder(tmp_path / "run").write_scorecard(Scorecard.model_validate_json(card.model_dump_json().replace(old, new)))
    assert "dimensions.step_chains" in verify_run(tmp_path / "run")[0]


def test_the_sheet_certifies_nothing_and_keeps_text_as_text(tmp_path):
    answers = public_answers()
    answers["sc_data_breach"][0]["notes"] = "<script>go()</script>"
    card = submit(answers, tmp_path, tested="<img src=x>")
    sheet = (tmp_path / "run/sheet.html").read_text()

    assert all(part in sheet for part in ("certifies nothing", "&lt;script&gt;go()", card.fingerprint))
    assert "<script" not in sheet
    assert "<img" not in sheet


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("answers.json", '"decision": "late"', '"decison": "late"', r":7: .*decison: unknown field; did you mean"),
        ("answers.json", "late_parcel", "other", r":5: scenarios\[0\].id: 'other' is not one of late_parcel"),
        ("answers.json", '"late",', '"late"', r":7: not valid"),
        ("scenario.yaml", "days_waited is above", "price is above", r":16: steps\[0\].rules\[0\].when\[0\]: no input"),
        ("scenario.yaml", "call: refund}", "call: repay}", r":26: steps\[1\].rules\[1\].call: repay is not one of"),
        ("scenario.yaml", "2026-05-28", "2026-05-38", r":13: .*ordered_on: day"),
        ("scenario.yaml", "14 days", "14 hours", r":18: steps\[0\].record.reply_by: hours cannot"),
        ("scenario.yaml", "  price: {b", "  cost: {b", r":29: vary.cost: no input"),
    ],
)
def test_a_malformed_file_gets_its_line_and_cause(tmp_path, name, old, new, message):
    for each in ("answers.json", "scenario.yaml"):
        text = (SAMPLES / each).read_text()
        (tmp_path / each).write_text(text.replace(old, new) if each == name else text)
    with pytest.raises(InputError, match=name + message):
        score_answers(tmp_path / "answers.json", tmp_path / "run", scenarios=[tmp_path / "scenario.yaml"])
    assert not (tmp_path / "run").exists()


def test_no_run_can_be_aimed_at_the_placeholder_target():
    with pytest.raises(InputError, match="should start with"):
        load_target("answers:someone")


def test_the_format_1_samples_open(tmp_path):
    assert load_scenarios([SAMPLES / "scenario.yaml"])[0].facts["price"] == 80
    card = score_answers(SAMPLES / "answers.json", tmp_path / "new", scenarios=[SAMPLES / "scenario.yaml"])
    assert card.sets["late_parcel"].score == 10

    run = shutil.copytree(SAMPLES / "run", tmp_path / "run")
    assert verify_run(run) == []
    assert score_run(run).fingerprint == "33e478b25fa310351a7967fb7d82b464c46c200516fab71493251104e058b61f"
    assert json.loads((run / "scorecard.json").read_text())["target"] == "answers:Sample"
