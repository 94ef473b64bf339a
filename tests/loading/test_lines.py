import pytest

from voicerig.errors import InputError
from voicerig.loading.lines import load_line
from voicerig.model.line import LINES, Line, Noise


def loaded(tmp_path, text, name="mine.yaml"):
    (tmp_path / name).write_text(text)
    return load_line(str(tmp_path / name))


def test_a_name_or_a_line_is_taken_as_it_is():
    assert load_line("mobile") is load_line(LINES["mobile"]) is LINES["mobile"]


def test_a_file_starts_from_a_clean_line_and_is_named_after_itself(tmp_path):
    line = loaded(tmp_path, "format: 1\nband_hz: [200, 3800]\ncodecs: [g726]\n", "branch office.yaml")
    assert line == Line(name="branch-office", band_hz=(200, 3800), codecs=("g726",))


def test_a_file_changes_single_fields_of_its_base_and_removes_others(tmp_path):
    line = loaded(tmp_path, "format: 1\nname: cafe\nbased_on: mobile\nnoise: {snr_db: 8}\nloss: null\n")
    changes = {"name": "cafe", "noise": Noise(bed="street", snr_db=8), "loss": None}
    assert line == LINES["mobile"].model_copy(update=changes)


def test_a_file_never_passes_for_a_named_line(tmp_path):
    assert loaded(tmp_path, "format: 1\ngain_db: -6\n", "pstn.yaml").name == "own-pstn"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: pstn", "2: name: pstn is a built-in line"),
        ("name: ../up", "2: name: should be letters"),
        ("based_on: cellular", "2: based_on: should be one of clean, pstn, mobile"),
        ("based_on: [mobile]", "2: based_on: should be one of"),
        ("noise:\n  snr_db: 200", "3: noise.snr_db: should be less than or equal to 60"),
        ("noise:\n  snr_db: nan", "3: noise.snr_db: should be a finite number"),
        ("noise:\n  bed: car", "2: noise.snr_db: is required"),
        ("noise: {bed: rain, snr_db: 5}", "2: noise.bed: should be 'hiss', 'street', 'office' or 'car'"),
        ("loss:\n  percent: 5\n  burst: 0", "4: loss.burst: should be greater than or equal to 1"),
        ("echo: {delay_ms: 50, level_db: -20}", "2: echo.delay_ms: should be greater than or equal to 140"),
        ("band_hz: [3400, 300]", "2: band_hz: the second frequency should be at least 500 Hz above"),
        ("band_hz: [300]", "2: band_hz: should be two frequencies"),
        ("codecs: [pcmu, g729]", "2: codecs[1]: should be 'pcmu'"),
        ("delay: 20", "2: delay: unknown field; did you mean delay_ms?"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_field(tmp_path, text, message):
    with pytest.raises(InputError) as raised:
        loaded(tmp_path, f"format: 1\n{text}\n")
    assert f"mine.yaml:{message}" in str(raised.value)


@pytest.mark.parametrize(("text", "message"), [("format: 2", "reads format 1"), ("- mobile", "should be a mapping")])
def test_another_kind_of_file_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        loaded(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mobil", "the lines are clean, pstn"),
        ("", "unknown line"),
        ("x" * 300, "unknown"),
        ("no.yaml", "cannot be read"),
    ],
)
def test_a_line_that_is_not_there(name, message):
    with pytest.raises(InputError, match=message):
        load_line(name)
