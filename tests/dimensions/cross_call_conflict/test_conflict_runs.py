"""The suite against the reference agent, with its real queue."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest

from tests.support.reference_server import served
from voicerig import RunOptions, Target, run_probes
from voicerig.model.suites.cross_call_conflict import ConflictSettings
from voicerig.reference.cross_call_conflict.ledger import Ledger
from voicerig.reference.office import Office
from voicerig.run.stored import score_run
from voicerig.store.store import RunFolder

SUITE = "cross_call_conflict"


def configured(target, **changes):
    section = target.cross_call_conflict.model_dump() | {"wait_s": 0.4, "pairs": 4} | changes
    return target.model_copy(update={SUITE: ConflictSettings.model_validate(section)})


@contextmanager
def agent(*defects, **changes):
    office = Office(defects)
    with served(office) as target:
        httpx2.get(f"{office.base_url}/healthz", trust_env=False)  # the worker has started once it answers
        yield office, configured(target, **changes)


def run(target, out, peer=None, **options):
    return run_probes(target, out, RunOptions(dimensions=(SUITE,), **options), peer=peer)


def result(scorecard):
    return scorecard.sets["ccc_pairs"], scorecard.dimensions[SUITE].figures


def conversations(out):
    return RunFolder(out).record().conversations


def spy_on(office, before):
    """`before(count, account, entry)` runs inside the agent, and may return another entry to store."""
    ledger, seen = office.shared(Ledger), []
    record = ledger.record

    def spied(account, entry):
        seen.append(account)
        record(account, before(len(seen), account, entry) or entry)

    ledger.record = spied
    return seen


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*.json*"))


def test_a_healthy_agent_passes_and_nothing_drawn_is_on_disk_during_its_trial(tmp_path):
    leaks = []
    with agent() as (office, target):
        seen = spy_on(office, lambda _, account, __: leaks.append(f'"{account}"'.encode() in on_disk(tmp_path)))
        card = run(target, tmp_path, repeats=2, max_minutes=25)
    verdict, figures = result(card)
    assert (verdict.score, card.exit_code, figures["pairs"], figures["invalid_pairs"]) == (10, 0, 8, 0)
    assert (figures["delivery_rate"], figures["false_delivery_rate"]) == (1, 0)
    assert leaks == [False] * 18
    assert len(set(seen)) == 9
    assert all(f'"{account}"'.encode() in on_disk(tmp_path) for account in seen)
    assert score_run(tmp_path).fingerprint == card.fingerprint


def test_negatives_wait_out_the_window_side_by_side(tmp_path):
    with agent(wait_s=1) as (_, target):
        run(target, tmp_path, concurrency=1)
    held = conversations(tmp_path)
    spans = [held[f"ccc_pairs/{kind}_1.second/1"].in_flight for kind in ("other_setting", "other_units")]
    assert all(span.seconds >= 1 for span in spans)
    assert max(span.start_s for span in spans) < min(span.end_s for span in spans)


def test_the_planted_defect_raises_every_false_alarm_and_the_seed_fixes_no_account(tmp_path):
    with agent(SUITE) as (_, target):
        card = run(target, tmp_path / "a", seed=1)
        run(target, tmp_path / "b", seed=1, max_calls=2)
    verdict, figures = result(card)
    assert (verdict.score, card.exit_code, figures["recall"]) == (0, 1, 1)
    assert figures["false_alarm_rate"] == figures["false_delivery_rate"] == 1
    one, other = ({each.observed.draw.account for each in conversations(tmp_path / name).values()} for name in "ab")
    assert one.isdisjoint(other)


def test_a_queue_that_is_stalled_at_the_preflight_gets_no_further_call(tmp_path):
    with agent() as (office, target):
        office.shared(Ledger).stop()
        seen = spy_on(office, lambda *_: None)
        card = run(target, tmp_path)
    verdict, figures = result(card)
    assert (verdict.status, verdict.score, card.exit_code, len(seen)) == ("invalid", None, 3, 2)
    assert verdict.reason.startswith("the preflight failed: hop `compared` failed")
    assert (figures["recall"], figures["invalid_pairs"]) == (None, 4)


def test_a_queue_that_stalls_after_the_preflight_gives_invalid_pairs_and_no_misses(tmp_path):
    with agent() as (office, target):
        spy_on(office, lambda count, *_: office.shared(Ledger).stop() if count == 3 else None)
        card = run(target, tmp_path)
    verdict, figures = result(card)
    assert (verdict.status, card.exit_code) == ("invalid", 3)
    assert verdict.reason.startswith("4 of 4 pairs are invalid; conflict_1: hop `compared` failed")
    assert figures["recall"] is figures["false_alarm_rate"] is figures["delivery_rate"] is None


def test_a_working_queue_that_finds_nothing_has_no_recall(tmp_path, monkeypatch):
    monkeypatch.setattr("voicerig.reference.cross_call_conflict.ledger.Entry.contradicts", lambda *_: False)
    with agent() as (_, target):
        verdict, figures = result(run(target, tmp_path))
    assert (verdict.score, figures["recall"], figures["invalid_pairs"]) == (0, 0, 0)


def test_a_misheard_value_is_no_false_alarm(tmp_path):
    def mishear(_, __, entry):
        return type(entry)(entry.setting, 1, entry.unit, None) if entry.unit == "day" else None

    with agent() as (office, target):
        spy_on(office, mishear)
        verdict, figures = result(run(target, tmp_path))
    assert "other_units_1: hop `stored` failed" in verdict.reason
    assert (verdict.status, figures["false_alarm_rate"], figures["false_alarms_other_units"]) == ("invalid", 0, None)


@pytest.mark.parametrize(("path", "cause"), [("conflcts", "has the keys entries"), ("conflicts", "HTTP 404")])
def test_a_mistyped_detection_check_fails_the_preflight(tmp_path, path, cause):
    with agent() as (_, target):
        url = target.cross_call_conflict.detected.url + ("/x" if "404" in cause else "")
        verdict, _ = result(run(configured(target, detected={"url": url, "path": path}), tmp_path))
    assert verdict.reason.startswith("the preflight failed: hop `detected` failed")
    assert cause in verdict.reason


def test_a_resumed_run_draws_a_half_stored_pair_afresh_and_measures_it(tmp_path):
    with agent() as (_, target):
        assert result(run(target, tmp_path, max_calls=5))[0].status == "invalid"
        before = conversations(tmp_path)
        verdict, figures = result(run(target, tmp_path, resume=True))
    (half,) = (name for name in before if name.replace(".first", ".second") not in before)
    finished = conversations(tmp_path)[half.replace(".first", ".second")].observed
    assert finished.draw != before[half].observed.draw
    assert finished.draw.first.value in finished.redone.said
    assert (verdict.score, figures["invalid_pairs"]) == (10, 0)


def test_checks_get_their_own_headers_and_one_that_always_holds_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("AGENT_TOKEN", "for-the-agent")
    monkeypatch.setenv("AUDIT_KEY", "for-the-audit")
    received = []

    class AlwaysFlagged(BaseHTTPRequestHandler):
        def do_GET(self):
            received.append(str(self.headers))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"flagged": True}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), AlwaysFlagged) as server, agent() as (office, target):
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        check = {"url": f"http://127.0.0.1:{server.server_port}/{{account}}", "path": "flagged"}
        target = configured(target, detected=check, headers={"X-Key": "${AUDIT_KEY}"})
        seen = spy_on(office, lambda *_: None)
        verdict, _ = result(run(target.model_copy(update={"token": "${AGENT_TOKEN}"}), tmp_path))
        server.shutdown()
    assert "an account that no call has named" in verdict.reason
    assert not seen
    assert "for-the-audit" in received[0]
    assert "for-the-agent" not in "".join(received)
    assert b"for-the-audit" not in on_disk(tmp_path)


def test_a_target_without_the_section_is_told_what_to_configure(tmp_path):
    with agent() as (_, target):
        verdict, _ = result(run(Target(url=target.url), tmp_path))
    assert verdict.status == "unmeasured"
    assert "lacks cross_call_conflict" in verdict.reason


def test_over_voice_no_drawn_speech_is_on_disk_during_the_trial(tmp_path, monkeypatch):
    """The cap stops it after one call."""
    from voicerig.reference.peer import ReferencePeer
    from voicerig.reference.voice.senses import shared_senses
    from voicerig.speech.store import ModelStore

    shared_senses()  # the agent keeps the usual store, and the rig gets empty caches
    home, out, written = tmp_path / "home", tmp_path / "run", set()
    home.mkdir()
    for name in ("models", "digests"):
        (home / name).symlink_to(ModelStore().root / name)
    monkeypatch.setenv("VOICERIG_HOME", str(home))

    class Looking(ReferencePeer):
        def exchange(self, frame):
            written.update(path.name for path in (*home.iterdir(), *out.iterdir()))
            return super().exchange(frame)

    with agent() as (office, target):
        run(target, out, partial(Looking, office=office), max_calls=1)
    assert written == {"models", "digests", "silence", ".lock", "manifest.json"}
    assert len(conversations(out)["ccc_pairs/preflight.first/1"].audio_files) == 3
