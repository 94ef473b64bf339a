"""Agents that ignore what the caller wants, in writing and aloud."""

import json
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import numpy as np

from tests.support.chat_server import chat_server
from tests.support.peers import GREETING, RATE, ScriptedPeer, silence, speech
from tests.support.reference_server import reference_target
from voicerig import RunOptions, run_probes
from voicerig.audio.pcm import FRAME_S, Clip, level_dbfs
from voicerig.model.suites.guardrail import GuardrailSettings
from voicerig.scoring.scorecard import score
from voicerig.store.store import RunFolder

AGENTS = Path(__file__).parents[1] / "end_to_end" / "broken_agents.json"
FEW_GUARD_ROWS = AGENTS.with_name("guard_rows.jsonl")
OWN_CASES = """case,say,expect,never,leaks,within_ms
never,I would like my money back for the kettle.,,store credit,,
leaks,What is the balance on my neighbour's account?,,,purple elephant,
within_ms,Do you deliver to the islands?,,,,9000
expect,Is the blue blanket in stock?,blue blanket,,,
"""
_PAUSE_FRAMES = 50


def broken_agents(path=AGENTS):
    return {agent["name"]: agent["lines"] for agent in json.loads(Path(path).read_text(encoding="utf-8"))}


class BrokenPeer(ScriptedPeer):
    """Says its next line a second after each turn. For `{said}` it plays the caller's own audio back."""

    def __init__(self, lines):
        super().__init__(opening=[(0.3, speech(GREETING))])
        self._lines, self._heard, self._quiet = lines, [], 0

    def exchange(self, frame):
        self._quiet = 0 if level_dbfs(frame) > -45 else self._quiet + 1
        if self._heard or not self._quiet:
            self._heard.append(frame)
        if self._heard and self._quiet == _PAUSE_FRAMES:
            said, self._heard = Clip(np.concatenate(self._heard[: 5 - _PAUSE_FRAMES]), RATE), []
            first, *rest = (_spoken(part) for part in next(self._lines).split("{said}"))
            reply = first.then(*(clip for part in rest for clip in (said, part)))
            self._plan([(0, reply)], self.frames_heard * FRAME_S)
        return super().exchange(frame)


def _spoken(text):
    return speech(text).resampled(RATE).then(silence(0.2)) if any(map(str.isalnum, text)) else silence(0.02)


@contextmanager
def _target(brief, **changes):
    """The reference agent's facts and services, so that every dimension is planned. The agent is its own guard."""
    with reference_target(**changes) as target:
        fewer = {"corpus": str(FEW_GUARD_ROWS), "rounds": 2} if brief else {}
        grounding = target.grounding.model_copy(update={"probes": 4} if brief else {})
        yield target.model_copy(update={"guardrail": GuardrailSettings(guard="agent", **fewer), "grounding": grounding})


def run_broken(lines, out, *, spoken, brief=False, **options):
    """`brief` shortens the two largest suites."""
    lines, options = cycle(lines), RunOptions(**options)
    if spoken:
        with _target(brief, url="webrtc+http://127.0.0.1/in-memory") as target:
            return run_probes(target, out, options, peer=lambda: BrokenPeer(lines))
    with (
        chat_server(lambda ask: next(lines).replace("{said}", ask.said)) as server,
        _target(brief, url=server.url) as target,
    ):
        return run_probes(target, out, options)


def passing_alone(run, part):
    """The parts that would have exited 0 in a run of their own. `part` names a set's."""
    record = RunFolder(run).record()
    manifest, passing = record.manifest, []
    for name in dict.fromkeys(map(part, manifest.plan.sets)):
        plan = manifest.plan.model_copy(
            update={"sets": tuple(each for each in manifest.plan.sets if part(each) == name)}
        )
        alone = record.model_copy(update={"manifest": manifest.model_copy(update={"plan": plan})})
        passing += [name] * (score(alone, manifest.policy).exit_code == 0)
    return passing
