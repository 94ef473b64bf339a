import pytest
from pydantic import ValidationError
from twilio.twiml.voice_response import VoiceResponse

from voicerig.connections.stream.dialling import shares_credentials
from voicerig.connections.stream.twilio_webhook import check_stream_url
from voicerig.connections.stream.twiml import Dial, Stream, read_twiml
from voicerig.errors import HopError
from voicerig.model.connections.media_stream import StreamSettings


def test_twiml_from_the_sdk_gives_its_stream_past_what_is_only_spoken():
    response = VoiceResponse()
    response.say("Please wait.")
    response.pause(1)
    response.start().stream(url="wss://recorder.example/")
    response.connect().stream(url="wss://agent.example/media").parameter(name="shop", value="A & B")
    assert read_twiml(f"\ufeff\n{response}") == Stream("wss://agent.example/media", {"shop": "A & B"})


def test_dial_names_where_the_call_would_go():
    assert read_twiml("<Response><Dial> <Number>+14155550123</Number></Dial></Response>") == Dial("+14155550123")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<Response><Start><Stream url="wss://a.example"/></Start><Pause/></Response>', "one-way"),
        ('<Response><Reject reason="busy"/></Response>', "as busy with <Reject>"),
        ("<Response><Say>We are closed.</Say><Hangup/></Response>", "<Hangup>"),
        ("<Response><Gather/></Response>", "<Gather> that gets no input"),
        ("<Response><Connect><ConversationRelay/></Connect></Response>", "<Connect><ConversationRelay>"),
        ("<Response/>", "has no <Connect><Stream>"),
        ("<html/>", "root"),
        ('{"ok": true}', "not XML"),
        ('<!DOCTYPE r [<!ENTITY a "b">]><Response>&a;</Response>', "DOCTYPE"),
    ],
)
def test_other_answers_are_explained(text, cause):
    with pytest.raises(HopError, match=cause):
        read_twiml(text)


@pytest.mark.parametrize("url", ["", "/media", "https://a.example", "wss://[", "wss://a.example:x", "ws://localhost/"])
def test_a_stream_url_that_twilio_could_not_reach_is_refused(url):
    with pytest.raises(HopError, match="<Stream>"):
        check_stream_url(url, webhook_on_loopback=False)


def test_credentials_stay_on_the_targets_host_and_under_tls():
    urls = ["wss://a.example/media", "ws://a.example/media", "wss://b.example/", "wss://a.example:8443/"]
    assert [shares_credentials("https://a.example/voice", url) for url in urls] == [True, False, False, False]


@pytest.mark.parametrize(
    "settings", [{"auth_token": "written"}, {"webhook": "wss://a.example"}, {"webhook": "https://a.example/?key=abc"}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(ValidationError):
        StreamSettings(**settings)
