import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from voicerig.audio.pcm import level_dbfs
from voicerig.bundled import bundled
from voicerig.errors import InputError, SetupError
from voicerig.speech.fixtures import Fixtures, write_fixtures
from voicerig.speech.store import ModelStore
from voicerig.speech.tts import Speaker, VoiceUnavailable
from voicerig.speech.voices import all_voices, voice_named, voices_for

SHIPPED = json.loads((bundled("audio_fixtures") / "speech" / "index.json").read_bytes())["clips"]


def test_the_same_text_gives_the_same_samples_from_any_thread(speaker, english):
    texts = ["Good morning.", "Not today."] * 2
    with ThreadPoolExecutor(4) as pool:
        clips = [clip.samples.tobytes() for clip in pool.map(lambda text: speaker.synthesize(text, english), texts)]
    assert clips[:2] == clips[2:]
    assert clips[0] != clips[1]


@pytest.mark.parametrize("voice", voices_for("en"), ids=lambda voice: voice.id)
def test_speech_is_trimmed_levelled_and_unclipped(speaker, voice):
    clip = speaker.synthesize("Good morning. I need some help.", voice)
    levels = np.array([level_dbfs(frame) for frame in clip.frames()])
    assert clip.rate == 16_000
    assert level_dbfs(clip.frames()[levels > -45].ravel()) == pytest.approx(-20, abs=1)
    assert np.abs(clip.samples).max() < 30_000
    assert min(levels[:3].max(), levels[-4:].max()) > -65
    assert 9 <= np.count_nonzero(~clip.frames().any(axis=1)) <= 13


def test_a_lower_speed_takes_longer(speaker, english):
    assert (
        speaker.render("Good morning.", english, 0.7).seconds > 1.15 * speaker.render("Good morning.", english).seconds
    )


@pytest.mark.parametrize("text", ["", "  ", "..."])
def test_nothing_to_pronounce_is_an_empty_clip(speaker, english, text):
    assert speaker.render(text, english).seconds == 0


@pytest.mark.parametrize(
    ("text", "speed"), [("a" * 5001, 1), ("Hi.", 0), ("Hi.", float("nan"))], ids=["long", "0", "nan"]
)
def test_limits_are_refused(speaker, english, text, speed):
    with pytest.raises(InputError, match=r"limit|speed"):
        speaker.render(text, english, speed)


def test_the_cache_mends_itself_and_then_needs_no_engine(store_without_cache, english, offline):
    speaker = Speaker(store_without_cache)
    first = speaker.render("Hello.", english)
    (entry,) = (store_without_cache.root / "speech").iterdir()
    entry.write_bytes(entry.read_bytes()[:-100])
    assert np.array_equal(speaker.render("Hello.", english).samples, first.samples)
    store_without_cache.path(english.id).unlink()
    assert np.array_equal(Speaker(store_without_cache).render("Hello.", english).samples, first.samples)


def test_a_missing_voice_says_why_and_is_not_tried_again(tmp_path, offline, capsys):
    speaker = Speaker(ModelStore(tmp_path))
    for text in ("Hola.", "Adiós."):
        with pytest.raises(VoiceUnavailable, match="cannot reach the model hub"):
            speaker.render(text, voices_for("es")[0])
    fetches = capsys.readouterr().err.splitlines()
    assert [line.split()[1] for line in fetches] == [voices_for("es")[0].id]


def test_shipped_clips_need_no_model(tmp_path, offline):
    speaker = Speaker(ModelStore(tmp_path))
    assert SHIPPED
    for entry in SHIPPED:
        voice = voice_named(entry["voice"])
        assert voice == voices_for(voice.language)[0]
        assert speaker.render(entry["text"], voice, entry["speed"]).seconds > 1


def test_writing_fixtures_replaces_the_old_ones_and_damage_is_found(tmp_path, speaker, english):
    write_fixtures([("Old.", english, 1.0)], tmp_path, speaker)
    write_fixtures([("New.", english, 0.9)], tmp_path, speaker)
    fixtures = Fixtures(tmp_path)
    assert fixtures.find("Old.", english, 1.0) is None
    assert np.array_equal(fixtures.find("New.", english, 0.9).samples, speaker.synthesize("New.", english, 0.9).samples)
    (flac,) = tmp_path.glob("*.flac")
    flac.write_bytes(flac.read_bytes()[:500])
    with pytest.raises(SetupError, match="damaged"):
        fixtures.find("New.", english, 0.9)


def test_voices_are_found_by_language_and_id():
    assert voices_for("PT_br") == voices_for("pt") != []
    assert voices_for("xx") == []
    assert len({voice.id for voice in all_voices()}) == len(all_voices())
    with pytest.raises(InputError, match="did you mean en_US-john-medium"):
        voice_named("en_US-jon-medium")
