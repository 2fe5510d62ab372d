"""The next step: the best few turns of waiting and walking, found backwards from the horizon."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from cutpurse.grid import Pos, distance, neighbours
from cutpurse.lab.craft.chart import Chart, Costs, cell, window
from cutpurse.lab.craft.danger import HORIZON, SIDE, Danger
from cutpurse.lab.craft.routes import FAR, TURN

UNFINISHED = 4.0  # turns charged to a plan that has not got there by the horizon
HASTE = 0.02  # so that of two equal plans the one that sets off first wins
HELD_UP = 1e4


class Goal(NamedTuple):
    squares: Collection[Pos]
    field: Costs  # the cost of the walk from each square
    work: int  # turns to be spent there
    crime: bool

    def span(self, pos: Pos) -> int:
        return int(self.field[cell(pos)])


def downhill(goal: Goal, costs: Costs, here: Pos, taken: Collection[Pos]) -> Pos | None:
    """With nobody about: a neighbouring square, or None to set to work."""
    if here in goal.squares:
        return None
    ways = [pos for pos in neighbours(here) if costs[cell(pos)] and pos not in taken]
    best = min(ways, key=lambda pos: (goal.field[cell(pos)], _slant(here, pos)), default=here)
    return best if goal.field[cell(best)] < FAR else here


def steer(
    chart: Chart,
    danger: Danger,
    goal: Goal,
    costs: Costs,
    here: Pos,
    taken: Collection[Pos],
    fear: float,
    dread: float,
) -> Pos | None:
    """A neighbouring square, this one to wait, or None to set to work.

    Being seen is worth `dread` turns in the coming turn, and `fear` after that.
    """
    nearby = window(here, HORIZON)
    toll = np.where(costs[nearby], costs[nearby] / TURN - 1, HELD_UP).astype(np.float32)
    field = np.minimum(goal.field[nearby], 4 * HELD_UP).astype(np.float32) / TURN
    weights = np.array([dread, *[fear] * (HORIZON - 1)], np.float32)[:, None, None]
    risks = danger.presence * weights + HASTE * field
    ends = [danger.at(pos) for pos in goal.squares if distance(pos, here) <= HORIZON]
    xs, ys = [x for x, _ in ends], [y for _, y in ends]
    at_work = ((danger.crime if goal.crime else danger.presence) * weights)[:, xs, ys]
    totals = np.concatenate([np.zeros((1, len(ends))), at_work.cumsum(axis=0)])
    onward = np.full((SIDE + 2, SIDE + 2), HELD_UP, np.float32)
    value = field + UNFINISHED
    after = later = value
    for turn in reversed(range(HORIZON)):
        later, after = after, value + risks[turn]
        if turn == 0:
            break
        np.add(after, toll, out=onward[1:-1, 1:-1])
        rows = np.minimum(np.minimum(onward[:-2], onward[2:]), onward[1:-1])
        value = np.minimum(np.minimum(rows[:, :-2], rows[:, 2:]), np.minimum(rows[:, 1:-1], after))
        value += 1
        finish = totals[min(HORIZON, turn + goal.work)] - totals[turn]
        # Work that the horizon would cut short must not look safer for starting late.
        finish += (UNFINISHED + HORIZON - turn) * (turn + min(goal.work, 4) > HORIZON)
        value[xs, ys] = np.minimum(value[xs, ys], finish)

    middle = danger.at(here)
    options: dict[Pos | None, float] = {here: 1 + after[middle]}
    if here in goal.squares:
        options[None] = totals[min(HORIZON, goal.work), ends.index(middle)]
    for pos in neighbours(here):
        at = danger.at(pos)
        if pos in taken or toll[at] >= HELD_UP:
            continue
        if chart.shut[cell(pos)]:  # a turn to open it, standing here
            options[pos] = 1 + risks[0][middle] + toll[at] + later[at]
        else:
            options[pos] = 1 + toll[at] + after[at] + 0.001 * _slant(here, pos)
    return min(options, key=options.__getitem__)


def _slant(origin: Pos, pos: Pos) -> int:
    return abs(origin[0] - pos[0]) + abs(origin[1] - pos[1])
