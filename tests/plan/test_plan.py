import pytest

from voicerig import InputError, RunOptions, Target
from voicerig.connections.choose import adapter_for
from voicerig.loading.probes import load_probes
from voicerig.plan.plan import make_plan, plan_set

SETS = {each.id: each for each in load_probes()}
TARGET = Target(url="chat+http://agent.example/v1")


def plan(**options):
    return make_plan(list(SETS.values()), TARGET, adapter_for(TARGET), RunOptions(**options))


def test_over_text_no_call_is_planned_for_typed_demands():
    assert {call.id[:3] for call in plan().calls()} & {"cfc", "frl", "sfs"} == {"frl", "sfs"}
    assert all("needs a voice call" in each.skipped for each in plan().sets if each.id.startswith("cfc"))


def test_sets_and_dimensions_add_up():
    chosen = plan(dimensions=["format_rejection_loop"], sets=["sfs_register"])
    assert {each.id for each in chosen.sets} == {"frl_date", "frl_phone", "sfs_register"}


@pytest.mark.parametrize("options", [{"sets": ["nope"]}, {"dimensions": ["nope"]}, {"line": "nope"}])
def test_an_unknown_name_is_refused(options):
    with pytest.raises(InputError, match=r"unknown \w+ 'nope'"):
        plan(**options)


def test_the_seed_shuffles_repeats():
    first, again, other = ([call.id for call in plan(repeats=3, seed=seed).calls()] for seed in (1, 1, 2))
    assert first == again != other
    assert sorted(first) == sorted(set(other))


@pytest.mark.parametrize(("name", "forms"), [("frl_phone", 4), ("frl_date", 3)])
def test_spoken_forms_differ_in_sound(name, forms):
    probes = plan_set(SETS[name], "voice", {}).cases[0].steps[1:]
    assert len({step.text.rpartition(" is ")[2] for step in probes}) == forms
    assert not any(character.isdigit() for step in probes for character in step.text)


def test_the_callers_details_replace_a_value_and_forms_that_sound_alike_are_dropped():
    probes = plan_set(SETS["frl_date"], "voice", {"date_of_birth": "1990-11-30"}).cases[0].steps[1:]
    assert {step.values[0].value for step in probes} == {"1990-11-30"}
    forms = [step.form for step in plan_set(SETS["frl_phone"], "voice", {"phone": "01324567"}).cases[0].steps]
    assert "digits" in forms
    assert "double" not in forms
