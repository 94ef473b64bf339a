import pytest

from voicerig import InputError, Target
from voicerig.connections.choose import adapter_for
from voicerig.loading.dialling import number_to_dial

US, UK = "+12025550143", "+442079460123"
HOST = "127.0.0.1:9"


def dial(url, *allow, **fields):
    return number_to_dial(Target(url=url, allow=allow, **fields))


@pytest.mark.parametrize(
    ("url", "allowed", "number"),
    [
        (f"tel:{US}", "+1 (202) 555-0143", US),
        ("tel:+1 202.555.0143", US, US),
        ("tel:%2B1-202-555-0143", f"tel:{US}", US),
        (f"tel:{US}", "(202) 555-0143", US),
        (f"tel:{US}", "1-202-555-0143", US),
        ("tel:202 555 0143", US, US),
        (f"tel:{US}", "\u202a+1\u00a0202\u2011555\u20110143\u202c", US),
        ("tel:0044 20 7946 0123", "+44 (0)20 7946 0123", UK),
        (f"tel:{UK}", "020 7946 0123", UK),
        (f"sip:{US}@{HOST}", US, US),
        (f"sip:12025550143@{HOST}", US, US),
        (f"sip:2025550143@{HOST}", US, US),
        (f"sips:011442079460123@{HOST}", UK, UK),
    ],
)
def test_a_listed_number_is_dialled_however_it_is_typed(url, allowed, number):
    assert dial(url, "+1 202 555 0199", allowed) == number


@pytest.mark.parametrize(
    "url",
    [
        f"tel:{US}",
        "tel:202 555 0143",
        "tel:",
        "tel:+1202555019",
        "tel:+120255501990",
        "tel:+12025550199;ext=911",
        f"sip:{US}@{HOST}",
        f"sip:%2B12025550143@{HOST}",
        f"SIP:1-202-555-0143@{HOST}",
        f"sip:912025550143@{HOST}",
        f"sip:5550143@{HOST};user=phone",
    ],
)
@pytest.mark.parametrize("allow", [(), ("+12025550199",), ("*", "", "+1")])
def test_any_other_number_is_refused_by_naming_the_allow_list(url, allow):
    with pytest.raises(InputError, match="allow-list"):
        dial(url, *allow)


@pytest.mark.parametrize(
    ("number", "kind"),
    [
        ("911", "an emergency"),
        ("+1911", "an emergency"),
        ("9-911", "an emergency"),
        ("112", "an emergency"),
        ("999", "an emergency"),
        ("+44999", "a short"),
        ("+4911833", "a short"),
        ("+19005550143", "a premium"),
        ("+449098790123", "a premium"),
    ],
)
@pytest.mark.parametrize("form", ["tel:{}", f"sip:{{}}@{HOST}"])
def test_emergency_short_and_premium_numbers_are_refused_though_listed(number, kind, form):
    with pytest.raises(InputError, match=f"is {kind}"):
        dial(form.format(number), number)


@pytest.mark.parametrize("user", ["100", "1001", "9999", "agent", "sales.2"])
def test_an_extension_is_free_unless_the_host_is_a_trunk(user):
    assert dial(f"sip:{user}@{HOST}") is None
    with pytest.raises(InputError, match="allow-list"):
        dial(f"sip:{user}@{HOST}", user, trunk=True)


def test_no_adapter_is_made_for_a_number_that_is_not_listed():
    with pytest.raises(InputError, match="allow-list"):
        adapter_for(Target(url=f"tel:{US}", sip={"gateway": HOST}))


def test_twilio_has_a_keypad_only_where_the_target_says_that_tones_work():
    routes = ({}, {"keypad_tones": True}, {"sip": {"gateway": HOST}})

    assert ["keypad" in (Target(url=f"tel:{US}", **each)).capabilities for each in routes] == [
        False,
        True,
        True,
    ]
