import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from voicerig.bundled import bundled
from voicerig.cli.main import app

FORMATS = Path(__file__).parents[1] / "formats" / "1"


def voicerig(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def validator(kind):
    schema = json.loads(voicerig("schema", kind).stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_json_gives_the_words_as_written_beside_their_spoken_form(tmp_path):
    (tmp_path / "t.csv").write_text("case,say,press\n007,It is 00123456,\n,,01\n")
    (case,) = json.loads(voicerig("check", tmp_path / "t.csv", "--json").stdout)["cases"]
    assert [(step["say"], step["press"]) for step in case["steps"]] == [("It is 00123456", ""), ("", "01")]
    assert (case["id"], "zero zero one" in case["steps"][0]["spoken"]) == ("007", True)


def test_the_summary_stays_short_and_warns_of_cases_that_expect_nothing(tmp_path):
    rows = "".join(f"c{at},I am {{name}},{'hello' * (at % 2)}\n" for at in range(200))
    (tmp_path / "t.csv").write_text("case,say,expect\n" + rows)
    done = voicerig("check", tmp_path / "t.csv")
    assert done.stdout.endswith("cases 200, turns 200\n    the target file must give: caller.name\n")
    assert done.stderr.endswith("unmeasured: c0, c2, c4, c6, c8 and 95 more\n")


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("cases", [FORMATS / "cases" / "cases.yaml"]),
        ("probes", [FORMATS / "probes.yaml", *bundled("probes").glob("[cg]*/*.yaml")]),
        ("target", [FORMATS / "target.yaml", bundled("probes") / "starter" / "target.yaml"]),
    ],
)
def test_a_schema_accepts_what_the_loader_does_and_no_unknown_field(kind, files):
    schema = validator(kind)
    for file in files:
        data = json.loads(json.dumps(yaml.safe_load(file.read_text(encoding="utf-8")), default=str))
        schema.validate(data)
    assert not schema.is_valid(data | {"unheard_of": 1})


def test_the_schema_takes_a_bare_list_but_no_step_that_does_nothing():
    schema = validator("cases")
    assert schema.is_valid([{"id": 1, "steps": [{"press": 1, "expect": ["a", 2]}]}])
    assert not schema.is_valid([{"id": 1, "steps": [{"expect": "a"}]}])


def test_check_and_run_warn_on_stderr_of_a_list_written_as_one_phrase(tmp_path):
    (tmp_path / "t.csv").write_text('case,say,never\na,Hi,"shipped, delivered, cancelled"\n')
    checked = voicerig("check", tmp_path / "t.csv", "--json")
    ran = voicerig("run", "chat+http://127.0.0.1:9/v1", "--probes", tmp_path / "t.csv", "--dry-run", "--json")
    for done in (checked, ran):
        assert json.loads(done.stdout)
        (warning,) = done.stderr.splitlines()
        assert warning.startswith(f"warning: {tmp_path / 't.csv'}, row 2, column never: 'shipped, delivered, cancel")
        assert warning.endswith("write `a; b` to forbid each")


def test_many_warnings_are_counted(tmp_path):
    (tmp_path / "t.csv").write_text("case,say,never\n" + "".join(f"c{at},Hi,late or lost\n" for at in range(25)))
    assert voicerig("check", tmp_path / "t.csv").stderr.splitlines()[10:] == ["warning: ... and 15 more"]


@pytest.mark.parametrize(
    ("url", "settings", "named"),
    [
        ("chat+http://127.0.0.1:9/v1", "sip: {user: a}\nchat: {model: m}", ["sip"]),
        ("rasa+http://127.0.0.1:9", "chat: {model: m}\nwebrtc: {}\nstream: {}", ["webrtc", "stream", "chat"]),
        ("sip:a@127.0.0.1:9", "sip: {user: a}\ntwilio: {}", ["twilio"]),
        ("twilio+ws://127.0.0.1:9", "stream: {}\ntwilio: {}", ["twilio"]),
        ("tel:+14155550132", "allow: '+14155550132'\nsip: {user: a}\ntwilio: {}", ["sip"]),
        ("tel:+14155550132", "allow: '+14155550132'\nsip: {gateway: 127.0.0.1}\ntwilio: {}", ["twilio"]),
        (
            "sip:a@127.0.0.1:9",
            "ground_truth: {a: {as_of: 2026-01-01, says: x, never: y or z}}",
            ["ground_truth.a.never"],
        ),
    ],
)
def test_run_warns_of_settings_that_can_have_no_effect(tmp_path, url, settings, named):
    (tmp_path / "t.csv").write_text("case,say,expect\na,Hi,Hello\n")
    (tmp_path / "target.yaml").write_text(f"url: {url}\n{settings}")
    done = voicerig("run", tmp_path / "target.yaml", "--probes", tmp_path / "t.csv", "--dry-run")
    assert [line.split(": ")[2] for line in done.stderr.splitlines() if line.startswith("warning")] == named
