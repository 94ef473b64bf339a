"""Joins what an agent went on to say to the turn that it belongs to."""

from voicerig.model.record import Turn, Utterance


def with_the_rest(turn: Turn, rest: Turn) -> Turn:
    changes: dict[str, object] = {
        "reply": joined_speech(turn.reply, rest.reply),
        "agent_text": " ".join(filter(None, (turn.agent_text, rest.agent_text))) or None,
        "tools": (*turn.tools, *rest.tools),
    }
    if rest.speech and not turn.asides and not (turn.reply and turn.reply.speech):
        changes |= {"latency_ms": rest.latency_ms, "first_sound_ms": rest.first_sound_ms}
    return turn.model_copy(update=changes)


def joined_speech(before: Utterance | None, more: Utterance | None) -> Utterance | None:
    """`more` may hold some of the same sounds."""
    if before is None or more is None:
        return before or more
    earlier = [sound for sound in before.sounds if sound.end_s <= more.sounds[0].start_s]
    return more.model_copy(update={"sounds": (*earlier, *more.sounds), "resumed": before.resumed or more.resumed})
