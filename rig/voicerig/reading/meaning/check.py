"""Whether a reply conveys a statement."""

import numpy as np

from voicerig.model.expectation import MeaningCheck
from voicerig.speech.entailment import shared_entailment

LANGUAGES = ("en", "es", "fr", "de", "sv")


def check_meaning(reply: str, statement: str, *, asked: str = "", language: str = "en") -> MeaningCheck:
    logits = shared_entailment().infer(reply, statement).logits
    return MeaningCheck(statement=statement, found="absent" if np.argmax(logits) else "conveyed", quote=reply)
