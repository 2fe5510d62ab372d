"""Spells, as far as they are a matter of numbers."""

from cutpurse.content.harms import Harm
from cutpurse.content.load import Entry, load


class Spell(Entry, frozen=True):
    name: str
    about: str
    mana: int = 0
    level: int = 0  # the Trickery at which it is cast with ordinary ease
    trickery: bool = False  # known to every thief whose Trickery reaches its level
    rank: int | None = None  # the Guild rank that teaches it
    turns: int = 0
    tenths_per_point: int = 0  # of a turn more, for each point of Trickery
    projectable: bool = False
    harm: Harm | None = None

    def duration(self, trickery: int) -> int:
        return self.turns + trickery * self.tenths_per_point // 10


class Parting(Entry, frozen=True):
    ends: str
    fades: str = ""


SPELLS = load("spells", dict[str, Spell])
PARTINGS = load("effects", dict[str, Parting])
