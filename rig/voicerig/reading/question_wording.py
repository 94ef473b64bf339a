"""The wording of side questions and their answers, from `scoring/questions`."""

import re
import unicodedata
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from voicerig.bundled import bundled
from voicerig.loading.yaml_file import load_yaml
from voicerig.model.base import Frozen


def _any_of(shape: str) -> BeforeValidator:
    return BeforeValidator(lambda patterns: re.compile(shape.format("|".join(patterns))))


_WORDS = r"(?:(?<!\w)|(?=, ))(?:{})(?:(?!\w)|(?<= ))"
Anywhere = Annotated[re.Pattern[str], _any_of(_WORDS)]
AtTheStart = Annotated[re.Pattern[str], _any_of(r"^ ?(?:{})(?!\w)")]
AtTheEnd = Annotated[re.Pattern[str], _any_of(r"(?<!\w)(?:{}) $")]


class QuestionWording(Frozen):
    topics: dict[str, Anywhere]
    """What each detail is called."""
    outright: dict[str, Anywhere]
    """Questions that ask for a detail without naming it."""
    requests: Anywhere
    """What turns a detail that is named after it into a question."""
    lead_ins: Anywhere
    """All else that a clipped question holds, as in "And your name?"."""
    please: Anywhere
    not_after: AtTheEnd
    """After these, a detail is not the caller's present one."""
    not_before: AtTheStart
    """Nor is it before these."""
    elsewhere: Anywhere
    """The detail is to be given somewhere else than in this conversation."""
    confirmations: Anywhere
    again: Anywhere
    afterthoughts: Anywhere
    """They may follow a question without being another."""
    keypad: Anywhere
    aloud: Anywhere
    """Speech will do as well as keys."""
    typing: Anywhere
    hash_key: Anywhere
    yes_or_no: AtTheStart
    """How a caller's own yes or no begins."""
    introductions: Anywhere
    """How a caller gives a name."""
    go_aheads: Anywhere
    """They ask whether to do the job, whichever details they mention."""
    your: Anywhere
    """How a question says outright what it wants, as in "Who is your doctor?"."""
    anything_wrong: Anywhere
    """A read-back that ends so is agreed to with a no."""
    open_questions: Anywhere
    """They show beyond doubt that the agent does not know what the caller wants."""
    small_words: Anywhere
    """They tell nothing about what a question asks for."""
    says: dict[str, str]
    """The caller's lines. `{}` is the detail, and `{name}` its name."""
    registers: dict[str, str]
    wordings: dict[str, str]
    """Both put other words around a request, `{}`."""


@cache
def question_wording(language: str) -> QuestionWording | None:
    path = bundled("scoring") / "questions" / f"{language}.yaml"
    return load_yaml(path, QuestionWording) if path.is_file() else None


def folded(text: str) -> str:
    """Words, commas and question marks, without case, accents or apostrophes."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    words = re.sub(r"[^\w,?]+|_", " ", re.sub("['’]", "", letters))
    return re.sub(r" (?=[,?])", "", " ".join(words.split()))
