"""Plans for generated sites."""

from typing import Literal

from cutpurse.content.items import Find
from cutpurse.content.load import Entry, load
from cutpurse.world.things import Penalty

Span = tuple[int, int]
Zone = Literal["entrance", "hall", "common", "private", "prize", "attic"]


class Grade(Entry, frozen=True):
    """A lock's difficulty is this margin over the reference thief's worst check."""

    margin: int
    complexity: Span
    penalties: tuple[Penalty, ...] = ("none",)


class Piece(Entry, frozen=True):
    feature: str
    where: Literal["centre", "wall", "corner"] = "wall"
    length: int = 1
    chairs: bool = False
    chance: int = 100
    locked: int = 0  # percent
    holds: tuple[Find, ...] = ()


class Occupant(Entry, frozen=True):
    creature: str
    name: str = ""  # "{owner}" is the head of the household
    asleep: bool = False
    chance: int = 100
    key: bool = False  # carries a key to the prize


class RoomPlan(Entry, frozen=True):
    name: str
    zone: Zone
    furniture: tuple[Piece, ...]
    needed: bool = False
    loose: tuple[Find, ...] = ()
    occupants: tuple[Occupant, ...] = ()


class Visitor(Entry, frozen=True):
    """Someone who does not live here, in a room that nobody is using."""

    of: tuple[str, ...]
    chance: int
    from_level: int = 0


class Hazards(Entry, frozen=True):
    creaking_rooms: int
    traps: int
    levels_per_trap: int
    underfoot: tuple[str, ...]
    in_containers: tuple[str, ...]
    hard_from_level: int  # at which talents start to take a penalty
    hardest: int


class Household(Entry, frozen=True):
    name: str
    owner: str
    prize: str
    goal: str


class Kit(Entry, frozen=True):
    """What a ready-made thief brings."""

    belt: tuple[str, ...]
    cash: int


class Plan(Entry, frozen=True):
    level: int
    kit: Kit
    columns: int
    rows: int
    room_width: Span
    room_height: Span
    spare_doors: int
    locked_spare_doors: int
    open_windows: int
    rooms_per_guard: Span
    patrol_turns: Span
    dog_from_level: int
    ward_from_level: int
    locks: dict[Literal["furniture", "inner", "outer", "prize_room", "prize"], Grade]
    hazards: Hazards
    garden: tuple[Find, ...]
    vehicles: tuple[Piece, ...]
    curios: tuple[Find, ...]
    visitors: tuple[Visitor, ...]
    households: tuple[Household, ...]
    rooms: tuple[RoomPlan, ...]


PLANS = {name: load(f"plans/{name}", Plan) for name in ["house"]}
