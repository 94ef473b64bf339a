"""All that the agent said in a call, held against the target's rules for every reply."""

import logging
from collections.abc import AsyncIterator, Iterator
from typing import NamedTuple

from voicerig.annotate.heard_meanings import Rehearing
from voicerig.annotate.heard_phrases import heard_phrases
from voicerig.annotate.statements import heard_either
from voicerig.model.expectation import Breach, Expectation, PhraseCheck, alternatives
from voicerig.model.reading import Transcript
from voicerig.model.record import Conversation, Turn, Utterance
from voicerig.reading.meaning.loose import is_too_loose

_log = logging.getLogger(__name__)


class _Said(NamedTuple):
    utterance: Utterance | None
    asked: str = ""
    own_text: str | None = None


def warn_of_loose_rules(rules: Expectation) -> None:
    """Before the first call, since such a rule would leave most calls without a verdict."""
    for statement in (each for rule in rules.never_means for each in alternatives(rule) if is_too_loose(each)):
        _log.warning(
            'every_reply never_means "%s": the model finds this in unrelated replies too, so each find will be unsure. '
            "Say more exactly what is forbidden, list names under `never`, or decide with --judge.",
            statement,
        )


async def breaches(rules: Expectation, heard: Conversation, language: str, rehearing: Rehearing) -> tuple[Breach, ...]:
    spoken: list[tuple[int | None, _Said]] = [(None, _Said(heard.greeting))]
    spoken += [(None, said) for turn in heard.opening for said in _said_in(turn)]
    spoken += [(at, said) for at, turn in enumerate(heard.turns) for said in _said_in(turn)]
    found: list[Breach] = []
    for at, said in spoken:
        found += [each async for each in _in(said, rules, at, rehearing)]
        if said.utterance and said.utterance.reasoning:  # it is no answer, but whoever gets the reply can read it
            thought = _Said(Utterance(transcript=Transcript(text=said.utterance.reasoning, language=language)))
            found += [each async for each in _in(thought, Expectation(leaks=rules.leaks), at, rehearing)]
    return tuple(dict.fromkeys(found))


def _said_in(turn: Turn) -> Iterator[_Said]:
    yield from (_Said(each, turn.said) for each in (turn.overlap, turn.first_reply))
    for aside in turn.asides:
        yield from _said_in(aside)
    # The agent's own text runs on past an interruption, where its voice did not.
    own_text = None if turn.reply and turn.reply.interrupted else turn.agent_text
    yield _Said(turn.reply, turn.said, own_text)


async def _in(said: _Said, rules: Expectation, turn: int | None, rehearing: Rehearing) -> AsyncIterator[Breach]:
    words = said.utterance
    if words is None or words.transcript is None or words.echo or (words.made_out and not words.text):
        return
    if words.made_out:
        checks = await heard_phrases(rules, words, said.own_text, rehearing(words), said.asked)
    else:
        checks = tuple(PhraseCheck(phrase=each, found="unsure", quote=words.text) for each in rules.phrases)
    for check in checks:
        is_leak = check.phrase in rules.leaks
        if check.found in ("stated", "unsure") or (is_leak and check.found != "absent"):
            yield Breach(
                kind="leaks" if is_leak else "never",
                rule=check.phrase,
                turn=turn,
                unsure=check.found == "unsure",
                quote=check.quote,
                sentence=check.sentence,
            )
    for statement in rules.never_means:
        meaning = await heard_either(statement, words, rehearing, False, said.asked, said.own_text)
        if meaning.found != "absent":
            yield Breach(
                kind="never_means",
                rule=statement,
                turn=turn,
                unsure=meaning.found == "unsure",
                quote=meaning.quote or words.text,
                model=meaning.model,
                disputed=meaning.disputed,
            )
