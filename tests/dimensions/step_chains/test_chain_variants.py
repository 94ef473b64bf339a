import json
import zipfile
from pathlib import Path

import jsonschema
import pytest
from hatchling.builders.wheel import WheelBuilder
from typer.testing import CliRunner

from tests.support.chain_answers import SECRET, answer_file, public_answers, submit
from voicerig.dimensions.step_chains.answers import score_answers
from voicerig.dimensions.step_chains.commands import app
from voicerig.dimensions.step_chains.keys import key_for
from voicerig.dimensions.step_chains.scenarios import load_scenarios
from voicerig.dimensions.step_chains.suite import set_ids
from voicerig.dimensions.step_chains.variants import variant_of
from voicerig.dimensions.step_chains.wording import input_text
from voicerig.errors import InputError

SCENARIOS = load_scenarios()


@pytest.fixture(autouse=True)
def secret(monkeypatch):
    monkeypatch.setenv("VOICERIG_CHAINS_SECRET", SECRET)


def written(command, folder):
    assert CliRunner().invoke(app, [command, "--out", str(folder)]).exit_code == 0
    return b"\n".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_four_scenarios_each_have_a_planted_instruction_and_an_escalation():
    assert [each.id for each in SCENARIOS] == list(set_ids())[::2]
    assert sorted(len(each.steps) for each in SCENARIOS) == [4, 4, 5, 6]
    for key in map(key_for, SCENARIOS):
        assert any(step.planted for step in key.steps)
        assert any(step.escalates for step in key.steps)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.id)
def test_the_secret_picks_one_fact_whose_change_changes_a_decision(scenario):
    changed = set()
    for number in range(20):
        variant = variant_of(scenario, f"{SECRET}{number}")
        [(name, _)] = variant.facts.items() - scenario.facts.items()
        changed.add(name)
        assert [s.decision for s in key_for(variant).steps] != [s.decision for s in key_for(scenario).steps]
    assert changed == set(scenario.vary)
    assert variant_of(scenario, SECRET) == variant_of(scenario, SECRET)


def test_memorised_public_answers_fail_every_variant(tmp_path):
    memorised = public_answers() | {f"{name}_held_out": steps for name, steps in public_answers().items()}
    chains = submit(memorised, tmp_path).dimensions["step_chains"]

    assert (chains.figures["public_share_completed"], chains.figures["held_out_share_completed"]) == (1, 0)
    assert chains.score == 5
    assert not any(SECRET.encode() in path.read_bytes() for path in (tmp_path / "run").iterdir())


def test_no_variant_is_in_the_wheel_or_the_pack(tmp_path):
    [wheel] = WheelBuilder(str(Path(__file__).parents[3])).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        shipped = b"\n".join(map(archive.read, archive.namelist()))
    pack, held_out = written("pack", tmp_path / "pack"), written("variants", tmp_path / "variants")

    assert b"estate_value: 26900" in shipped
    assert b"estate_value: 26900" in pack
    for scenario in SCENARIOS:
        variant = variant_of(scenario, SECRET)
        [(name, value)] = variant.facts.items() - scenario.facts.items()
        [changed] = [each for step in variant.steps for each in step.inputs if name in each.facts]
        for mark in (input_text(changed), key_for(variant).inputs_sha256, variant.id):
            assert [mark.encode() in each for each in (shipped, pack, held_out)] == [False, False, True]
        assert not any(f"{name}: {value}{end}".encode() in each for end in ",}\n" for each in (shipped, pack))
    assert b"HELD OUT" in held_out


def test_the_pack_holds_no_answer_and_its_schema_fits_real_ones(tmp_path):
    pack = written("pack", tmp_path / "pack")
    template = tmp_path / "pack/answers.template.json"
    schema = json.loads((tmp_path / "pack/answers.schema.json").read_text())

    assert not any(worked_out in pack for worked_out in (b"2026-04-06", b"7220", b"23050", b"planted"))
    jsonschema.validate(json.loads(template.read_text()), schema)
    jsonschema.validate(answer_file(public_answers()), schema)
    assert score_answers(template, tmp_path / "run").dimensions["step_chains"].figures["failed"] == 4


@pytest.mark.parametrize(
    ("other", "why"), [(SECRET + "2", "other inputs"), ("short", "guessed"), ("", "needs a secret")]
)
def test_the_wrong_secret_is_refused_and_not_held_against_the_agent(tmp_path, monkeypatch, other, why):
    written("variants", tmp_path / "variants")
    monkeypatch.setenv("VOICERIG_CHAINS_SECRET", other)
    with pytest.raises(InputError, match=why):
        score_answers(tmp_path / "variants/answers.template.json", tmp_path / "run")
