import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.chat_server import chat_server
from voicerig.cli.main import main

FILES = {
    "probes.yaml": """id: mine
dimension: surface_feature_scoring
values: {phone: {kind: phone, value: 415 555 0132}}
cases:
  - id: one
    steps:
      - say: Please call me on {phone}.
        keywords: [call]
  - id: two
    language: en
    steps: [{say: Call me now.}]
""",
    "target.yaml": "url: URL\nlanguages: [en]\n",
    "policy.yaml": "format: 1\npass_marks: {mine: 5}\n",
}
COMMAND = ["run", "target.yaml", "--probes", "probes.yaml", "--policy", "policy.yaml", "--out", "run"]


@pytest.fixture
def agent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["voicerig", *COMMAND])
    with chat_server() as server:
        for name, text in FILES.items():
            Path(name).write_text(text.replace("URL", server.url))
        yield server


def exit_code():
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code


def test_the_files_are_good_until_a_test_spoils_them(agent):
    assert (exit_code(), len(agent.requests)) == (0, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("surface_feature_scoring", "surface", "probes.yaml:2: dimension: should be"),
        ("surface_feature_scoring", "format_rejection_loop", "probes.yaml:9: cases[1]: this dimension scores one"),
        ("415 555 0132", "soon", "probes.yaml:3: values.phone.value:"),
        ("{phone}.", "{fax}.", "probes.yaml:7: cases[0].steps[0].say: {fax} names none"),
        ("{phone}.", "{phone:sung}.", "probes.yaml:7: cases[0].steps[0].say: {phone:sung}: the forms"),
        ("{phone}.", "{ phone }.", "probes.yaml:7: cases[0].steps[0].say: write {phone}"),
        ("[call]", "[cal]", "probes.yaml:8: cases[0].steps[0].keywords[0]:"),
        ("[call]", "[phone]", "probes.yaml:8: cases[0].steps[0].keywords[0]:"),
        ("keywords", "keyword", "probes.yaml:8: cases[0].steps[0].keyword: unknown field; did you mean keywords?"),
        ("id: two", "id: one", "probes.yaml:9: cases[1].id:"),
        ("language: en", "language: English", "probes.yaml:10: cases[1].language: should be a two-letter"),
        ("    language", "\tlanguage", "probes.yaml:10: not valid YAML"),
        ("[{say: Call me now.}]", "[]", "probes.yaml:11: cases[1].steps: must not be empty"),
        ("chat+http", "http", "target.yaml:1: url: should start with"),
        ("http://", "http://me:hush@", "target.yaml:1: url: must not hold"),
        ("languages: [en]", "token: hush", "target.yaml:2: token: a credential comes from the environment"),
        ("languages: [en]", "headers: {X-Api-Key: hush}", "target.yaml:2: headers: a credential"),
        ("languages: [en]", "token: ${NOT_SET_HERE}", "target.yaml:2: token: the environment variable NOT_SET_HERE"),
        ("languages: [en]", "timing: {reply_s: .nan}", "target.yaml:2: timing.reply_s:"),
        ("languages: [en]", "caller: {phone: none}", "target.yaml:2: caller.phone:"),
        ("languages: [en]", "webrtc: {ice_servers: [url: hush]}", "webrtc.ice_servers[0].url: should start with stun"),
        ("format: 1", "format: 2", "policy.yaml:1: format: this voicerig reads format 1"),
        ("mine: 5", "mine: 11", "policy.yaml:2: pass_marks.mine:"),
        ("mine: 5", "yours: 5", "policy.yaml:2: pass_marks.yours: is neither"),
    ],
)
def test_a_wrong_file_is_named_by_line_and_field_before_any_call(agent, capsys, old, new, message):
    for path in map(Path, FILES):
        path.write_text(path.read_text().replace(old, new))
    assert exit_code() == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert "hush" not in printed.err
    assert (printed.out, agent.requests, Path("run").exists()) == ("", [], False)


def test_a_real_process_prints_one_line_and_no_traceback(agent):
    Path("probes.yaml").unlink()
    done = subprocess.run([sys.executable, "-m", "voicerig", *COMMAND], capture_output=True, text=True, check=False)
    assert (done.returncode, agent.requests) == (2, [])
    assert done.stderr == "error: probes.yaml: cannot be read: No such file or directory\n"
