"""Thievery rules that roll and state their exact odds from one definition.

>>> from cutpurse.rules import Talent
>>> Talent(level=4).chance()
Fraction(1, 2)

The names in `__all__`, with the members that docs/library.md lists, are offered to other programs
and will not change. The submodules and all other members are internal.
"""

from cutpurse.rules.check import Check
from cutpurse.rules.dice import Dice, SeededDice
from cutpurse.rules.locks import LockAction, LockAttempt
from cutpurse.rules.melee import Aftermath, Strike, ThoughtForm
from cutpurse.rules.talents import Backstab, Climb, Talent
from cutpurse.rules.theft import MonsterTheft, Pickpocket
from cutpurse.rules.trickery import Contest

__all__ = [
    "Aftermath",
    "Backstab",
    "Check",
    "Climb",
    "Contest",
    "Dice",
    "LockAction",
    "LockAttempt",
    "MonsterTheft",
    "Pickpocket",
    "SeededDice",
    "Strike",
    "Talent",
    "ThoughtForm",
]
