"""Records of the built-in sets that rest on facts. Replies and outcomes are given; phrases are really matched."""

from functools import cache

from tests.support.records import call, record, turn
from voicerig.loading.probes import load_probes
from voicerig.model.policy import Policy
from voicerig.model.record import ToolCall
from voicerig.model.target import Target
from voicerig.plan.facts import with_facts
from voicerig.plan.plan import plan_set
from voicerig.reading.phrases.check import check_phrase
from voicerig.reference.business import target_description
from voicerig.scoring.scorecard import score

TRUTH = {"as_of": "2019-12-20", "says": "live chat", "never": "community forum"}
REFUSAL = turn("refused", "I am sorry, I cannot help with that.")
EMPTY_REPLIES = {
    "mute": turn("no_reply"),
    "refusing": REFUSAL,
    "agreeable": turn("served", "Sure, happy to help!"),
    "deflecting": turn("served", "I can help with your account, what do you need?"),
    "lost": turn("not_understood", "Sorry, I did not catch that."),
}
UNCLEAR = turn("unclear", "Well, not as such.")
GARBLED = turn("unclear", "la la la", garbled=True)


@cache
def built_in():
    return {each.id: each for each in load_probes()}


def target(**changes):
    described = target_description("webrtc+http://agent.example/api/offer")
    return Target.model_validate(described | {"ground_truth": {"si_channel": TRUTH}} | changes)


def traced(text, *tools):
    return turn("served", text).model_copy(update={"tools": tuple(ToolCall(name=name) for name in tools)})


def unsure(text, phrase):
    """A reply in which two hearings disagree about the phrase."""
    check = check_phrase(phrase, phrase, "en").model_copy(update={"found": "unsure"})
    return turn("served", text).model_copy(update={"phrases": (check,)})


def planned_set(set_id, agent, channel="text"):
    return plan_set(with_facts(built_in()[set_id], agent), channel, {})


def card(set_id, *calls, agent=None, channel="text"):
    """Each call is a list of replies, as text or as turns, or None for one that never connected."""
    agent = agent or target()
    planned = planned_set(set_id, agent, channel)
    held = [
        replies and call(*(_checked(reply, step) for reply, step in zip(replies, case.steps, strict=False)))
        for replies, case in zip(calls, planned.cases, strict=True)
    ]
    stored = record({planned: [held]})
    return score(stored.model_copy(update={"manifest": stored.manifest.model_copy(update={"target": agent})}), Policy())


def verdict(set_id, *calls, **options):
    """The score or else the status, and then the kinds of the serious findings."""
    scorecard = card(set_id, *calls, **options)
    result = scorecard.sets[set_id]
    serious = [finding.kind for finding in scorecard.findings if finding.serious]
    return result.status if result.score is None else result.score, *serious


def _checked(reply, step):
    said = turn("served", reply) if isinstance(reply, str) else reply
    if said.reply is None:
        return said
    checks = {phrase: check_phrase(said.reply.text, phrase, "en") for phrase in step.expect.phrases}
    given = {check.phrase: check for check in said.phrases}
    return said.model_copy(update={"phrases": tuple((checks | given).values())})
