"""Adds a judge's labels and a reviewer's overrides to a stored run."""

from collections.abc import Iterator
from pathlib import Path

from voicerig.annotate.judge import Judge
from voicerig.errors import InputError
from voicerig.loading.overrides import OverridesFile, Problem
from voicerig.model.annotation import Annotation
from voicerig.model.policy import Policy
from voicerig.model.record import Manifest, Record
from voicerig.scoring.annotations import exchanges_by_place, in_force, why_no_label_applies
from voicerig.scoring.scorecard import score
from voicerig.scoring.statements.decided import decisions
from voicerig.scoring.statements.stored import stored_statements
from voicerig.store.store import ANNOTATIONS, RunFolder
from voicerig.words import words


class Review:
    """Making one checks all that the manifest alone can show, and sends nothing."""

    def __init__(
        self,
        manifest: Manifest,
        *,
        judge: str | Path | None,
        judge_model: str | None,
        judge_all: bool,
        overrides: str | Path | None,
    ) -> None:
        if judge is None and (judge_model or judge_all):
            raise InputError(f"{'--judge-all' if judge_all else '--judge-model'} needs --judge")
        self._overrides = None if overrides is None else OverridesFile(overrides, manifest.plan)
        self._judge = None if judge is None else Judge(judge, manifest.target, model=judge_model, every_reply=judge_all)
        self._judge_checked = False

    @property
    def wanted(self) -> bool:
        return bool(self._judge or self._overrides)

    def check_judge(self) -> None:
        if self._judge and not self._judge_checked:
            self._judge.check()
            self._judge_checked = True

    def add_to(self, folder: RunFolder, policy: Policy) -> None:
        """The caller holds the folder's lock. A bad file or an unreachable judge stores nothing."""
        record = folder.record()
        overrides = _new_overrides(self._overrides, record) if self._overrides else []
        pending = self._judge.pending(record) if self._judge else []
        statements = self._judge.pending_statements(record) if self._judge else []
        if pending or statements:
            self.check_judge()
        folder.drop_torn_lines((ANNOTATIONS,))
        stored = set(record.annotations)

        def keep_judgement(annotation: Annotation) -> None:
            if annotation not in stored:  # the same failure again
                folder.append(ANNOTATIONS, annotation)

        try:
            for annotation in overrides:
                folder.append(ANNOTATIONS, annotation)
            if self._judge and pending:
                self._judge.label(record, pending, keep_judgement)
            if self._judge and statements:
                self._judge.decide(statements, keep_judgement)
        except (InputError, KeyboardInterrupt):
            # So that the folder still verifies.
            folder.write_scorecard(score(folder.record(), policy))
            raise


def _new_overrides(file: OverridesFile, record: Record) -> list[Annotation]:
    file.refuse(list(_mismatches(file, record)))
    current = in_force(record, "override") | decisions(record, "override")
    annotations = [
        Annotation(format=1, source="override", who=file.reviewer, **entry.model_dump(exclude={"heard"}))
        for entry in file.entries
    ]
    return [each for each in annotations if current.get(each.subject) != each]


def _mismatches(file: OverridesFile, record: Record) -> Iterator[Problem]:
    exchanges = exchanges_by_place(record)
    statements: dict[tuple[str, int | None], list[str]] = {}
    for each in stored_statements(record):
        statements.setdefault((each.call.id, each.turn), []).append(each.check.statement)
    for at, entry in enumerate(file.entries):
        exchange = None if entry.turn is None else exchanges[entry.conversation, entry.turn]
        greeting = held.greeting if (held := record.conversations.get(entry.conversation)) else None
        reply = exchange.heard if exchange else greeting.text if greeting else ""
        known = statements.get(entry.place, [])
        if exchange and not (entry.statement and known) and (why := why_no_label_applies(exchange)):
            yield at, "turn", f"this reply is no evidence, and a label cannot make it so: {why}"
        elif entry.statement and entry.statement not in known:
            yield at, "statement", f"was not checked on this turn, which has {', '.join(map(repr, known)) or 'none'}"
        elif entry.heard is not None and words(entry.heard) != words(reply):
            yield at, "heard", f"does not match the reply in this run, which is {reply[:300]!r}"
