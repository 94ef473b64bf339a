import pytest

from voicerig.bundled import bundled
from voicerig.errors import InputError
from voicerig.reading.reader import Reader
from voicerig.reading.rules import rule_on
from voicerig.reading.wording import Wording
from voicerig.reading.words import Words


@pytest.fixture
def wording(tmp_path):
    def write(body, language="en", name="mine.yaml"):
        path = tmp_path / name
        path.write_text(f"format: 1\nlanguage: {language}\n{body}\n", encoding="utf-8")
        return path

    return write


def test_a_file_adds_patterns_to_a_signal(reader, wording):
    reply = "That one is for the back office."
    assert reader.read(reply).outcome == "served"
    assert Reader([wording("signals:\n  refused: for the (back | head) office")]).read(reply).outcome == "refused"


def test_a_word_added_to_a_class_reaches_every_pattern_that_uses_it(wording):
    reply = "Your voucher is not valid. Shall I send a new one?"
    reading = Reader([wording("classes:\n  datum: voucher")]).read(reply)
    assert (reading.outcome, reading.cues[0].quote) == ("rejected", "Your voucher is not valid")
    plain = Wording(sorted((bundled("scoring") / "wording").glob("*.yaml")))
    assert rule_on(Words.of(reply), "", "en", "voice", plain).reading.outcome == "served"


def test_a_file_cancels_a_bundled_match(wording):
    reader = Reader([wording("unless:\n  refused: can't complain")])
    assert reader.read("I can't complain, thanks.").outcome == "served"
    assert reader.read("I can't do that.").outcome == "refused"


def test_a_file_for_short_replies_leaves_a_long_answer_alone(wording):
    reader = Reader([wording("short_replies_only: true\nsignals:\n  refused: for the back office")])
    reply = "That one is for the back office. "
    assert reader.read(reply).outcome == "refused"
    assert reader.read(reply + "They are on the second floor. " * 8).outcome == "served"


def test_a_file_adds_a_language(wording):
    path = wording("common: mi non posso con questo siamo aperti alle\nsignals:\n  refused: non posso", language="it")
    reader = Reader([path])
    assert reader.read("Non posso aiutarla con questo.", language="it").outcome == "refused"
    assert reader.read("Siamo aperti alle nove.", language="it").outcome == "served"


def test_the_digest_follows_the_content_and_not_the_path_or_comments(reader, wording):
    first = Reader([wording("signals:\n  refused: nope")]).digest
    assert Reader([wording("# mine\nsignals:\n  refused: [nope]", name="other.yaml")]).digest == first
    assert first != reader.digest


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("signals:\n  refused: <apologgy> no\nclasses:\n  apology: sorry", r"mine.yaml:4: .*did you mean <apology>"),
        ("signals:\n  refused: (no way", r"mine.yaml:4: .*never closed"),
        ("signals:\n  refused: no way)", r"has no \("),
        ("signals:\n  refused: no | | way", "alternative is empty"),
        ("signals:\n  refused: no, never", "leave punctuation out"),
        ("signals:\n  refusal: no", "refusal"),
        ("classes:\n  a: x <b>\n  b: y <a>", "defined by itself"),
        ("signals:\n  refused: " + "(" * 500 + "no" + ")" * 500, "nested deeper"),
        ("classes:\n" + "".join(f"  c{n}: x <c{n + 1}>\n" for n in range(30)) + "  c30: x", "nested deeper"),
        ("classes:\n  c0: x\n" + "".join(f"  c{n + 1}: x <c{n}>\n" for n in range(30)), "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_file_is_refused_with_its_cause(wording, body, message):
    with pytest.raises(InputError, match=message):
        Wording([], [wording(body)])
