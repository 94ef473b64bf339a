"""How long a silence must last to end the agent's turn, on the evidence so far."""

from typing import Literal, NamedTuple

from voicerig.model.target import Timing

Cue = Literal["question", "answer", "unchecked", "watched", "greeting", "unfinished", "promise", "pending"]
"""What the words so far call for.

- `question` and `answer`: the caller may speak, and nothing that the step looks for is still open.
- `unchecked`: the same, but only the annotation can tell whether the step got what it looks for.
- `watched`: the same, but one more sentence could hold what the step forbids.
- `greeting` and `unfinished`: it has not answered yet. `promise`: it has said that it will.
- `pending`: the words are being worked out.
"""

QUICKEST_S = 0.6
_AFTER_AN_ANSWER_S = 0.8
_PAUSE_MARGIN_S = 0.3


class Parting(NamedTuple):
    """How the caller listens before it hangs up."""

    silence_s: float = 0.0
    through_music_s: float = 0.0
    """For so long after the last word, music or typing is no silence: more words may follow it."""


STAYING = Parting()


class Evidence(NamedTuple):
    cue: Cue | None = None
    """None where nobody listens to the words."""
    calls_on_caller: bool = False
    """The caller has a line ready for these words."""
    work: Literal["tool", "reply"] | None = None
    """What the agent's own events say that it is busy with."""
    longest_pause_s: float = 0.0
    """Inside this call's replies so far."""
    parting: Parting = STAYING


class Patience(NamedTuple):
    silence_s: float
    owed: bool
    """An answer is still to come, so music or typing is time on hold."""


def patience(timing: Timing, evidence: Evidence, speech_s: float, *, may_hold: bool) -> Patience:
    """`may_hold` is false where a short reply is no reason to wait."""
    is_short = may_hold and speech_s < timing.short_reply_s and not evidence.calls_on_caller
    silence_s, owed = (
        Patience(timing.end_of_turn_s, False) if timing.by_timers_alone else _by_cue(timing, evidence, is_short)
    )
    return Patience(max(silence_s, evidence.parting.silence_s), owed)


def wait_for_a_reply_s(timing: Timing) -> float:
    return timing.reply_s if timing.gives("reply_s") else timing.late_reply_s


def wait_after_a_promise_s(timing: Timing) -> float:
    return max(timing.late_reply_s, wait_for_a_reply_s(timing), timing.end_of_turn_s)


def longest_hold_s(timing: Timing) -> float:
    """A target that caps replies and not holds caps both."""
    if timing.gives("max_reply_s") and not timing.gives("max_hold_s"):
        return wait_for_a_reply_s(timing) + timing.max_reply_s
    return max(timing.max_hold_s, wait_for_a_reply_s(timing))


def _by_cue(timing: Timing, evidence: Evidence, is_short: bool) -> Patience:
    cue, usual_s = evidence.cue, timing.end_of_turn_s
    longer_s = max(timing.after_short_reply_s, usual_s)
    work = None if cue == "question" or evidence.calls_on_caller else evidence.work
    if is_short and timing.gives("after_short_reply_s"):
        return Patience(longer_s, cue in (None, "unfinished", "promise"))
    if cue == "promise" or work == "tool":
        return Patience(wait_after_a_promise_s(timing), True)
    if work or (is_short and (cue in (None, "pending") or timing.gives("short_reply_s"))):
        return Patience(longer_s, True)
    if timing.gives("end_of_turn_s") and not is_short:
        return Patience(usual_s, cue in ("greeting", "unfinished"))
    if cue in ("greeting", "unfinished", "pending", "watched"):
        return Patience(longer_s, cue != "watched")
    if timing.gives("end_of_turn_s"):
        return Patience(usual_s, False)
    if cue == "question":
        return Patience(QUICKEST_S, False)
    own_pace_s = min(evidence.longest_pause_s + _PAUSE_MARGIN_S, longer_s)
    return Patience(max(_AFTER_AN_ANSWER_S if cue == "answer" else usual_s, own_pace_s), False)
