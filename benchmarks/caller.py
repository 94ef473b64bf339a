"""The caller with a goal: `python -m benchmarks.caller questions|trades|delay [--errors]`.

`questions` needs VOICERIG_EVAL_DATA. Its rows are split by a hash of the question, and `--errors` lists mistakes in the
development half only. The agent repeats its question until it has all that it asked for, and is blamed if the caller
then stops in a way that fails the case. `trades` runs five scripted agents and their flawed twins, over text.
`delay` times the caller's answers on calls over Media Streams, and needs an idle machine.
"""

import argparse
import asyncio
import hashlib
import json
import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import get_args

from benchmarks import held_out_trades
from benchmarks.call_peers import in_a_process, scripted_media_streams
from tests.support import stream_peer
from tests.support.peers import speech
from tests.support.trade_runs import run_trade
from tests.support.trades import TRADES
from voicerig import run_probes
from voicerig.audio.codecs import Encoder
from voicerig.callers.caller import Part, Profile
from voicerig.callers.goal.player import Say
from voicerig.callers.goal.pursuer import Pursuer
from voicerig.model.options import RunOptions
from voicerig.model.record import AgentsEnding
from voicerig.model.target import Target, Timing
from voicerig.model.team_case import CaseFile
from voicerig.plan.answers import topic_of
from voicerig.plan.plan import make_plan
from voicerig.report.goals import goals_line
from voicerig.scoring.statistics import percentile
from voicerig.store.store import RunFolder

_AGENT = Target(url="chat+http://agent.invalid/v1")
"""Never dialled."""


async def answered(row: dict) -> tuple[set[str], bool]:
    """The details in the caller's first answer, and whether the agent ends up blamed."""
    step = {"say": row["asked"].replace("{", "").replace("}", ""), "until": "The job is done"}
    sets = CaseFile.model_validate({"cases": [{"id": "row", "caller": row["details"], "steps": [step]}]}).sets()
    plan = make_plan(sets, _AGENT, _AGENT, RunOptions(dimensions=("cases",)))
    case = plan.sets[0].cases[0]
    pursuer = Pursuer(Part(Profile(plan.callers[0], {}, False, 0), case), case.steps[0])
    wanted, answers = set(map(topic_of, row["wanted"])), []
    while isinstance(move := await pursuer.answer(row["question"]), Say):
        answers.append(set(move.gave))
        if wanted <= set().union(*answers):
            return answers[0], False
    return answers[0] if answers else set(), move.ended in get_args(AgentsEnding)


def questions(*, errors: bool) -> None:
    lines = (Path(os.environ["VOICERIG_EVAL_DATA"]) / "sgd-questions.jsonl").read_text("utf-8").splitlines()
    for parity, half in enumerate(["development", "unseen"][: 2 - errors]):
        rows = [
            row for row in map(json.loads, lines) if hashlib.sha256(row["question"].encode()).digest()[0] % 2 == parity
        ]
        right = blamed = 0
        for row in rows:
            given, is_blamed = asyncio.run(answered(row))
            is_right = given == set(map(topic_of, row["wanted"]))
            right, blamed = right + is_right, blamed + is_blamed
            if errors and not is_right:
                print(
                    f"  {'BLAMED ' * is_blamed}{row['asked']} | {row['question']} | {row['wanted']} | {sorted(given)}"
                )
        print(f"{half}, {len(rows)} rows: exactly right {right / len(rows):.1%}, blamed {blamed / len(rows):.1%}")


def trades(agents: dict, seed: int, *, errors: bool, twins: bool) -> None:
    for flaw in (None, "wrong_day", "no_tool", "never_stops")[: None if twins else 1]:
        outcomes: Counter[str] = Counter()
        for name, trade in agents.items():
            with tempfile.TemporaryDirectory() as folder:
                cases = trade.cases if flaw is None else trade.cases[seed % 2 :: 2]
                scorecard, transcripts = run_trade(trade, cases, Path(folder), flaw, seed)
            for case, result in scorecard.sets.items():
                outcome = "invalid" if result.passed is None else "passed" if result.passed else "failed"
                outcomes[outcome] += 1
                if errors and outcome != ("failed" if flaw else "passed"):
                    print(f"--- {name} {case} {flaw}: {outcome}: {result.reason}\n{transcripts[case]}")
        print(f"{flaw or 'healthy'}: {dict(outcomes)}", flush=True)


async def patient_agent(replies: list[bytes]) -> str:
    stream_peer.REPLY_DELAY_S = 1.0  # in its own process. It must outlast the pauses in a phone number
    return await scripted_media_streams(replies)


def delay() -> None:
    turns = [
        "Certainly. Who am I speaking with?",
        "Thank you. And when is your birthday?",
        "Have you been to see us before?",
        "What would be a good number to call you back on, in case we get cut off?",
        "Do you prefer the morning or the afternoon?",
        "I have ten in the morning or three in the afternoon. Which would you like?",
        "So that is a cleaning on Thursday at three in the afternoon. Is that right?",
        "Sorry about that. Shall I go ahead and book it for Tuesday?",
        "Your cleaning is booked for Tuesday.",
    ]
    replies = [b"".join(map(Encoder("pcmu", 8000).encode, speech(each).resampled(8000).frames())) for each in turns]
    details = {"name": "Alex Morgan", "date_of_birth": "1985-03-14", "phone": "415 555 0132", "new_patient": "yes"}
    details |= {"time_of_day": "afternoon", "insurance": "Acme Health"}
    step = {"say": "I would like to book a cleaning on Tuesday.", "until": "The cleaning is booked for Tuesday"}
    with in_a_process(patient_agent, replies) as url, tempfile.TemporaryDirectory() as folder:
        cases, out = Path(folder) / "cases.yaml", Path(folder) / "run"
        cases.write_text(json.dumps([{"id": "book", "steps": [step]}]))
        target = Target(url=url, caller=details, timing=Timing(greeting_s=1))
        scorecard = run_probes(target, out, RunOptions(probes=(cases,), repeats=2))
        held = RunFolder(out).record().conversations.values()
        delays = [each.answered_after_ms for call in held for turn in call.turns for each in turn.asides]
        lag = max(call.send_lag_ms for call in held)
    print(goals_line(scorecard.goals), scorecard.sets["book"].reason, sep="\n")
    shares = ", ".join(f"p{share * 100:.0f} {percentile(delays, share)} ms" for share in (0.5, 0.95, 1))
    print(f"{len(delays)} answers began after: {shares}. No frame was sent over {lag} ms late")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["questions", "trades", "delay"])
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--seed", type=int, default=0, help="chooses the agents' wordings and order")
    parser.add_argument("--held-out", action="store_true", help="five agents that the caller was not developed on")
    parser.add_argument("--healthy", action="store_true", help="leave out the flawed twins")
    arguments = parser.parse_args()
    if arguments.what == "questions":
        questions(errors=arguments.errors)
    elif arguments.what == "delay":
        delay()
    else:
        agents = held_out_trades.TRADES if arguments.held_out else TRADES
        trades(agents, arguments.seed, errors=arguments.errors, twins=not arguments.healthy)


if __name__ == "__main__":
    main()
