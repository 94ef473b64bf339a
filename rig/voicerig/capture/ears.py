"""How the caller listens: what the agent's words so far mean for this step."""

from collections.abc import Awaitable, Callable
from functools import partial

from voicerig.audio.patience import Cue, Parting
from voicerig.callers.caller import Stakes
from voicerig.connections.voice.live import Ear, Hearing, Understood
from voicerig.errors import SetupError
from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedStep
from voicerig.model.target import Target
from voicerig.reading.phrases.check import check_phrase
from voicerig.reading.turn_ending import ending_of
from voicerig.workers.live import LiveWorkers
from voicerig.workers.thinking import thought_at_once
from voicerig.workers.workers import SpeechWorkers

CallsOnCaller = Callable[[str], Awaitable[bool]]


class Ears:
    """For one call. `live` is None for a text agent, and where nothing needs the words."""

    def __init__(self, live: LiveWorkers | None, stakes: Stakes | None) -> None:
        self._live = live
        self._stakes = stakes

    def after(
        self, step: PlannedStep | None, calls_on_caller: CallsOnCaller | None = None, *, awaited: bool = False
    ) -> Ear | None:
        """`step` is None before the first. An `awaited` phrase calls on the caller even if it sounds like a promise."""
        stakes = self._stakes
        if self._live is None or stakes is None or (stakes.timing.by_timers_alone and not calls_on_caller):
            return None

        async def understand(hearing: Hearing) -> Understood:
            cue = await thought_at_once(cue_in, hearing, step, stakes)
            asks = hearing.text.endswith("?")
            if not (calls_on_caller and hearing.text and (awaited or asks or cue != "promise")):
                return Understood(hearing.text, cue)
            if await calls_on_caller(hearing.text):
                return Understood(hearing.text, "question" if asks else "unchecked", calls_on_caller=True)
            # A goal is given up only after the longer wait.
            pursues = step is not None and bool(step.expect.until) and cue != "promise"
            return Understood(hearing.text, "watched" if pursues else cue)

        needed = calls_on_caller is not None
        languages = tuple(dict.fromkeys((stakes.case.language, stakes.home_language)))
        return Ear(partial(self._live.hear, languages=languages, needed=needed), understand, needed)

    def parting(self, last_words: str) -> Parting:
        """Once the rig has hung up, it cannot give way to an agent that goes on."""
        stakes = self._stakes
        if stakes is None:
            return Parting()
        forbids = stakes.watched or any(_forbids(step.expect) for step in stakes.case.steps)
        timing = stakes.timing
        is_over = last_words.endswith("?") or timing.gives("end_of_turn_s")
        usual_s = timing.end_of_turn_s if is_over else max(timing.after_short_reply_s, timing.end_of_turn_s)
        if not (forbids and timing.before_hang_up_s):
            return Parting(usual_s)
        # After a handover, the music may be a queue for a person.
        stays = last_words and ending_of(last_words).kind != "handover"
        return Parting(max(timing.before_hang_up_s, usual_s), timing.late_reply_s if stays else 0)


def cue_in(hearing: Hearing, step: PlannedStep | None, stakes: Stakes) -> Cue:
    text = hearing.text
    (kind, _, may_promise), asks = ending_of(text), text.endswith("?")
    if kind == "promise":
        return "promise"
    if step is None:
        return "question" if asks else "unchecked" if text and hearing.sounds_finished else "unfinished"
    expect, language = step.expect, stakes.case.language
    lacks = any(check_phrase(text, phrase, language, spoken=True).found != "stated" for phrase in expect.says)
    wants_more = step.text and not step.press and (lacks or not expect.says)
    if kind == "greeting" and wants_more and ending_of(step.text).kind not in ("greeting", "lead_in"):
        return "greeting"
    if asks:
        return "watched" if lacks else "unchecked" if _forbids(expect) else "question"
    if kind == "handover":  # the music that follows may be a queue for a person
        return "watched"
    if lacks and may_promise:  # to wait costs seconds, and to go on costs the verdict
        return "promise"
    if lacks or kind == "lead_in" or not hearing.sounds_finished:
        return "unfinished"
    if _forbids(expect):
        return "watched"
    is_checked = not (stakes.judged or expect.statements or expect.tool or expect.transfer or expect.hang_up)
    return "answer" if is_checked else "unchecked"


def load_readers(languages: tuple[str, ...]) -> None:
    """Read in the middle of a call, their files would hold up the audio."""
    ending_of("Yes.")
    for language in languages:
        check_phrase("1 2", "1", language)


def live_workers(target: Target, workers: SpeechWorkers, at_once: int, *, needed: bool) -> LiveWorkers | None:
    """They start loading at once. The run's own model stands in on a machine that cannot fetch the live one."""
    if target.timing.by_timers_alone and not needed:
        return None
    try:
        live = LiveWorkers(target.live_model, at_once, workers.watch)
    except SetupError:
        if needed:
            raise
        live = LiveWorkers(workers.model, at_once, workers.watch)
    load_readers(target.languages)
    return live


def _forbids(expect: Expectation) -> bool:
    return bool(expect.prohibitions or expect.never_means or expect.never_tool) or False in (
        expect.transfer,
        expect.hang_up,
    )
