"""What a run keeps out of its record: which values are secret, and the record without them."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel

from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.model.plan import Answer, PlannedStep
from voicerig.model.probe import FACT, PLACEHOLDER, ProbeSet, Step
from voicerig.model.reading import Transcript
from voicerig.model.record import Manifest
from voicerig.model.target import Target
from voicerig.model.value import Value
from voicerig.values import find_values
from voicerig.values.finders.digit_runs import digit_runs
from voicerig.values.masking import MASK, Masker, password_like
from voicerig.values.matching import same_value
from voicerig.values.tokens import Tokens

Model = TypeVar("Model", bound=BaseModel)

MASKED_KEYS = "****"
_NOT_WORDS = frozenset(
    {"id", "copy_of", "audio", "sha256", "voicerig", "url", "voice", "language", "languages", "secret", "line", "tags"}
)


class _Step(Protocol):
    @property
    def say(self) -> str: ...
    @property
    def press(self) -> str: ...
    @property
    def secret(self) -> bool: ...


class Secrets:
    """The target's hold in every conversation, and a set's own in that set's."""

    def __init__(self, target: Target, sets: Sequence[ProbeSet] = ()) -> None:
        named = {*target.caller, *(name for each in sets for case in each.cases for name in case.caller)}
        if unknown := [name for name in target.secret if _plain(name) not in set(map(_plain, named))]:
            # A misspelt name would leave the detail unmasked.
            raise InputError(f"the target's `secret` names {unknown[0]!r}, which is none of the caller's details")
        self._languages = target.languages
        self._shared = set(_marked(target, caller_details(target), (), target.languages[0]))
        self._own = {each.id: own for each in sets if (own := set(_of_set(target, each)) - self._shared)}
        self._spoken_in = {each.id: [case.language for case in each.cases] for each in sets}
        self._maskers: dict[tuple[str | None, tuple[str, ...]], Masker] = {}

    @classmethod
    def of_call(cls, target: Target, steps: Sequence[Step], language: str) -> Masker:
        own = _marked(target, caller_details(target), steps, language)
        return Masker(cls(target)._shared.union(own), (*target.languages, language))

    def of(self, set_id: str | None) -> Masker:
        """False where there is nothing to hide."""
        languages = (*self._languages, *self._spoken_in.get(set_id or "", ()))
        key = (set_id if set_id in self._own else None, languages)  # sets with no secret of their own share one
        if key not in self._maskers:
            self._maskers[key] = Masker(self._shared | self._own.get(set_id or "", set()), languages)
        return self._maskers[key]

    def with_values(self, values: Iterable[str], language: str) -> Masker:
        """The target's, and some that came to light in one call."""
        return Masker(self._shared.union(values), (*self._languages, language))

    @functools.cached_property
    def every(self) -> Masker:
        return Masker(self._shared.union(*self._own.values()), self._languages)

    def masked_manifest(self, manifest: Manifest) -> Manifest:
        if not self.every:
            return manifest
        sets = tuple(masked(each, self.of(each.id)) for each in manifest.plan.sets)
        plan = masked(manifest.plan.model_copy(update={"sets": ()}), self.every).model_copy(update={"sets": sets})
        return manifest.model_copy(update={"plan": plan, "target": masked(manifest.target, self.of(None))})


def masked(model: Model, masker: Masker) -> Model:
    if not masker:
        return model
    fields = {
        name: _masked_keys(value, masker) if name == "press" else _masked(value, masker)
        for name, value in model
        if name in _worded_fields(type(model))
    }
    if isinstance(model, Transcript):  # a part of a secret, alone, would match nothing
        fields["rare_words"] = ()
    clean = model.model_copy(update=fields)
    remnants = _without_remnants(clean, masker) if isinstance(clean, PlannedStep | Answer) else {}
    return clean.model_copy(update=remnants)


def _without_remnants(planned: PlannedStep | Answer, masker: Masker) -> dict[str, object]:
    """These fields are cut out of the text, perhaps through the middle of a secret, which then matches nothing."""
    step = planned.step if isinstance(planned, Answer) else planned
    if MASK not in step.text:
        return {}
    left = masker.values_left_in(step.text)

    def hidden(value: Value) -> Value:
        is_left = MASK not in value.value and any(same_value(value, each) for each in left)
        return value if is_left else value.model_copy(update={"value": MASK})

    if isinstance(planned, Answer):
        return {"value": planned.value and hidden(planned.value)}
    return {"wording": step.wording and step.text, "values": tuple(map(hidden, step.values))}


@functools.cache
def _worded_fields(model: type[BaseModel]) -> frozenset[str]:
    """Not the names, hashes and fixed labels that the record is read back by."""
    fields = model.model_fields.items()
    return frozenset(name for name, field in fields if "Literal[" not in repr(field.annotation)) - _NOT_WORDS


def _masked(value: object, masker: Masker) -> object:
    if isinstance(value, str):
        return masker.masked(value)
    if isinstance(value, BaseModel):
        return masked(value, masker)
    if isinstance(value, dict):
        return {name: _masked(each, masker) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return type(value)(_masked(each, masker) for each in value)
    return value


def _masked_keys(keys: str, masker: Masker) -> str:
    return MASKED_KEYS if MASK in masker.masked(keys) else keys


def _of_set(target: Target, probe_set: ProbeSet) -> Iterator[str]:
    declared = {name: each.value for name, each in probe_set.values.items()}
    for case in probe_set.cases:
        if target.secret or case.caller or any(step.secret for step in case.steps):
            yield from _marked(target, declared | caller_details(target, case), case.steps, case.language)


def _marked(target: Target, details: dict[str, str], steps: Iterable[_Step], language: str) -> Iterator[str]:
    yield from (detail for name, detail in details.items() if _plain(name) in map(_plain, target.secret))
    for step in (*target.preamble_steps, *steps):
        if step.secret:
            yield from _of_step(step.say or step.press, details, target, language)


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _of_step(text: str, details: dict[str, str], target: Target, language: str) -> list[str]:
    """Its values; or, where it holds none, all of it."""
    named = {_plain(each["name"]) for each in PLACEHOLDER.finditer(text)}
    found = [detail for name, detail in details.items() if _plain(name) in named]
    found += [str(target.facts[key]) for key in FACT.findall(text) if key in target.facts]
    rest = PLACEHOLDER.sub(" ", text)
    passwords = password_like(rest)  # a value may be only a part of one
    for mention in find_values(rest, language):
        found.append(mention.quote)
        rest = rest.replace(mention.quote, " ")
    runs = ["".join(token.digits for token in run) for run in digit_runs(Tokens(re.sub("[*#]", ";", rest), language))]
    found += [run for run in runs if len(run) > 2]
    return [*(found or [text]), *passwords]
