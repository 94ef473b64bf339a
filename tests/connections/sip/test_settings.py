import sys

import pytest

from voicerig.connections.choose import adapter_for
from voicerig.errors import InputError, SetupError
from voicerig.loading.targets import load_target
from voicerig.model.target import Target

URL = "sip:agent@localhost"


@pytest.mark.parametrize(
    ("setting", "field"),
    [
        (r'headers: {X-Case: "one\r\ntwo"}', "sip.headers"),
        ("headers: {From: someone}", "sip.headers"),
        ("headers: {X-Api-Key: written-out}", "sip.headers"),
        (r'caller_name: "one\ntwo"', "sip.caller_name"),
        ("caller_name: 'a \"b\"'", "sip.caller_name"),
        ("caller_id: 202 555 0143", "sip.caller_id"),
        ("user: a;b", "sip.user"),
        ("password: written-out", "sip.password"),
        ("password: ${NOT_SET_ANYWHERE}", "sip.password"),
        ("proxy: two words", "sip.proxy"),
        ("advertised_address: rig.example", "sip.advertised_address"),
        ("rtp_ports: [30000, 20000]", "sip.rtp_ports"),
        ("codecs: [g729]", "sip.codecs"),
        ("ca_file: absent.pem", "sip.ca_file"),
    ],
)
def test_a_bad_setting_is_refused_with_its_file_line_and_field(tmp_path, setting, field):
    path = tmp_path / "target.yaml"
    path.write_text(f"format: 1\nurl: {URL}\nsip:\n  {setting}\n")
    with pytest.raises(InputError, match=f"target.yaml:4.*{field}") as caught:
        load_target(path)
    assert "written-out" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("url: sips:agent@localhost\nsip: {transport: udp}", "disagree"),
        (f"url: {URL}\nsip: {{advertised_address: 127.0.0.9, proxy: 127.0.0.1}}", "needs an IP address"),
        (f"url: {URL}\nheaders: {{X-Case: one}}", "sip.headers"),
    ],
)
def test_settings_that_do_not_fit_the_url_are_refused(tmp_path, text, words):
    (tmp_path / "target.yaml").write_text(f"format: 1\n{text}\n")
    with pytest.raises(InputError, match=words):
        load_target(tmp_path / "target.yaml")


@pytest.mark.parametrize(
    "url", ["sip:", "sip:a:hunter22@localhost", f"{URL}:70000", f"{URL}\n", f"{URL}?X=1", f"{URL};transport=sctp"]
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(InputError, match="the target URL") as caught:
        load_target(url)
    assert "hunter22" not in str(caught.value)


def test_a_bare_url_takes_its_login_from_the_environment_and_keeps_only_the_names(monkeypatch):
    monkeypatch.setenv("VOICERIG_SIP_USER", "tester")
    monkeypatch.setenv("VOICERIG_SIP_PASSWORD", "hunter22")
    target = load_target("sips:+12025550143@[::1]:5061;user=phone", allow=["+12025550143"])
    assert (target.kind, target.sip.password) == ("sip", "${VOICERIG_SIP_PASSWORD}")
    assert "hunter22" not in target.for_record().model_dump_json()
    assert Target.model_validate_json(target.model_dump_json()) == target


def test_a_ca_file_that_holds_no_certificate_is_refused_before_any_call(tmp_path):
    (tmp_path / "ca.pem").write_text("not a certificate")
    (tmp_path / "target.yaml").write_text("format: 1\nurl: sips:agent@localhost\nsip: {ca_file: ca.pem}\n")
    with pytest.raises(InputError, match="PEM"):
        adapter_for(load_target(tmp_path / "target.yaml"))


def test_a_missing_stack_is_a_setup_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "baresip.runtime", None)
    with pytest.raises(SetupError, match="baresip-python"):
        adapter_for(Target(url=URL))
