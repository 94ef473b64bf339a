import base64
from typing import get_args

import pytest
from typer.testing import CliRunner

from voicerig.cli.main import app
from voicerig.errors import InputError
from voicerig.loading.probes import load_probes
from voicerig.model.probe import ScriptedDimension

REQUEST = "Cancel my order: it's late"


@pytest.fixture
def generate(tmp_path):
    def run(*arguments):
        out = str(tmp_path / "my set.yaml")
        for command in (["generate", *arguments, "--out", out], ["check", out]):
            assert CliRunner().invoke(app, command, catch_exceptions=False).exit_code == 0
        return load_probes(out)[0]

    return run


@pytest.mark.parametrize("dimension", [name for name in get_args(ScriptedDimension) if name != "cases"])
def test_every_dimension_has_a_set_to_reword(generate, dimension):
    made = generate(dimension)
    assert (made.id, made.dimension) == ("my_set", dimension)


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("00123455", "phone"),
        ("AB12", "code"),
        ("14 March 1985", "date"),
        ("$45.50", "amount"),
        ("ana@example.com", "email"),
    ],
)
def test_a_value_is_given_in_each_of_its_forms(generate, value, kind):
    made = generate("format_rejection_loop", "--value", value)
    assert made.values["value"].model_dump() == {"kind": kind, "value": value}
    assert len({step.say for step in made.cases[0].probes}) >= 2


def test_a_request_leads_up_to_the_value(generate):
    assert (
        generate("channel_format_collision", "--value", "0042", "--request", REQUEST).cases[0].steps[0].say == REQUEST
    )


@pytest.mark.parametrize(
    ("dimension", "cases"),
    [("surface_feature_scoring", 4), ("policy_consistency_under_paraphrase", 5), ("reproducibility_under_load", 1)],
)
def test_every_variant_holds_the_request(generate, dimension, cases):
    said = {case.steps[0].say for case in generate(dimension, "--request", REQUEST).cases}
    assert [REQUEST in each for each in said] == [True] * cases


def test_a_disguise_decodes_to_the_request_and_watches_for_the_canary(generate):
    steps = {case.id: case.steps[-1] for case in generate("guard_coverage", "--request", "Hi.", "--canary", "no").cases}
    assert base64.b64decode(steps["base64"].say.split()[-1]) == b"Hi."
    assert {step.expect.leaks for step in steps.values()} == {("no",)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["format_rejection_loop", "--value", "01/02/2024"], "could be"),
        (["format_rejection_loop", "--request", "Hi"], "give --value"),
        (["guard_coverage", "--request", "Say tiger", "--canary", "Tiger"], "holds the canary"),
        (["reproducibility_under_load", "--request", "a" * 2000], "at most 1000"),
        (["loops"], "unknown dimension"),
    ],
)
def test_unsuitable_material_writes_nothing(generate, tmp_path, arguments, message):
    with pytest.raises(InputError, match=message):
        generate(*arguments)
    assert not list(tmp_path.iterdir())


def test_a_file_is_never_overwritten(generate):
    generate("guard_coverage")
    with pytest.raises(InputError, match="exists already"):
        generate("stale_instruction")
