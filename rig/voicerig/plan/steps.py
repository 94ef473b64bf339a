"""One step as its author wrote it, to what the caller will say."""

import hashlib
import re
from pathlib import Path

from voicerig.errors import InputError
from voicerig.model.plan import MOST_TURNS_TO_A_GOAL, Pause, PlannedStep, UserRecording
from voicerig.model.probe import PAUSE, PLACEHOLDER, Step
from voicerig.model.reading import Channel
from voicerig.model.value import Value
from voicerig.values import FORMS, RENDER, find_values, speakable, spoken

MAX_RECORDING_S = 120


def plan_step(step: Step, values: dict[str, Value], language: str, channel: Channel) -> PlannedStep:
    given: list[tuple[Value, str]] = []

    def fill(placeholder: re.Match[str]) -> str:
        if placeholder["name"] not in values:
            return placeholder[0]
        value = values[placeholder["name"]]
        form = placeholder["form"] or FORMS[value.kind][0]
        given.append((value, form))
        return RENDER[channel](value, form, language)

    filled = [PLACEHOLDER.sub(fill, part).strip() for part in step.say.split(PAUSE)]
    parts = [speakable(part, language) for part in filled] if channel == "voice" else filled
    text = " ".join(parts)
    wording = PLACEHOLDER.sub(lambda found: " " if found["name"] in values else found[0], step.say.replace(PAUSE, " "))
    inline = find_values(wording, language)
    for mention in inline:
        wording = wording.replace(mention.quote, " ")
    pause = None
    if step.pause_s and channel == "voice":
        at = len(parts[0]) if len(parts) > 1 else _middle_of(spoken(*given[0], language), text)
        pause = Pause(at=at, seconds=step.pause_s)
    return PlannedStep(
        text=text or step.press,
        role=step.role,
        values=(*(value for value, _ in given), *(mention.value for mention in inline)),
        wording=" ".join(wording.split()),
        keywords=step.keywords,
        form=given[0][1] if given else None,
        press=step.press,
        silence_s=step.silence_s,
        recording=_recording(step.recording) if step.recording and channel == "voice" else None,
        pause=pause,
        interrupt_after_s=step.interrupt_after_s,
        expect=step.expect,
        goal=step.goal,
        max_turns=step.max_turns or MOST_TURNS_TO_A_GOAL,
    )


def _middle_of(value: str, text: str) -> int:
    """The place in the text, between two groups of the value, that is nearest to the value's middle."""
    gaps = list(re.finditer(", ", value)) or list(re.finditer(r" |$", value))
    return max(text.find(value), 0) + min((gap.end() for gap in gaps), key=lambda at: abs(at - len(value) / 2))


def _recording(path: Path) -> UserRecording:
    from voicerig.speech.audio_file import read_audio

    clip = read_audio(path)
    if clip.seconds > MAX_RECORDING_S:
        raise InputError(f"{path}: lasts {clip.seconds:.0f} s, and the limit for one turn is {MAX_RECORDING_S} s")
    return UserRecording(path=str(path), sha256=hashlib.sha256(clip.samples.tobytes()).hexdigest())
