"""Picking locks, after the Cataclysm proposal, and forcing them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Literal

from cutpurse.rules.check import Check
from cutpurse.rules.dice import Dice, d20_working, die

Tool = Literal["improvised", "set"]


@dataclass(frozen=True)
class LockAction(Check[int]):
    """A minute's work on a lock: the progress made, or a negative number for a failure."""

    dexterity: int
    skill: int
    difficulty: int
    tool: Tool = "improvised"

    @property
    def checks(self) -> range:
        """Every value that the check can take, each as likely."""
        if self.tool == "set":
            low, high = self.dexterity // 4, 3 * self.dexterity // 4
        else:
            low, high = 0, self.dexterity // 2
        return range(self.skill + low, self.skill + high + 1)

    @property
    def hopeless(self) -> bool:
        """No check can make progress, so an attempt would never open the lock."""
        return self.checks[-1] <= self.difficulty

    def resolve(self, dice: Dice) -> int:
        checks = self.checks
        return checks[dice.below(len(checks))] - self.difficulty

    def working(self, draws: Sequence[int], outcome: int) -> str:
        result = "a failure" if outcome < 0 else f"{outcome} progress"
        return f"check {self.checks[draws[0]]} against difficulty {self.difficulty}: {result}"


@dataclass(frozen=True)
class LockAttempt(Check[bool]):
    """Action after action, until the lock opens or one of them fails."""

    action: LockAction
    complexity: int

    def resolve(self, dice: Dice) -> bool:
        if self.action.hopeless:
            return False
        progress = 0
        while progress < self.complexity:
            gain = self.action.as_step(dice)
            if gain < 0:
                return False
            progress += gain
        return True

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        return "no check can exceed the difficulty" if self.action.hopeless else ""

    def odds(self) -> Mapping[bool, Fraction]:
        # An attempt has no greatest length, so it is solved from the odds of one action.
        opens = _solve(self)[0]
        return {outcome: p for outcome, p in ((True, opens), (False, 1 - opens)) if p}

    def mean_actions(self) -> Fraction:
        """Over all attempts, counting the action that fails."""
        return _solve(self)[1]

    def opens_within(self, actions: int) -> Fraction:
        return _opens_within(self, actions)


def _gains(action: LockAction) -> tuple[dict[int, int], int]:
    """The weight of each gain that is not a failure, and the weight of all outcomes."""
    odds = action.odds()
    total = lcm(*(p.denominator for p in odds.values()))
    return {gain: int(p * total) for gain, p in odds.items() if gain >= 0}, total


@lru_cache(maxsize=1024)
def _solve(attempt: LockAttempt) -> tuple[Fraction, Fraction]:
    """The chance of opening and the mean actions, working up from no complexity left."""
    if attempt.action.hopeless:
        return Fraction(0), Fraction(0)
    gains, total = _gains(attempt.action)
    moving = total - gains.pop(0, 0)  # an action with no gain only repeats the question
    # Scaled by this, every value is a whole number, which spares a gcd at each step.
    scale = moving**attempt.complexity
    opens, actions = [scale], [0]
    for left in range(1, attempt.complexity + 1):
        onward = [(weight, max(0, left - gain)) for gain, weight in gains.items()]
        opens.append(sum(weight * opens[rest] for weight, rest in onward) // moving)
        later = sum(weight * actions[rest] for weight, rest in onward)
        actions.append((total * scale + later) // moving)
    return Fraction(opens[-1], scale), Fraction(actions[-1], scale)


@lru_cache(maxsize=1024)
def _opens_within(attempt: LockAttempt, actions: int) -> Fraction:
    gains, total = _gains(attempt.action)
    ways, opened = {0: 1}, 0
    for _ in range(actions):
        onward: defaultdict[int, int] = defaultdict(int)
        for progress, count in ways.items():
            for gain, weight in gains.items():
                onward[min(attempt.complexity, progress + gain)] += count * weight
        opened = opened * total + onward.pop(attempt.complexity, 0)
        ways = onward
    return Fraction(opened, total**actions)


@dataclass(frozen=True)
class Force(Check[bool]):
    """One heave of a crowbar, or one kick."""

    strength: int
    toughness: int
    leverage: int = 0

    def resolve(self, dice: Dice) -> bool:
        return die(dice, 20) + self.strength + self.leverage >= self.toughness

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        return d20_working(draws[0], self.strength + self.leverage, self.toughness)
