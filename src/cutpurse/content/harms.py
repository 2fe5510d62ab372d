"""Kinds of damage, and of immunity."""

from typing import Literal, get_args

from cutpurse.content.load import Entry

DamageType = Literal["physical", "fire", "cold", "electricity", "poison", "acid", "magic"]
Immunity = DamageType | Literal["fear", "sleep", "negative-energy", "theft", "gaze", "infection"]
IMMUNITIES: tuple[Immunity, ...] = tuple(n for part in get_args(Immunity) for n in get_args(part))


class Harm(Entry, frozen=True):
    die: int
    type: DamageType = "physical"
    lingers: int = 0  # turns for which it is dealt again
