"""Whether a model's files are whole. Each format states its own length, so this needs no network and little reading."""

import json
import os
import struct
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO

import numpy as np

_KNOWN_LAYOUTS = range(4, 7)


def damage(folder: Path, needed: Iterable[str], *, thorough: bool = False) -> str | None:
    """What is wrong with the folder. `needed` are patterns of names; `thorough` also parses each JSON file."""
    if missing := next((pattern for pattern in needed if not any(folder.glob(pattern))), None):
        return f"{missing} is missing"
    checks: dict[str, Callable[[BinaryIO, int], bool]] = {
        "model.bin": _is_whole_ctranslate2,
        ".onnx": _is_whole_protobuf,
        ".npy": lambda file, size: np.load(file.name, mmap_mode="r").size > 0,
        ".json": _parses if thorough else _is_closed,
    }
    for path in sorted(folder.iterdir()):
        if (is_whole := checks.get(path.name) or checks.get(path.suffix)) and not path.name.startswith("."):
            with path.open("rb") as file:
                try:
                    whole = is_whole(file, size) if (size := path.stat().st_size) else False
                except (struct.error, ValueError):
                    whole = False
            if not whole:
                return f"{path.name} is cut short or damaged"
    return None


def _is_whole_ctranslate2(file: BinaryIO, size: int) -> bool:
    def number(kind: str) -> int:
        return int(struct.unpack(kind, file.read(struct.calcsize(kind)))[0])

    def skip(kind: str, each: int = 1) -> None:
        file.seek(number(kind) * each, os.SEEK_CUR)

    if (layout := number("<I")) not in _KNOWN_LAYOUTS:
        return layout != 0  # another layout is for the library to judge
    skip("<H")  # the architecture
    number("<I")  # its revision
    for _ in range(number("<I")):  # each tensor's name, shape, type and data
        skip("<H")
        skip("<B", 4)
        number("<B")
        skip("<I")
    for _ in range(2 * number("<I")):  # the aliases
        skip("<H")
    return file.tell() == size


def _is_whole_protobuf(file: BinaryIO, size: int) -> bool:
    def varint() -> int:
        (byte,) = struct.unpack("B", file.read(1))
        value, shift = byte & 127, 7
        while byte > 127 and shift < 70:
            (byte,) = struct.unpack("B", file.read(1))
            value, shift = value | (byte & 127) << shift, shift + 7
        return int(value)

    while file.tell() < size:
        key, value = varint(), varint()
        if key >> 3 == 0 or key & 7 not in (0, 2) or (key & 7 and value > size):  # ONNX has only these two kinds here
            return False
        file.seek(value if key & 7 else 0, os.SEEK_CUR)
    return file.tell() == size


def _is_closed(file: BinaryIO, size: int) -> bool:
    file.seek(max(size - 64, 0))
    return file.read().rstrip().endswith((b"}", b"]"))


def _parses(file: BinaryIO, size: int) -> bool:
    return json.load(file) is not None
