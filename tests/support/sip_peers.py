"""Kamailio and Debian's baresip, started on loopback, and what every SIP peer needs."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
import soundfile

INSTALL = "sudo apt-get install sip-tester kamailio kamailio-tls-modules baresip-core openssl"
USER, PASSWORD = "tester", "open; sesame 42"


def missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is missing: {INSTALL}")


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or missing(name)


def free_port():
    """An even port, free for UDP and TCP with the three after it, which peers take for RTCP, video or TLS."""
    while True:
        with socket.socket(type=socket.SOCK_DGRAM) as first:
            first.bind(("127.0.0.1", 0))
            port = first.getsockname()[1] // 2 * 2
        try:
            with ExitStack() as sockets:
                for offset in range(4):
                    for kind in (socket.SOCK_DGRAM, socket.SOCK_STREAM):
                        sockets.enter_context(socket.socket(type=kind)).bind(("127.0.0.1", port + offset))
        except (OSError, OverflowError):
            continue
        return port


@contextmanager
def running(command, folder, port):
    """Yields the process once it has bound the UDP port."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 20
        while f" 0100007F:{port:04X} " not in Path("/proc/net/udp").read_text():
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def certificate(folder, name):
    """A self-signed certificate, which is its own authority. The key lies beside it."""
    path = folder / f"{name.partition(':')[2]}.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=agent.example"
    files = ["-addext", f"subjectAltName={name}", "-out", path, "-keyout", path.with_suffix(".key")]
    subprocess.run([program("openssl"), *options.split(), *files], check=True, capture_output=True)
    return path


_KAMAILIO = """#!KAMAILIO
children=1
tcp_children=1
dns=no
rev_dns=no
auto_aliases=no
log_stderror=yes
listen=udp:127.0.0.1:{port}
listen=tcp:127.0.0.1:{port}
{tls}
loadmodule "tm.so"
loadmodule "sl.so"
loadmodule "rr.so"
loadmodule "pv.so"
loadmodule "xlog.so"
loadmodule "siputils.so"
loadmodule "textops.so"
loadmodule "auth.so"

request_route {{
    if (has_totag()) {{
        if (loose_route()) {{
            xlog("L_ALERT", "routed $rm\\n");
            t_relay();
        }}
        exit;
    }}
    if ($au != "{user}" || !pv_auth_check("example.com", "{password}", "0", "0")) {{
        auth_challenge("example.com", "1");
        exit;
    }}
    xlog("L_ALERT", "authenticated $rm over $pr for $rd\\n");
    if (is_method("REGISTER")) {{
        append_to_reply("Contact: $ct\\r\\n");
        sl_send_reply("200", "OK");
        exit;
    }}
    consume_credentials();
    record_route();
    $ru = "sip:agent@127.0.0.1:{agent_port}";
    $du = $null;
    remove_hf("Route");
    t_relay();
}}
"""
_KAMAILIO_TLS = """enable_tls=yes
listen=tls:127.0.0.1:{port}
loadmodule "tls.so"
modparam("tls", "tls_method", "TLSv1.2+")
modparam("tls", "certificate", "{certificate}")
modparam("tls", "private_key", "{key}")
"""


@contextmanager
def kamailio(folder, agent_port, certificate=None):
    """A proxy that asks for a password. Yields its port; TLS is on the next. It logs to kamailio.log."""
    command, port, tls = program("kamailio"), free_port(), ""
    if certificate:
        if not list(Path("/usr/lib").glob("*/kamailio/modules/tls.so")):
            missing("Kamailio's TLS module")
        tls = _KAMAILIO_TLS.format(port=port + 1, certificate=certificate, key=certificate.with_suffix(".key"))
    config = folder / "kamailio.cfg"
    config.write_text(_KAMAILIO.format(port=port, tls=tls, user=USER, password=PASSWORD, agent_port=agent_port))
    with running([command, "-f", config, "-DD", "-E", "-Y", folder], folder, port):
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port + bool(certificate))) == 0:
                    break
            time.sleep(0.02)
        yield port


@contextmanager
def baresip(folder, says, codec, account=""):
    """A phone that answers, plays the clip and records what it hears to dump-*-dec.wav. Yields its port."""
    command, port = program("baresip"), free_port()
    soundfile.write(folder / "says.wav", says.samples, says.rate)
    modules = ("g711", "g722", "opus", "aufile", "sndfile", "srtp")
    (folder / "config").write_text(
        f"sip_listen 127.0.0.1:{port}\nnet_interface 127.0.0.1\nmodule_path /usr/lib/baresip/modules\n"
        f"audio_source aufile,{folder}/says.wav\naudio_player aufile,{folder}/played.wav\nsnd_path {folder}\n"
        "opus_stereo no\nopus_sprop_stereo no\n"
        + "".join(f"module {name}.so\n" for name in modules)
        + "module_app account.so\nmodule_app menu.so\n"
    )
    (folder / "accounts").write_text(f"<sip:agent@127.0.0.1>;regint=0;answermode=auto;audio_codecs={codec}{account}\n")
    with running([command, "-4", "-f", folder], folder, port):
        yield port
