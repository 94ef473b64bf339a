import pytest

from voicerig import InputError, Target
from voicerig.loading.yaml_file import MAX_BYTES, load_yaml, read_yaml

BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * (MAX_BYTES + 1), "larger than the limit of 5 MB"),
        ("[" * 21 + "]" * 21, "nested deeper than the limit"),
        ("[" * 200_000, "nest"),
        (BOMB, "aliases expanded"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 300}]", "aliases expanded"),
        ("a: &a [*a]", "aliases expanded"),
        ("a: &a {<<: *a}", "aliases expanded"),
        ("a: 1\na: 2", ":2: a: given twice"),
        ("a: 1\n---\nb: 2", ":2: not valid YAML"),
        ("# nothing", "is empty"),
    ],
    ids=[
        "size",
        "depth",
        "very deep",
        "bomb",
        "long aliases",
        "recursion",
        "merged into itself",
        "twice",
        "two documents",
        "empty",
    ],
)
def test_a_file_past_a_limit_or_ambiguous_is_refused(tmp_path, text, message):
    (tmp_path / "f.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_yaml(tmp_path / "f.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_words_stay_words_and_zeros_stay(tmp_path, encoding):
    text = "url: chat+http://a.example\r\nlanguages: [no, es-MX]\r\ncaller: {pin: 0123, name: José}\r\n"
    (tmp_path / "f.yaml").write_bytes((text + "facts: {a: no, b: 007, c: 0.5, d: true, e: '1'}").encode(encoding))
    target = load_yaml(tmp_path / "f.yaml", Target)
    assert (target.languages, target.caller) == (("no", "es"), {"pin": "0123", "name": "José"})
    assert target.facts == {"a": "no", "b": "007", "c": 0.5, "d": True, "e": "1"}


def test_merged_mappings_yield_to_earlier_ones_and_to_own_keys(tmp_path):
    (tmp_path / "f.yaml").write_text("a: &a {x: a, y: a}\nb: &b {x: b, z: b}\nc: {<<: [*a, *b], y: c}")
    assert read_yaml(tmp_path / "f.yaml").data["c"] == {"x": "a", "y": "c", "z": "b"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("timing:\n\treply_s: 1", ":2: not valid YAML: indent with spaces"),
        ("```yaml\nurl: x\n```", ":1: not valid YAML: remove the ```"),
        ("format:\xa01\nurl: x", "no-break space"),
        ("url:", ":1: url: has no value"),
    ],
)
def test_the_slips_of_pasted_text_are_named(tmp_path, text, message):
    (tmp_path / "f.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        load_yaml(tmp_path / "f.yaml", Target)
