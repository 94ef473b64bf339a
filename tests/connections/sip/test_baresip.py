import pytest
import soundfile

from tests.support.peers import silence, tone
from tests.support.sip_calls import TONE_HZ, call, heard_while_playing, pitch, play, refused, until
from tests.support.sip_peers import baresip

AGENT_HZ = 450
CODECS = {"pcmu": ("PCMU", 8000), "pcma": ("PCMA", 8000), "g722": ("G722/16000", 16000), "opus": ("opus/48000", 48000)}


def phone(folder, codec="pcmu", account=""):
    name, rate = CODECS[codec]
    return baresip(folder, tone(20, AGENT_HZ).resampled(rate), name, account)


def recorded_pitch(folder):
    (recording,) = folder.glob("dump-*-dec.wav")
    return pitch(*soundfile.read(recording, dtype="int16"))


@pytest.mark.paced
@pytest.mark.parametrize("codec", CODECS)
async def test_each_codec_carries_audio_both_ways(tmp_path, codec):
    with phone(tmp_path, codec) as port:
        async with call(f"sip:agent@127.0.0.1:{port}") as link:
            assert await heard_while_playing(link) == AGENT_HZ
    assert (link.inbox.codec, link.inbox.overload) == (codec, None)
    assert recorded_pitch(tmp_path) == TONE_HZ


@pytest.mark.paced
async def test_srtp_carries_audio_both_ways_and_the_agents_reports_prove_it(tmp_path):
    with phone(tmp_path, account=";mediaenc=srtp-mand") as port:
        async with call(f"sip:agent@127.0.0.1:{port}", srtp="required") as link:
            assert await heard_while_playing(link) == AGENT_HZ
            await play(link, silence(0.2))
            await until(lambda: link.inbox.reaches_agent)
    assert recorded_pitch(tmp_path) == TONE_HZ
    assert "SRTP is Enabled" in (tmp_path / "baresip.log").read_text()


async def test_no_common_codec_lists_what_was_offered(tmp_path):
    with phone(tmp_path, "g722") as port:
        assert "no common codec: the rig offered pcma" in await refused(f"sip:agent@127.0.0.1:{port}", codecs=["pcma"])
