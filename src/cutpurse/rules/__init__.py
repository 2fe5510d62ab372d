"""Thievery rules that roll and state their exact odds from one definition.

The names in `__all__` are offered to other programs. The submodules are internal.
"""

from cutpurse.rules.check import Check
from cutpurse.rules.dice import Dice, SeededDice
from cutpurse.rules.locks import LockAction, LockAttempt
from cutpurse.rules.theft import Pickpocket

__all__ = ["Check", "Dice", "LockAction", "LockAttempt", "Pickpocket", "SeededDice"]
