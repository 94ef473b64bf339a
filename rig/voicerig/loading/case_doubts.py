"""Where a set that is valid may not hold what its author wrote, or meant."""

import re
from collections.abc import Iterator

from voicerig.dimensions.dimension import Problems
from voicerig.loading.phrase_lists import list_advice
from voicerig.loading.statements import statement_advice
from voicerig.loading.western_text import SAVE_AS_UNICODE, doubtful_word, misread_word
from voicerig.loading.yaml_file import FieldPath
from voicerig.model.expectation import STATEMENT_FIELDS
from voicerig.model.probe import ProbeSet

_PHRASES = ("says", "never", "leaks")
# A spreadsheet that saves plain CSV writes ? for each letter that its code page lacks.
_LOST_LETTERS = re.compile(r"(?<!\S)\?{3,}\W+\?\?|^\?{3,}|[^\W\d]\?+[a-z]+\b(?![=&])")


def alphabet_problems(probe_set: ProbeSet) -> Problems:
    """For a set whose file is not Unicode."""
    for field, text, language in _texts(probe_set):
        if word := misread_word(text, language):
            cause = f"the file is not Unicode, so the letters of language {language} read as {word[:60]!r}"
            yield field, f"{cause}; {SAVE_AS_UNICODE}"


def doubts_about(probe_set: ProbeSet, in_table: bool, is_unicode: bool) -> Problems:
    for field, text, language in _texts(probe_set):
        if field[-2] == "expect" and (advice := advice_on(str(field[-1]), text, language, in_table)):
            yield field, advice
        if not is_unicode and (word := doubtful_word(text, language)):
            yield field, f"the file is not Unicode; if {word[:60]!r} is not what you wrote, {SAVE_AS_UNICODE}"
        if in_table and "?" in text and _LOST_LETTERS.search(text):
            yield field, f"{text[:60]!r} may have lost letters to `?`; if so, {SAVE_AS_UNICODE}"


def advice_on(field: str, text: str, language: str, in_table: bool) -> str | None:
    if field in STATEMENT_FIELDS:
        return statement_advice(field, text, in_table)
    return list_advice(field, text, language, in_table) if field in _PHRASES else None


def _texts(probe_set: ProbeSet) -> Iterator[tuple[FieldPath, str, str]]:
    """All that is said or looked for, each with its case's language."""
    for at, case in enumerate(probe_set.cases):
        for name, detail in case.caller.items():
            yield ("cases", at, "caller", name), detail, case.language
        for index, step in enumerate(case.steps):
            yield ("cases", at, "steps", index, "say"), step.say, case.language
            for name, phrases in step.expect.texts.items():
                for phrase in phrases:
                    yield ("cases", at, "steps", index, "expect", name), phrase, case.language
