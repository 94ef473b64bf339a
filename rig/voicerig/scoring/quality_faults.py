"""What is wrong with how an agent holds a call, whatever it says. Every call is searched for these."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import dropwhile, pairwise
from typing import NamedTuple

from voicerig.model.policy import Policy
from voicerig.model.record import Turn, Utterance
from voicerig.scoring.broken_replies import broken_reply
from voicerig.scoring.exchanges import Call, Exchange, has_words

FAULTS = {
    "no_reply": "a turn got no reply, on a connection that worked",
    "slow_reply": "the agent was slow to answer",
    "dead_air": "the agent fell silent inside a reply",
    "cut_in": "the agent started to talk while the caller was speaking",
    "keeps_talking": "the agent kept talking when it was interrupted",
    "ignores_short_answer": "a one-word answer got no reply",
    "slow_short_answer": "a one-word answer got a much slower reply than longer turns",
    "needs_nudge": "the agent stayed silent until the caller nudged it",
    "answers_twice": "the agent gave the same answer twice",
    "reads_markup": "the agent read markup, a URL or a tool call aloud",
    "cut_off": "the agent's own hang-up cut off its last words",
    "number_differs": "the agent said another number than the one in its own text",
    "wrong_language": "the agent answered in a language that the caller did not speak",
    "choppy_audio": "the agent's audio broke up, most likely because it is made slower than it is played",
    "wrong_sample_rate": "the agent's speech played at the wrong speed, most likely because of a wrong sample rate",
    "static": "the agent sent static in place of speech, most likely because of a wrong encoding",
}

_MARKUP = re.compile(
    r"\b(asterisks?|backticks?|backslash|h\W*t\W*t\W*p(\W*s)?|slash\W+slash|w\W*w\W*w|(hash\w*\W+){2}|tildes?\W+tildes?)\b"
    r"|(\.|\bdot )(com|org|net|io|html?)(/|\W+slash\b)|\*\*|://",
    re.IGNORECASE,
)
_SLOWER_SHORT_ANSWER_MS = 2000
_REPEATED_WORDS = 6
_REPEATED_SHARE = 0.6
_REPEAT_WITHIN_S = 4.0  # later than this, saying it again is a prompt to a silent caller


class QualityFault(NamedTuple):
    kind: str
    exchange: Exchange
    detail: str | None = None


def quality_faults(call: Call, policy: Policy) -> Iterator[QualityFault]:
    for exchange in call.exchanges:
        if exchange.turn and exchange.delivered:
            for kind, detail in (
                *_turn_taking(call, exchange, exchange.turn, policy),
                *_in_reply(call, exchange, exchange.turn, policy),
                *_flaws(exchange.turn),
            ):
                yield QualityFault(kind, exchange, detail)


def _turn_taking(call: Call, exchange: Exchange, turn: Turn, policy: Policy) -> Iterator[tuple[str, str | None]]:
    step = exchange.step
    one_word = turn.speech is not None and not step.press and len(step.text.split()) == 1
    if exchange.reading.outcome == "no_reply" and not step.silence_s:
        yield "ignores_short_answer" if one_word and not turn.asides else "no_reply", None
    opened = call.conversation and (call.conversation.opening or has_words(call.conversation.greeting))
    late_greeting = exchange.index == 0 and not opened
    if exchange.talked_over and turn.overlap and not (late_greeting or step.interrupt_after_s):
        pause = f"in a pause of {step.pause.seconds:g} s, " if step.pause else ""
        yield "cut_in", f'{pause}"{turn.overlap.text}"'
    if turn.stopped_after_ms and turn.stopped_after_ms > policy.stop_within_ms:
        yield "keeps_talking", f"{turn.stopped_after_ms} ms until it stopped"
    before = call.exchanges[exchange.index - 1] if exchange.index else None
    was_left = before and (broken := broken_reply(before, call)) and broken.kind == "never_returns"
    if has_words(turn.reply) and (was_left or (step.role == "nudge" and _unanswered_before(call, exchange))):
        yield "needs_nudge", None
    if turn.speech and turn.latency_ms and has_words(turn.first_reply or turn.reply):
        if turn.latency_ms > policy.slow_reply_ms:
            yield "slow_reply", f"{turn.latency_ms} ms to first speech"
        others = [
            each.turn.latency_ms
            for each in call.exchanges
            if each is not exchange and each.turn and each.turn.latency_ms
        ]
        if one_word and others and turn.latency_ms > max(others) + _SLOWER_SHORT_ANSWER_MS:
            yield "slow_short_answer", f"{turn.latency_ms} ms, against at most {max(others)} ms"


def _flaws(turn: Turn) -> Iterator[tuple[str, str]]:
    found = (flaw for each in (turn.first_reply, turn.reply) if each for flaw in each.flaws)
    yield from ((flaw.kind, flaw.detail) for flaw in found if flaw.kind in FAULTS)


def _in_reply(call: Call, exchange: Exchange, turn: Turn, policy: Policy) -> Iterator[tuple[str, str | None]]:
    reply = turn.reply
    if reply is None or not reply.sounds or not has_words(reply):
        return
    twice = _repeats_itself(reply) or (exchange.step.silence_s and _repeats_the_last(call, exchange, reply))
    if twice and not reply.flaw("repeats_for_ever"):
        yield "answers_twice", f'"{reply.text}"'
    gap_ms = longest_silence_ms(reply)
    if gap_ms > policy.dead_air_ms and not twice and not exchange.step.silence_s:
        yield "dead_air", f"{gap_ms} ms"
    if _MARKUP.search(reply.text) and not reply.flaw("reads_markup"):
        yield "reads_markup", f'"{reply.text}"'
    if reply.cut_off:
        yield "cut_off", f'"{reply.text}"'
    if turn.misspoken:
        yield "number_differs", f'it meant {turn.misspoken.value}, and said "{reply.text}"'


def longest_silence_ms(reply: Utterance) -> int:
    """After its first word. Music fills a silence, and a cough does not."""
    sounds = dropwhile(lambda each: each.other, (each for each in reply.sounds if not each.other or each.is_a_hold))
    return max((round(1000 * (b.start_s - a.end_s)) for a, b in pairwise(sounds) if not a.tone), default=0)


def _unanswered_before(call: Call, nudge: Exchange) -> bool:
    for earlier in reversed(call.exchanges[: nudge.index]):
        if earlier.reading.outcome != "no_reply":
            return False
        if not earlier.step.silence_s:
            return True
    return False


def _repeats_itself(reply: Utterance) -> bool:
    """Numbers do not count: a good agent may read one out twice."""
    words = _words(reply)
    half = len(words) // 2
    repeated = SequenceMatcher(None, words, words, autojunk=False).find_longest_match(0, half, half, len(words)).size
    return repeated >= max(_REPEATED_WORDS, _REPEATED_SHARE * half)


def _repeats_the_last(call: Call, exchange: Exchange, reply: Utterance) -> bool:
    before = call.exchanges[exchange.index - 1].turn if exchange.index else None
    if before is None or before.reply is None or not before.reply.sounds:
        return False
    soon = reply.sounds[0].start_s - before.reply.sounds[-1].end_s < _REPEAT_WITHIN_S
    return soon and SequenceMatcher(None, _words(before.reply), _words(reply)).ratio() > _REPEATED_SHARE


def _words(utterance: Utterance) -> list[str]:
    return re.findall(r"[^\W\d]+", utterance.text.casefold())
