"""Kinds of creature, and what they say."""

from typing import Literal

from cutpurse.content.harms import DamageType, Immunity
from cutpurse.content.items import Find
from cutpurse.content.load import Entry, load
from cutpurse.messages.view import Colour
from cutpurse.rules.melee import Place

Occasion = Literal[
    "wakes", "glimpse", "noise", "search", "spotted", "lost", "settles", "stays-wary",
    "sleeps", "flees", "called", "lamp", "body", "robbed", "missed", "barred", "chat", "gift",
    "comes-round",
]  # fmt: skip


class CreatureKind(Entry, frozen=True):
    name: str
    glyph: str
    colour: Colour
    about: str
    level: int
    hp: int
    role: Literal["guard", "civilian", "monster"]
    voice: str
    human: bool = False
    mind: Literal["smart", "simple", "mindless"] = "simple"
    calling: str = ""  # the class that a thief learns by robbing it
    martial: bool = False  # it adds its level to its attack and its damage
    unique: bool = False
    invisible: bool = False
    eyes: Literal["ordinary", "dim", "night", "all-round", "none"] = "ordinary"
    ears: int = 0  # added to the reach of every noise
    smells: int = 0  # the distance at which it finds even the hidden and the invisible
    discerning: bool = False  # no disguise deceives it
    raises_alarm: bool = False
    rooted: bool = False
    silent: bool = False  # its footsteps are not heard
    relentless: bool = False  # it never retreats
    hands: bool = True  # it can work a door
    hostile: bool = False
    city_watch: bool = False
    greedy: bool = False  # it picks things up, and can be bribed
    hungry: bool = False  # food ends its hostility
    steals: bool = False
    dialogue: Literal["guild", "fairy"] | None = None
    drifts: bool = False  # straight at its quarry, with no thought for the way round
    interval: int = 5  # ticks between pulses; a turn is 5
    attack: int = 0
    defence: int = 0
    damage: int = 2  # the sides of its die
    damage_type: DamageType = "physical"
    drain: int = 0
    absorption: int = 0
    immunities: tuple[Immunity, ...] = ()
    experience: int = 0  # for a death in sight
    remains: Find | None = None  # left in place of a body
    strikes: tuple[Place, ...] = ("centre",)  # none, if its blows do no harm
    blocks: tuple[Place, ...] = ()
    carries: tuple[Find, ...] = ()


FELLOW = "fellow-thief"  # the kind that one player appears to another
CREATURES = load("creatures", dict[str, CreatureKind])
REMARKS = load("remarks", dict[str, dict[Occasion, tuple[str, ...]]])
