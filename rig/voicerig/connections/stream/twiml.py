"""Reads what an agent's webhook tells Twilio to do with a call."""

from typing import NamedTuple
from xml.etree import ElementTree

from voicerig.errors import HopError

_PASSED_OVER = ("Say", "Pause", "Play", "Start")
_SHOWN_CHARS = 200
_ONE_WAY = "its <Start><Stream> is one-way, so no reply can come: a voice agent needs <Connect><Stream>"


class Stream(NamedTuple):
    url: str
    parameters: dict[str, str]
    then_dials: str | None = None
    """Where the call goes once the agent closes the socket."""


class Dial(NamedTuple):
    destination: str


def read_twiml(text: str) -> Stream | Dial:
    verbs = [verb for verb in _response(text) if verb.tag not in _PASSED_OVER or verb.find("Stream") is not None]
    acts = [verb for verb in verbs if verb.tag != "Start"]
    first = acts[0] if acts else None
    if first is not None and first.tag == "Connect" and (stream := first.find("Stream")) is not None:
        parameters = {each.get("name", ""): each.get("value", "") for each in stream.findall("Parameter")}
        then_dials = _destination(acts[1]) if acts[1:] and acts[1].tag == "Dial" else None
        return Stream(stream.get("url", "").strip(), parameters, then_dials)
    if first is not None and first.tag == "Dial":
        return Dial(_destination(first))
    if len(acts) < len(verbs):
        raise _unusable(_ONE_WAY)
    if first is None:
        raise _unusable("it has no <Connect><Stream>")
    if first.tag == "Reject":
        reason = "as busy " if first.get("reason") == "busy" else ""
        raise HopError("connected", f"the agent's webhook turned the call down {reason}with <Reject>")
    if first.tag == "Hangup":
        raise HopError("connected", "the agent's webhook ended the call with <Hangup>, before any stream")
    asked = f"<{first.tag}><{first[0].tag}>" if first.tag == "Connect" and len(first) else f"<{first.tag}>"
    raise _unusable(f"it asks for {asked[:_SHOWN_CHARS]}, and the rig follows only <Connect><Stream>")


def _response(text: str) -> ElementTree.Element:
    # Entities need a DOCTYPE, and a NUL could hide one by making the parser switch to UTF-16.
    if "<!DOCTYPE" in text or "\0" in text:
        raise _unusable("it has a DOCTYPE or is not UTF-8. Is the URL that of a web page?")
    try:
        root = ElementTree.fromstring(text.lstrip("\ufeff \t\r\n"))
    except ElementTree.ParseError as error:
        raise _unusable(f"it is not XML ({error})") from None
    if root.tag != "Response":
        raise _unusable("its root is not <Response>")
    return root


def _destination(dial: ElementTree.Element) -> str:
    return " ".join(" ".join(dial.itertext()).split())[:_SHOWN_CHARS] or "an unnamed destination"


def _unusable(cause: str) -> HopError:
    return HopError("connected", f"the webhook's answer is not TwiML that the rig can use: {cause}")
