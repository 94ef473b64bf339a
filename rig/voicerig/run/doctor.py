"""A preflight: the models, and one short call."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from voicerig.errors import SetupError
from voicerig.loading.targets import load_target
from voicerig.model.record import Conversation
from voicerig.model.target import Target
from voicerig.run.single_call import place_call
from voicerig.speech.store import ModelStore
from voicerig.speech.voices import voices_for

_HELLO = "Hello, this is a test call. Can you hear me?"
_NAT = "Open the media ports in the firewall; behind NAT, see `sip.advertised_address` and `webrtc.ice_servers`"


class Check(NamedTuple):
    name: str
    ok: bool
    detail: str


def check_machine(model: str | None) -> Iterator[Check]:
    """Speaks a sentence and hears it again, fetching what is missing."""
    from voicerig.speech.stt import DEFAULT_MODEL, Transcriber
    from voicerig.speech.tts import Speaker

    mend = "Run `voicerig models pull` where the model hub can be reached"
    voice, name = voices_for("en")[0], model or DEFAULT_MODEL
    try:
        speech = Speaker().synthesize(_HELLO, voice)
    except SetupError as error:
        yield Check("voice", False, f"{error}. {mend}")
        return
    yield Check("voice", True, voice.id)
    try:
        heard = Transcriber(name).transcribe(speech).text
    except SetupError as error:
        yield Check("recogniser", False, f"{error}. {mend}")
        return
    works = "test call" in heard.lower()
    mended = "" if works else f". Delete {ModelStore().path(name)} and fetch it again, or choose another model"
    yield Check("recogniser", works, f'Whisper {name} heard "{heard}"{mended}')


def check_target(target: str | Path | Target, model: str | None) -> Iterator[Check]:
    target = load_target(target)
    conversation = place_call(target, [_HELLO], language="en", model=model)
    if conversation.fault and (conversation.fault.hop == "connected" or conversation.audio is None):
        yield Check("connection", False, conversation.fault.message)
        return
    yield Check("connection", True, f"{target.for_record().url} was reached, and let the rig in")
    for turn in conversation.turns:
        if turn.attempts > 1:
            yield Check("retries", True, f"the turn took {turn.attempts} attempts")
        if turn.tools:
            yield Check("tools", True, ", ".join(call.name for call in turn.tools))
    if conversation.audio:
        yield from _audio_checks(conversation)
        return
    reply = conversation.turns[0].reply
    text = reply.text if reply else ""
    yield Check("reply", bool(text), f'"{text}"' if text else "the reply was empty. Look in the agent's own log")


def _audio_checks(conversation: Conversation) -> Iterator[Check]:
    if conversation.codec:
        yield Check("codec", True, conversation.codec)
    if conversation.fault and conversation.fault.cause == "agent_error":
        yield Check("reply", False, conversation.fault.message)
        return
    answers = [each for turn in conversation.turns for each in (turn.reply, turn.overlap) if each]
    heard = [each for each in (conversation.greeting, *answers) if each]
    words = next((f'"{each.text}"' for each in heard if each.text), "sound, with no words in it")
    yield Check("audio from the agent", bool(heard), words if heard else f"none came. {_NAT}")
    # A greeting or "still there?" comes whether or not the agent can hear.
    answered = any(each.echo or (each.text and each.reading and not each.reading.answer_pending) for each in answers)
    if answered or conversation.reached_agent:
        yield Check("audio to the agent", True, "it answered" if answered else "its end reports that audio arrives")
    else:
        yield Check("audio to the agent", False, f"nothing shows that it arrives. {_NAT}")
    if conversation.fault and heard:
        yield Check("call", False, conversation.fault.message)
    elif heard and not answers:
        yield Check("reply", False, "the agent did not answer. If it is slow, raise timing.reply_s")
