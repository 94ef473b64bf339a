"""Reads what an agent's webhook tells Twilio to do with a call."""

from typing import NamedTuple
from xml.etree import ElementTree

from voicerig.errors import HopError

_PASSED_OVER = ("Say", "Pause", "Play", "Start")
_TRANSFERS = ("Dial", "Enqueue")
_SCHEMES = {"<Connect><Stream>": "twilio+http", "<Connect><ConversationRelay>": "relay+http"}
_SHOWN_CHARS = 200
_ONE_WAY = "its <Start><Stream> is one-way, so no reply can come: a voice agent needs <Connect><Stream>"


class Request(NamedTuple):
    """Twilio asks this address what to do next."""

    url: str
    """As written, so it may be relative. Empty for the address that gave it."""
    method: str = "POST"
    digits: str | None = None


class Stream(NamedTuple):
    url: str
    parameters: dict[str, str]
    then_dials: str | None = None
    """Where the call goes once the agent closes the socket."""
    then_asks: Request | None = None
    greeting: str = ""
    """What Twilio itself says first, for ConversationRelay."""


class Dial(NamedTuple):
    destination: str


def read_twiml(text: str, noun: str = "Stream", keys: str | None = None) -> Stream | Dial | Request:
    """`noun` is what the rig can connect to. With no `keys`, a <Gather> times out."""
    verbs = [verb for verb in _response(text) if verb.tag not in _PASSED_OVER or verb.find("Stream") is not None]
    acts = [verb for verb in verbs if verb.tag != "Start"]
    one_way = len(acts) < len(verbs)
    while acts and acts[0].tag == "Gather":
        gather = acts.pop(0)
        pressed = keys if "dtmf" in gather.get("input", "dtmf") else None
        if pressed or gather.get("actionOnEmptyResult") == "true":
            digits = (pressed or "").partition(gather.get("finishOnKey", "#") or " ")[0]
            return _request(gather, gather.get("action", ""))._replace(digits=digits)
        if not acts:
            raise _unusable("it ends on a <Gather> that gets no input. Give the keys to press under stream.keys")
    first = acts[0] if acts else None
    if first is not None and first.tag == "Connect" and (stream := first.find(noun)) is not None:
        parameters = {each.get("name", ""): each.get("value", "") for each in stream.findall("Parameter")}
        found = Stream(stream.get("url", "").strip(), parameters, greeting=stream.get("welcomeGreeting", ""))
        if action := first.get("action"):
            return found._replace(then_asks=_request(first, action))
        if acts[1:] and acts[1].tag == "Redirect":
            return found._replace(then_asks=_request(acts[1], acts[1].text or ""))
        return found._replace(then_dials=_destination(acts[1]) if acts[1:] and acts[1].tag in _TRANSFERS else None)
    if first is not None and first.tag == "Redirect":
        return _request(first, first.text or "")
    if first is not None and first.tag in _TRANSFERS:
        return Dial(_destination(first))
    if one_way:
        raise _unusable(_ONE_WAY)
    if first is None:
        raise _unusable(f"it has no <Connect><{noun}>")
    if first.tag == "Reject":
        reason = "as busy " if first.get("reason") == "busy" else ""
        raise HopError("connected", f"the agent's webhook turned the call down {reason}with <Reject>")
    if first.tag == "Hangup":
        raise HopError("connected", "the agent's webhook ended the call with <Hangup>, before any stream")
    asked = f"<{first.tag}><{first[0].tag}>" if first.tag == "Connect" and len(first) else f"<{first.tag}>"
    advice = f". For that, the target starts with {_SCHEMES[asked]}" if asked in _SCHEMES else ""
    raise _unusable(f"it asks for {asked[:_SHOWN_CHARS]}, and the rig follows only <Connect><{noun}>{advice}")


def _request(verb: ElementTree.Element, url: str) -> Request:
    return Request(url.strip(), "GET" if verb.get("method", "").upper() == "GET" else "POST")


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
