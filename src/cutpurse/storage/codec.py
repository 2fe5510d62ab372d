"""A row's bytes: MessagePack behind a checksum."""

from collections.abc import Iterable
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from cutpurse.rules.dice import SeededDice

T = TypeVar("T")


class Damaged(Exception):
    """The stored bytes are not what was written."""


def encode(value: object) -> bytes:
    return _ENCODER.encode(value)


class Encodings:
    """For long collections of frozen parts, which are far quicker to compare than to encode."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[list[object], bytes]] = {}

    def of(self, name: str, whole: object, parts: Iterable[object]) -> bytes:
        now = list(parts)
        if name not in self._last or self._last[name][0] != now:
            self._last[name] = now, encode(whole)
        return self._last[name][1]


def decode(data: bytes, checksum: int, shape: type[T]) -> T:
    # SQLite checks the shape of its pages, but not what is in them.
    if not isinstance(data, bytes) or crc32(data) != checksum:
        raise Damaged("a checksum does not match")
    try:
        return msgspec.msgpack.decode(data, type=shape, dec_hook=_restore)
    except msgspec.DecodeError as error:
        raise Damaged(str(error)) from error


def _restore(_: type, snapshot: Any) -> SeededDice:
    return SeededDice.restored(snapshot)


_ENCODER = msgspec.msgpack.Encoder(enc_hook=SeededDice.snapshot)
