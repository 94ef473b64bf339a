import pytest

from tests.support.records import call, record, surface_set
from voicerig import InputError, SetupError, score_run, verify_run
from voicerig.store.store import CAPTURES, CONVERSATIONS, MANIFEST, SCORECARD, RunFolder

MADE = record({surface_set("en", "ru"): [[call("served"), call("no_reply")]]})


def test_what_is_stored_is_read_back_equal(tmp_path):
    folder = RunFolder(tmp_path)
    folder.start(MADE.manifest)
    for conversation in MADE.conversations.values():
        folder.append(CONVERSATIONS, conversation)
    assert (folder.record().manifest, folder.record().conversations) == (MADE.manifest, MADE.conversations)
    assert folder.audio(folder.keep_audio(b"RIFF")) == b"RIFF"


@pytest.mark.parametrize("name", [MANIFEST, CAPTURES, CONVERSATIONS, SCORECARD])
def test_any_part_of_a_run_is_never_overwritten(tmp_path, name):
    (tmp_path / name).write_text("kept")
    with pytest.raises(InputError, match="already holds a run"):
        RunFolder(tmp_path).start(MADE.manifest)
    assert (tmp_path / name).read_text() == "kept"


def test_two_runs_cannot_write_to_one_folder(tmp_path):
    with RunFolder(tmp_path).locked(), pytest.raises(InputError, match="another run"), RunFolder(tmp_path).locked():
        pass


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="cannot be written"), RunFolder(tmp_path / "file").locked():
        pass


def test_a_later_format_asks_for_a_later_voicerig(tmp_path):
    RunFolder(tmp_path).start(MADE.manifest.model_copy(update={"format": 2}))
    with pytest.raises(InputError, match="reads format 1, not 2"):
        score_run(tmp_path)


@pytest.mark.parametrize("job", [score_run, verify_run])
def test_a_folder_with_no_run_is_bad_input(tmp_path, job):
    with pytest.raises(InputError, match="is not a run folder"):
        job(tmp_path)


def test_a_record_gives_every_conversation_in_order_after_its_log_is_gone(tmp_path):
    folder = RunFolder(tmp_path)
    folder.start(MADE.manifest)
    held = {f"set/a,{at}/1": call("served").model_copy(update={"id": f"set/a,{at}/1"}) for at in range(40)}
    for conversation in held.values():
        folder.append(CONVERSATIONS, conversation)
    stored = folder.record().conversations
    (tmp_path / CONVERSATIONS).unlink()
    assert list(stored.items()) == list(held.items())
    assert (len(stored), "other" in stored, stored.get("other")) == (40, False, None)
