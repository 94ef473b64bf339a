import pytest

from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, load_target, run_probes
from voicerig.loading.credentials import Credentials

TARGET = """
url: {url}?api_key=hush-query
token: ${{AGENT_TOKEN}}
headers: {{X-Api-Key: "${{AGENT_KEY}}"}}
chat: {{body: {{max_tokens: 50, user: {{password: hush-body}}}}}}
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("status", [200, 401])
def test_credentials_are_sent_and_never_stored_even_when_quoted_back(tmp_path, monkeypatch, status):
    monkeypatch.setenv("AGENT_TOKEN", "hush-token")
    (tmp_path / ".env").write_text("AGENT_KEY=hush-key\n")
    with chat_server(
        lambda got: f"{got.headers['Authorization']} {got.headers['X-Api-Key']} {got.path}", status
    ) as agent:
        (tmp_path / "target.yaml").write_text(TARGET.format(url=agent.url))
        run_probes("target.yaml", "run", RunOptions(sets=("frl_date",)))
    sent = agent.requests[0]
    assert (sent.headers["Authorization"], sent.headers["X-Api-Key"]) == ("Bearer hush-token", "hush-key")
    assert sent.body["user"] == {"password": "hush-body"}
    stored = "".join(path.read_text() for path in (tmp_path / "run").iterdir())
    assert "Bearer *** ***" in stored
    assert "hush" not in stored


def test_a_bare_url_takes_its_token_from_the_environment(monkeypatch):
    monkeypatch.setenv("VOICERIG_TOKEN", "hush-token")
    assert load_target("chat+http://a.example/v1").token == "${VOICERIG_TOKEN}"


def test_an_unreadable_env_file_is_named(tmp_path):
    (tmp_path / ".env").write_text("A=b", encoding="utf-16")
    with pytest.raises(InputError, match=r"\.env: is not UTF-8"):
        Credentials()
