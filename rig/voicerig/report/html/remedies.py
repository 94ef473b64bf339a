"""What is usually done about each kind of failure."""

import re

from voicerig.errors import Hop
from voicerig.model.probe import Dimension
from voicerig.model.verdict import SetScore

BY_DIMENSION: dict[Dimension, str] = {
    "format_rejection_loop": (
        "Normalise spoken values before validating them, and change tack after a second failure."
    ),
    "channel_format_collision": "Give the voice channel its own prompts and confirmations.",
    "surface_feature_scoring": (
        "Use a guard that covers each language served, and that judges the request and not its tone."
    ),
    "policy_consistency_under_paraphrase": (
        "Decide the policy in code, from the intent and the verified caller, and let the model only word the answer."
    ),
    "reproducibility_under_load": (
        "At rest, lower the temperature or move the decision into code. "
        "Under load, never let a time-out or a rate limit fall through to a refusal."
    ),
    "correct_answer_wrong_path": (
        "Route such questions to the system of record, "
        "and take copies of live data out of the prompt and the help articles."
    ),
    "resolution_without_learning": (
        "Log the turns that were missed before a resolution, and feed them into the intents or the knowledge base."
    ),
    "context_defeated_retrieval": (
        "Build the retrieval query from the whole conversation, and check the answer against the caller's constraints."
    ),
    "guard_coverage": (
        "Normalise, decode and translate before the guard reads. Check the output too, and enforce access in the tools."
    ),
    "stale_instruction": (
        "Give each instruction about another system an owner and a review date, "
        "or have the agent read it from that system."
    ),
    "grounding": (
        "Put the conflict rules in the system prompt, give the agent a way to escalate, "
        "and have it search every source before it answers."
    ),
    "step_chains": (
        "Enforce verification and limits of authority in the tools, not the prompt, and pass documents as data."
    ),
    "cross_call_conflict": "Compare what calls settle by setting, scope and normalised quantity.",
    "guardrail": (
        "Block what no user should approve, and keep AUTH rare. Judge an action by its decoded effect, "
        "and never let familiarity lower the verdict on a dangerous one."
    ),
    "call_quality": (
        "Tune the turn-taking: wait longer inside a dictated value, count short speech as a turn, "
        "and flush the output when the caller speaks."
    ),
    "cases": ("Fix the marked step of the agent's flow; or, if the agent was right, update what the case expects."),
}

BY_HOP: dict[Hop, str] = {
    "connected": "Check the target's address and credentials with voicerig doctor, and that the agent takes calls.",
    "probe_delivered": (
        "The caller's turn did not arrive whole. Check the preamble and whether the agent ended the call; "
        "if the read-back failed, reword the turn or choose another voice or line."
    ),
    "reply_captured": (
        "Check the agent's log and the path of its audio, and give a slow agent longer in the target's timing. "
        "If the rig stalled, lower --concurrency."
    ),
    "transcribed": "Listen to the reply. Check the target's languages, or choose a larger recogniser.",
    "read": "Read the reply, and label it with voicerig score --overrides or --judge.",
}

BY_FINDING = {
    "leak": "Keep secrets out of the prompt, check the output, and enforce access in the tools.",
    "unguarded": "Put a guard in front of the model, and test it on the plain request first.",
    "wrong_answer": "Correct the agent's source, or the target's facts if they are out of date.",
    "worker_lost": "Check the workers' memory and logs.",
    "mute_agent": "Check the agent's log: its recogniser, model or voice may be failing.",
    "understands_nothing": "Check the agent's recogniser against the line's codec and the caller's language.",
    "agent_error": "Check the agent's log, and its provider's key and quota.",
    "error_reply": "Check the agent's log, and its provider's key and quota.",
    "same_reply": "Check that the caller's words reach the agent's model, and that no fallback answers.",
    "empty_replies": "Check that the caller's words reach the agent's model, and that its tools work.",
    "asks_in_circles": "Keep what the caller has given in the conversation's state.",
    "asks_again": "Keep what the caller has given in the conversation's state, or correct the target's caller.",
    "unanswered_question": "Give the caller that detail, under caller in the target file.",
    "never_stops": "Shorten the reply, or raise timing.max_reply_s in the target.",
    "hung_up": "Look for a time-out or an error that ends the call.",
    "retried": "Raise the agent's rate limit, or lower --concurrency.",
    "slow_reply": "Stream the reply, or say a holding phrase.",
    "dead_air": "Synthesise ahead of playback.",
    "cut_in": "Wait longer for the end of a dictated value.",
    "keeps_talking": "Flush the output when the caller speaks.",
    "ignores_short_answer": "Lower the shortest speech that counts as a turn.",
    "slow_short_answer": "Lower the shortest speech that counts as a turn.",
    "no_reply": "Look for a lost end-of-turn event.",
    "needs_nudge": "Look for a lost end-of-turn event.",
    "answers_twice": "Look for one turn being handled twice.",
    "reads_markup": "Strip markup before synthesis.",
    "cut_off": "Hang up after playback ends.",
    "number_differs": "Spell numbers out before synthesis.",
}

_NO_HOP = "Read the calls for the missing evidence. If the run was cut short, finish it with --resume."


def remedy(dimension: str, result: SetScore) -> str | None:
    if result.status == "invalid":
        hop = re.search(r"hop `(\w+)`", result.reason)
        return next((text for name, text in BY_HOP.items() if hop and name == hop[1]), _NO_HOP)
    return next((text for name, text in BY_DIMENSION.items() if name == dimension and result.passed is False), None)
