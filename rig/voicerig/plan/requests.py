"""A run's sets: the user's probes, or else the built-in ones, with those that the target's `requests` replace."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from voicerig.dimensions.aiming import Aim
from voicerig.dimensions.catalogue import dimension_named
from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.loading.probes import load_probes
from voicerig.loading.yaml_file import load_yaml
from voicerig.model.options import RunOptions
from voicerig.model.probe import ProbeSet, ScriptedDimension
from voicerig.model.request import Request, Translations
from voicerig.model.target import Target
from voicerig.plan.answers import forms_of, topic_of, value_of
from voicerig.reading.question_wording import question_wording
from voicerig.speech.voices import accents_for, voices_for


def sets_for(target: Target, options: RunOptions) -> list[ProbeSet]:
    written = load_probes(*options.probes)
    if options.probes or not target.requests:
        return written
    aims = [_aim(request, target, stored_translations(target)) for request in target.requests]
    makers = {name: make for name in get_args(ScriptedDimension) if (make := dimension_named(name).aim)}
    aimed = [each for make in makers.values() for aim in aims for each in make(aim)]
    ids = [each.id for each in aimed]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise InputError(f"the target's requests would make two sets called {twice}; change an id")
    return [*aimed, *(each for each in written if each.dimension not in makers)]


def stored_translations(target: Target) -> Translations:
    path = Path(target.translations) if target.translations else None
    return load_yaml(path, Translations) if path and path.exists() else Translations()


def texts_to_translate(target: Target) -> Iterator[str]:
    """With the details that are words, such as "morning". A name, a secret and a yes or no stay as they are."""
    yield from (text for request in target.requests for text in (request.say, request.means))
    kept = {*map(topic_of, target.secret), "address", "email"}
    for name, detail in target.caller.items():
        is_words = (
            re.search(r"[^\W\d]{3}", detail)
            and "${" not in detail
            and detail.casefold() not in ("yes", "true", "false")
        )
        if is_words and topic_of(name) not in kept and "name" not in topic_of(name):
            yield detail


def _aim(request: Request, target: Target, translations: Translations) -> Aim:
    language, details = target.languages[0], caller_details(target)
    wording = question_wording(language)
    assert wording, "a target with requests is refused in any other language"
    topics = {topic_of(name): detail for name, detail in details.items()}
    if unknown := [name for name in request.collects if topic_of(name) not in topics]:
        raise InputError(f"the request {request.id} collects `{unknown[0]}`, which is not under the target's `caller`")
    values = {topic: value_of(topic, topics[topic], language) for topic in map(topic_of, request.collects)}
    return Aim(
        request=request,
        language=language,
        details=target.caller,
        registers=wording.registers,
        wordings=wording.wordings,
        forms={topic: forms_of(value, language, target.channel) for topic, value in values.items() if value},
        voices=[voice.id for voice in voices_for(language)],
        accents={voice.accent: voice.id for voice in accents_for(language)},
        translations={other: translations.languages.get(other, {}) for other in target.languages[1:]},
    )
