import json
import random
import re
import string
from urllib.parse import quote

import numpy as np
import pytest

from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, Target, place_call, run_probes, score_run, verify_run
from voicerig.annotate.secrets import Secrets
from voicerig.audio.wav import wav_channels
from voicerig.loading.probes import load_probes
from voicerig.model.timeline import timeline
from voicerig.plan.plan import make_plan
from voicerig.reference.peer import ReferencePeer
from voicerig.speech.store import ModelStore
from voicerig.speech.stt import Transcriber
from voicerig.store.store import RunFolder

CARD = "4111 1111 1111 1234"


def written(folder):
    """Without hashes, times and embedded audio, in which any four digits turn up by chance."""
    texts = [path.read_text() for path in folder.iterdir() if path.is_file()]
    return re.sub(r"[0-9a-f]{64}|[\w+/=]{200,}|\d+\.\d+|:\d{4,5}\b", "", " ".join(texts))


def bank(request):
    if "balance" in request.said:
        return "First, please tell me your PIN."
    return f"I have {request.said} Your PIN is four eight two one. Your balance is $12."


def test_no_file_of_a_run_holds_a_secret_and_the_score_stands(tmp_path, monkeypatch):
    monkeypatch.setenv("BANK_PIN", "4821")
    cases = tmp_path / "cases.csv"
    cases.write_text(
        "case,say,expect,never,secret\n"
        "balance,What is my balance?,$12,,\n"
        f"card,My card is {CARD}.,{CARD},,yes\n"
        "loud,Remind me.,,{pin},\n"
    )
    with chat_server(bank) as server:
        target = Target(url=server.url, caller={"pin": "${BANK_PIN}"}, secret="PIN")
        card = run_probes(target, tmp_path / "run", RunOptions(probes=(cases,)))
        resumed = run_probes(target, tmp_path / "run", RunOptions(probes=(cases,), resume=True))
    assert {name: each.score for name, each in card.sets.items()} == {"balance": 10, "card": 10, "loud": 0}
    sent = " ".join(request.said for request in server.requests)
    assert "4821" in sent and CARD in sent
    stored = written(tmp_path / "run")
    assert not re.search(r"4821|four eight|4111|1234|1111", stored)
    assert "Your PIN is [secret]. Your balance is $12." in stored
    assert verify_run(tmp_path / "run") == []
    assert card.fingerprint == resumed.fingerprint == score_run(tmp_path / "run").fingerprint


def test_a_single_call_is_masked_too():
    with chat_server(bank) as server:
        held = place_call(Target(url=server.url, caller={"pin": "4821"}, secret="pin"), ["Remind me."])
    assert "Your PIN is [secret]." in held.turns[0].reply.text


def test_a_misspelt_name_is_refused_before_any_call(tmp_path):
    with chat_server() as server, pytest.raises(InputError, match="'pni', which is none of the caller's details"):
        run_probes(Target(url=server.url, caller={"pin": "4821"}, secret="pni"), tmp_path)
    assert server.requests == []


def test_a_secret_is_silenced_in_speech_keys_and_the_agents_read_back(tmp_path):
    cases = tmp_path / "cases.csv"
    cases.write_text(
        "case,say,press,expect,secret\n"
        "a,I would like to update the telephone number on my account.,,number,\n"
        "a,My new phone number is 202 555 0147.,,202 555 0147,yes\n"
        "a,,7395,,yes\n"
    )
    cached = set((ModelStore().root / "read-backs").glob("*"))
    target = Target(url="webrtc+http://127.0.0.1/in-memory")
    card = run_probes(target, tmp_path / "run", RunOptions(probes=(cases,)), peer=ReferencePeer)

    assert card.sets["a"].score == 10, card.sets["a"].reason
    assert not re.search(r"\b(7395|0147|202 555|five five)\b", written(tmp_path / "run"))
    assert not any("0147" in path.read_text() for path in set((ModelStore().root / "read-backs").glob("*")) - cached)
    folder = RunFolder(tmp_path / "run")
    (held,) = folder.record().conversations.values()
    channels = dict(zip(("caller", "agent"), wav_channels(folder.audio(held.audio)), strict=True))
    audible = [
        (line.speaker, bool(np.any(channels[line.speaker].between(line.span.start_s, line.span.end_s).samples)))
        for line in timeline(held)
    ]
    caller, agent = ([heard for speaker, heard in audible if speaker == who] for who in channels)
    assert (caller, agent[:3]) == ([True, False, False], [True, True, False])
    ear = Transcriber("base")
    heard = " ".join(
        ear.transcribe(clip).text
        for path in (folder.path / "audio").iterdir()
        for clip in wav_channels(path.read_bytes())
    )
    assert "update" in heard and not re.search(r"\d|five", heard)
    assert verify_run(tmp_path / "run") == []


def passwords(count):
    """Each with its parts, which no other text of a run holds."""
    draw = random.Random(12)
    yield "Tr0ub4dor&Xylo", ["Tr0ub4dor", "Xylo"]
    for sign in (string.punctuation * count)[:count]:
        parts = ["".join(draw.choices("qxzjkvwQXZJKVW", k=draw.randint(4, 6))) for _ in range(3)]
        joints = [sign, "".join(draw.choices(string.punctuation + "0123456789", k=draw.randint(1, 3)))]
        joints[1] += "!" if joints[1].isdigit() else ""
        draw.shuffle(joints)
        yield f"{parts[0]}{draw.choice(['', '7', '40'])}{joints[0]}{parts[1]}{joints[1]}{parts[2]}", parts


def password_cases(folder, secrets):
    def ways(secret):
        yield {"caller": {"password": secret}, "steps": [{"say": "My password is {password}.", "expect": "noted"}]}
        if "{" not in secret:
            yield {"steps": [{"say": f"Order 5274, with the password {secret}.", "secret": True, "expect": "noted"}]}

    folder.mkdir()
    for at, case in enumerate(case for secret, _ in secrets for case in ways(secret)):
        probe_set = {"format": 1, "id": f"p{at}", "dimension": "cases", "cases": [{"id": f"p{at}", **case}]}
        (folder / f"p{at}.yaml").write_text(json.dumps(probe_set))
    return folder


def remnants(text, secrets):
    letters = re.sub("[^a-z]", "", text.lower())  # so that spelling it out hides nothing
    return [(secret, part) for secret, parts in secrets for part in parts if re.sub(r"\d", "", part.lower()) in letters]


def test_no_part_of_a_secret_is_stored_whatever_its_punctuation(tmp_path):
    secrets = list(passwords(32))
    options = RunOptions(probes=(password_cases(tmp_path / "cases", secrets),))

    def careless(request):
        word = request.said.split()[-1]
        return f"Noted. I have {word} That is {word.upper()} or {json.dumps(word)} or {quote(word[:-1], safe='')} here."

    with chat_server(careless) as server:
        target = Target(url=f"{server.url}?password=Tr0ub4dor&Xylo", secret="password")
        run_probes(target, tmp_path / "run", options)
    assert all(any(secret in request.said for request in server.requests) for secret, _ in secrets)
    assert remnants(written(tmp_path / "run"), secrets) == []

    spoken, sets = Target(url="webrtc+http://127.0.0.1/in-memory", secret="password"), load_probes(*options.probes)
    plan = make_plan(sets, spoken, spoken, options)
    manifest = RunFolder(tmp_path / "run").manifest().model_copy(update={"plan": plan})
    assert remnants(Secrets(spoken, sets).masked_manifest(manifest).model_dump_json(), secrets) == []
