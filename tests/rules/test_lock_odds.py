from fractions import Fraction
from itertools import product

import icepool
import pytest

from cutpurse.rules import LockAction, LockAttempt

FAILED = -1


def by_icepool(dex, skill, difficulty, complexity, tool):
    low, high = (dex // 4, 3 * dex // 4) if tool == "set" else (0, dex // 2)
    check = icepool.Die(range(skill + low, skill + high + 1))

    def step(progress, roll):
        if progress in (FAILED, complexity):
            return progress
        return FAILED if roll < difficulty else min(complexity, progress + roll - difficulty)

    return step, check


@pytest.mark.parametrize("tool", ["improvised", "set"])
def test_a_lock_has_the_odds_that_icepool_gives(tool):
    for dex, skill, difficulty, complexity in product((3, 8, 15), (0, 3), (0, 1, 3, 5), (1, 4, 9)):
        attempt = LockAttempt(LockAction(dex, skill, difficulty, tool), complexity)
        if attempt.action.hopeless:
            assert attempt.odds() == {False: 1}
            continue
        step, check = by_icepool(dex, skill, difficulty, complexity, tool)
        start = icepool.Die([0])
        assert attempt.chance() == start.map(step, check, repeat="inf").probability(complexity)
        assert attempt.opens_within(3) == start.map(step, check, repeat=3).probability(complexity)
        assert attempt.mean_actions() == start.mean_time_to_absorb(step, check)


def test_the_worked_example_opens_39_times_in_64():
    attempt = LockAttempt(LockAction(8, 0, 1), 3)
    assert (attempt.chance(), attempt.mean_actions()) == (Fraction(39, 64), Fraction(125, 64))


@pytest.mark.parametrize(("difficulty", "actions"), [(2, 39), (3, 6825)])
def test_difficulty_is_steep(difficulty, actions):
    attempt = LockAttempt(LockAction(8, 0, difficulty), 6)
    assert round(attempt.mean_actions() / attempt.chance()) == actions
