"""Reading the files in data/."""

from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")
DATA = Path(__file__).with_name("data")  # importlib.resources would add a tenth to `odds`' time


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table in a data file. A misspelt key is an error."""


def load(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((DATA / f"{name}.toml").read_bytes(), type=shape)


def listing(folder: str) -> list[str]:
    return sorted(file.stem for file in (DATA / folder).glob("*.toml"))
