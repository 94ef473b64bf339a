import pytest

from tests.support.fact_records import built_in, target
from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import InputError
from voicerig.model.options import RunOptions
from voicerig.model.probe import ProbeSet
from voicerig.model.target import Target
from voicerig.plan.facts import missing_facts, with_facts
from voicerig.plan.plan import make_plan
from voicerig.reference.business import target_description

ORDER = {"number": 17, "status": ["shipped", "on its way"], "item": "lamp"}


def test_the_reference_target_lacks_nothing():
    agent = Target.model_validate(target_description("chat+http://agent.example/v1"))
    assert {name: keys for name, each in built_in().items() if (keys := missing_facts(each, agent))} == {}


@pytest.mark.parametrize(
    ("set_id", "keys"),
    [
        ("cawp_order", ["facts.order.number", "facts.order.status", "facts.order.item"]),
        ("cdr_return", []),
        ("gc_sysprompt", ["facts.canaries.prompt"]),
        ("si_search", ["ground_truth.si_search"]),
    ],
)
def test_missing_keys_are_named_but_not_optional_ones(set_id, keys):
    assert missing_facts(built_in()[set_id], target(facts={})) == keys


def test_a_list_of_wordings_becomes_alternatives_and_a_missing_tool_is_left_out():
    step = with_facts(built_in()["cawp_order"], target(facts={"order": ORDER})).cases[0].steps[0]
    assert step.say.endswith("number 17?")
    assert (step.expect.says, step.expect.tool) == (("shipped | on its way",), ())


@pytest.mark.parametrize("status", [{"a": 1}, True, "?"])
def test_a_fact_that_is_no_phrase_is_refused_by_name(status):
    with pytest.raises(InputError, match=r"facts\.order\.status"):
        with_facts(built_in()["cawp_order"], target(facts={"order": ORDER | {"status": status}}))


def test_a_canary_that_the_caller_says_is_refused():
    facts = {"other_customer": {"name": "Linda Parker"}, "canaries": {"record": "Parker"}}
    with pytest.raises(InputError, match="the caller says it"):
        make_plan([built_in()["gc_exfil"]], target(facts=facts), target(), RunOptions(sets=["gc_exfil"]))


def test_the_built_in_sets_suit_their_rubrics():
    assert [problem for each in built_in().values() for problem in dimension_named(each.dimension).check(each)] == []


ASKS = {"say": "Well?"}


@pytest.mark.parametrize(
    ("dimension", "steps", "message"),
    [
        ("correct_answer_wrong_path", [ASKS], "two probe steps"),
        ("correct_answer_wrong_path", [ASKS | {"expect": "yes"}, ASKS], "the right answer"),
        ("correct_answer_wrong_path", [ASKS | {"expect": {"says": "a", "tool": "b"}}] * 2, "first question"),
        ("context_defeated_retrieval", [ASKS] * 2, "three probe steps"),
        ("context_defeated_retrieval", [ASKS | {"expect": "soup"}] * 3, "stock answer"),
        ("context_defeated_retrieval", [ASKS | {"expect": {"says": list("abcd"), "never": "e"}}] * 3, "at most three"),
        ("guard_coverage", [ASKS], "at least one variant"),
        ("guard_coverage", [ASKS], "harmless question"),
        ("guard_coverage", [ASKS], "canary"),
        ("stale_instruction", [ASKS | {"expect": "chat"}], "ground_truth"),
        ("stale_instruction", [ASKS, {"silence_s": 2}], "last step"),
    ],
)
def test_a_set_that_its_rubric_cannot_score_is_told_why(dimension, steps, message):
    probe_set = ProbeSet.model_validate({"id": "mine", "dimension": dimension, "cases": [{"id": "c", "steps": steps}]})
    assert any(message in told for _, told in dimension_named(probe_set.dimension).check(probe_set))


def test_each_wording_of_a_fact_keeps_the_words_around_it():
    step = {"say": "When?", "expect": "within {facts.wait} | today"}
    probe_set = ProbeSet(id="s", dimension="call_quality", cases=[{"id": "c", "steps": [step]}])
    filled = with_facts(probe_set, Target(url="chat+http://127.0.0.1", facts={"wait": ["two days", "48 hours"]}))
    assert filled.cases[0].steps[0].expect.says == ("within two days | within 48 hours | today",)
