"""Turning a round of stations into a stance for every turn."""

from collections.abc import Sequence
from typing import NamedTuple

from cutpurse.engine.geometry import FAR, Geometry
from cutpurse.grid import Direction, Pos, heading, neighbours
from cutpurse.world.actors import Creature, Stance


class Station(NamedTuple):
    pos: Pos
    gazes: tuple[Direction, ...] = ()  # one for each turn of the pause


class NoWay(Exception):
    """A station cannot be reached from the one before."""


def loop_through(geometry: Geometry, stations: Sequence[Station], hands: bool) -> list[Stance]:
    loop: list[Stance] = []
    here = stations[0].pos
    for station in [*stations[1:], stations[0]]:
        while here != station.pos:
            steps, onward = min(
                (geometry.steps(pos, station.pos, hands), pos) for pos in neighbours(here)
            )
            if steps >= FAR or not geometry.can_tread(onward, hands):
                raise NoWay(station.pos)
            loop.append(Stance(onward, heading(here, onward)))
            here = onward
        loop += [Stance(here, facing) for facing in station.gazes]
    return loop


def set_patrol(creature: Creature, loop: list[Stance], beat: int = 0) -> None:
    if loop:
        creature.patrol, creature.beat = loop, beat
        creature.pos, creature.facing = loop[beat - 1].pos, loop[beat - 1].facing
