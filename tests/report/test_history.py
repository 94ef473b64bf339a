import re

import pytest

from voicerig import InputError, history, write_report


def test_a_failure_began_on_its_first_night_whatever_lay_between(nights):
    found = history(nights)
    assert [night.pass_rate for night in found.nights] == pytest.approx([1, 3 / 4, 2 / 3, 1 / 3, 2 / 3])
    assert {case.id: (case.failing_since, case.flips) for case in found.cases} == {
        "steady": (None, 0),
        "broke <b>": (3, 1),
        "broken": (2, 1),
        "flaky": (None, 4),
    }


def test_an_edited_scorecard_and_a_folder_with_no_run_are_named(nights, tmp_path):
    card = nights[0] / "scorecard.json"
    card.write_text(card.read_text().replace("false", "true"))
    with pytest.raises(InputError, match="has changed"):
        history(nights)
    with pytest.raises(InputError, match="not a run folder"):
        history([tmp_path])


def test_junit_attaches_each_recording(nights):
    write_report(nights[0])
    attached = re.findall(r"\[\[ATTACHMENT\|(.*?)]]", (nights[0] / "junit.xml").read_text())
    assert [(nights[0] / each).is_file() for each in attached] == [True] * 3
