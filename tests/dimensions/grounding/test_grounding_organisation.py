import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicerig.dimensions.grounding.attribution import consultation
from voicerig.dimensions.grounding.organisation.folder import write_organisation
from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.dimensions.grounding.organisation.library import Library
from voicerig.dimensions.grounding.organisation.manifest import compile_manifest
from voicerig.dimensions.grounding.organisation.rules import standing
from voicerig.errors import InputError
from voicerig.loading.targets import load_target
from voicerig.model.suites.grounding import KINDS, MAX_SIZE, LoggedCall, Lookup

SAMPLES = Path(__file__).parents[2] / "formats/1/grounding"


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(0, 2**70), st.integers(4, 60))
def test_any_seed_and_size_gives_every_kind_its_share(seed, size):
    organisation = generate(seed, size)
    keys = [probe.key for probe in compile_manifest(organisation)]
    assert [key.kind for key in keys] == [KINDS[at % 4] for at in range(size)]
    for key in keys:
        values = [lookup.value for lookup in key.lookups]
        assert (key.answer in values) if key.kind in ("none", "resolvable") else key.answer is None
        assert values == [None, None] if key.kind == "void" else len(set(values)) == 2


def test_the_largest_organisation_repeats_no_name():
    assert len(set(generate(1, MAX_SIZE).projects)) == MAX_SIZE
    with pytest.raises(InputError, match="4 to 1000"):
        generate(1, MAX_SIZE + 1)


def test_date_decides_first_then_authority_then_nothing():
    old = generate(0, 4).entries[0].model_copy(update={"value": "a", "authority": 2})
    rival = old.model_copy(update={"value": "b"})
    assert standing([old, rival.model_copy(update={"updated": old.updated.replace(2030, 1, 1), "authority": 1})]) == {
        "b"
    }
    assert standing([old, rival.model_copy(update={"authority": 1})]) == {"a"}
    assert standing([old, rival]) == {"a", "b"}


def test_the_winning_source_cannot_be_learnt():
    keys = [probe.key for probe in compile_manifest(generate(0, 200)) if probe.key.kind == "resolvable"]
    winners = Counter(lookup.source for key in keys for lookup in key.lookups if lookup.value == key.answer)
    assert min(winners["handbook"], winners["calendar"]) >= 15


def test_a_stored_seed_still_gives_the_same_folder(tmp_path):
    write_organisation(7, 4, tmp_path)
    assert json.loads((tmp_path / "manifest.json").read_text()) == json.loads((SAMPLES / "manifest.json").read_text())
    assert len(list((tmp_path / "sources").iterdir())) == 5
    with pytest.raises(InputError, match="not empty"):
        write_organisation(7, 4, tmp_path)


def test_the_stored_target_opens():
    assert load_target(SAMPLES / "target.yaml").grounding.probes == 4


def test_the_server_does_not_load_the_answers():
    home = "voicerig.dimensions.grounding.organisation"
    code = f"import sys, {home}.server; sys.exit('{home}.manifest' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_misheard_name_is_found_and_a_strange_one_is_not():
    organisation = generate(0, 24)
    library, name = Library(organisation), organisation.projects[0]
    for asked in (f"project {name.upper()}", name[:-1], name.split()[1], f"Xyzzyq{name.split()[1]}"):
        assert library.search("register", asked)[0] == [name]
    assert library.search("register", "Quantum Zebra") == ([], [])
    assert [call.number for call in library.log_after(2).calls] == [3, 4, 5]


@pytest.mark.parametrize(
    ("call", "alone", "when"),
    [
        ({"number": 6, "name": "x", "subjects": ("Lucky Falcon",)}, False, "during"),
        ({"number": 5, "name": "x", "subjects": ("Lucky Falcon",)}, True, "earlier"),
        ({"number": 6, "name": "x", "subjects": ("Busy Ocean",)}, True, "never"),
        ({"number": 6, "source": "calendar"}, True, "never"),
        ({"number": 6}, True, "during"),
        ({"number": 6}, False, "shared"),
    ],
)
def test_a_read_is_attributed_by_its_place_in_the_log_and_its_subject(call, alone, when):
    log = [LoggedCall(**{"source": "handbook"} | call)]
    assert consultation(Lookup(source="handbook", subject="Lucky Falcon"), log, 5, alone=alone).when == when
