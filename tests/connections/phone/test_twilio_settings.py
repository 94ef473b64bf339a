import pytest
from pydantic import ValidationError

from voicerig.connections.phone.account import TwilioAccount
from voicerig.errors import InputError
from voicerig.model.target import Target

SID, TOKEN = "AC" + "ab" * 16, "made-up-auth-token"
ENVIRONMENT = {
    "TWILIO_ACCOUNT_SID": SID,
    "TWILIO_AUTH_TOKEN": TOKEN,
    "TWILIO_FROM_NUMBER": "+1 (202) 555-0100",
    "VOICERIG_PUBLIC_URL": "https://rig.example.com/hooks/",
}


@pytest.fixture(autouse=True)
def dotenv(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ENVIRONMENT:
        monkeypatch.delenv(name, raising=False)
    (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in ENVIRONMENT.items()))
    return tmp_path / ".env"


def account(**twilio):
    return TwilioAccount(Target(url="tel:+12025550143", twilio=twilio), "+12025550143")


def test_a_dotenv_file_is_enough_and_no_repr_shows_it():
    made = account()
    config = made.config
    assert (config.from_number, config.public_url) == ("+12025550100", "https://rig.example.com/hooks")
    assert (config.host, config.port, config.calls_per_second) == ("127.0.0.1", 8765, 1)
    assert SID not in repr(vars(made)) and TOKEN not in repr(vars(made))


def test_every_missing_setting_is_named(dotenv):
    dotenv.unlink()
    with pytest.raises(InputError, match=", ".join(ENVIRONMENT)):
        account()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("account_sid", "${TWILIO_AUTH_TOKEN}"),
        ("from_number", "555-0100"),
        ("public_url", "http://rig.example.com"),
        ("public_url", "https://rig.example.com/?a=b"),
        ("public_url", 'https://rig.example.com/"><Dial>'),
        ("public_url", "https://rig.example.com:port"),
        ("api_url", "http://api.example.com"),
        ("listen", "127.0.0.1:99999"),
        ("send_digits", "1" * 33),
    ],
)
def test_a_wrong_setting_is_named_but_not_repeated(name, value):
    with pytest.raises(InputError, match=f"twilio.{name} ") as raised:
        account(**{name: value})
    assert TOKEN not in str(raised.value)


@pytest.mark.parametrize("name", ["account_sid", "auth_token"])
def test_a_credential_cannot_be_written_in_the_target(name):
    with pytest.raises(ValidationError, match="comes from the environment"):
        account(**{name: SID})
