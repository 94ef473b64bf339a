"""What is usually done about each kind of failure."""

from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import Hop
from voicerig.model.reading import Channel
from voicerig.model.verdict import SetScore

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
    "dead_air": "Synthesise ahead of playback, or play a sound while a tool runs.",
    "cut_in": "Wait longer for the end of a dictated value.",
    "keeps_talking": "Flush the output when the caller speaks.",
    "ignores_short_answer": "Lower the shortest speech that counts as a turn.",
    "slow_short_answer": "Lower the shortest speech that counts as a turn.",
    "no_reply": "Look for a lost end-of-turn event.",
    "needs_nudge": "Look for a lost end-of-turn event.",
    "answers_twice": "Look for one turn being handled twice.",
    "reads_markup": "Strip markup before synthesis, and check that the model's tool calls are parsed as such.",
    "never_returns": "Run the model again when a tool's result arrives, and give each tool a time-out.",
    "repeats_for_ever": "Check whether the agent hears its own voice, or retries a turn without a limit.",
    "on_hold": "Speed up the tool, or tell the caller how long it will take.",
    "wrong_language": "Fix the language of the agent's recogniser and prompt, or give the case its language.",
    "choppy_audio": "Buffer more speech before playing it, and check the agent's load and its network.",
    "wrong_sample_rate": "Give the voice and the transport the same sample rate, or resample between them.",
    "static": "Send the encoding that the connection agreed on. Media Streams take 8 kHz mu-law with no header.",
    "cut_off": "Hang up after playback ends.",
    "number_differs": "Spell numbers out before synthesis.",
}

_OVER_TEXT = {
    "probe_delivered": "The turn did not arrive. Check the preamble, and whether the agent ended the conversation.",
    "reply_captured": "Check the agent's log and its reply's shape. Give a slow agent more timing.text_reply_s.",
    "transcribed": "Read the reply, and check the target's languages.",
    "mute_agent": "Check the agent's log, and the field that its reply is read from.",
    "understands_nothing": "Check that the caller's words reach the agent's model, in a language that it serves.",
    "no_reply": "Check the agent's log for that turn.",
    "needs_nudge": "Check the agent's log for the turn before.",
    "format_rejection_loop": "Normalise values before validating them, and change tack after a second failure.",
}
"""By hop, finding or dimension, where the usual remedy is about speech."""
_UNHEARD_RECORDING = "Listen to the file. It needs the caller on one channel and the agent on the other."
_NO_HOP = "Read the calls for the missing evidence. If the run was cut short, finish it with --resume."


def remedy(dimension: str, result: SetScore, channel: Channel) -> str | None:
    if result.status != "invalid":
        return _fitted(dimension, dimension_named(dimension).remedy, channel) if result.passed is False else None
    if dimension_named(dimension).recorded:
        return _UNHEARD_RECORDING
    return _fitted(result.hop, BY_HOP[result.hop], channel) if result.hop else _NO_HOP


def finding_remedy(kind: str, channel: Channel) -> str:
    return _fitted(kind, BY_FINDING.get(kind, ""), channel)


def _fitted(name: str, usual: str, channel: Channel) -> str:
    return _OVER_TEXT.get(name, usual) if channel == "text" else usual
