"""The rig's side of a SIP test."""

import asyncio
from contextlib import asynccontextmanager

import numpy as np
import pytest

from tests.support.peers import RATE, silence, tone
from voicerig.audio.pcm import FRAME_S
from voicerig.connections.sip.link import SipLink
from voicerig.connections.sip.phone import Phone
from voicerig.errors import HopError
from voicerig.model.target import Target

TONE_HZ = 700


@asynccontextmanager
async def phone_for(url, connect_s=10, **settings):
    phone = Phone(Target(url=url, sip=settings, timing={"connect_s": connect_s}))
    try:
        yield phone
    finally:
        await phone.release()


@asynccontextmanager
async def call(url, **settings):
    async with phone_for(url, **settings) as phone:
        link = SipLink(phone)
        try:
            await link.connect()
            yield link
        finally:
            await link.close()


async def refused(url, **settings):
    """The message of a call that must not connect."""
    with pytest.raises(HopError) as caught:
        async with call(url, **settings):
            pass
    assert caught.value.hop == "connected"
    return str(caught.value)


async def play(link, clip):
    start_s = link.clock.now()
    for number, frame in enumerate(clip.frames()):
        await link.clock.sleep_until(start_s + number * FRAME_S)
        await link.send(frame)


def pitch(samples, rate=RATE):
    """The strongest frequency, to the nearest 50 Hz; 0 for silence."""
    if not len(samples) or np.abs(samples.astype(int)).max() < 1000:
        return 0
    return round(np.argmax(np.abs(np.fft.rfft(samples))) * rate / len(samples) / 50) * 50


async def heard_while_playing(link, seconds=0.5):
    """Plays a tone, and returns the pitch that came back meanwhile."""
    link.inbox.audio.clear()
    await play(link, tone(seconds, TONE_HZ).then(silence(0.2)))
    return pitch(np.concatenate([np.zeros(0, np.int16), *(arrival.samples for arrival in link.inbox.audio)]))


async def until(condition, seconds=15):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


class MediaPort(asyncio.DatagramProtocol):
    """A place for SIPp to point the audio at. It keeps the packets."""

    def __init__(self):
        self.packets = []
        self.echo = False

    def datagram_received(self, data, source):
        self.packets.append(data)
        self.source = source
        if self.echo:
            self.transport.sendto(data, source)


@asynccontextmanager
async def media_port():
    transport, media = await asyncio.get_running_loop().create_datagram_endpoint(MediaPort, ("127.0.0.1", 0))
    media.port, media.transport = transport.get_extra_info("sockname")[1], transport
    try:
        yield media
    finally:
        transport.close()
