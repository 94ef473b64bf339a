"""SIPp as the agent, with scenarios put together from steps."""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import Popen

from tests.support.sip_peers import free_port, program, running

_FORMATS = {"pcmu": "0 PCMU/8000", "pcma": "8 PCMA/8000", "g722": "9 G722/8000", "g729": "18 G729/8000"}
_CONTACT = "Contact: <sip:agent@[local_ip]:[local_port]>"
_NO_BODY = "Content-Length: 0\n"


def sdp(codec="pcmu", port="[media_port]", direction="sendrecv", version=1, keys=True):
    events = "a=rtpmap:101 telephone-event/8000\n" if keys else ""
    return (
        "Content-Type: application/sdp\nContent-Length: [len]\n\n"
        f"v=0\no=- 1 {version} IN IP4 127.0.0.1\ns=-\nc=IN IP4 127.0.0.1\nt=0 0\n"
        f"m=audio {port} RTP/AVP {_FORMATS[codec].split()[0]}{' 101' if keys else ''}\n"
        f"a=rtpmap:{_FORMATS[codec]}\n{events}a={direction}\n"
    )


def _send(text):
    return f"<send><![CDATA[\n{text}\n]]></send>"


def expect(what):
    return f'<recv {"response" if isinstance(what, int) else "request"}="{what}"/>'


def pause(seconds):
    return f'<pause milliseconds="{round(seconds * 1000)}"/>'


def reply(status, body=_NO_BODY, *, contact=_CONTACT, tag=";tag=agent", sequence="[last_CSeq:]"):
    return _send(
        f"SIP/2.0 {status}\n[last_Via:]\n[last_Record-Route:]\n[last_From:]\n[last_To:]{tag}\n[last_Call-ID:]\n"
        f"{sequence}\n{contact}\n{body}"
    )


def request(method, number, body=_NO_BODY):
    return _send(
        f"{method} [next_url] SIP/2.0\nVia: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]\n"
        f"From: <sip:agent@127.0.0.1>;tag=agent\nTo:[$caller]\n[last_Call-ID:]\nCSeq: {number} {method}\n"
        f"{_CONTACT}\nMax-Forwards: 70\n{body}"
    )


def reinvite(number, **media):
    return request("INVITE", number, sdp(version=number + 1, **media)) + expect(200) + request("ACK", number)


def answer(**media):
    return reply("200 OK", sdp(**media)) + expect("ACK")


_INVITE = """<recv request="INVITE" rrs="true"><action>
<ereg regexp=".*" search_in="hdr" header="From:" assign_to="caller"/>
<ereg regexp="[0-9]+" search_in="hdr" header="CSeq:" assign_to="number"/>
</action></recv><Reference variables="caller,number"/>"""
OK = reply("200 OK", tag="")
BYE = expect("BYE") + OK
CANCEL = expect("CANCEL") + reply("200 OK") + reply("487 Terminated", sequence="CSeq: [$number] INVITE") + expect("ACK")


@dataclass
class Sipp:
    port: int
    process: Popen
    log: Path

    @property
    def url(self):
        return f"sip:agent@127.0.0.1:{self.port}"

    @property
    def messages(self):
        return self.log.read_text() if self.log.exists() else ""

    async def played_through(self):
        """Whether every call went exactly as the scenario says."""
        return await asyncio.to_thread(self.process.wait, 10) == 0


@contextmanager
def sipp(folder, *steps, calls=1, port=None):
    """Takes an INVITE, then follows the steps. It echoes the audio that reaches its media port."""
    command, port = program("sipp"), port or free_port()
    scenario, log = folder / "scenario.xml", folder / "messages.log"
    scenario.write_text(f'<?xml version="1.0"?>\n<scenario name="agent">\n{_INVITE}\n{"".join(steps)}\n</scenario>\n')
    options = f"-i 127.0.0.1 -mi 127.0.0.1 -ci 127.0.0.1 -bind_local -nostdin -rtp_echo -trace_msg -m {calls}"
    ports = f"-p {port} -mp {free_port()} -cp {free_port()}"
    with running([command, "-sf", scenario, "-message_file", log, *f"{options} {ports}".split()], folder, port) as peer:
        yield Sipp(port, peer, log)
