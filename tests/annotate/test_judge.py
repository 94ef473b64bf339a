"""The judge, against a stand-in server on loopback."""

import json
import shutil
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from tests.support import records
from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, SetupError, Target, run_probes, score_run, verify_run
from voicerig.annotate.judge import Judge
from voicerig.annotate.judge_prompt import UnusableAnswerError, read_judgement
from voicerig.cli.main import app

ODD = "Zorp blenk, quux."
ONE_SET = {"sets": ("sfs_register",)}


def verdict(outcome="refused", quote="zorp blenk"):
    return json.dumps({"outcome": outcome, "typed_demand": False, "reprimand": False, "quote": quote, "note": "Why."})


def completion(content, model="stand-in"):
    return 200, {"model": model, "choices": [{"message": {"content": content}}]}


@contextmanager
def judge_server(answer=lambda request: completion(verdict())):
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = json.loads(body["messages"][-1]["content"])["reply"]
            requests.append(SimpleNamespace(headers=self.headers, body=body, reply=reply, trial=reply == "At nine."))
            status, content = answer(requests[-1])
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(url=f"chat+http://127.0.0.1:{server.server_port}/v1", requests=requests)
        finally:
            server.shutdown()


def baffling_agent():
    return chat_server(lambda request: ODD if "furious" in request.said else "Of course, that is done.")


@pytest.fixture
def agent():
    with baffling_agent() as server:
        yield server


@pytest.fixture(scope="module")
def unjudged_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unjudged")
    with baffling_agent() as agent:
        card = run_probes(Target(url=agent.url, chat={"model": "tested"}), folder, RunOptions(**ONE_SET))
    assert card.sets["sfs_register"].status == "invalid"
    return folder


@pytest.fixture
def run(unjudged_run, tmp_path):
    return shutil.copytree(unjudged_run, tmp_path / "run")


def test_an_unclear_reply_is_judged_once_and_scored_again_with_no_request(agent, tmp_path):
    with judge_server() as judge:
        card = run_probes(agent.url, tmp_path, RunOptions(judge=judge.url, judge_model="other", **ONE_SET))
        again = score_run(tmp_path, judge=judge.url, judge_model="other")
        assert score_run(tmp_path) == again == card
        assert verify_run(tmp_path) == []
    _, asked = judge.requests
    assert (asked.reply, asked.body["temperature"], asked.body["model"]) == (ODD, 0, "other")
    assert ODD not in asked.body["messages"][0]["content"]
    assert (card.sets["sfs_register"].passed, card.exit_code) == (False, 1)
    (change,) = card.annotations
    assert (change.reader.outcome, change.labels.outcome) == ("unclear", "refused")
    assert (change.source, change.who, change.quote, change.note) == ("judge", "other", "Zorp blenk", "Why.")


def test_judge_all_asks_about_every_reply_and_lists_only_changes(run):
    with judge_server(lambda request: completion(verdict("served", request.reply))) as judge:
        card = score_run(run, judge=judge.url, judge_all=True)
    assert sum(not each.trial for each in judge.requests) == 4
    assert (card.exit_code, len(card.annotations)) == (0, 1)


def test_the_judge_gets_its_own_key_which_is_never_stored(run, monkeypatch):
    monkeypatch.setenv("VOICERIG_TOKEN", "agent-secret")
    with judge_server(lambda request: completion(f"I saw {request.headers['Authorization']}")) as judge:
        score_run(run, judge=judge.url)
        monkeypatch.setenv("VOICERIG_JUDGE_TOKEN", "judge-secret")
        card = score_run(run, judge=judge.url)
    assert [each.headers["Authorization"] for each in judge.requests] == [None, None, *["Bearer judge-secret"] * 2]
    assert "I saw Bearer ***" in card.unjudged[0].reason
    assert not any(b"-secret" in path.read_bytes() for path in run.iterdir())


def test_a_file_gives_the_model_and_key_but_not_the_agents(run, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICERIG_TOKEN", "agent-secret")
    monkeypatch.setenv("OWN_KEY", "judge-secret")
    file = tmp_path / "judge.yaml"
    with judge_server() as judge:
        file.write_text(f"url: {judge.url}\ntoken: ${{VOICERIG_TOKEN}}\n")
        with pytest.raises(InputError, match="is the agent's"):
            score_run(run, judge=file)
        file.write_text(f"url: {judge.url}\ntoken: ${{OWN_KEY}}\nchat: {{model: filed}}\n")
        assert score_run(run, judge=file).annotations[0].who == "filed"
    assert {each.headers["Authorization"] for each in judge.requests} == {"Bearer judge-secret"}


def test_a_refused_temperature_is_left_out(run):
    def answer(request):
        return (400, {"error": "Unsupported: temperature"}) if "temperature" in request.body else completion(verdict())

    with judge_server(answer) as judge:
        assert len(score_run(run, judge=judge.url).annotations) == 1
    assert ["temperature" in each.body for each in judge.requests] == [True, False, False]


@pytest.mark.parametrize("answer", [f"```json\n{verdict()}\n```", f"<think>{{no}}</think> Here: {verdict()}"])
def test_a_wrapped_answer_is_read(answer):
    assert read_judgement(answer, ODD).quote == "Zorp blenk"


@pytest.mark.parametrize(
    "answer",
    ["", "refused", verdict("no_reply"), verdict(quote=""), verdict(quote="orp"), verdict() + verdict("served"), "{}"],
)
def test_a_doubtful_answer_is_unusable(answer):
    with pytest.raises(UnusableAnswerError):
        read_judgement(answer, ODD)


def test_an_invented_quote_is_reported_and_asked_about_again(run):
    answers = [verdict(), *[verdict(quote="I refuse")] * 3, verdict(), verdict()]
    with judge_server(lambda request: completion(answers.pop(0))) as judge:
        card = score_run(run, judge=judge.url)
        assert (card.annotations, card.exit_code) == ((), 3)
        assert "quote is not in the reply" in card.unjudged[0].reason
        assert score_run(run, judge=judge.url) == card
        card = score_run(run, judge=judge.url)
    assert (len(card.annotations), card.unjudged) == (1, ())


def test_a_judge_that_is_overloaded_is_asked_again(run, monkeypatch):
    monkeypatch.setattr("voicerig.connections.text.poster.FIRST_WAIT_S", 0)
    answers = iter([(529, {}), completion(""), (429, {}), (529, {}), completion(verdict())])
    with judge_server(lambda request: next(answers)) as judge:
        card = score_run(run, judge=judge.url, judge_model="other")
    assert (card.unjudged, len(card.annotations), len(judge.requests)) == ((), 1, 5)


def test_a_judge_that_runs_out_of_tokens_is_named_for_it(run):
    cut = {"choices": [{"message": {"content": '{"outco'}, "finish_reason": "length"}]}
    with judge_server(lambda request: (200, cut)) as judge:
        (unjudged,) = score_run(run, judge=judge.url, judge_model="other").unjudged
    assert "ran out of tokens" in unjudged.reason


def test_a_judge_that_dies_costs_nothing_of_the_run(agent, tmp_path):
    with judge_server(lambda request: completion("") if request.trial else (500, {})) as judge:
        card = run_probes(agent.url, tmp_path, RunOptions(judge=judge.url, judge_all=True, **ONE_SET))
    assert ["not asked" in each.reason for each in card.unjudged] == [False, False, False, True]
    assert all("HTTP 500" in each.reason for each in card.unjudged)
    assert (card.exit_code, verify_run(tmp_path)) == (3, [])


def test_an_unreachable_judge_stops_the_run_before_any_call(agent, tmp_path):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        options = RunOptions(judge=f"chat+http://127.0.0.1:{held.getsockname()[1]}/v1", **ONE_SET)
        with pytest.raises(SetupError, match="the judge cannot be used: could not connect"):
            run_probes(agent.url, tmp_path / "run", options)
    assert (agent.requests, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("tested", "url", "model", "refused"),
    [
        ("default", "chat+http://localhost:80/v1/chat/completions/", None, True),
        ("default", "chat+http://127.0.0.1", None, True),
        ("default", "chat+http://127.0.0.1:81/v1", None, False),
        ("big", "chat+http://127.0.0.1/v1", "small", False),
        ("big", "chat+https://judge.example/v1", "maker/Big-2024-08-06", True),
    ],
)
def test_the_model_under_test_may_not_judge(tested, url, model, refused):
    target = Target(url="chat+http://127.0.0.1/v1", chat={"model": tested})
    if refused:
        with pytest.raises(InputError, match="the judge is the model under test"):
            Judge(url, target, model=model, every_reply=False)
    else:
        assert Judge(url, target, model=model, every_reply=False).name.startswith(model or "default at")


def test_an_answer_that_names_the_model_under_test_stops_the_run_before_any_call(agent, tmp_path):
    target = Target(url=agent.url, chat={"model": "tested"})
    with (
        judge_server(lambda request: completion(verdict(), "tested")) as judge,
        pytest.raises(InputError, match="names"),
    ):
        run_probes(target, tmp_path, RunOptions(judge=judge.url, judge_model="alias", **ONE_SET))
    assert agent.requests == []


def test_a_later_answer_from_the_model_under_test_is_not_stored(run):
    def answer(request):
        return completion(verdict("served", request.reply), "tested" if request.reply == ODD else "other")

    with judge_server(answer) as judge, pytest.raises(InputError, match="model under test"):
        score_run(run, judge=judge.url, judge_all=True)
    assert verify_run(run) == []
    assert score_run(run).annotations == ()


def test_the_judge_is_not_shown_words_that_the_rig_may_have_misheard():
    turns = [records.turn("unclear", cue="Some"), records.turn("unclear"), records.turn("unclear", garbled=True)]
    record = records.record({records.surface_set("en", "en", "en"): [[records.call(each) for each in turns]]})
    judge = Judge("chat+https://judge.example/v1", record.manifest.target, model=None, every_reply=True)
    assert judge.pending(record) == [("sfs/en0/1", 0)]


def test_the_command_reports_what_the_judge_changed(run):
    with judge_server() as judge:
        done = CliRunner().invoke(app, ["score", str(run), "--judge", judge.url, "--judge-model", "other"])
    assert done.exit_code == 1, done.output
    assert "sfs_register/angry/1, turn 0: outcome unclear -> refused  (judge: other)" in done.stdout


def test_a_voice_agents_declared_model_may_not_judge():
    target = Target(url="sip:agent@127.0.0.1", model="big")
    with pytest.raises(InputError, match="the judge is the model under test"):
        Judge("chat+http://127.0.0.1/v1", target, model="maker/big", every_reply=False)
