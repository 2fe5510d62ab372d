"""Picking locks, after the Cataclysm proposal, and forcing them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, final, get_args

from cutpurse.rules.check import Check
from cutpurse.rules.dice import Dice, d20_working, die
from cutpurse.rules.progress import Ending, Race, endings, finishes, finishes_within, mean_rolls

Tool = Literal["improvised", "set"]
_TOOLS = get_args(Tool)


@final
@dataclass(frozen=True)
class LockAction(Check[int]):
    """A minute's work on a lock: the progress made, or a negative number for a failure."""

    dexterity: int
    skill: int
    difficulty: int
    tool: Tool = "improvised"

    def __post_init__(self) -> None:
        if self.tool not in _TOOLS:
            raise ValueError(f"tool must be one of {_TOOLS}, not {self.tool!r}")
        if self.dexterity < 0:
            raise ValueError(f"dexterity must be 0 or more, not {self.dexterity}")

    @property
    def checks(self) -> range:
        """Every value that the check can take, each as likely."""
        if self.tool == "set":
            low, high = self.dexterity // 4, 3 * self.dexterity // 4
        else:
            low, high = 0, self.dexterity // 2
        return range(self.skill + low, self.skill + high + 1)

    @property
    def results(self) -> range:
        """Every outcome, each as likely."""
        checks = self.checks
        return range(checks.start - self.difficulty, checks.stop - self.difficulty)

    @property
    def hopeless(self) -> bool:
        """No check can make progress, so an attempt would never open the lock."""
        return self.results[-1] <= 0

    def resolve(self, dice: Dice) -> int:
        results = self.results
        return results[dice.below(len(results))]

    def succeeded(self, outcome: int) -> bool:
        return outcome >= 0

    def working(self, draws: Sequence[int], outcome: int) -> str:
        result = "a failure" if outcome < 0 else f"{outcome} progress"
        return f"check {self.checks[draws[0]]} against difficulty {self.difficulty}: {result}"


@dataclass(frozen=True)
class LockAttempt(Check[bool]):
    """Action after action, until the lock opens or one of them fails."""

    action: LockAction
    complexity: int

    def resolve(self, dice: Dice) -> bool:
        return self._work(dice, actions=None)

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        if not self.action.hopeless:
            return ""
        best, difficulty = self.action.checks[-1], self.action.difficulty
        return f"beyond you: your best check, {best}, does not exceed difficulty {difficulty}"

    def odds(self) -> Mapping[bool, Fraction]:
        # An attempt has no greatest length, so it is solved from the results of one action.
        return _either(finishes(self._race))

    def mean_actions(self) -> Fraction:
        """Over all attempts, counting the action that fails."""
        return mean_rolls(self._race)

    def opens_within(self, actions: int) -> Fraction:
        """The chance that the lock is open after so many actions, or sooner."""
        return finishes_within(self._race, actions)

    def endings(self) -> Iterator[Ending]:
        """How the attempt can end at its first action, its second, and so on."""
        return endings(self._race)

    @property
    def _race(self) -> Race:
        return Race(self.action.results, max(0, self.complexity))

    def _work(self, dice: Dice, actions: int | None) -> bool:
        if self.action.hopeless:
            return False
        progress = taken = 0
        while progress < self.complexity and taken != actions:
            gain = self.action.as_step(dice)
            if not self.action.succeeded(gain):
                return False
            progress, taken = progress + gain, taken + 1
        return progress >= self.complexity


@dataclass(frozen=True)
class TimedAttempt(Check[bool]):
    """An attempt with time for only so many actions."""

    attempt: LockAttempt
    actions: int

    def resolve(self, dice: Dice) -> bool:
        return self.attempt._work(dice, self.actions)

    def working(self, draws: Sequence[int], outcome: bool) -> str:
        return self.attempt.working(draws, outcome) or f"actions allowed: {self.actions}"

    def odds(self) -> Mapping[bool, Fraction]:
        return _either(self.attempt.opens_within(self.actions))


def _either(chance: Fraction) -> Mapping[bool, Fraction]:
    return {outcome: p for outcome, p in ((True, chance), (False, 1 - chance)) if p}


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
