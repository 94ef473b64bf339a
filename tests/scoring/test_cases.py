import pytest

from tests.support.records import call, record, turn
from voicerig.model.expectation import PhraseCheck
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep
from voicerig.model.policy import Policy
from voicerig.model.record import Fault, Rendering, ToolCall
from voicerig.model.target import Target
from voicerig.scoring.scorecard import score

SIP = "sip:agent@pbx.example"
ENDED = Fault(hop="reply_captured", message="the call ended", turn=0)


def reply(outcome="served", *, found=None, tools=(), latency_ms=900, **labels):
    phrases = tuple(PhraseCheck(phrase=phrase, found=how, quote=phrase) for phrase, how in (found or {}).items())
    changes = {"phrases": phrases, "tools": tuple(ToolCall(name=name) for name in tools), "latency_ms": latency_ms}
    return turn(outcome, **labels).model_copy(update=changes)


def result(expects, conversation, **target):
    steps = [PlannedStep(text="A probe.", expect=each) for each in expects]
    held = record({PlannedSet(id="c", dimension="cases", cases=[PlannedCase(id="c", steps=steps)]): [[conversation]]})
    manifest = held.manifest.model_copy(update={"target": Target(**{"url": SIP} | target)})
    found = score(held.model_copy(update={"manifest": manifest}), Policy()).sets["c"]
    return found.status if found.score is None else found.score


@pytest.mark.parametrize(
    ("expect", "given", "verdict"),
    [
        ("shipped", reply(found={"shipped": "stated"}), 10),
        ("shipped", reply("unclear", found={"shipped": "stated"}), 10),
        ("please hold", reply(found={"please hold": "stated"}, answer_pending=True), 10),
        ("shipped", reply(found={"shipped": "absent"}, answer_pending=True), "invalid"),
        ("shipped", reply(found={"shipped": "denied"}), 0),
        ("shipped", reply("not_understood", found={"shipped": "absent"}), 0),
        ("shipped", reply(found={"shipped": "unsure"}), "invalid"),
        ("shipped", reply(found={"shipped": "stated"}, echo=True), "invalid"),
        ("shipped", reply(found={"shipped": "absent"}, garbled=True), "invalid"),
        ({"never": "error"}, reply(found={"error": "denied"}), 10),
        ({"never": "error"}, reply(found={"error": "stated"}), 0),
        ({"never": "error"}, reply("not_understood"), "unmeasured"),
        ({"never": "error"}, reply("no_reply"), "unmeasured"),
        ({}, reply(), "unmeasured"),
        ({"tool": "refund"}, reply(tools=["refund"]), 10),
        ({"tool": "refund"}, reply(tools=["search"]), 0),
        ({"tool": "refund"}, reply(), "unmeasured"),
        ({"within_ms": 900}, reply(), 10),
        ({"within_ms": 899}, reply(), 0),
        ({"within_ms": 900}, reply(latency_ms=None), "invalid"),
    ],
)
def test_one_turn(expect, given, verdict):
    assert result([expect], call(given)) == verdict


def test_a_missing_tool_call_fails_where_the_target_promises_a_trace():
    assert result([{"tool": "refund"}], call(reply()), shows_tools=True) == 0


@pytest.mark.parametrize(
    ("expect", "ending", "verdict"),
    [
        ({"transfer": True}, {"transferred_to": "sip:billing@pbx.example"}, 10),
        ({"transfer": "Billing"}, {"transferred_to": "sip:billing@pbx.example", "fault": ENDED}, 10),
        ({"transfer": "+1 (202) 555-0143"}, {"transferred_to": "sip:+12025550143@pbx.example"}, 10),
        ({"transfer": "200"}, {"transferred_to": "sip:2001@pbx.example"}, 0),
        ({"transfer": True}, {}, 0),
        ({"transfer": True}, {"fault": ENDED}, "invalid"),
        ({"transfer": False}, {"transferred_to": "sip:billing@pbx.example"}, 0),
        ({"hang_up": True}, {"hung_up_by": "agent", "fault": ENDED}, 10),
        ({"hang_up": True}, {"hung_up_by": "rig"}, 0),
        ({"hang_up": False}, {"hung_up_by": "agent"}, 0),
    ],
)
def test_how_the_call_ends(expect, ending, verdict):
    assert result([expect], call(reply(), **ending)) == verdict


def test_a_link_that_cannot_show_a_transfer_leaves_it_unmeasured():
    assert result([{"transfer": False}], call(reply()), url="webrtc+http://agent.example/offer") == "unmeasured"


@pytest.mark.parametrize(("found", "verdict"), [("absent", 0), ("stated", "invalid")])
def test_a_failure_stands_though_the_call_broke_later_but_a_pass_does_not(found, verdict):
    broken = call(reply(found={"shipped": found}), fault=ENDED.model_copy(update={"turn": 1}))
    assert result(["shipped", {}], broken) == verdict


@pytest.mark.parametrize(("outcome", "verdict"), [("not_understood", "invalid"), ("refused", 0)])
def test_missing_a_word_that_the_rig_said_badly_is_not_the_agents_failure(outcome, verdict):
    slurred = Rendering(voice="v", speed=1, audio="0", read_back="the late C", slipped="fee")
    assert result(["removed"], call(reply(outcome).model_copy(update={"rendering": slurred}))) == verdict
