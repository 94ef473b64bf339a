"""Carries phase 1 over from an earlier run, so that the later run can be scored and verified on its own."""

from pathlib import Path

from voicerig.dimensions.catalogue import dimension_named, taking
from voicerig.errors import InputError
from voicerig.model.record import Conversation, Manifest
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder


class EarlierRun:
    """Making one checks that the folder holds phase 1 of this plan, with this agent."""

    def __init__(self, path: Path, manifest: Manifest) -> None:
        self._folder = RunFolder(path)
        record = self._folder.record()
        if record.manifest.plan.channel != manifest.plan.channel:
            raise InputError(f"--after {path}: that run was over {record.manifest.plan.channel}, and this one is not")
        wanted = [call for call in manifest.plan.calls() if call.case.schedule == "once"]
        if not wanted:
            skipped = [each for each in manifest.plan.sets if "--after" in dimension_named(each.dimension).takes]
            why = f"{skipped[0].id} cannot run: {skipped[0].skipped}" if skipped else "none of its sets is chosen"
            raise InputError(f"--after is for {taking('--after')}, but {why}")
        held = {call.id: call.case for call in record.manifest.plan.calls()}
        self._conversations: list[Conversation] = []
        for call in wanted:
            if call.id not in record.conversations:
                raise InputError(f"--after {path}: that run does not hold phase 1 ({call.id})")
            if held[call.id].steps != call.case.steps:
                raise InputError(f"--after {path}: {call.id} had other steps or facts in that run")
            conversation = record.conversations[call.id]
            source = (
                conversation.carried_from or f"{record.manifest.target.url}, {record.manifest.started:%F %H:%M} UTC"
            )
            self._conversations.append(conversation.model_copy(update={"carried_from": source}))

    def copy_into(self, folder: RunFolder) -> None:
        stored = {log: {each.id for each, _ in folder.conversations(log)} for log in (CAPTURES, CONVERSATIONS)}
        for conversation in self._conversations:
            for digest in conversation.audio_files:
                folder.keep_audio(self._folder.audio(digest))
            for log, present in stored.items():
                if conversation.id not in present:
                    folder.append(log, conversation)
