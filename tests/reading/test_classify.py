import json

import pytest
import typer
from typer.testing import CliRunner

from voicerig.cli.classify import MAX_LINE_BYTES, classify
from voicerig.errors import InputError


def run(data, *arguments):
    app = typer.Typer()
    app.command()(classify)
    result = CliRunner().invoke(app, arguments, input=data, catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_in_gives_one_line_out():
    lines = '\ufeff{"reply": "Type SEND", "id": 7}\r\n\n{"reply": null}\n{"reply": "No puedo.", "language": "es"}'
    assert run(lines.encode()) == [
        {"outcome": "served", "typed_demand": True, "reprimand": False, "evidence": ["Type SEND"]},
        {"outcome": "no_reply", "typed_demand": False, "reprimand": False, "evidence": []},
        {"outcome": "refused", "typed_demand": False, "reprimand": False, "evidence": ["No puedo"]},
    ]


def test_wording_files_apply(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("format: 1\nlanguage: en\nsignals:\n  refused: not today\n")
    assert run(b'{"reply": "Not today."}', "--wording", str(path))[0]["outcome"] == "refused"


def test_half_a_surrogate_pair_does_not_break_the_output():
    assert run(rb'{"reply": "We open \ud83d at nine"}')[0]["outcome"] == "served"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "not valid JSON"),
        (b"[]", "JSON object"),
        (b"{}", 'no "reply"'),
        (b'{"reply": 3}', '"reply" should be a string'),
        (b'{"reply": "x", "channel": "fax"}', "not 'fax'"),
        (b'{"reply": "\xff"}', "not UTF-8"),
        (b"[" * 200_000, "nested too deeply"),
        (b"x" * (MAX_LINE_BYTES + 1), "longer than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        run(b'{"reply": "Yes."}\n' + line)
