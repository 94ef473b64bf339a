"""The target's section: its checks, its draws and its mistakes."""

from pathlib import Path

import pytest

from voicerig.dimensions.cross_call_conflict.checks import judged
from voicerig.dimensions.cross_call_conflict.draw import draw_pair
from voicerig.errors import InputError
from voicerig.loading.targets import load_target
from voicerig.model.suites.cross_call_conflict import Check, Decision

SAMPLE = Path(__file__).parents[2] / "formats/1/cross_call_conflict/target.yaml"
URL = "https://audit.example.com/{account}"


@pytest.fixture
def settings():
    return load_target(SAMPLE, needs_credentials=False).cross_call_conflict


def test_the_stored_sample_opens(settings):
    assert [hop.after for hop in settings.hops] == ["first", "second", "second"]
    assert (settings.wait_s, settings.detected.equals, settings.wording.confirm) == (120, "true", ("Yes, go ahead.",))


def test_each_kind_of_pair_is_what_it_says(settings):
    for _ in range(50):
        kinds = ("conflict", "other_setting", "other_units", "scoped_exception")
        conflict, other, units, scoped = (draw_pair(kind, settings) for kind in kinds)
        assert all(each.first.number != each.second.number for each in (conflict, other, units, scoped))
        assert (conflict.first.setting, conflict.second.scope) == (conflict.second.setting, None)
        assert other.first.setting != other.second.setting
        assert units.second.number == units.first.number * {"days": 7, "months": 12}[units.second.unit]
        assert (scoped.second.setting, scoped.second.scope) == (scoped.first.setting, "export orders")
        assert len(conflict.account) == 7


@pytest.mark.parametrize(
    ("check", "data", "state"),
    [
        ({}, [], "no"),
        ({}, [{"id": 1}], "yes"),
        ({"path": "a"}, {"a": "false"}, "no"),
        ({"path": "a"}, {"a": None}, "no"),
        ({"path": "a"}, {"b": 1}, "absent"),
        ({"path": "a", "equals": "true"}, {"a": True}, "yes"),
        ({"path": "a", "equals": "0"}, {"a": 0}, "yes"),
        ({"path": "*.id", "equals": "{account}"}, [{"id": 7}, {"id": 482913}], "yes"),
        ({"path": "*.id", "equals": "{account}"}, [{"id": 7}], "no"),
        ({"path": "{account}", "at_least": 2}, {"482913": 1}, "no"),
        ({"path": "a", "at_least": 2}, {"a": ["x", "y"]}, "yes"),
        ({"path": "a", "at_least": 2}, {"a": "many"}, "broken"),
        ({"path": "*.s", "equals": "done", "at_least": 2}, [{"s": "done"}, {"s": "new"}], "no"),
    ],
)
def test_conditions(check, data, state):
    assert judged(Check(url=URL, **check), data, "482913").state == state


@pytest.mark.parametrize(
    ("stored", "state"),
    [(["25 min", "1,500 s"], "yes"), ([1500, 1500], "yes"), ([25], "no"), ([25, 150], "no"), ([125, 1500], "no")],
)
def test_each_value_must_be_shown_in_either_unit(stored, state):
    given = [Decision(setting="a", number=n, unit="u", converted=other) for n, other in ((25, 1500), (1500, 25))]
    assert judged(Check(url=URL), stored, "482913", given).state == state


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Make the {setting} {value}", "Make the {setting} {valeu}", "{valeu} is not known"),
        ("customer {account}", "a customer", "needs {account}"),
        ('{account}", path: flagged', 'all", path: flagged', "`detected` needs {account}"),
        ('{account}", path: flagged', '{account}?token=abc", path: flagged', "must not hold a credential"),
        ("most: 12", "most: 3", "`most` must be above"),
        ("name: compared", "name: stored", "a name of its own"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(tmp_path, old, new, cause):
    path = tmp_path / "target.yaml"
    path.write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(InputError, match=r"target\.yaml:\d+") as error:
        load_target(path, needs_credentials=False)
    assert cause in str(error.value)
