"""Blows, blocks and life drain, after Omega."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cutpurse.rules.check import Chance, Check
from cutpurse.rules.dice import Dice, d20_working, die

Place = Literal["high", "centre", "low"]
Drained = Literal["levels", "attributes"]
Death = Literal["damage", "levels", "attributes"]


@dataclass(frozen=True)
class Strike(Check[bool]):
    """d20 + attack, to reach 11 + defence. Any block adds 10, and each at the place 10 more."""

    attack: int
    defence: int
    place: Place = "centre"
    blocks: tuple[Place, ...] = ()

    @property
    def target(self) -> int:
        return 11 + self.defence + 10 * bool(self.blocks) + 10 * self.blocks.count(self.place)

    def resolve(self, dice: Dice) -> bool:
        roll = die(dice, 20)
        return roll == 20 or (roll > 1 and roll + self.attack >= self.target)

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        return (
            f"{d20_working(draws[0], self.attack, self.target)}: {'a hit' if outcome else 'a miss'}"
        )


@dataclass(frozen=True)
class Damage(Check[int]):
    """What a hit costs in HP. Armour never takes it below 1; only prevention does."""

    sides: int
    bonus: int = 0
    multiplier: int = 1
    absorption: int = 0
    immune: bool = False
    displaced: bool = False
    critical_per_mille: int = 0

    def resolve(self, dice: Dice) -> int:
        if self.immune or (self.displaced and Chance(1, 2).as_step(dice)):
            return 0
        roll = (die(dice, self.sides) if self.sides else 0) + self.bonus
        if self.critical_per_mille and Chance(self.critical_per_mille, 1000).as_step(dice):
            roll *= 2
        return max(1, roll * self.multiplier - self.absorption)

    def working(self, draws: Sequence[int], outcome: int) -> str:
        return (f"d{self.sides}: {draws[0] + 1}, for " if draws else "") + f"{outcome} damage"


@dataclass(frozen=True)
class Fells(Check[bool]):
    """Whether a hit takes all of these HP."""

    damage: Damage
    hp: int

    def resolve(self, dice: Dice) -> bool:
        return self.damage.as_step(dice) >= self.hp


class Wound(NamedTuple):
    damage: int
    drained: Drained | None = None
    drain: int = 0


@dataclass(frozen=True)
class Blow(Check[Wound | None]):
    """One attack from the swing to the wound, or None for a miss."""

    strike: Strike
    damage: Damage
    drain: int = 0  # its strength; 0 against a victim who is immune

    def resolve(self, dice: Dice) -> Wound | None:
        if not self.strike.as_step(dice):
            return None
        damage = self.damage.as_step(dice)
        if not self.drain:
            return Wound(damage)
        return Wound(damage, "levels" if dice.below(2) else "attributes", self.drain)

    def working(self, draws: Sequence[int], outcome: Wound | None) -> str:
        return f"drained of {self.drain}: {outcome.drained}" if outcome and outcome.drained else ""


@dataclass(frozen=True)
class Vitals:
    """All that a wound can take."""

    hp: int
    max_hp: int
    level: int
    strength: int
    constitution: int
    death: Death | None = None

    def after(self, wound: Wound) -> "Vitals":
        hurt = replace(self, hp=self.hp - wound.damage)
        if hurt.hp < 1:
            return replace(hurt, death="damage")
        if wound.drained == "attributes":
            return hurt._weakened(wound.drain)
        if wound.drained == "levels":
            return hurt._diminished(wound.drain)
        return hurt

    def _weakened(self, points: int) -> "Vitals":
        strength, constitution = self.strength - points, self.constitution - points
        death: Death | None = "attributes" if min(strength, constitution) < 3 else None
        return replace(self, strength=strength, constitution=constitution, death=death)

    def _diminished(self, levels: int) -> "Vitals":
        lost = levels * (self.max_hp // (self.level + 1))
        hp, level = self.hp - lost, self.level - levels
        death: Death | None = "levels" if level < 0 or hp < 1 else None
        return replace(self, hp=hp, max_hp=self.max_hp - lost, level=level, death=death)


class Aftermath(NamedTuple):
    hits: int
    death: Death | None


@dataclass(frozen=True)
class Round(Check[Aftermath]):
    """All of one creature's attacks, up to the one that kills."""

    blows: tuple[Blow, ...]
    victim: Vitals

    def resolve(self, dice: Dice) -> Aftermath:
        victim, hits = self.victim, 0
        for blow in self.blows:
            if wound := blow.as_step(dice):
                victim, hits = victim.after(wound), hits + 1
                if victim.death:
                    break
        return Aftermath(hits, victim.death)


def thought_form_round(
    victim: Vitals, defence: int, blocks: tuple[Place, ...] = (), immune: bool = False
) -> Round:
    """Five touches at the centre, each for the least damage and a drain of strength 3."""
    touch = Blow(Strike(0, defence, "centre", blocks), Damage(0), drain=0 if immune else 3)
    return Round((touch,) * 5, victim)
