import functools
import json
import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    JsonValue,
    StringConstraints,
    ValidationInfo,
)


class Frozen(BaseModel):
    """An immutable model that refuses unknown fields. A field's docstring is its description."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


class Numerous(Frozen):
    """For a model that a run holds once for each turn. Pydantic's note of the given fields is half of its size."""

    def model_post_init(self, context: object, /) -> None:
        self._share_fields_set()

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        copied = super().model_copy(update=update, deep=deep)
        copied._share_fields_set()
        return copied

    def _share_fields_set(self) -> None:
        object.__setattr__(self, "__pydantic_fields_set__", _one_set_of(frozenset(self.model_fields_set)))


@functools.cache
def _one_set_of(names: frozenset[str]) -> set[str]:
    return set(names)  # safe to share, since a frozen model never adds to it, and a copy is updated in a set of its own


class Unquoted(str):
    """Text that stood unquoted in a YAML file, so that a free-form field may take it as a number or a boolean."""


def _typed_scalars(data: object) -> object:
    if isinstance(data, dict):
        return {key: _typed_scalars(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_typed_scalars(item) for item in data]
    if isinstance(data, Unquoted):
        return json.loads(data) if re.fullmatch(r"true|false|-?(0|[1-9]\d{0,17})(\.\d+)?", data) else str(data)
    return data


def _known_format(version: int) -> int:
    if version != 1:
        raise ValueError(f"this voicerig reads format 1, not {version}; a later format needs a later voicerig")
    return version


def _beside_its_file(path: str, info: ValidationInfo) -> str:
    return str((info.context["folder"] / path).absolute()) if info.context else path


LocalPath = Annotated[str, StringConstraints(min_length=1), AfterValidator(_beside_its_file)]
"""It counts from the file that names it."""
JsonObject = Annotated[dict[str, JsonValue], BeforeValidator(_typed_scalars)]
FormatVersion = Annotated[int, AfterValidator(_known_format)]
Identifier = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$", max_length=80)]
Language = Annotated[
    str,
    BeforeValidator(lambda tag: re.split("[-_]", tag)[0].lower() if isinstance(tag, str) else tag),
    StringConstraints(pattern=r"^[a-z]{2}$"),
]
