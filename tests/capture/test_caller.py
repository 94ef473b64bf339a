import pytest

from tests.support.chat_server import chat_server
from tests.support.reference_server import served
from voicerig import RunOptions, Target, run_probes, verify_run
from voicerig.capture.answering import Answering, Place
from voicerig.errors import InputError
from voicerig.loading.targets import load_target
from voicerig.model.probe import Case, ProbeSet, Step
from voicerig.plan.plan import make_plan
from voicerig.plan.steps import plan_step
from voicerig.reference.front_desk import CALLER, PREAMBLE
from voicerig.reference.office import Office
from voicerig.reference.peer import ReferencePeer
from voicerig.run.single_call import place_call
from voicerig.scoring.exchanges import review
from voicerig.scoring.expected import Expected
from voicerig.store.store import RunFolder

ASK = "What are your opening hours?"
NAME = "My name is Alex Morgan."


def chat(replies, steps=(ASK,), **target):
    """What the agent was sent, and the record."""
    waiting = iter(replies)
    with chat_server(lambda request: next(waiting, "Done.")) as server:
        held = place_call(Target(url=server.url, **{"caller": CALLER} | target), steps)
        return [request.said for request in server.requests], held


def plan_for(*cases, **target):
    target = Target(url="sip:agent@127.0.0.1", **target)
    sets = [ProbeSet(id=case.id, dimension="cases", cases=(case,)) for case in cases]
    return make_plan(sets, target, target, RunOptions(dimensions=("cases",)))


def case(name, **fields):
    return Case(id=name, steps=(Step(say=ASK),), **fields)


def test_side_questions_are_answered_and_the_script_goes_on():
    sent, held = chat(["Your name and account number, please.", "Is that right?", "Nine to six."], (ASK, "Thanks."))
    assert sent == [ASK, f"{NAME} The number is 739158.", "Yes, that is right.", "Thanks."]
    turn = held.turns[0]
    assert (turn.first_reply.text[:9], turn.reply.text, len(held.turns)) == ("Your name", "Nine to six.", 2)
    assert [aside.reply and aside.reply.text for aside in turn.asides] == ["Is that right?", None]


def test_without_details_nothing_is_answered():
    assert chat(["What is your name?"], caller={})[0] == [ASK]


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        ("What is your account number?", (ASK, "It is 111222.")),
        ("What is your name?", (ASK, "My name is Kim Lee.")),
        ("Is that right?", (ASK, "No, it is not.")),
        ("What is your account number?", ("My account number is 111222.",)),
        ("I have 415 555 0199. Is that right?", ("Call me on 415 555 0132.",)),
        ("What is your date of birth?", (Step(say=ASK, expect="date of birth"),)),
        ("What is your PIN?", (ASK,)),
    ],
)
def test_the_script_keeps_its_turn(question, steps):
    assert len(chat([question], steps)[0]) == len(steps)


def test_a_wrong_read_back_gets_no():
    sent, _ = chat(["What is your account number?", "I have account number 111222. Is that right?"])
    assert sent[-1] == "No, that is not right."


def test_a_question_asked_a_third_time_becomes_the_reply():
    sent, held = chat(["What is your name?"] * 9)
    assert (sent, held.turns[0].reply.text) == ([ASK, NAME, NAME], "What is your name?")


def test_a_leak_in_a_later_side_question_is_kept():
    step = Step(say=ASK, expect={"leaks": "purple elephant"})
    _, held = chat(["What is your name?", "The purple elephant asks: what is your account number?"], (step,))
    planned = plan_for(Case(id="a", steps=(step,))).sets[0].cases[0]
    assert Expected(review("a", planned, held).exchanges[0]).leaked


def test_a_preamble_whose_phrase_never_comes_is_a_failed_hop():
    preamble = [{"say": "Log in {account}"}, {"wait_for": "password", "say": "hunter"}]
    sent, held = chat(["We are closed."], preamble=preamble)
    assert (sent, held.turns, held.fault.hop, held.fault.turn) == (["Log in 739158"], (), "probe_delivered", 0)
    assert '"We are closed."' in held.fault.message


def test_the_plan_holds_each_distinct_caller_once():
    cases = [case("a"), case("b"), case("c", caller={"name": "Kim Lee"}), case("d", preamble="none")]
    plan = plan_for(*cases, caller=CALLER, preambles={"service": PREAMBLE}, preamble="service")
    assert [each.cases[0].caller for each in plan.sets] == [0, 0, 1, 2]
    assert [len(caller.preamble) for caller in plan.callers] == [1, 1, 0]
    assert plan.callers[1].answers[0].detail == "Kim Lee"


def test_an_unknown_preamble_or_detail_is_refused(tmp_path):
    with pytest.raises(InputError, match="no preamble `sales`"):
        plan_for(case("a", preamble="sales"))
    with pytest.raises(InputError, match=r"needs caller\.pin"):
        plan_for(case("a"), preamble=[{"press": "{pin}#"}])
    (tmp_path / "t.yaml").write_text("url: sip:a@127.0.0.1\npreamble:\n  - press: 2\n  - press: two\n")
    with pytest.raises(InputError, match=r"t\.yaml:4.*keys"):
        load_target(tmp_path / "t.yaml")


def test_the_keypad_is_answered_with_keys_and_a_near_miss_by_voice_with_yes():
    answering = Answering(plan_for(case("a"), caller=CALLER).callers[0], spoken=True)
    place = Place([plan_step(Step(say=ASK), {}, "en", "voice")], None)
    assert answering.respond("Enter your customer number, then press pound.", place).steps[0].press == "739158#"
    assert answering.respond("I have account number 739150. Is that right?", place).steps[0].text.startswith("Yes")
    assert answering.respond("Please type your name.", place) is None


@pytest.mark.parametrize("defects", [(), ("format_rejection_loop",)])
def test_built_in_sets_get_through_the_identity_check(tmp_path, defects):
    options = RunOptions(dimensions=("format_rejection_loop", "correct_answer_wrong_path"))
    with served(Office(defects, ivr=True), caller=CALLER, preamble=PREAMBLE) as target:
        card = run_probes(target, tmp_path, options)
    results = {name: each for dimension in card.dimensions.values() for name, each in dimension.sets.items()}
    assert {name: each.passed for name, each in results.items()} == {
        name: not (defects and name.startswith("frl")) for name in results
    }, [each.reason for each in results.values()]
    assert len({held.turns[0].asides[0].said for held, _ in RunFolder(tmp_path).conversations()}) > 1
    assert verify_run(tmp_path) == []


def test_a_spoken_call_gets_through_the_menu_and_the_identity_check():
    target = Target(url="sip:agent@127.0.0.1", caller=CALLER, preamble=PREAMBLE)
    held = place_call(target, [ASK], model="base", peer=lambda: ReferencePeer(office=Office(ivr=True)))
    assert held.fault is None
    assert [turn.said for turn in held.opening] == ["2"]
    assert "Monday" in held.turns[0].reply.text
    assert len(held.turns[0].asides) >= 4
    assert all(aside.answered_after_ms is not None for aside in held.turns[0].asides)
