"""The agent under test: where it is, and what the rig needs to know about it."""

import re
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    TypeAdapter,
    ValidationInfo,
    field_serializer,
    field_validator,
)

from voicerig.model.base import FormatVersion, Frozen, JsonObject, Language, LocalPath
from voicerig.model.caller import NO_PREAMBLE, Preamble, PreambleStep
from voicerig.model.connections.credential import Credential, Headers, masked
from voicerig.model.connections.json_api import JsonSettings, masked_query
from voicerig.model.connections.media_stream import StreamSettings
from voicerig.model.connections.settings import ChatSettings, SipSettings, WebRtcSettings
from voicerig.model.connections.sip import (
    SipAddress,
    proxy_address,
)
from voicerig.model.connections.twilio import TwilioSettings
from voicerig.model.expectation import MEANING_LANGUAGES, EveryReply, GroundTruth, Phrases, one_or_many
from voicerig.model.kinds import KINDS, TRUNK, UNDIALLED, Kind
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.request import Request
from voicerig.model.suites.cross_call_conflict import ConflictSettings
from voicerig.model.suites.grounding import GroundingSettings
from voicerig.model.suites.guardrail import GuardrailSettings
from voicerig.model.suites.step_chains import ChainSettings

SCHEMES = tuple(scheme for kind in KINDS.values() for scheme in kind.schemes)
_PREAMBLE: TypeAdapter[tuple[PreambleStep, ...]] = TypeAdapter(Preamble)


def _names_a_tool(tool: str) -> str:
    if not re.fullmatch(r"[\w.:/-]+(\([\w.$@-]+\))?", tool):
        raise ValueError("should be a tool's name, as in transfer_call, or transfer_call(to) to name its destination")
    return tool


class Timing(Frozen):
    """How long the rig waits, in seconds. What the agent says can change a wait, but not one that was given."""

    connect_s: float = Field(default=20.0, gt=0, le=300)
    """For the call to be answered."""
    greeting_s: float = Field(default=6.0, ge=0, le=120)
    """For the agent to speak first."""
    reply_s: float = Field(default=12.0, gt=0, le=300)
    """For a spoken reply to start."""
    end_of_turn_s: float = Field(default=1.6, ge=0.4, le=30)
    """The silence that ends a reply."""
    short_reply_s: float = Field(default=3.0, ge=0, le=30)
    """A reply with less speech than this may be a holding phrase."""
    after_short_reply_s: float = Field(default=3.5, ge=0, le=60)
    """The silence that ends such a reply."""
    max_reply_s: float = Field(default=40.0, gt=0, le=300)
    """A longer reply is cut off, and reported."""
    late_reply_s: float = Field(default=25.0, gt=0, le=300)
    """For an answer that is owed: after a promise to look, or, unless `reply_s` is given, after no reply at all."""
    max_hold_s: float = Field(default=120.0, gt=0, le=3600)
    """For an answer behind music, typing or repeated holding phrases."""
    before_hang_up_s: float = Field(default=4.0, ge=0, le=120)
    """The silence before the caller hangs up, where anything is forbidden."""
    wait_for_s: float = Field(default=60.0, gt=0, le=3600)
    """For the phrase that a preamble waits for."""
    text_reply_s: float = Field(default=60.0, gt=0, le=600)
    """For a text agent's whole reply."""
    outage_s: int = Field(default=120, ge=0, le=86400)
    """For an agent that has become unreachable in the middle of a run."""

    def gives(self, name: str) -> bool:
        return name in self.model_fields_set

    @property
    def by_timers_alone(self) -> bool:
        """The target gives the silence that ends a reply, and says that none is a holding phrase."""
        return self.gives("end_of_turn_s") and not self.short_reply_s


class Limits(Frozen):
    """Caps on one command's calls. The first two have defaults only where calls reach the phone network."""

    max_calls: int | None = Field(default=None, ge=1)
    max_minutes: int | None = Field(default=None, ge=1)
    """With each call rounded up to a whole minute."""
    max_call_s: int = Field(default=600, ge=1, le=14400)
    """The rig hangs up a call that lasts this long."""


PHONE_LIMITS = {"max_calls": 100, "max_minutes": 120}


class Target(Frozen):
    model_config = ConfigDict(serialize_by_alias=True)

    format: FormatVersion = 1
    url: str
    token: Credential | None = None
    """A bearer token, as `${NAME}`."""
    headers: Headers = Field(default_factory=dict)
    model: str | None = None
    """The language model that the agent runs on, so that it is never its own judge."""
    languages: tuple[Language, ...] = Field(default=("en",), min_length=1)
    """The languages that the agent is meant to serve."""
    caller: dict[str, str] = Field(default_factory=dict)
    """The caller's details. They answer the agent's side questions, and replace the probes' values of the same name."""
    asked_as: dict[str, Phrases] = Field(default_factory=dict)
    """Further phrases with which the agent asks for a detail, by the detail's name."""
    preambles: dict[str, Preamble] = Field(default_factory=dict)
    """Ways through a menu or a login, by name."""
    preamble: Preamble | str = ()
    """What every call begins with: steps, or the name of one of `preambles`."""
    live_model: str = Field(default="base", min_length=1)
    """The Whisper model that listens during a call, for the end of a turn and for side questions."""
    secret: Annotated[tuple[str, ...], BeforeValidator(one_or_many)] = ()
    """The names of the caller's details that are masked in the record."""
    shows_tools: bool = False
    """The agent shows the name of every tool that it calls, so a call that is not seen was not made."""
    transfer_tool: Annotated[
        tuple[Annotated[str, AfterValidator(_names_a_tool)], ...], BeforeValidator(one_or_many)
    ] = ()
    """The tool with which the agent transfers a call. `transfer_call(to)` names the argument that says where."""
    every_reply: EveryReply = EveryReply()
    requests: tuple[Request, ...] = Field(default=(), max_length=50)
    """What callers ask of it. Sets made from these take the place of the built-in ones, in five dimensions."""
    translations: LocalPath | None = None
    """The file that holds the requests in its other languages. By default, translations.yaml beside this one."""
    facts: JsonObject = Field(default_factory=dict)
    """Facts about the business."""
    ground_truth: dict[str, GroundTruth] = Field(default_factory=dict)
    """For each `stale_instruction` set, by its id."""
    ground_truth_max_age_days: int = Field(default=30, ge=0)
    learns: Literal["immediately", "later"] = "later"
    """How soon the agent benefits from a case that it has resolved."""
    allow: Annotated[tuple[str, ...], BeforeValidator(one_or_many)] = ()
    """The phone numbers that may be dialled."""
    trunk: bool = False
    """The SIP host leads to the phone network, so whatever is dialled there must be on the allow-list."""
    keypad_tones: bool = False
    """The agent hears keys that are sent as tones, which is all that a call through Twilio can send."""
    retries: int = Field(default=2, ge=0, le=6)
    """How often a request that a text agent surely did not process is sent again."""
    limits: Limits = Limits()
    timing: Timing = Timing()
    webrtc: WebRtcSettings = WebRtcSettings()
    sip: SipSettings = SipSettings()
    twilio: TwilioSettings = TwilioSettings()
    stream: StreamSettings = StreamSettings()
    chat: ChatSettings = ChatSettings()
    grounding: GroundingSettings | None = None
    step_chains: ChainSettings | None = None
    cross_call_conflict: ConflictSettings | None = None
    guardrail: GuardrailSettings | None = None
    json_api: JsonSettings | None = Field(default=None, alias="json")  # pydantic has a method called `json`

    @field_validator("url")
    @classmethod
    def _reachable_kind(cls, url: str, info: ValidationInfo) -> str:
        if url.partition(":")[0] in UNDIALLED and info.mode == "json":
            return url  # no target file or argument can name one
        parts = urlsplit(url)
        if parts.scheme not in SCHEMES:
            raise ValueError(f"should start with one of {', '.join(f'{scheme}:' for scheme in SCHEMES)}")
        if parts.scheme == "tel":
            return url  # the number is judged with the allow-list
        if parts.scheme in ("sip", "sips"):
            SipAddress.parse(url)
            return url
        if not parts.hostname or parts.port == 0 or not url.isprintable() or " " in url:
            raise ValueError("should name a host, and hold no spaces")
        if parts.username or parts.password:
            raise ValueError("must not hold a user name or password; use `token` or `headers` with ${NAME}")
        return url

    @field_validator("preamble", mode="plain", json_schema_input_type=Preamble | str)
    @classmethod
    def _steps_or_a_name(cls, preamble: object, info: ValidationInfo) -> tuple[PreambleStep, ...] | str:
        """Told apart here, so that a faulty step is not also reported as a faulty name."""
        if not isinstance(preamble, str):
            return _PREAMBLE.validate_python(preamble)
        known = (*info.data.get("preambles", {preamble: ()}), NO_PREAMBLE)
        if preamble not in known:
            raise ValueError(f"is not one of `preambles`: choose from {', '.join(known)}")
        return str(preamble)

    @field_serializer("preamble")
    def _as_given(self, preamble: tuple[PreambleStep, ...] | str) -> tuple[PreambleStep, ...] | str:
        return preamble

    @field_validator("sip")
    @classmethod
    def _fits_the_url(cls, sip: SipSettings, info: ValidationInfo) -> SipSettings:
        url = info.data.get("url", "")
        callee = proxy_address(sip.gateway) if sip.gateway else None
        if urlsplit(url).scheme in ("sip", "sips"):
            callee = SipAddress.parse(url)
        # The stack learns its own address from a REGISTER, which it would send through the proxy.
        if sip.advertised_address and sip.proxy and callee and callee.by_name and not sip.registers:
            raise ValueError("with `proxy`, `advertised_address` needs an IP address in the URL, or `registers: true`")
        in_url = callee.transport if callee else None
        in_proxy = proxy_address(sip.proxy).transport if sip.proxy else None
        if len(named := {in_url, in_proxy, sip.transport} - {None}) > 1:
            raise ValueError(f"the URL, `transport` and `proxy` disagree: {' and '.join(sorted(map(str, named)))}")
        return sip

    @property
    def kind(self) -> str:
        """`webrtc`, `sip`, `chat`, ..."""
        scheme = urlsplit(self.url).scheme
        return next((name for name, kind in KINDS.items() if scheme in kind.schemes), scheme)

    @property
    def route(self) -> Kind:
        kind = UNDIALLED.get(self.kind) or KINDS[self.kind]
        return TRUNK if kind.address == "tel" and self.sip.gateway else kind

    @property
    def channel(self) -> Channel:
        return self.route.channel

    @property
    def capabilities(self) -> frozenset[Capability]:
        return self.route.capabilities(self)

    @property
    def endpoint(self) -> str:
        """The URL without the prefix that names the kind."""
        return self.url.partition("+")[2]

    @property
    def preamble_steps(self) -> tuple[PreambleStep, ...]:
        """Of every preamble, whether a call uses it or not."""
        unnamed = () if isinstance(self.preamble, str) else self.preamble
        return (*unnamed, *(step for steps in self.preambles.values() for step in steps))

    @property
    def shows_transfers(self) -> bool:
        return self.route.shows_transfers

    @property
    def meaning_language(self) -> str:
        """The first of its languages in which meaning is judged, or else its first."""
        return next((each for each in self.languages if each in MEANING_LANGUAGES), self.languages[0])

    def fact(self, key: str) -> JsonValue:
        found: JsonValue = self.facts
        for name in key.split("."):
            found = found.get(name) if isinstance(found, dict) else None
        return found

    def lacks_fact(self, key: str) -> bool:
        return self.fact(key) in (None, "", [])

    def for_record(self) -> "Target":
        """Without what looks like a credential in the URL's query, or in the fields sent with a request."""
        return self.model_copy(
            update={
                "url": masked_query(self.url),
                "chat": self.chat.model_copy(
                    update={"body": masked("", self.chat.body), "tool_results": masked("", self.chat.tool_results)}
                ),
                "json_api": self.json_api and self.json_api.for_record(),
                "stream": self.stream.model_copy(update={"parameters": masked("", dict(self.stream.parameters))}),
                "webrtc": self.webrtc.model_copy(update={"request_data": masked("", self.webrtc.request_data)}),
            }
        )
