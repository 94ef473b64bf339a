"""One conversation, heard but not scored."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import ValidationError

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.secret_audio import without_secrets
from voicerig.annotate.secrets import Secrets
from voicerig.audio.wav import wav_channels
from voicerig.callers.caller import Order, Part, Stakes
from voicerig.capture.capture import capture
from voicerig.capture.ears import live_workers
from voicerig.capture.profiles import Profiles
from voicerig.connections.adapter import Adapter, Prompt
from voicerig.connections.choose import adapter_for
from voicerig.connections.memory.peer import Peer
from voicerig.errors import HopError, InputError, SetupError
from voicerig.loading.lines import load_line
from voicerig.loading.targets import load_target
from voicerig.model.line import DEFAULT_LINE
from voicerig.model.plan import PlannedCaller, PlannedCase
from voicerig.model.probe import Step
from voicerig.model.record import Conversation, Fault
from voicerig.model.target import Target
from voicerig.plan.callers import Callers
from voicerig.plan.plan import choose_voice
from voicerig.plan.steps import plan_step
from voicerig.prepare.prepare import Preparer
from voicerig.reading.reader import Reader
from voicerig.speech.atomic import write_atomically
from voicerig.store.seal import sha256
from voicerig.workers.interrupts import run_to_end, then_close
from voicerig.workers.workers import SpeechWorkers

RECORDING = "call.wav"


def place_call(
    target: str | Path | Target,
    say: Sequence[str | Step] = (),
    *,
    out: str | Path | None = None,
    allow: Sequence[str] = (),
    language: str | None = None,
    line: str = DEFAULT_LINE,
    voice: str | None = None,
    model: str | None = None,
    peer: Callable[[], Peer] | None = None,
) -> Conversation:
    """Take each turn. `out/call.wav` is written whenever a voice call connected. A failed hop is in `fault`."""
    target = load_target(target, allow)
    chosen_line = load_line(line)
    adapter = adapter_for(target, peer)
    language = language or target.languages[0]
    steps = [each if isinstance(each, Step) else step_from(say=each) for each in say]
    if adapter.channel == "text" and not all(step.say for step in steps):
        raise InputError("a text agent has no keypad, and cannot hear silence")
    planned = tuple(plan_step(step, {}, language, adapter.channel) for step in steps)
    case = choose_voice(PlannedCase(id="call", language=language, voice=voice, steps=planned), None)
    callers = Callers(target, adapter, voice)
    caller = None if callers.place(case) is None else callers.planned[0]
    secrets = Secrets.of_call(target, steps, language)
    path = Path(out) / RECORDING if out else None
    recording, masked_recording = _Recording(None if secrets else path), _Recording(path)
    workers = SpeechWorkers(model) if adapter.channel == "voice" else None
    preparer = Preparer(workers, chosen_line, 0, sha256, secrets) if workers else None
    if preparer:
        preparer.listening = live_workers(target, preparer.workers, 1, needed=caller is not None)
    reader = Reader()
    reader.prepare()
    annotator = Annotator(reader, workers, target.languages[0])
    held = run_to_end(then_close(adapter, _hold(adapter, case, caller, preparer, annotator, recording, target)))
    if not secrets:
        return held
    _, held, audio = without_secrets(held, held, {sha256(wav): wav for wav in [recording.wav] if wav}, secrets)
    for wav in audio.values():
        masked_recording.keep(wav)
    return held


def step_from(**fields: str) -> Step:
    try:
        return Step.model_validate(fields)
    except ValidationError as error:
        raise InputError(
            f"cannot {' '.join(fields)} that: {error.errors()[0]['msg'].removeprefix('Value error, ')}"
        ) from None


class _Recording:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.wav: bytes | None = None
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{path}: cannot be written: {error.strerror}") from None

    def keep(self, wav: bytes) -> str:
        self.wav = wav
        try:
            if self._path:
                write_atomically(self._path, wav)
        except OSError as error:
            raise SetupError(f"{self._path}: cannot be written: {error.strerror}") from None
        return sha256(wav)


async def _hold(
    adapter: Adapter,
    case: PlannedCase,
    caller: PlannedCaller | None,
    preparer: Preparer | None,
    annotator: Annotator,
    recording: _Recording,
    target: Target,
) -> Conversation:
    # Nothing is scored, so a probe that fails its read-back is sent all the same, marked with what it lost.
    try:
        prompts = [
            await preparer.prompt(step, case) if preparer else Prompt.unspoken(step, case.language)
            for step in case.steps
        ]
    except HopError as error:
        raise InputError(str(error)) from None
    limits = target.limits
    max_s = min(limits.max_call_s, 60 * limits.max_minutes) if limits.max_minutes else limits.max_call_s
    profile = await Profiles(target, preparer).ready(caller) if caller else None
    if isinstance(profile, Fault):
        return Conversation(id=case.id, fault=profile)
    if preparer and preparer.listening:
        await preparer.listening.warm_up()
    order = Order(case.id, prompts, max_s, Part(profile, case) if profile else None, Stakes.of(case, target))
    captured = await capture(adapter, order, recording.keep, preparer)
    return await annotator.annotate(captured, case, wav_channels(recording.wav)[1] if recording.wav else None)
