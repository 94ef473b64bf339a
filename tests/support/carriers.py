"""pipecat's own serializer for each carrier."""

from types import SimpleNamespace

from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.exotel import ExotelFrameSerializer
from pipecat.serializers.genesys import GenesysAudioHookSerializer
from pipecat.serializers.plivo import PlivoFrameSerializer
from pipecat.serializers.telnyx import TelnyxFrameSerializer
from pipecat.serializers.vonage import VonageFrameSerializer

RATES = {"telnyx": 8000, "plivo": 8000, "exotel": 8000, "vonage": 16000, "genesys": 8000}


async def serializer_for(carrier, messages):
    """It reads the opening from `messages`, and works at the carrier's rate, since its resampler delays audio."""
    own = {"sample_rate": RATES[carrier]}
    if carrier in ("vonage", "genesys"):
        kind = VonageFrameSerializer if carrier == "vonage" else GenesysAudioHookSerializer
        return kind(params=kind.InputParams(**own))
    detected, call = await parse_telephony_websocket(SimpleNamespace(iter_text=lambda: messages))
    assert detected == carrier
    if carrier == "telnyx":
        settings = TelnyxFrameSerializer.InputParams(auto_hang_up=False, **own)
        return TelnyxFrameSerializer(call["stream_id"], call["outbound_encoding"], "PCMU", params=settings)
    if carrier == "plivo":
        return PlivoFrameSerializer(
            call["stream_id"], params=PlivoFrameSerializer.InputParams(auto_hang_up=False, **own)
        )
    return ExotelFrameSerializer(call["stream_id"], params=ExotelFrameSerializer.InputParams(**own))
