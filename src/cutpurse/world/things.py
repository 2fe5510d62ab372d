"""Items, locks and furniture."""

from typing import Literal

from msgspec import Struct

from cutpurse.grid import Direction, Pos

COINS = "coins"
UNKNOWN, SIMPLE, BETTER, IDENTIFIED, KNOWN = range(5)  # how much is known of an item
Penalty = Literal["none", "alarm", "shock", "explosion", "noise", "jam"]


class Writing(Struct, omit_defaults=True):
    words: str
    modifier: int = 0
    shows: list[Pos] = []
    combination: str = ""


class Item(Struct, omit_defaults=True):
    kind: str
    count: int = 1
    insight: int = KNOWN
    quality: str = "average"
    power: str = ""
    title: str = ""
    spent: int = 0  # charges
    handled: bool = False  # a thief has held it, so lifting it again teaches nothing
    own: bool = False  # brought to the job, so it is not loot
    prize: bool = False
    venom: bool = False  # a blade's next wound is poisoned
    writing: Writing | None = None
    baffled: dict[str, int] = {}  # the level at which it defeated each thief
    read_by: list[str] = []


class Lock(Struct, omit_defaults=True):
    difficulty: int
    complexity: int
    penalty: Penalty = "none"
    padlock: bool = False
    inside: Direction | None = None  # from the door; None if both sides need the key
    key: str | None = None
    combination: str = ""
    arcane: int = 0  # the Trickery of whoever magelocked it
    locked: bool = True
    jammed: bool = False
    lessons: dict[str, int] = {}  # the experience that it has paid each thief
    opened_by: list[str] = []
    baffled: dict[str, int] = {}  # under the minimalist rules, the level of each thief's last try


class Trap(Struct, omit_defaults=True):
    kind: str
    found_by: list[str] = []


class Feature(Struct, omit_defaults=True):
    kind: str
    open: bool = False
    broken: bool = False
    lit: bool = False
    lock: Lock | None = None
    bolt: Direction | None = None  # the side on which a bolt is shot
    twin: Pos | None = None  # the other leaf of a double door; only one leaf holds the lock
    leads_to: Pos | None = None
    climbs_to: Pos | None = None
    spiked: bool = False
    items: list[Item] = []
    battered: int = 0
    telltale: bool = False  # whoever sees it open knows that there is a thief
