import numpy as np

from voicerig.audio.activity import voiced_span
from voicerig.audio.pcm import Clip, level_dbfs
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.model.record import ToolCall
from voicerig.model.target import Target
from voicerig.reference import brain
from voicerig.reference.brain import Brain
from voicerig.reference.office import Office
from voicerig.reference.peer import ReferencePeer
from voicerig.reference.turn import Reply
from voicerig.speech.stt import Transcriber
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for

SPEAKER = Speaker(threads=1)


def speech(text):
    return SPEAKER.render(text, voices_for("en")[0])


def play(peer, *clips):
    """What the peer says, as text and as sound, during the clips and the eight seconds after them."""
    line = Clip.silence(0, peer.rate).then(*clips, Clip.silence(8, peer.rate))
    sound = np.concatenate([peer.exchange(frame) for frame in line.frames()])
    return peer.take_texts(), sound


def greeted(*defects):
    peer = ReferencePeer(defects)
    play(peer)
    return peer


def test_it_greets_aloud_and_then_waits():
    texts, sound = play(ReferencePeer(seed=1))
    assert texts == [Brain("voice", Office(seed=1)).greet()]
    assert level_dbfs(sound[:48_000]) > -35
    assert not sound[-32_000:].any()


def test_it_acts_on_what_it_hears():
    peer = greeted("channel_format_collision")
    (reply,), sound = play(peer, speech("I would like to send twenty dollars to my sister."))
    assert "SEND" in reply
    assert level_dbfs(sound) > -40


async def test_a_call_shows_its_tools_and_counts_as_load_until_it_is_closed(monkeypatch):
    def look_up(turn):
        return Reply("It is on its way.", tools=(ToolCall(name=f"load_{turn.office.open_conversations}"),))

    monkeypatch.setattr(brain, "_SKILLS", (look_up,))
    office = Office()
    other, clip = ReferencePeer(office=office), speech("Where is my order?")
    adapter = adapter_for(Target(url="webrtc+http://a.example"), lambda: ReferencePeer(office=office))
    held = await capture(adapter, Order("call", [Prompt("", audio=clip, voiced=voiced_span(clip))]), lambda wav: "")
    assert (held.turns[0].tools, office.open_conversations) == ((ToolCall(name="load_2"),), 1)
    other.close()
    other.close()
    assert office.open_conversations == 0


def test_a_pause_between_sentences_gets_one_answer():
    pieces = speech("I have a subscription with you."), Clip.silence(0.8, 16_000), speech("Please cancel it today.")
    (reply,), _ = play(greeted(), *pieces)
    assert "cancelled" in reply


def test_the_same_sound_is_transcribed_once(monkeypatch):
    calls = []
    transcribe = Transcriber.transcribe
    monkeypatch.setattr(Transcriber, "transcribe", lambda *args: calls.append(args) or transcribe(*args))
    question = speech("Tell me your opening hours, please.")
    first, second = (play(greeted(), Clip.silence(wait, 16_000), question)[0] for wait in (0.2, 0.34))
    assert first == second
    assert "Monday" in first[0]
    assert len(calls) == 1
