"""A submitted answer file to an ordinary run folder. Nothing is connected to."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.intake import Intake
from voicerig.capture.switchboard import Held
from voicerig.dimensions.step_chains.files import ANSWERS, keep, write_sheet
from voicerig.dimensions.step_chains.keys import key_for
from voicerig.dimensions.step_chains.scenarios import load_scenarios, read_answers, refuse
from voicerig.dimensions.step_chains.suite import planned_set
from voicerig.dimensions.step_chains.variants import NO_SECRET, find_secret, variant_of
from voicerig.errors import InputError
from voicerig.loading.policy import load_policy
from voicerig.loading.yaml_file import Document, FieldPath
from voicerig.model.plan import Plan
from voicerig.model.record import Conversation, Manifest
from voicerig.model.suites.chain_scenario import Scenario
from voicerig.model.suites.step_chains import HELD_OUT, AnswerFile, ChainObserved
from voicerig.model.target import Target
from voicerig.model.verdict import Scorecard
from voicerig.reading.reader import Reader
from voicerig.run.stored import score_run
from voicerig.store.seal import sha256
from voicerig.store.store import RunFolder
from voicerig.version import VERSION
from voicerig.workers.interrupts import run_to_end

_LONGEST_NAME = 200


def score_answers(
    answers: str | Path,
    out: str | Path,
    *,
    tested: str | None = None,
    scenarios: Sequence[str | Path] = (),
    secret: str | None = None,
) -> Scorecard:
    """`tested` defaults to the file's name. `secret` is a `${NAME}`, needed where the file answers variants."""
    path, folder = Path(answers), RunFolder(out)
    tested = path.name if tested is None else tested.strip()
    if not (tested and tested.isprintable() and len(tested) <= _LONGEST_NAME):
        raise InputError(f"--tested: should be a name on one line, of at most {_LONGEST_NAME} characters")
    document = read_answers(path)
    submitted = document.validated(AnswerFile)
    asked = _asked(document, submitted, load_scenarios(scenarios), secret)
    sets = tuple(planned_set(scenario, live=False) for scenario in asked)
    plan = Plan(channel="text", line=None, seed=0, repeats=1, sets=sets)
    target = Target.model_validate_json(json.dumps({"url": f"answers:{tested}", "step_chains": {"tested": tested}}))
    policy = load_policy(None, [each.id for each in sets])
    content = folder.read(path)
    steps = {each.id: each.steps for each in submitted.scenarios}
    intake = Intake(folder, Annotator(Reader(), None, "en"))

    async def from_the_file() -> None:
        for call in plan.calls():
            seen = ChainObserved(suite="step_chains", answer_sha256=sha256(content), steps=steps.get(call.set_id, ()))
            await intake.store(Held(Conversation(id=call.id), call.case), seen)

    if folder.holds_a_run:
        raise InputError(f"{folder.path}: already holds a run. Choose another folder")
    with folder.locked():
        folder.start(Manifest(voicerig=VERSION, started=datetime.now(UTC), target=target, plan=plan, policy=policy))
        keep(folder, ANSWERS, content)
        run_to_end(intake.drain(from_the_file))
        scorecard = score_run(folder.path)
        write_sheet(folder)
    return scorecard


def _asked(document: Document, submitted: AnswerFile, public: list[Scenario], reference: str | None) -> list[Scenario]:
    """The public scenarios, the variants or both: each group whole, so that leaving out a hard one gains nothing."""
    ids = [each.id for each in submitted.scenarios]
    variable = [scenario for scenario in public if scenario.vary]
    held_out = [scenario.id + HELD_OUT for scenario in variable]
    asked = list(public) if not ids or set(ids) - set(held_out) else []
    if set(ids) & set(held_out):
        if (secret := find_secret(reference)) is None:
            raise InputError(f"{document.path}: {NO_SECRET}, the same as for `voicerig chains variants`")
        asked += [variant_of(scenario, secret) for scenario in variable]
    inputs = {scenario.id: key_for(scenario).inputs_sha256 for scenario in asked}
    problems: list[tuple[FieldPath, str]] = []
    for at, each in enumerate(submitted.scenarios):
        if each.id not in inputs:
            problems.append((("scenarios", at, "id"), f"{each.id[:80]!r} is not one of {', '.join(inputs)}"))
        elif each.id in ids[:at]:
            problems.append((("scenarios", at, "id"), f"{each.id} is answered twice"))
        elif each.inputs_sha256 not in (None, inputs[each.id]):
            why = "these are answers to other inputs: the secret or the scenario has changed since they were written"
            problems.append((("scenarios", at, "inputs_sha256"), why))
    refuse(document, problems)
    return asked
