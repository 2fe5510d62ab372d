"""What a spell is given and gives back, whether it comes from a mind, a rod or a scroll."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cutpurse.content.spells import SPELLS, Spell
from cutpurse.engine import stats
from cutpurse.engine.aiming import Aim, creature_aimed_at
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.world.actors import Creature, Thief


@dataclass(frozen=True)
class Casting:
    scene: Scene
    thief: Thief
    name: str
    aim: Aim | None = None
    choice: str | None = None  # an item or a form

    @property
    def spell(self) -> Spell:
        return SPELLS[self.name]

    @property
    def trickery(self) -> int:
        return stats.skill(self.thief, "trickery")

    @property
    def turns(self) -> int:
        return self.spell.duration(self.trickery)

    def target(self) -> Creature:
        return creature_aimed_at(self.scene, self.thief, self.aim)


@dataclass(kw_only=True)
class Working:
    """A spell that has been found possible. Making one changes nothing until it is applied."""

    apply: Callable[[], None]
    notes: Iterable[str] = ()
    area: Iterable[Pos] = ()
    victim: Creature | None = None
    free: bool = False  # it only ends or switches something, with no mana, time or roll
    label: str = ""
