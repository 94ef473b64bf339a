"""An organisation as files."""

import json
from pathlib import Path

from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.dimensions.grounding.organisation.manifest import compile_manifest
from voicerig.dimensions.grounding.organisation.records import SOURCES
from voicerig.dimensions.grounding.organisation.rules import RULES
from voicerig.errors import InputError


def write_organisation(seed: int, size: int, folder: Path) -> None:
    """`sources/` is all that an agent may be given. `manifest.json` holds the answers."""
    organisation = generate(seed, size)
    files: dict[str, dict[str, object]] = {
        f"sources/{name}.json": {"entries": [entry.model_dump(mode="json") for entry in organisation.source(name)]}
        for name in SOURCES
    }
    probes = [probe.model_dump(mode="json") for probe in compile_manifest(organisation)]
    files["manifest.json"] = {"seed": seed, "size": size, "organisation": organisation.fingerprint, "probes": probes}
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(f"{folder}: is not empty; name a new folder")
        (folder / "sources").mkdir(parents=True)
        (folder / "sources/rules.txt").write_text(RULES, encoding="utf-8")
        for name, content in files.items():
            (folder / name).write_text(json.dumps({"format": 1} | content, indent=1) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from None
