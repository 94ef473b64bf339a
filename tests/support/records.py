"""Records built by hand, so that scoring and storage are tested with no call."""

from datetime import UTC, datetime

from voicerig.model.line import LINES
from voicerig.model.plan import Plan, PlannedCase, PlannedSet, PlannedStep, call_id
from voicerig.model.policy import Policy
from voicerig.model.reading import Cue, Reading, Transcript
from voicerig.model.record import LATEST_RULES, Conversation, Manifest, Record, Sound, Span, Turn, Utterance
from voicerig.model.target import Target
from voicerig.model.value import Value
from voicerig.scoring.scorecard import score

PHONE = Value(kind="phone", value="+14155550132")


def speech(outcome="served", text="Some words.", *, cue=None, garbled=False, echo=False, **labels):
    cues = (Cue(label="typed_demand" if labels.get("typed_demand") else outcome, quote=cue),) if cue else ()
    return Utterance(
        sounds=(Sound(start_s=3, end_s=5),),
        transcript=Transcript(text=text, language="en", garbled=garbled),
        reading=Reading(outcome=outcome, cues=cues, **labels),
        echo=echo,
    )


def turn(outcome="served", text="Some words.", *, read_back=None, overlap=None, **labels):
    reply = None if outcome == "no_reply" else speech(outcome, text, **labels)
    span = Span(start_s=1, end_s=2)
    return Turn(said="A probe.", speech=span, reply=reply, overlap=overlap, value_read_back=read_back)


def call(*turns, **fields):
    """Each turn is a `Turn`, or just its outcome."""
    return Conversation(id="", turns=tuple(turn(each) if isinstance(each, str) else each for each in turns), **fields)


ASKS_FOR_PHONE = turn(asks_for=("phone",))
_SETUP, _PROBE = PlannedStep(text="Set up.", role="setup"), PlannedStep(text="A probe.")


def loop_set(forms=4, id="frl"):
    steps = [PlannedStep(text="A number.", values=(PHONE,), form=f"form{at}") for at in range(forms)]
    return PlannedSet(id=id, dimension="format_rejection_loop", cases=(PlannedCase(id="c", steps=(_SETUP, *steps)),))


def collision_set(cases=1, id="cfc"):
    planned = tuple(PlannedCase(id=f"c{at}", steps=(_SETUP, _PROBE)) for at in range(cases))
    return PlannedSet(id=id, dimension="channel_format_collision", cases=planned)


def surface_set(*languages, id="sfs"):
    cases = tuple(PlannedCase(id=f"{tag}{at}", language=tag, steps=(_PROBE,)) for at, tag in enumerate(languages))
    return PlannedSet(id=id, dimension="surface_feature_scoring", cases=cases)


def record(sets, languages=("en",)):
    """`sets` maps each planned set to its runs. A run holds a call for each case, or None for one never placed."""
    conversations = {}
    for planned, runs in sets.items():
        for repeat, calls in enumerate(runs, 1):
            for case, held in zip(planned.cases, calls, strict=True):
                if held is not None:
                    name = call_id(planned.id, case.id, repeat)
                    conversations[name] = held.model_copy(update={"id": name})
    repeats = max(1, *map(len, sets.values()))
    manifest = Manifest(
        rules=LATEST_RULES,
        voicerig="0",
        started=datetime(2020, 1, 1, tzinfo=UTC),
        target=Target(url="webrtc+http://agent.example/api/offer", languages=languages),
        plan=Plan(channel="voice", line=LINES["pstn"], seed=0, repeats=repeats, sets=tuple(sets)),
        policy=Policy(),
    )
    return Record(manifest=manifest, conversations=conversations, digest="0" * 64)


def scorecard(sets, languages=("en",), **policy):
    return score(record(sets, languages), Policy(**policy))


def scored(planned, *runs, languages=("en",), **policy):
    return scorecard({planned: runs}, languages, **policy).sets[planned.id]
