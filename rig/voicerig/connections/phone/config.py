"""A target's Twilio settings, filled from the environment and checked."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from voicerig.connections.http import is_loopback
from voicerig.errors import InputError
from voicerig.loading.credentials import Credentials
from voicerig.model.connections.twilio import TwilioSettings

_REQUIRED = {
    "account_sid": "TWILIO_ACCOUNT_SID",
    "auth_token": "TWILIO_AUTH_TOKEN",
    "from_number": "TWILIO_FROM_NUMBER",
    "public_url": "VOICERIG_PUBLIC_URL",
}
_VARIABLES = _REQUIRED | {
    name: f"VOICERIG_TWILIO_{name.upper()}" for name in ("listen", "calls_per_second", "send_digits", "api_url")
}


@dataclass(frozen=True, repr=False)
class Config:
    account_sid: str
    auth_token: str
    from_number: str
    public_url: str
    host: str
    port: int
    calls_per_second: float
    send_digits: str
    api_url: str | None

    @classmethod
    def resolve(cls, settings: TwilioSettings) -> "Config":
        values = _filled(settings)
        if not re.fullmatch("AC[0-9a-fA-F]{32}", values["account_sid"]):
            raise _wrong("account_sid", "should be AC and 32 hexadecimal digits; an API key (SK...) will not do")
        from_number = re.sub(r"[ ().-]", "", values["from_number"])
        if not re.fullmatch(r"\+[1-9][0-9]{6,14}", from_number):
            raise _wrong("from_number", "should be a full number with its country code, such as +12025550100")
        listen = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\]):([0-9]{1,5})", values.get("listen", "127.0.0.1:8765"))
        if not listen or not 0 < int(listen[2]) < 65536:
            raise _wrong("listen", "should be host:port, such as 127.0.0.1:8765")
        pace = values.get("calls_per_second", "1")
        if not re.fullmatch(r"[0-9]*\.?[0-9]+", pace) or not 0.01 <= float(pace) <= 100:
            raise _wrong("calls_per_second", "should be a number from 0.01 to 100")
        if not re.fullmatch("[0-9A-D#*wW]{0,32}", values.get("send_digits", "")):
            raise _wrong("send_digits", "should be at most 32 of 0-9, A-D, #, * and the pauses w and W")
        return cls(
            account_sid=values["account_sid"],
            auth_token=values["auth_token"],
            from_number=from_number,
            public_url=_base_url("public_url", values["public_url"]),
            host=listen[1].strip("[]"),
            port=int(listen[2]),
            calls_per_second=float(pace),
            send_digits=values.get("send_digits", ""),
            api_url=_base_url("api_url", values["api_url"]) if "api_url" in values else None,
        )

    def quoted(self, text: str) -> str:
        """Twilio's own words, short and without the credentials, which it often repeats."""
        for secret in (self.auth_token, self.account_sid):
            text = text.replace(secret, "***")
        return "".join(filter(str.isprintable, " ".join(text.split())))[:200]


def _filled(settings: TwilioSettings) -> dict[str, str]:
    environment = Credentials()
    values = {}
    for name, variable in _VARIABLES.items():
        if (written := getattr(settings, name)) is not None:
            values[name] = environment.expand(str(written)).strip()
        elif environment.has(variable):
            values[name] = environment.expand(f"${{{variable}}}")
    if missing := [variable for name, variable in _REQUIRED.items() if not values.get(name)]:
        raise InputError(
            f"a tel: target is called through Twilio, which needs {', '.join(missing)}. "
            "Set them in the environment or in .env, or under `twilio:` in the target file"
        )
    return values


def _base_url(name: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = bool(parts.hostname) and parts.port != 0 and re.fullmatch(r"[\w:/.~\[\]-]{1,500}", url, re.ASCII)
    except ValueError:
        usable = False
    if not usable:
        raise _wrong(name, "should look like https://host[:port][/path], with no query, user name or password")
    if parts.scheme != "https" and not (parts.scheme == "http" and is_loopback(parts.hostname or "")):
        raise _wrong(name, "should start with https://; plain http is for loopback only")
    return parts.geturl().rstrip("/")


def _wrong(name: str, rule: str) -> InputError:
    return InputError(f"twilio.{name} ({_VARIABLES[name]}) {rule}")
