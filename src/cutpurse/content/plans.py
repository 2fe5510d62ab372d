"""Plans for generated sites."""

from typing import Literal

from msgspec import convert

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


class Conditions(Entry, frozen=True):
    """How tonight differs from an ordinary night at the same site."""

    extra_guards: int = 0
    lock_complexity: int = 0  # added to every lock
    dawn: float = 1.0  # times the usual length of the night
    moonlit: bool = False
    din: int = 0  # taken off every noise
    wary: bool = False
    rival: bool = False
    inside_man: bool = False  # the thief knows the floor plan


class Plan(Entry, frozen=True):
    title: str
    pitch: str  # one line for the contract board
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


def _plan(kind: str) -> Plan:
    """A plan's own keys replace those that all plans share."""
    shared, own = (load(f"plans/{name}", dict[str, object]) for name in ("shared", kind))
    return convert(shared | own, Plan)


ORDINARY_NIGHT = Conditions()
_KINDS = (
    "cottage", "house", "tavern", "pharmacy", "weapon-shop", "coach-yard", "sewers", "manor",
    "bank", "tower", "astral-vault",
)  # fmt: skip
PLANS = {kind: _plan(kind) for kind in _KINDS}
