import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from voicerig.audio.pcm import Clip, to_floats, to_samples
from voicerig.audio.wav import wav_bytes
from voicerig.errors import InputError
from voicerig.speech.batch import Batch
from voicerig.speech.store import ModelStore
from voicerig.speech.stt import Transcriber
from voicerig.speech.voices import voices_for

RATE = 8000
REQUEST = "I would like to check my balance."


def words(transcript):
    return re.findall(r"\w+", transcript.text.lower())


def tone(seconds, *frequencies, level=0.15):
    time = np.arange(round(seconds * RATE)) / RATE
    return level * sum((np.sin(2 * np.pi * hertz * time) for hertz in frequencies), np.zeros_like(time))


def music(seconds):
    chords = 220 * 2 ** (np.random.default_rng(0).choice([0, 2, 4, 5, 7, 9, 12], seconds * 2) / 12)
    partials = [(ratio, harmonic) for ratio in (1, 1.26, 1.5) for harmonic in (1, 2, 3)]
    notes = [sum(tone(0.5, root * ratio * n, level=0.1 / n) for ratio, n in partials) for root in chords]
    return np.concatenate([note * np.exp(-4 * np.arange(len(note)) / RATE) for note in notes])


def clip_of(*parts):
    return Clip(to_samples(np.concatenate(parts)), RATE)


NOT_SPEECH = {
    "nothing": clip_of(tone(0)),
    "one sample": Clip(np.array([900], np.int16), 48_000),
    "silence": clip_of(tone(5)),
    "hiss": clip_of(np.random.default_rng(0).normal(0, 0.002, 5 * RATE)),
    "loud noise": clip_of(np.random.default_rng(1).normal(0, 0.2, 5 * RATE)),
    "hum": clip_of(tone(5, 50, 100, 150)),
    "ringback": clip_of(*[tone(2, 440, 480), tone(4)] * 2),
    "busy": clip_of(*[tone(0.5, 480, 620), tone(0.5)] * 4),
    "beep": clip_of(tone(1), tone(0.4, 1000), tone(1)),
    "keypad": clip_of(*[np.r_[tone(0.12, low, high), tone(0.1)] for low in (697, 770, 852) for high in (1209, 1477)]),
    "music": clip_of(music(20)),
}


@pytest.mark.parametrize("name", NOT_SPEECH)
def test_no_words_are_heard_where_nobody_spoke(transcriber, name):
    heard = transcriber.transcribe(NOT_SPEECH[name])
    assert (heard.text, heard.garbled, heard.confidence) == ("", False, None)


@pytest.mark.parametrize(("rate", "gain"), [(8000, 1), (44_100, 1), (8000, 0.03)])
def test_speech_is_heard_at_any_rate_and_level(transcriber, speaker, english, rate, gain):
    clip = speaker.render(REQUEST, english).resampled(rate)
    heard = transcriber.transcribe(Clip(to_samples(to_floats(clip.samples) * gain), rate))
    assert (heard.text, heard.garbled) == (REQUEST, False)
    assert heard.confidence > 0.5


def test_a_lone_yes_survives(transcriber, speaker, english):
    assert words(transcriber.transcribe(speaker.render("Yes.", english).resampled(RATE))) == ["yes"]


def test_speech_on_both_sides_of_long_hold_music_is_kept(transcriber, speaker, english):
    before, after = (speaker.render(text, english).resampled(RATE) for text in ("One moment please.", "All done."))
    heard = transcriber.transcribe(before.then(clip_of(music(70)), after))
    assert words(heard) == ["one", "moment", "please", "all", "done"]


def test_speech_longer_than_the_window_loses_nothing(transcriber, speaker, english):
    things = ["table", "window", "garden", "kitchen", "bicycle", "computer", "piano", "camera", "bridge", "engine"]
    clip = speaker.render(" ".join(f"The next thing that we need to look at is the {x}." for x in things), english, 0.8)
    assert clip.seconds > 30
    heard = transcriber.transcribe(clip)
    assert [word for word in words(heard) if word in things] == things
    assert not heard.garbled


def test_threads_get_the_same_result_as_a_lone_call(transcriber, speaker, english):
    clips = [speaker.render(text, english) for text in (REQUEST, "One moment please.")]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(transcriber.transcribe, clips)) == list(map(transcriber.transcribe, clips))


def test_the_careful_hearing_is_a_different_computation(transcriber, speaker, english):
    clip = speaker.render("Seven geese, maybe.", english).resampled(RATE)
    quick, careful = transcriber.transcribe(clip), transcriber.transcribe(clip, careful=True)
    assert "geese" in words(careful)
    assert careful.confidence != quick.confidence


def test_the_language_is_chosen_among_those_given(transcriber, speaker):
    spanish = speaker.render("Hola, quisiera cancelar mi suscripción, por favor.", voices_for("es")[0])
    assert transcriber.transcribe(spanish, ["en", "es-MX"]).language == "es"
    assert transcriber.transcribe(spanish, []).language == "es"
    assert transcriber.transcribe(spanish, ["en", "pt"]).language in ("en", "pt")


def test_speech_played_backwards_is_garbled(transcriber, speaker, english):
    clip = speaker.render(REQUEST, english)
    assert transcriber.transcribe(Clip(clip.samples[::-1], clip.rate)).garbled


def test_an_unknown_language_is_refused_even_for_silence(transcriber):
    with pytest.raises(InputError, match="'english'"):
        transcriber.transcribe(NOT_SPEECH["silence"], ["english"])


def test_a_voice_is_not_a_recogniser(english):
    with pytest.raises(InputError, match="not a Whisper model"):
        Transcriber(english.id)


def test_the_encoded_silence_is_kept_and_a_damaged_copy_is_made_again(speaker, english, tmp_path):
    clip, folder = speaker.render("Your order ships on Monday.", english), str(ModelStore().path("tiny"))

    def heard():
        return Transcriber(folder, store=ModelStore(tmp_path)).transcribe(clip)

    first = heard()
    (kept,) = (tmp_path / "silence").iterdir()
    whole = kept.read_bytes()
    assert heard() == first
    kept.write_bytes(whole[:1000])
    assert (heard(), kept.read_bytes()) == (first, whole)


def test_a_batch_keeps_its_order_and_goes_on_past_a_bad_file(speaker, english, tmp_path):
    said = ["Thank you for calling. Your order left our warehouse this morning.", None, "Good morning."]
    files = [tmp_path / f"{at}.wav" for at in range(len(said))]
    for file, text in zip(files, said, strict=True):
        file.write_bytes(wav_bytes(speaker.render(text, english)) if text else b"no audio")

    long, bad, short = Batch("base", "cpu", len(files), cores=2).transcribe(files, ["en"])
    assert ("warehouse" in long.text, "1.wav" in str(bad), short.text.lower()[:12]) == (True, True, "good morning")
