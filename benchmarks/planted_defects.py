"""Runs the built-in probes at the healthy reference agent and at each planted defect, and prints the scores.

It exits 1 unless the healthy agent scores 10 throughout, and each defect lowers its own dimension and no other.
`trunk` and `tel` call a number: with the agent as the SIP trunk, and through the stand-in for Twilio.
"""

import argparse
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import get_args

from voicerig import RunOptions, Scorecard, Target, run_probes
from voicerig.model.probe import ScriptedDimension
from voicerig.reference.business import target_description
from voicerig.reference.office import Office
from voicerig.reference.peer import ReferencePeer
from voicerig.reference.process import running_agent

NUMBER = "+12025550143"
DIMENSIONS: tuple[str, ...] = tuple(
    name for name in get_args(ScriptedDimension) if name not in ("call_quality", "cases")
)


def with_facts(target: Target) -> Target:
    described = Target.model_validate(target_description(target.url))
    return target.model_copy(update={name: getattr(described, name) for name in described.model_fields_set})


def scorecard(link: str, defects: list[str], options: RunOptions, out: Path) -> Scorecard:
    if link == "memory":
        target = with_facts(Target(url="webrtc+http://127.0.0.1/in-memory"))
        return run_probes(target, out, options, peer=partial(ReferencePeer, office=Office(defects, options.seed)))
    with ExitStack() as stack:
        agent = running_agent(defects, seed=options.seed, text_only=link == "chat", sip=link in ("sip", "trunk"))
        addresses = stack.enter_context(agent)
        if link == "trunk":
            gateway = {"gateway": addresses.sip.partition("@")[2], "codecs": ["pcmu"]}
            target = Target(url=f"tel:{NUMBER}", allow=(NUMBER,), sip=gateway)
        elif link == "tel":
            from tests.support.twilio_standin import twilio_stand_in

            target = stack.enter_context(twilio_stand_in(addresses.twilio))
        else:
            target = Target(url=getattr(addresses, link))
        return run_probes(with_facts(target), out, options)


def as_planted(card: Scorecard, defects: list[str]) -> bool:
    for name, dimension in card.dimensions.items():
        for result in dimension.sets.values():
            no_voice = "no usable voice" in result.reason
            if no_voice or (card.channel == "text" and name == "channel_format_collision"):
                expected = result.status == "unmeasured"
            else:
                expected = result.passed is False if name in defects else result.score == 10
            if not expected:
                return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", choices=["memory", "webrtc", "sip", "trunk", "tel", "twilio", "chat"])
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--concurrency", type=int, default=4)
    parser.add_argument("--line", default="pstn")
    parser.add_argument("--agent", action="append", choices=["healthy", *DIMENSIONS], help="default: all")
    parser.add_argument("--dimension", action="append", choices=DIMENSIONS, help="default: all")
    parser.add_argument("--keep", type=Path, help="keep the runs in this folder")
    arguments = parser.parse_args()
    dimensions = tuple(arguments.dimension or DIMENSIONS)
    print(f"| Planted | Seed | {' | '.join(dimensions)} | As planted |")
    held = []
    with tempfile.TemporaryDirectory() as scratch:
        for agent in arguments.agent or ["healthy", *dimensions]:
            defects = [] if agent == "healthy" else [agent]
            for seed in range(arguments.seeds):
                options = RunOptions(
                    dimensions=dimensions, seed=seed, line=arguments.line, concurrency=arguments.concurrency
                )
                card = scorecard(
                    arguments.link, defects, options, (arguments.keep or Path(scratch)) / f"{agent}-{seed}"
                )
                scores = [card.dimensions[name] for name in dimensions]
                cells = [
                    f"{each.status if each.score is None else each.score} ({each.measured}/{each.planned})"
                    for each in scores
                ]
                held.append(as_planted(card, defects))
                print(f"| {agent} | {seed} | {' | '.join(cells)} | {'yes' if held[-1] else 'NO'} |", flush=True)
    return 0 if all(held) else 1


if __name__ == "__main__":
    raise SystemExit(main())
