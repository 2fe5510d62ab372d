"""The exact odds of a sum of rolls, without trying every combination."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm

from cutpurse.rules.check import Check

Rolls = tuple[Check[int], ...]


def total_odds(rolls: Rolls) -> Mapping[int, Fraction]:
    ways = _ways(rolls)
    out_of = sum(ways.values())
    return {total: Fraction(count, out_of) for total, count in ways.items()}


@lru_cache(maxsize=4096)
def chance_under(rolls: Rolls, limit: int) -> Fraction:
    """The chance that they come to less than the limit. With nothing rolled, it is certain."""
    if not rolls:
        return Fraction(1)
    totals, ways_under = _ranked(rolls)
    return Fraction(ways_under[bisect_left(totals, limit)], ways_under[-1])


@lru_cache(maxsize=512)
def _ranked(rolls: Rolls) -> tuple[list[int], list[int]]:
    ways = _ways(rolls)
    totals = sorted(ways)
    return totals, [0, *accumulate(ways[total] for total in totals)]


@lru_cache(maxsize=512)
def _ways(rolls: Rolls) -> Mapping[int, int]:
    if not rolls:
        return {0: 1}
    odds, earlier = rolls[-1].odds(), _ways(rolls[:-1])
    scale = lcm(*(chance.denominator for chance in odds.values()))
    ways: defaultdict[int, int] = defaultdict(int)
    for value, chance in odds.items():
        weight = int(chance * scale)
        for total, count in earlier.items():
            ways[total + value] += count * weight
    return dict(ways)
