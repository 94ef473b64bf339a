from datetime import UTC, datetime

import numpy as np
import pytest

from tests.support import records
from voicerig.audio.pcm import Clip
from voicerig.audio.wav import wav_bytes
from voicerig.model.expectation import Expectation, PhraseCheck
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep
from voicerig.model.policy import Policy
from voicerig.model.record import Sound, Span, Turn
from voicerig.run.html_report import write_html_report
from voicerig.scoring.scorecard import score
from voicerig.store.store import CONVERSATIONS, RunFolder

RATE = 16_000


class CaseRun:
    """A voice run of own cases. In each the caller sounds from 1 to 2 s, and the agent from 3 to 3.6 s."""

    def __init__(self, path):
        self.folder = RunFolder(path)
        self.sets = {}
        caller, agent = np.zeros((2, 6 * RATE), np.int16)
        tone = 9000 * np.sin(np.arange(RATE) * 2 * np.pi * 440 / RATE)
        caller[RATE : 2 * RATE], agent[3 * RATE : 36 * RATE // 10] = tone, tone[: 6 * RATE // 10]
        self.audio = self.folder.keep_audio(wav_bytes(Clip(caller, RATE), Clip(agent, RATE)))

    def add(self, name, reply="It is free.", *, passes=False, tags=(), tools=(), skipped=None, repeats=1, **call):
        step = PlannedStep(text="What is the fee?", expect=Expectation(never=("free",)))
        planned = PlannedSet(
            id=name, dimension="cases", tags=tags, skipped=skipped, cases=(PlannedCase(id="call", steps=(step,)),)
        )
        runs = []
        for held in passes if isinstance(passes, list) else [passes] * repeats:
            turn = Turn(
                said=step.text,
                speech=Span(start_s=1, end_s=2),
                reply=records.speech(text=reply).model_copy(update={"sounds": (Sound(start_s=3, end_s=3.6),)}),
                latency_ms=1000,
                tools=tools,
                phrases=(
                    PhraseCheck(phrase="free", found="absent" if held else "stated", quote="" if held else "free"),
                ),
            )
            turns = () if "fault" in call else (turn,)
            runs.append([None if skipped else records.call(*turns, audio=self.audio, seconds=6, **call)])
        self.sets[planned] = runs
        return self

    def store(self, day):
        record = records.record(self.sets)
        self.folder.start(record.manifest.model_copy(update={"started": datetime(2026, 3, day, tzinfo=UTC)}))
        for conversation in record.conversations.values():
            self.folder.append(CONVERSATIONS, conversation)
        self.folder.write_scorecard(score(record, Policy()))
        return self.folder.path

    def write(self, comparison=None, **scorecard):
        record = records.record(self.sets)
        return write_html_report(self.folder, record, score(record, Policy()).model_copy(update=scorecard), comparison)


@pytest.fixture
def case_run(tmp_path):
    return CaseRun(tmp_path / "run")


@pytest.fixture
def nights(tmp_path):
    """Five runs, newest first."""
    verdicts = {"steady": "ppppp", "broke <b>": "pp-f-", "broken": "ppf-f", "flaky": "pfpfp"}
    folders = []
    for day in range(5):
        run = CaseRun(tmp_path / f"night {day}")
        for name, row in verdicts.items():
            run.add(name, passes=row[day] == "p", skipped="not tonight" if row[day] == "-" else None)
        folders.append(run.store(day + 1))
    return folders[::-1]
