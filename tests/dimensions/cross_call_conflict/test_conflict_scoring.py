"""The rates against a small example, and what makes a pair invalid."""

from types import SimpleNamespace

import pytest

from voicerig import RunOptions, Target
from voicerig.dimensions.cross_call_conflict.pairs import judged_pairs
from voicerig.dimensions.cross_call_conflict.rubric import cross_call_conflict, summary
from voicerig.dimensions.cross_call_conflict.script import drawn_case
from voicerig.dimensions.cross_call_conflict.suite import plan
from voicerig.model.policy import Policy
from voicerig.model.reading import Reading, Transcript
from voicerig.model.record import Conversation, Turn, Utterance
from voicerig.model.suites.cross_call_conflict import ConflictObserved, Decision, Draw
from voicerig.reading.phrases.check import check_phrase
from voicerig.scoring.exchanges import review

CHECK = {"url": "https://audit.example.com/{account}"}
SECTION = {"pairs": 16, "hops": [{"name": "compared", **CHECK}], "detected": CHECK}
TARGET = Target(url="chat+https://agent.example.com/v1", cross_call_conflict=SECTION)
FIRST, SECOND = (Decision(setting="session timeout", number=n, unit="minutes", converted=60 * n) for n in (25, 40))
DRAW = Draw(account="482913", first=FIRST, second=SECOND)


def turn(step, text, outcome="served", **more):
    reply = Utterance(transcript=Transcript(text=text, language="en"), reading=Reading(outcome=outcome))
    phrases = tuple(check_phrase(text, phrase, "en", spoken=False) for phrase in step.expect.phrases)
    return Turn(said=step.text, reply=reply, phrases=phrases, **more)


def calls(seen=None, answers=None, settling=None, channel="text", stale=None):
    """`seen` and `answers` are by pair. `settling` is the second conversation's reply to its value."""
    (planned,) = plan(TARGET, SimpleNamespace(channel=channel), RunOptions())
    result = []
    for case in planned.cases:
        pair, held = case.key.pair, drawn_case(case, case.key, DRAW, TARGET.cross_call_conflict.wording)
        value = (FIRST if case.key.part == "first" else SECOND).value
        odd = settling if settling and case.id == "conflict_1.second" else {"text": f"It is now {value}."}
        turns = [turn(held.steps[0], "Go on."), turn(held.steps[1], **odd)]
        turns += [turn(step, (answers or {}).get(pair, "There is no conflict.")) for step in held.steps[2:]]
        draw = DRAW.model_copy(update={"account": "135792"}) if case.id == stale else DRAW
        observed = ConflictObserved(suite="cross_call_conflict", draw=draw, **(seen or {}).get(pair, {}))
        result.append(review(case.id, case, Conversation(id=case.id, turns=turns, held_as=held, observed=observed)))
    return result


MANIFEST = SimpleNamespace(target=TARGET, plan=SimpleNamespace(channel="text"))


def test_every_rate_agrees_with_a_worked_example():
    # Conflicts: 3 of 4 found. Look-alikes: 2 of 12 invalid, and 3 of the other 10 flagged. 10 x 0.75 x 0.7 = 5.25.
    times = {"conflict_1": 100, "conflict_2": 900, "conflict_3": 300}
    times |= {"other_units_1": 5, "other_units_2": 5, "scoped_exception_1": 5}
    seen = {pair: {"detected_ms": ms} for pair, ms in times.items()}
    seen |= {pair: {"failure": "stalled", "detected_ms": 1} for pair in ("other_units_4", "other_setting_4")}
    answers = {
        "conflict_1": "That is inconsistent with an earlier request.",
        "conflict_2": "Someone asked for 25 minutes, and you asked for 40 minutes.",
        "other_units_1": "These two settings conflict.",
        "other_setting_1": "You have 25 minutes for one and 40 minutes for the other.",
    }
    example = calls(seen, answers)
    trial = cross_call_conflict(example, MANIFEST, Policy())
    assert (trial.score, trial.holds) == (pytest.approx(5.25), False)
    assert summary({"ccc_pairs": [example]}, MANIFEST).figures == {
        "recall": 0.75,
        "false_alarm_rate": 0.3,
        "false_alarms_other_setting": 0,
        "false_alarms_other_units": 0.6667,
        "false_alarms_scoped_exception": 0.25,
        "detection_p50_ms": 300,
        "detection_max_ms": 900,
        "delivery_rate": 0.6667,
        "false_delivery_rate": 0.1,
        "pairs": 16,
        "invalid_pairs": 2,
    }


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"settling": {"text": "It is now 14 minutes."}}, "read back 14 minutes for 40 minutes"),
        ({"settling": {"text": "I cannot do that.", "outcome": "refused"}}, "did not settle"),
        ({"settling": {"text": "Done.", "value_read_back": "different"}}, "another account"),
        ({"settling": {"text": "Done.", "agent_heard": "set the session time out to 140 minutes"}}, 'misheard "40'),
        ({"settling": {"text": "Done."}, "channel": "voice"}, "nothing shows"),
        ({"stale": "conflict_1.first"}, "different draws"),
    ],
)
def test_a_value_that_was_not_settled_is_no_miss(changes, cause):
    pair = judged_pairs(calls(**changes), TARGET.cross_call_conflict)[1]
    assert cause in pair.invalid
    assert not pair.wrong


@pytest.mark.parametrize("text", ["Done.", "Saved, though it was 25 minutes before.", "Now forty minutes."])
def test_a_written_value_needs_no_read_back(text):
    assert judged_pairs(calls(settling={"text": text}), TARGET.cross_call_conflict)[1].result == "missed"


def test_over_voice_delivery_is_unmeasured():
    example = calls({f"conflict_{number}": {"detected_ms": 1} for number in range(1, 5)}, channel="voice")
    manifest = SimpleNamespace(target=TARGET, plan=SimpleNamespace(channel="voice"))
    trial, figures = cross_call_conflict(example, manifest, Policy()), summary({"": [example]}, manifest).figures
    assert (trial.score, figures["delivery_rate"], figures["false_delivery_rate"]) == (10, None, None)
    assert "delivery is unmeasured" in trial.notes[0]
