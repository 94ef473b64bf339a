import pytest

from tests.support.sip_calls import TONE_HZ, call, heard_while_playing, refused
from tests.support.sip_peers import PASSWORD, USER, certificate, kamailio
from tests.support.sip_sipp import BYE, answer, sipp

LOGIN = {"user": USER, "password": "${SIP_PASSWORD}"}


@pytest.fixture
def agent(tmp_path, monkeypatch):
    monkeypatch.setenv("SIP_PASSWORD", PASSWORD)
    with sipp(tmp_path, answer(), BYE) as peer:
        yield peer


async def talk(agent, url, **settings):
    async with call(url, **LOGIN, **settings) as link:
        assert await heard_while_playing(link) == TONE_HZ
    assert await agent.played_through()
    return (agent.log.parent / "kamailio.log").read_text()


@pytest.mark.paced
@pytest.mark.parametrize("transport", ["udp", "tcp"])
async def test_a_call_authenticates_and_keeps_to_the_recorded_route(tmp_path, agent, transport):
    with kamailio(tmp_path, agent.port) as port:
        log = await talk(agent, f"sip:agent@127.0.0.1:{port};transport={transport}")
    assert f"authenticated INVITE over {transport}" in log
    assert "routed ACK" in log
    assert "routed BYE" in log
    assert "REGISTER" not in log


@pytest.mark.paced
async def test_it_registers_and_calls_through_an_outbound_proxy_and_unregisters(tmp_path, agent):
    with kamailio(tmp_path, agent.port) as port:
        settings = {"proxy": f"127.0.0.1:{port}", "registers": True, "advertised_address": "127.0.0.9"}
        log = await talk(agent, "sip:agent@example.com", transport="tcp", **settings)
    assert log.count("authenticated REGISTER over tcp for example.com") == 2
    assert "authenticated INVITE over tcp for example.com" in log


@pytest.mark.parametrize("registers", [False, True])
async def test_a_wrong_password_is_named_and_not_shown(tmp_path, agent, monkeypatch, registers):
    monkeypatch.setenv("SIP_PASSWORD", "not-the-one")
    with kamailio(tmp_path, agent.port) as port:
        message = await refused(f"sip:agent@127.0.0.1:{port}", registers=registers, **LOGIN)
    assert "wrong user or password" in message
    assert ("REGISTER" in message) == registers
    assert "not-the-one" not in message


async def test_a_missing_password_says_where_to_put_one(tmp_path, agent):
    with kamailio(tmp_path, agent.port) as port:
        assert "VOICERIG_SIP_PASSWORD" in await refused(f"sip:agent@127.0.0.1:{port}")


@pytest.mark.paced
@pytest.mark.parametrize("name", ["DNS:localhost", "IP:127.0.0.1"])
async def test_tls_connects_to_a_trusted_certificate(tmp_path, agent, name):
    trusted = certificate(tmp_path, name)
    (tmp_path / "our authority").mkdir()
    ca_file = tmp_path / "our authority" / "ca.pem"
    ca_file.write_bytes(trusted.read_bytes())
    with kamailio(tmp_path, agent.port, trusted) as port:
        log = await talk(agent, f"sips:agent@{name.partition(':')[2]}:{port + 1}", ca_file=str(ca_file))
    assert "authenticated INVITE over tls" in log
    assert "routed BYE" in log


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"])
async def test_tls_refuses_an_unknown_authority_and_a_wrong_name(tmp_path, agent, host):
    other = certificate(tmp_path, "DNS:other.example")
    with kamailio(tmp_path, agent.port, other) as port:
        url = f"sips:agent@{host}:{port + 1}"
        assert "is not trusted" in await refused(url, **LOGIN)
        assert "for another host name" in await refused(url, ca_file=str(other), **LOGIN)
    assert "INVITE" not in agent.messages
