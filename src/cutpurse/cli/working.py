"""Dice that write down a roll as it is made."""

from typing import TypeVar

from cutpurse.rules.check import Check, Follower
from cutpurse.rules.dice import Dice

T = TypeVar("T")
MOST_LINES = 200


class Working(Follower):
    def __init__(self, dice: Dice) -> None:
        self.lines: list[str] = []
        self._dice = dice
        self._draws: list[int] = []

    def below(self, limit: int) -> int:
        self._draws.append(self._dice.below(limit))
        return self._draws[-1]

    def follow(self, step: Check[T]) -> T:
        outer, self._draws = self._draws, []
        outcome = step.resolve(self)
        line = step.working(self._draws, outcome)
        if line and len(self.lines) <= MOST_LINES:
            self.lines.append(line if len(self.lines) < MOST_LINES else "(and so on)")
        self._draws = outer
        return outcome
