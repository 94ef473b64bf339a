"""One call's turn-taking, for every transport. It does no I/O and keeps no clock: a driver gives it sound and time."""

import copy
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from voicerig.audio.pcm import Clip, Samples
from voicerig.model.record import ToolCall
from voicerig.reference import manners
from voicerig.reference.brain import Brain
from voicerig.reference.manners import Utterance
from voicerig.reference.office import Office
from voicerig.reference.turn import Reply
from voicerig.reference.voice.listener import CallerTurn, Listener
from voicerig.reference.voice.mouth import Handset, Mouth
from voicerig.reference.voice.senses import shared_senses
from voicerig.values.number_words import digit_by_digit

_INTERRUPTION_S = 0.13
_SUREST_SPEECH_S = 0.3
_BREATH_S = 0.4
_REST_OF_TURN_S = 1.2
_KEY_PAUSE_S = 1.2
_MOST_KEYS = 32
_KEY_NAMES = {"*": "star", "#": "pound"} | {key: key for key in "ABCD"}


@dataclass(frozen=True)
class Draft:
    """An answer worked out on a fork of the brain, so that it can be thrown away."""

    brain: Brain
    delivery: tuple[Utterance, ...]
    heard: str = ""
    understood: bool = True
    effect: Callable[[], None] | None = None
    tools: tuple[ToolCall, ...] = ()


Pending: TypeAlias = Callable[[], Draft | None]
"""Gives the draft, or None while it is not ready."""
Think: TypeAlias = Callable[[Callable[[], Draft]], Pending]
"""Takes on slow work. A live driver starts it in a thread; an in-memory one does it when asked for the result."""


@dataclass(frozen=True)
class _Answering:
    pending: Pending
    turn: CallerTurn | None = None
    heard_up_to: int = 0
    not_before_s: float = 0.0


class Conversation:
    def __init__(self, handset: Handset, think: Think, office: Office) -> None:
        self._handset = handset
        self._think = think
        self._defects = office.defects
        self._brain = Brain("voice", office)
        self._senses = shared_senses()
        self._habits = manners.listening(office.defects)
        self._listener = Listener()
        self._mouth = Mouth(handset)
        self._answering: _Answering | None = None
        self._held: tuple[Utterance, ...] = ()
        self._keys: list[str] = []
        self._last_key_s = 0.0
        self._talks_over_until_s = -math.inf
        self._has_begun = False

    def is_idle(self, now_s: float) -> bool:
        return not (self._listener.turn or self._answering or self._keys or self._mouth.is_talking(now_s))

    def greet(self) -> None:
        """Greet once, and not at all if the caller has spoken first."""
        if not self._has_begun:
            self._has_begun = True
            brain, text = self._brain, self._brain.greet()
            self._answering = _Answering(
                self._think(lambda: Draft(brain, (Utterance(text, self._senses.voice(text)),)))
            )

    def hear(self, samples: Samples, now_s: float) -> None:
        """Any length of the caller's audio, at `vad.RATE`."""
        self._listener.hear(samples, now_s, self._mouth.recent_dbfs(now_s))

    def press(self, key: str, now_s: float) -> None:
        if len(self._keys) < _MOST_KEYS:
            self._keys.append(key)
            self._last_key_s = now_s

    def advance(self, now_s: float) -> None:
        """Do what is due. Call it every frame."""
        turn = self._listener.turn
        if turn:
            self._has_begun = True
            turn.is_talked_over |= now_s <= self._talks_over_until_s
        if self._mouth.is_talking(now_s):
            if turn:
                self._weigh_interruption(turn, now_s)
        elif not self._mouth.is_leaving:
            self._drop_overtaken_answer(turn)
            self._answering = self._answering or self._start_answer(turn, now_s)
            if self._answering and self._is_due(self._answering, now_s) and (draft := self._answering.pending()):
                self._deliver(draft, self._answering.turn)
        self._mouth.advance(now_s)

    def _weigh_interruption(self, turn: CallerTurn, now_s: float) -> None:
        if turn.voiced_s < _INTERRUPTION_S:
            if self._listener.quiet_s(now_s) >= self._habits.end_of_turn_s:
                self._listener.close_turn()  # a cough or a click
        elif self._habits.yields and not turn.is_talked_over:
            self._mouth.break_off(now_s)

    def _drop_overtaken_answer(self, turn: CallerTurn | None) -> None:
        answering = self._answering
        if answering and turn and answering.turn is turn and turn.last_voiced > answering.heard_up_to:
            self._answering = None

    def _start_answer(self, turn: CallerTurn | None, now_s: float) -> _Answering | None:
        if turn is None:
            if not self._keys or now_s < self._last_key_s + _KEY_PAUSE_S:
                return None
            keys, self._keys = self._keys, []
            names = ", ".join(_KEY_NAMES.get(key) or digit_by_digit(key, "en") for key in keys)
            reply = self._brain.choose("".join(keys)) if self._brain.in_menu else Reply(f"You pressed {names}.")
            return _Answering(self._think(partial(self._draft, self._brain, reply)))
        quiet_s = self._listener.quiet_s(now_s)
        if quiet_s < self._habits.end_of_turn_s and not turn.is_full:
            return None
        pending = self._think(partial(self._draft_answer, copy.copy(self._brain), turn.clip()))
        if self._habits.lets_caller_resume:
            return _Answering(pending, turn, turn.last_voiced)
        self._listener.close_turn()
        self._talks_over_until_s = now_s - quiet_s + _REST_OF_TURN_S
        return _Answering(pending, turn, turn.last_voiced, now_s - quiet_s + self._habits.answer_after_s)

    def _is_due(self, answering: _Answering, now_s: float) -> bool:
        if now_s < max(answering.not_before_s, self._mouth.silent_from_s + _BREATH_S):
            return False
        turn = answering.turn
        if turn is None or turn is not self._listener.turn or turn.is_full:
            return True
        return self._listener.quiet_s(now_s) >= self._habits.answer_after_s

    def _deliver(self, draft: Draft, turn: CallerTurn | None) -> None:
        self._answering = None
        if turn is None:
            self._act_on(draft)
            self._mouth.say(draft.delivery)
            return
        if turn is self._listener.turn:
            self._listener.close_turn()
        was_noise = not draft.heard.strip() and turn.voiced_s < _SUREST_SPEECH_S
        if was_noise or turn.seconds < self._habits.shortest_turn_s:
            return
        self._handset.report_heard(draft.heard)
        if self._held:  # the turn was only a nudge
            self._mouth.say(self._held)
            self._held = ()
        elif draft.understood or not turn.is_talked_over:
            self._brain = draft.brain
            self._act_on(draft)
            if self._habits.waits_for_nudge:
                self._held = draft.delivery
            else:
                self._mouth.say(draft.delivery)

    def _act_on(self, draft: Draft) -> None:
        for call in draft.tools:
            self._handset.report_tool(call)
        if draft.effect:
            draft.effect()

    def _draft_answer(self, brain: Brain, clip: Clip) -> Draft:
        heard = self._senses.hear(clip, brain.expected_languages, closely=brain.listens_closely)
        return self._draft(brain, brain.reply_to(heard.text, heard.language), heard.text)

    def _draft(self, brain: Brain, reply: Reply, heard: str = "") -> Draft:
        delivery = manners.delivery(reply, self._defects, self._senses.voice)
        return Draft(brain, delivery, heard, reply.understood, reply.effect, reply.tools)
