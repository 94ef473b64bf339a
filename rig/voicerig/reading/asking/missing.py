"""A name for the detail that would have answered a question."""

from voicerig.reading.meaning.check import sentences
from voicerig.reading.question_wording import QuestionWording, folded
from voicerig.reading.side_questions import side_question

_WORDS_OF_A_NAME = 3


def name_for(heard: str, wording: QuestionWording) -> str:
    question = side_question(heard, wording, {})
    parts = sentences(heard) or [heard]
    last = next((each for each in reversed(parts) if each.endswith("?")), parts[-1])
    clause = max(folded(last).replace("?", "").split(","), key=lambda each: len(_telling(each, wording)))
    telling = _telling(clause, wording)
    if question and question.topics and len(_telling(wording.topics[question.topics[0]].sub(" ", clause), wording)) < 1:
        return question.topics[0]
    return "_".join(telling[-_WORDS_OF_A_NAME:]) or "answer"


def _telling(clause: str, wording: QuestionWording) -> list[str]:
    return wording.small_words.sub(" ", clause).split()
