"""Reading the files in data/."""

from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table in a data file. A misspelt key is an error."""


def load(name: str, shape: type[T]) -> T:
    source = files("cutpurse.content").joinpath("data", f"{name}.toml")
    return msgspec.toml.decode(source.read_bytes(), type=shape)
