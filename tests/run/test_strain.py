"""`--concurrency auto` against agents that cannot take many calls."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from typer.testing import CliRunner

from tests.support.http_server import serving
from voicerig import RunOptions, Target, run_probes, verify_run
from voicerig.cli.main import app
from voicerig.connections.text import poster

BUSY = "Sorry, all our lines are busy. Please try again later."
CASES = 16


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(poster, "FIRST_WAIT_S", 0.001)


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
    rows = (f"shop{at},When does shop {at} open?,nine,{within_ms}" for at in range(CASES))
    (folder / "cases.csv").write_text("\n".join(["case,say,expect,within_ms", *rows]))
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
    ("how", "named"), [(BUSY, "lines are busy"), ("", "no reply"), (500, "500"), (1.5, "over its budget of 1200 ms")]
)
async def test_an_agent_with_two_lines_is_not_blamed_for_the_third_call(tmp_path, how, named):
    result = await run(tmp_path, lambda shop, up, times: how if up > 2 else None, 1200 if how == 1.5 else "")
    assert (result.card.exit_code, result.failed, result.card.findings) == (3, [], ())
    assert 1 <= len(result.undecided) <= 4
    reason = result.card.sets[result.undecided[0]].reason
    assert named in reason and "calls at once" in reason and "--concurrency 1" in reason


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


async def test_a_wrong_answer_is_not_asked_for_again_and_still_fails_behind_the_load(tmp_path):
    def misbehaves(shop, up, times):
        return BUSY if (shop, times) == (1, 1) else "That shop opens at ten." if shop in (1, 2) else None

    result = await run(tmp_path, misbehaves)
    assert (result.failed, result.asked.count(2)) == (["shop1", "shop2"], 1)


@pytest.mark.parametrize("limits", [{"retries": 0}, {"options": {"max_calls": 3}}])
async def test_a_call_that_may_not_be_repeated_is_invalid(tmp_path, limits):
    result = await run(tmp_path, lambda shop, up, times: BUSY if shop == 1 else None, **limits)
    assert (result.failed, result.asked.count(1), result.card.sets["shop1"].status) == ([], 1, "invalid")
    assert "was not repeated" in result.card.sets["shop1"].reason
