"""The keys of a scenario file, and reading one as people really save it."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field, inspect

from cutpurse.grid import Direction, Pos, read_direction
from cutpurse.rules.melee import Place
from cutpurse.rules.talents import TALENT_BONUS, TALENT_TARGET
from cutpurse.words import UserError, printable, slug, unknown
from cutpurse.world.things import Penalty

T = TypeVar("T")
VERSION = 1
LARGEST_FILE = 500_000
LONGEST_SCRIPT = 10_000
Small = Annotated[int, Meta(ge=0, le=99)]
Points = Annotated[int, Meta(ge=1, le=9999)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Modifier = Annotated[int, Meta(ge=-99, le=99)]
Effect = Literal[
    "hasted", "slowed", "stunned", "confused", "blind", "hallucinating", "glowing", "shadow-form"
]
Name = Annotated[str, Meta(max_length=60)]
Area = tuple[Amount, Amount, Points, Points]
Items = Annotated[list[str], Meta(max_length=100)]


class LockKeys(Struct):
    difficulty: Small = 1
    complexity: Annotated[int, Meta(ge=1, le=500)] = 3
    penalty: Penalty = "none"
    style: Literal["everyday", "padlock"] = "everyday"
    inside: Direction | None = None
    key: str | None = None
    combination: Name = ""


class WritingKeys(Struct):
    words: Annotated[str, Meta(max_length=500)]
    modifier: Modifier = 0
    shows: Annotated[list[Pos], Meta(max_length=50)] = []
    combination: Name = ""


class StationKeys(Struct):
    at: Pos
    wait: Small = 0
    facing: Direction = "s"


class LegendKeys(Struct):
    terrain: str = "floor"
    items: Items = []
    feature: str | None = None
    lock: LockKeys | None = None
    bolt: Direction | None = None
    open: bool = False
    lit: bool = True
    double: bool = False
    telltale: bool = False
    leads_to: Pos | None = None
    trap: str | None = None
    writing: WritingKeys | None = None
    creature: str | None = None
    name: Name | None = None
    level: Small | None = None
    hp: Points | None = None
    state: Literal["asleep", "calm", "hostile"] | None = None
    hostile: bool | None = None
    steals: bool | None = None
    pet: bool = False
    facing: Direction = "s"
    holds: Items | None = None
    patrol: Annotated[list[Pos | StationKeys], Meta(max_length=50)] = []


class ThiefKeys(Struct):
    specialist: str = "burglar"
    level: Small = 1
    strength: Small = field(default=10, name="str")
    dexterity: Small = field(default=10, name="dex")
    constitution: Small = field(default=10, name="con")
    intelligence: Small = field(default=10, name="int")
    wisdom: Small = field(default=10, name="wis")
    charisma: Small = field(default=10, name="chr")
    hp: Points | None = None
    mana: Annotated[int, Meta(ge=0, le=9999)] | None = None
    rank: Annotated[int, Meta(ge=0, le=5)] = 0
    cash: Amount = 0
    talents: Items = []
    skill_points: Amount = 0
    effects: dict[Effect, Points] = {}
    spells: Items = []
    forms: Items = []
    unfed: Amount = 0
    alignment: Annotated[int, Meta(ge=-999, le=999)] = 0
    skills: dict[str, Small] = {}
    belt: Items = []
    pack: Items = []
    worn: Items = []
    wielded: str | None = None
    block: Place | list[Place] = []


class RoomKeys(Struct):
    area: Area
    name: Name = ""
    private: bool = False
    secure: bool = False
    warded: bool = False
    lit: bool | None = None


class ScenarioKeys(Struct):
    map: str
    version: int = VERSION
    name: Name = "A scenario"
    goal: Annotated[str, Meta(max_length=500)] = ""
    dark: bool = False
    welcome: bool = True
    rules: Literal["standard", "minimalist"] = "standard"
    talent_bonus: Modifier = TALENT_BONUS
    talent_target: Small = TALENT_TARGET
    hardship: Modifier = 0
    dawn: Points | None = None
    commands: Annotated[list[str], Meta(max_length=LONGEST_SCRIPT)] = []
    thief: ThiefKeys = field(default_factory=ThiefKeys)
    rooms: Annotated[list[RoomKeys], Meta(max_length=200)] = []
    floors: Annotated[list[Area], Meta(max_length=10)] = []
    legend: dict[str, Any] = {}  # of LegendKeys, read singly so that an error can name its symbol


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
