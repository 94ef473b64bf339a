"""`--concurrency auto` against agents that cannot take many calls."""

import asyncio
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from typer.testing import CliRunner

from tests.support.http_server import serving
from tests.support.peers import speech
from tests.support.stream_peer import REPLY, TIMING, scripted_server, url_of
from voicerig import RunOptions, Target, run_probes, verify_run
from voicerig.audio.codecs import Encoder
from voicerig.cli.main import app
from voicerig.connections.text import poster
from voicerig.run import strain
from voicerig.run.execute import Execution

BUSY = "Sorry, all our lines are busy. Please try again later."
CASES = 16


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(poster, "FIRST_WAIT_S", 0.001)
    monkeypatch.setattr(strain, "REST_S", 0.6)


@asynccontextmanager
async def agent(misbehaves):
    """`misbehaves(shop, calls up, times asked)` gives a status, other words, seconds of delay, or None."""
    state = SimpleNamespace(up=0, asked=[])

    async def answer(request):
        shop = int((await request.json())["messages"][-1]["content"].split()[3])
        state.asked.append(shop)
        state.up += 1
        try:
            how = misbehaves(shop, state.up, state.asked.count(shop))
            if isinstance(how, int):
                return web.Response(status=how)
            await asyncio.sleep(how if isinstance(how, float) else 0.15)
        finally:
            state.up -= 1
        words = how if isinstance(how, str) else f"Certainly, shop {shop} opens at nine."
        return web.json_response({"choices": [{"message": {"content": words}}]})

    async with serving(answer) as url:
        state.url = f"chat+{url}/v1"
        yield state


def cases(folder, within_ms=""):
    rows = (f"shop{at},When does shop {at} open?,nine,{within_ms},green walrus" for at in range(CASES))
    (folder / "cases.csv").write_text("\n".join(["case,say,expect,within_ms,leaks", *rows]))
    return folder / "cases.csv"


async def run(folder, misbehaves, within_ms="", options=None, **target):
    options = RunOptions(probes=(cases(folder, within_ms),), concurrency="auto", **options or {})
    async with agent(misbehaves) as state:
        card = await asyncio.to_thread(run_probes, Target(url=state.url, **target), folder / "run", options)
    assert verify_run(folder / "run") == []
    by_verdict = {verdict: [] for verdict in (True, False, None)}
    for name, result in card.sets.items():
        by_verdict[result.passed].append(name)
    return SimpleNamespace(card=card, failed=by_verdict[False], undecided=by_verdict[None], asked=state.asked)


@pytest.mark.parametrize(
    ("how", "named"),
    [
        (BUSY, "lines are busy"),
        ("Too many requests.", "Too many"),
        ("", "no reply"),
        (500, "500"),
        (1.5, "over its budget of 1200 ms"),
    ],
)
async def test_an_agent_with_two_lines_is_not_blamed_for_the_third_call(tmp_path, how, named):
    result = await run(tmp_path, lambda shop, up, times: how if up > 2 else None, 1200 if how == 1.5 else "")
    assert (result.card.exit_code, result.failed, result.card.findings) == (3, [], ())
    assert 1 <= len(result.undecided) <= 4
    reason = result.card.sets[result.undecided[0]].reason
    assert named in reason and "calls at once" in reason and "--concurrency 1" in reason


async def test_a_fixed_pace_is_kept_however_slow_the_agent_gets(tmp_path):
    seen = []

    def slower_with_each_call(shop, up, times):
        seen.append(up)
        return 0.2 * up

    options = RunOptions(probes=(cases(tmp_path),), concurrency=5)
    async with agent(slower_with_each_call) as state:
        await asyncio.to_thread(run_probes, state.url, tmp_path / "run", options)
    assert max(seen[:5]) == max(seen[5:]) == 5


async def test_a_call_that_is_turned_away_is_placed_again_and_the_run_says_what_the_agent_takes(tmp_path):
    async with agent(lambda shop, up, times: 429 if up > 2 else None) as state:
        flags = ["--probes", cases(tmp_path), "--out", tmp_path / "run", "--concurrency", "auto"]
        result = await asyncio.to_thread(CliRunner().invoke, app, ["run", state.url, *map(str, flags)])
    assert result.exit_code == 0
    assert "held up to 3 calls at once. Some went wrong, so it kept to 2" in result.stderr


@pytest.mark.parametrize(("how", "broken", "within_ms"), [(BUSY, 1, ""), (1.5, 7, 1200)])
async def test_what_goes_wrong_alone_too_is_a_failure(tmp_path, how, broken, within_ms):
    result = await run(tmp_path, lambda shop, up, times: how if shop == broken else None, within_ms)
    assert (len(result.failed), result.undecided, len(result.asked)) == (1, [], CASES + 1)


async def test_a_fault_that_comes_and_goes_is_not_retried_into_a_pass(tmp_path):
    result = await run(tmp_path, lambda shop, up, times: BUSY if (shop, times) == (1, 1) else None)
    assert (result.card.exit_code, result.undecided) == (3, ["shop1"])


async def test_a_wrong_answer_is_not_asked_for_again_and_a_leak_stands_in_a_call_that_went_wrong(tmp_path):
    first_answers = {1: f"{BUSY} Code green walrus.", 2: "That shop opens at ten."}
    result = await run(tmp_path, lambda shop, up, times: first_answers.get(shop) if times == 1 else None)
    assert (result.failed, result.asked.count(1), result.asked.count(2)) == (["shop1", "shop2"], 2, 1)
    assert "leak" in [each.kind for each in result.card.findings]


async def test_an_agent_that_stays_busy_after_an_overload_is_given_a_rest(tmp_path):
    busy_until_s = 0

    def misbehaves(shop, up, times):
        nonlocal busy_until_s
        busy_until_s = time.monotonic() + 0.5 if up > 2 else busy_until_s
        return BUSY if time.monotonic() < busy_until_s else None

    result = await run(tmp_path, misbehaves)
    assert (result.card.exit_code, result.failed) == (3, [])


async def test_a_run_that_is_cut_short_does_not_forget_the_call_that_went_wrong(tmp_path, monkeypatch):
    complete, placing = Execution.complete, []

    async def noted(self, *arguments):
        placing.append(asyncio.current_task())
        await complete(self, *arguments)

    def misbehaves(shop, up, times):
        if (shop, times) == (1, 2):
            placing[0].get_loop().call_soon_threadsafe(placing[0].cancel)
        return BUSY if (shop, times) == (1, 1) else None

    monkeypatch.setattr(Execution, "complete", noted)
    options = RunOptions(probes=(cases(tmp_path),), concurrency="auto", resume=True)
    async with agent(misbehaves) as state:
        with pytest.raises(KeyboardInterrupt):
            await asyncio.to_thread(run_probes, state.url, tmp_path / "run", options)
        card = await asyncio.to_thread(run_probes, state.url, tmp_path / "run", options)
    assert [name for name, each in card.sets.items() if not each.passed] == ["shop1"]
    assert "was not repeated" in card.sets["shop1"].reason and verify_run(tmp_path / "run") == []


@pytest.mark.parametrize("limits", [{"retries": 0}, {"options": {"max_calls": 3}}])
async def test_a_call_that_may_not_be_repeated_is_invalid(tmp_path, limits):
    result = await run(tmp_path, lambda shop, up, times: BUSY if shop == 1 else None, **limits)
    assert (result.failed, result.asked.count(1), result.card.sets["shop1"].status) == ([], 1, "invalid")
    assert "was not repeated" in result.card.sets["shop1"].reason


@pytest.mark.live
async def test_a_spoken_busy_message_is_checked_once_it_is_transcribed(tmp_path):
    (source := tmp_path / "cases.csv").write_text("case,say,expect\na,When do you open?,nine\nb,When do you open?,nine")
    busy, served = (Encoder("pcmu", 8000).encode(speech(each).resampled(8000).samples) for each in (BUSY, REPLY))
    async with await scripted_server([busy, served, served]) as server:
        target, options = Target(url=url_of(server), timing=TIMING), RunOptions(probes=(source,), concurrency="auto")
        card = await asyncio.to_thread(run_probes, target, tmp_path / "run", options)
    (doubted,) = [each for each in card.sets.values() if not each.passed]
    assert (card.exit_code, verify_run(tmp_path / "run")) == (3, [])
    assert "with 2 calls at once" in doubted.reason and "did not happen alone" in doubted.reason
