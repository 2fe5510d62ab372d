"""Reading a TOML file as people really save it."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from cutpurse.grid import read_direction
from cutpurse.words import UserError, printable, slug, unknown

T = TypeVar("T")
LARGEST_FILE = 500_000


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise UserError(f"The file is larger than the limit of {LARGEST_FILE:,} bytes.")
        return tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise UserError(f"{error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError("The file is not UTF-8 text. Save it as UTF-8.") from error
    except RecursionError as error:
        raise UserError("The file is nested too deeply.") from error
    except ValueError as error:
        raise UserError(f"The file is not valid TOML: {error}.") from error


def read_keys(table: object, shape: type[T], path: str = "") -> T:
    try:
        return msgspec.convert(_tidy(table, inspect.type_info(shape), path), shape)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        where = f"{path}{place.rstrip('`')}".lstrip(".")
        raise UserError(f"{where + ': ' if where else ''}{printable(problem)}.") from error


def _tidy(value: Any, shape: inspect.Type, path: str) -> Any:
    """Fold the letter case of keys and set words, and name the nearest one to a misspelling."""
    match shape, value:
        case inspect.UnionType(types=options), _:
            for option in options:
                value = _tidy(value, option, path)
        case inspect.ListType(item_type=each), list():
            return [_tidy(item, each, path) for item in value]
        case inspect.DictType(key_type=keys), dict():
            return {_tidy(key, keys, path): item for key, item in value.items()}
        case inspect.StructType(fields=fields), dict():
            return _tidy_table(value, {field.encode_name: field.type for field in fields}, path)
        case inspect.LiteralType(values=words), str():
            word = slug(value).replace("center", "centre")
            word = word if word in words else read_direction(word) or word
            if word not in words:
                raise UserError(f"{path}: {unknown('choice', value, map(str, words))}")
            return word
    return value


def _tidy_table(table: dict[str, Any], shapes: dict[str, inspect.Type], path: str) -> Any:
    tidy = {}
    where = f"{path}: " if path else ""
    for key, value in table.items():
        name = slug(key).replace("-", "_")
        if name not in shapes:
            raise UserError(where + unknown("key", key, shapes))
        if name in tidy:
            raise UserError(f"{where}The key '{name}' is given twice, in different spellings.")
        tidy[name] = _tidy(value, shapes[name], f"{path}.{name}".lstrip("."))
    return tidy
