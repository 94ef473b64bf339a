import pytest
from aiohttp import web

from tests.support.http_server import ChatServer, serving
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.errors import InputError
from voicerig.loading.targets import load_target
from voicerig.model.target import Target

PLAIN = {"body": {"text": "{message}"}, "reply": "say"}


async def converse(handler, *texts, path="/", times=1, **settings):
    async with serving(handler) as url:
        adapter = adapter_for(load_target(Target(url=f"json+{url}{path}", json=PLAIN | settings)))
        return [await capture(adapter, Order("json", list(map(Prompt, texts or ["Hi"]))), str) for _ in range(times)][
            -1
        ]


async def test_the_callers_words_stay_text(monkeypatch):
    monkeypatch.setenv("AGENT_KEY", "made-up-key")
    words = '", "x": ${AGENT_KEY} {history} \\1\n'
    body = {
        "text": "{message}",
        "prompt": "${AGENT_KEY} {id} {message}",
        "id": "{conversation}",
        "past": "{history}",
        "all": ["{history}", {"content": "{message}"}],
    }
    server = ChatServer({"say": "One"}, {"say": "Two"})
    await converse(server.handle, words, "42", body=body)
    first, second = server.requests
    assert (first["text"], first["prompt"], first["past"]) == (words, "made-up-key {id} " + words, [])
    past = [{"role": "user", "content": words}, {"role": "assistant", "content": "One"}]
    assert (second["past"], second["all"], second["id"]) == (past, [*past, {"content": "42"}], first["id"])


@pytest.mark.parametrize(
    ("path", "answer", "text"),
    [
        ("a.0.b", {"a": [{"b": "One"}, {"b": "Two"}]}, "One"),
        ("a.-1", {"a": ["One", "Two"]}, "Two"),
        ("*.b", [{"b": "One"}, {"c": 1}, {"b": None}, {"b": "Two"}], "One Two"),
        (".", "One", "One"),
        ("a", {"a": ""}, ""),
    ],
)
async def test_the_reply_is_found_by_its_path(path, answer, text):
    held = await converse(ChatServer(answer).handle, reply=path)
    assert (held.fault, held.turns[0].reply.text) == (None, text)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"result": 1, "id": 2}, "matches nothing: the answer has the keys result, id"),
        ({"data": {"words": "One"}}, "`data` has the keys words"),
        ({"data": []}, "`data` is an empty list"),
        ({"data": {"say": None}}, "`data.say` is null"),
        ({"data": {"say": {"text": "One"}}}, "should lead to text, but what is there has the keys text"),
        (web.Response(text="<html>"), "not JSON"),
    ],
)
async def test_a_path_that_misses_is_a_failed_hop_that_shows_what_is_there(answer, cause):
    held = await converse(ChatServer(answer).handle, reply="data.say")
    assert (held.fault.hop, held.turns) == ("reply_captured", ())
    assert cause in held.fault.message


async def test_tool_names_are_found_where_there_are_any():
    server = ChatServer({"say": "One", "steps": [{"tool": "find"}, {"tool": "pay"}]}, {"say": "Two"})
    held = await converse(server.handle, "A", "B", tools="steps.*.tool")
    assert [[call.name for call in turn.tools] for turn in held.turns] == [["find", "pay"], []]


async def test_a_session_id_is_sent_back_once_it_is_known():
    server = ChatServer({"say": "One", "id": 7}, {"say": "Two"}, {"say": "Three", "id": 8}, {"say": "Four"})
    await converse(server.handle, *"ABCD", body={"text": "{message}", "id": "{session}"}, session="id")
    assert [request.get("id", "absent") for request in server.requests] == ["absent", 7, 7, 8]


async def test_a_session_id_that_never_comes_is_a_failed_hop():
    held = await converse(ChatServer({"say": "One"}).handle, body={"text": "{message} {session}"}, session="id")
    assert "`json.session` (id) matches nothing" in held.fault.message


async def test_an_opening_request_gives_each_conversation_its_own_session_and_cookies():
    seen = []

    async def handle(request):
        seen.append((request.raw_path, request.headers.get("X-Session"), request.cookies.get("jar")))
        response = web.json_response({"id": f"s/{len(seen)}"} if request.path == "/open" else {"say": "One"})
        response.set_cookie("jar", str(len(seen)))
        return response

    settings = {"start": {"path": "/open"}, "session": "id", "headers": {"X-Session": "{session}"}}
    await converse(handle, path="/to/{session}", times=2, **settings)
    opening = ("/open", None, None)
    assert seen == [opening, ("/to/s%2F1", "s/1", "1"), opening, ("/to/s%2F3", "s/3", "3")]


async def test_a_failed_opening_request_fails_the_first_hop():
    held = await converse(ChatServer(web.Response(status=404)).handle, start={"path": "/open"})
    assert held.fault.hop == "connected"
    assert "`json.start` failed: the agent gave HTTP 404" in held.fault.message


async def test_a_request_that_is_quoted_back_leaves_no_credential():
    async def handle(request):
        if request.cookies:
            return web.Response(status=422, text=f"{await request.text()} {request.cookies['jar']}")
        return web.json_response({"say": "One", "id": "made-up-id"}, headers={"Set-Cookie": "jar=made-up-cookie"})

    body = {"text": "{message}", "api_key": "made-up-key", "id": "{session}"}
    held = await converse(handle, "A", "B", body=body, session="id")
    assert held.fault.message.count("***") == 3
    assert "made-up" not in held.model_dump_json()


def test_the_stored_target_holds_no_credential_and_opens_again():
    start = {"path": "/open?key=made-up", "body": {"password": "made-up"}}
    settings = {"body": {"keywords": "{message}", "api_key": "made-up"}, "reply": "say", "start": start}
    stored = Target(url="json+http://a.example", json=settings).for_record()
    assert "made-up" not in stored.model_dump_json()
    assert Target.model_validate_json(stored.model_dump_json()) == stored


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"{message}"', "{message}", ':4: json.body.text: write "{message}" in quotes'),
        ("{message}", "{mesage}", ":4: json.body.text: {mesage} is not known here"),
        ("{message}", "Hi", ':3: json.body: has no "{message}"'),
        ("{message}", "{history} {message}", ":4: json.body.text: {history} is a list"),
        ("{message}", "{session} {message}", ":2: json.session: is required"),
        ("say", "say\n  session: id", ":6: json.session: is never sent back"),
        ("say", "a[0].b", ":5: json.reply: should be keys"),
        ("  reply: say", "", ":2: json.reply: is required"),
        ("say", "say\n  start: {path: 'http://b.example'}", ":6: json.start.path: should be a path"),
        ("say", "say\n  headers: {X-Key: abc}", ":6: json.headers: 'X-Key' holds neither"),
        ("/chat", "/{session}", ":1: url: has {session} in its path"),
        ("a.example", "{conversation}.example", ":1: url: the host cannot"),
        ("json+", "chat+", ":2: json: is for json+http"),
    ],
)
def test_a_bad_setting_names_its_line_and_field(tmp_path, old, new, problem):
    text = 'url: json+http://a.example/chat\njson:\n  body:\n    text: "{message}"\n  reply: say\n'
    (tmp_path / "target.yaml").write_text(text.replace(old, new))
    with pytest.raises(InputError) as raised:
        load_target(tmp_path / "target.yaml")
    assert f"target.yaml{problem}" in str(raised.value)


def test_a_bare_url_is_not_enough():
    with pytest.raises(InputError, match="needs a target file with a `json` section"):
        load_target("json+http://a.example")
