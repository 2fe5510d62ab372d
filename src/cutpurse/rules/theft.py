"""Theft in both directions, after Omega."""

from collections.abc import Sequence
from dataclasses import dataclass

from cutpurse.rules.check import Chance, Check
from cutpurse.rules.dice import Dice


@dataclass(frozen=True)
class Pickpocket(Check[bool]):
    """Lift the first thing that a creature holds."""

    dexterity: int
    guild_rank: int
    target_level: int
    unawareness: int = 0  # counts only against another thief

    @property
    def skill(self) -> int:
        return 5 * self.dexterity + 20 * self.guild_rank + self.unawareness

    @property
    def vigilance(self) -> int:
        return 20 * self.target_level

    def resolve(self, dice: Dice) -> bool:
        thief = self.skill + dice.below(100)
        mark = self.vigilance + dice.below(100)
        return thief > mark  # a tie goes to the mark

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        return f"thief {self.skill} + {draws[0]}, to beat mark {self.vigilance} + {draws[1]}"


@dataclass(frozen=True)
class KeepsHold(Check[bool]):
    """The victim's level, or failing that their grip, defeats a thieving hand."""

    thief_level: int
    level: int
    dexterity: int

    def resolve(self, dice: Dice) -> bool:
        if self.level > 2 * self.thief_level + dice.below(20):
            return True
        # Omega's own oddity: it is the clumsy who hold on.
        return self.dexterity < self.thief_level * dice.below(10)

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        level = f"level {self.level}, to beat {2 * self.thief_level} + {draws[0]}"
        grip = "".join(
            f"; Dex {self.dexterity}, to be under {self.thief_level} x {d}" for d in draws[1:]
        )
        return f"{level}{grip}: {'held' if outcome else 'not held'}"


@dataclass(frozen=True)
class MonsterTheft(Check[int | None]):
    """One pulse of an adjacent thieving creature: the index of the slot that it takes, if any."""

    thief_level: int
    level: int
    dexterity: int
    in_use: tuple[bool, ...]  # one for each filled slot
    immune: bool = False

    def resolve(self, dice: Dice) -> int | None:
        tries = Chance(1, 2).as_step(dice) and Chance(1, 3).as_step(dice)
        if not tries or not self.in_use:
            return None
        slot = dice.below(len(self.in_use))
        if self.immune or self.in_use[slot]:
            return None
        holds_on = KeepsHold(self.thief_level, self.level, self.dexterity).as_step(dice)
        return None if holds_on else slot

    def working(self, draws: Sequence[int], outcome: int | None) -> str:
        if not draws:
            return "it makes no attempt"
        return f"it tried slot {draws[0] + 1}{', which is in use' * self.in_use[draws[0]]}"
