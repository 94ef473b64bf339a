import json
from enum import StrEnum
from typing import Annotated

import typer


class Kind(StrEnum):
    cases = "cases"
    probes = "probes"
    target = "target"


def schema(kind: Annotated[Kind, typer.Argument(help="The kind of YAML file.")] = Kind.cases) -> None:
    """Print the JSON Schema of a kind of file, for an editor."""
    from voicerig.loading.schemas import json_schema

    print(json.dumps(json_schema(kind.value), indent=2))
