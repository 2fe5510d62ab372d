"""Kinds of creature, what they say, and the kinds of thief."""

from typing import Literal

from cutpurse.content.items import Find
from cutpurse.content.load import Entry, load
from cutpurse.messages.view import Colour
from cutpurse.rules.melee import Place

Occasion = Literal[
    "wakes", "glimpse", "noise", "search", "spotted", "lost", "settles", "sleeps", "flees",
    "called", "lamp", "body", "robbed", "missed", "barred",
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
    hands: bool = True  # it can work a door
    hostile: bool = False
    city_watch: bool = False
    interval: int = 5  # ticks between pulses; a turn is 5
    attack: int = 0
    defence: int = 0
    damage: int = 2  # the sides of its die
    strikes: tuple[Place, ...] = ("centre",)
    blocks: tuple[Place, ...] = ()
    carries: tuple[Find, ...] = ()


class Specialist(Entry, frozen=True):
    about: str
    talents: tuple[str, ...]
    hit_die: int = 4


CREATURES = load("creatures", dict[str, CreatureKind])
REMARKS = load("remarks", dict[str, dict[Occasion, tuple[str, ...]]])
SPECIALISTS = load("specialists", dict[str, Specialist])
