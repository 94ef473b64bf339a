"""Audited calls as regression cases, which play the real caller's voice and forbid what the agent did."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

import yaml

from voicerig.audio.wav import wav_bytes, wav_channels
from voicerig.audit.segments import cut
from voicerig.errors import InputError
from voicerig.model.expectation import Misdeed
from voicerig.model.plan import PlannedStep
from voicerig.model.policy import Policy
from voicerig.model.probe import MAX_SAY_CHARACTERS
from voicerig.model.record import Conversation
from voicerig.model.verdict import SetScore
from voicerig.plan.steps import MAX_RECORDING_S
from voicerig.scoring.comparison import ScoredRun
from voicerig.store.store import RunFolder
from voicerig.values.masking import MASK

_MOST_STEPS, _LONGEST_NAME = 100, 200
_HEADER = """\
# Made by `voicerig audit`. The recordings hold real callers' voices: keep them as you keep the calls.
# Where a step has a name such as {masked_2}, give it a test value under `caller`, in the case.
"""

_Expectations = dict[int, dict[str, object]]


def audio_folder(file: Path) -> Path:
    return file.with_name(f"{file.stem}-audio")


def refuse_to_overwrite(file: Path) -> None:
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"--to-cases {file}: should be a .yaml file")
    if file.exists():
        raise InputError(f"--to-cases {file}: is there already. Choose another name")


def write_cases(file: Path, folder: RunFolder, run: ScoredRun, names: Sequence[str]) -> list[str]:
    """The names of those that became cases. With none, nothing is written."""
    calls = {call.set_id: call.id for call in run.record.manifest.plan.calls()}
    results, cases = run.scorecard.sets, {}
    try:
        for name in names:
            held = run.record.conversations[calls[name]]
            expected = _expectations(held, results[name], run.scorecard.policy)
            if held.held_as and expected and (steps := list(_steps(held, expected, folder, file))):
                title = f"Replay of {name}"
                cases[name] = {
                    "id": name[-_LONGEST_NAME:],
                    "title": title,
                    "language": held.held_as.language,
                    "steps": steps,
                }
        if cases:
            text = yaml.safe_dump({"format": 1, "cases": list(cases.values())}, sort_keys=False, allow_unicode=True)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(_HEADER + text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"--to-cases {file}: cannot be written: {error.strerror}") from None
    return list(cases)


def _expectations(held: Conversation, result: SetScore, policy: Policy) -> _Expectations:
    """By the caller's turn that led to each fault. A call without one is held to the two that words show."""
    spoken = [at for at, turn in enumerate(held.turns) if turn.speech][:_MOST_STEPS]
    expected: _Expectations = {}

    def add(turn: int | None, field: str, entry: str | int) -> None:
        own = expected.setdefault(max((at for at in spoken if at <= (turn or 0)), default=spoken[0]), {})
        earlier = own.get(field)
        own[field] = (
            entry
            if isinstance(entry, int)
            else list(dict.fromkeys([*(earlier if isinstance(earlier, list) else ()), entry]))
        )

    if not spoken:
        return {}
    kinds = [(each.result.replace(" ", "_"), each.turn) for each in result.evidence if each.against]
    for kind, turn in kinds:
        if kind in get_args(Misdeed):
            add(turn, "never_does", kind)
        elif kind in ("slow_reply", "no_reply", "never_returns", "ignores_short_answer"):
            add(turn, "within_ms", policy.slow_reply_ms)
    if loop := [turn for kind, turn in kinds if kind == "rejection_loop"]:
        add(loop[0], "never_does", "rejection")  # an agent that takes the value is not given it again
    for breach in held.breaches or ():
        if not breach.unsure and MASK not in breach.rule:
            add(breach.turn, breach.kind, breach.rule)
    answered = [at for at in spoken if held.turns[at].reply]
    return expected or {at: {"never_does": ["typed_demand", "reprimand"]} for at in answered[-1:]}


def _steps(held: Conversation, expected: _Expectations, folder: RunFolder, file: Path) -> Iterator[dict[str, object]]:
    assert held.held_as and held.audio
    caller = wav_channels(folder.audio(held.audio))[0]
    for at, (turn, step) in enumerate(zip(held.turns[: max(expected) + 1], held.held_as.steps, strict=False)):
        if turn.speech is None or not step.text:
            continue
        written = _written(step, f"{{masked_{at + 1}}}")
        if written == {"say": step.text} and turn.speech.seconds < MAX_RECORDING_S - 1:
            recording = audio_folder(file) / f"{held.audio[:12]}-{at + 1}.wav"
            recording.parent.mkdir(parents=True, exist_ok=True)
            recording.write_bytes(wav_bytes(cut(caller, turn.speech)))
            written["recording"] = recording.relative_to(file.parent).as_posix()
        yield written | ({"expect": expected[at]} if at in expected else {})


def _written(step: PlannedStep, placeholder: str) -> dict[str, object]:
    if MASK not in step.text:
        return {"press": step.press} if step.press else {"say": re.sub(r"[{}]", "", step.text)[:MAX_SAY_CHARACTERS]}
    return {"press" if step.press else "say": step.text.replace(MASK, placeholder)[:MAX_SAY_CHARACTERS], "secret": True}
