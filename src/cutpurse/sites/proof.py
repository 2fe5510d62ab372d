"""Proof that a site can be robbed unseen with no roll: the commands that would do it.

The search runs over squares and turns together. A set of squares is one whole number with a bit
for each, so that a turn of the search is a handful of shifts.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache

from msgspec.structs import replace

from cutpurse.content.scenery import FEATURES, TERRAIN
from cutpurse.engine import clock, doors, gaze
from cutpurse.engine.actions.moving import is_clear
from cutpurse.engine.alarm import exits
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, heading, neighbours
from cutpurse.world.site import Site

LONGEST_ROUTE = 260


def careful_route(site: Site, start: Pos, errands: list[Pos]) -> list[str] | None:
    """Empty each container in turn, shut the last again, and leave. One command is one turn."""
    return _Search(site, start, errands).route()


class _Search:
    def __init__(self, site: Site, start: Pos, errands: list[Pos]) -> None:
        self.site, self.errands = site, errands
        self.pitch = site.bounds.width + 1  # a spare column keeps the rows apart
        scene = Scene(site)
        touchy = [c.pos for c in scene.creatures() if c.state == "asleep" or c.steals]
        risky = self.bits(pos for spot in touchy for pos in neighbours(spot))
        creaking = [pos for pos in site.bounds if TERRAIN[site.terrain[pos[1]][pos[0]]].creaks]
        risky |= self.bits([*creaking, *site.traps])
        self.floor = self.bits(pos for pos in site.bounds if is_clear(scene, pos)) & ~risky
        keys: set[str | None] = set()
        self.doors = []  # that would open, at each stage
        for errand in [*errands, errands[-1]]:
            self.doors.append(self.bits(_doors_that_open(site, keys)) & ~risky)
            keys |= {item.kind for item in site.features[errand].items}
        # For each turn and each number of errands done, where the thief could be.
        self.reach = [[self.bits([start]), *(0 for _ in errands)]]
        self.unsafe = [0]

    def bits(self, squares: Iterable[Pos]) -> int:
        return sum(1 << (y * self.pitch + x) for x, y in set(squares) if x >= 0 and y >= 0)

    def around(self, squares: int) -> int:
        squares |= squares << 1 | squares >> 1
        return squares | squares << self.pitch | squares >> self.pitch

    def route(self) -> list[str] | None:
        for unsafe in self._dangers():
            self.unsafe.append(unsafe)
            turn = len(self.reach)
            self.reach.append([self._reachable(turn, stage) for stage in range(len(self.doors))])
            for way_out in exits(self.site):
                if self.bits([way_out]) & self.reach[turn][-1]:
                    return [*self._commands(turn, way_out), "leave"]
        return None

    def _dangers(self) -> Iterator[int]:
        """With every door open, since the thief leaves them so."""
        features = {
            pos: replace(feature, open=True) if FEATURES[feature.kind].use == "door" else feature
            for pos, feature in self.site.features.items()
        }
        creatures = {id: copy(creature) for id, creature in self.site.creatures.items()}
        scene = Scene(replace(self.site, features=features, creatures=creatures, ground={}))
        clock.begin(scene)
        bits = cache(self.bits)
        for _ in range(LONGEST_ROUTE):
            unsafe = self.bits(creature.pos for creature in scene.creatures())
            for creature in scene.creatures():
                for stance in gaze.stances(creature):
                    unsafe |= bits(gaze.sweep(scene, creature, stance))
            clock.advance(scene)
            yield unsafe | self.bits(creature.pos for creature in scene.creatures())

    def _reachable(self, turn: int, stage: int) -> int:
        before = self.reach[turn - 1][stage]
        found = before | self.around(before) & self.floor
        found |= self.around(self._paused(turn, stage)) & self.doors[stage]
        return (found | self._errand_done(turn, stage)) & ~self.unsafe[turn]

    def _paused(self, turn: int, stage: int) -> int:
        """Where the thief could have spent the last turn standing, to open a door."""
        return self.reach[turn - 1][stage] & self.reach[max(0, turn - 2)][stage] if turn > 1 else 0

    def _errand_done(self, turn: int, stage: int) -> int:
        if stage == 0 or turn < 2:
            return 0
        box = self.bits([self.errands[stage - 1]])
        if box & self.unsafe[turn - 1]:
            return 0
        return self.around(box) & self.reach[turn - 2][stage - 1] & ~self.unsafe[turn - 1]

    def _commands(self, turn: int, pos: Pos) -> list[str]:
        steps: list[tuple[str, Pos, Pos]] = []  # verb, from, towards; last first
        stage = len(self.errands)
        while turn:
            here, before = self.bits([pos]), self.reach[turn - 1][stage]
            if here & before:
                steps.append(("wait", pos, pos))
                turn -= 1
            elif here & self._errand_done(turn, stage):
                box = self.errands[stage - 1]
                steps += [("close", pos, box), ("open", pos, box)]
                turn, stage = turn - 2, stage - 1
            else:
                is_door = bool(here & self.doors[stage])
                sources = self._paused(turn, stage) if is_door else before
                origin = next(p for p in neighbours(pos) if self.bits([p]) & sources)
                steps += [("move", origin, pos), *[("open", origin, pos)] * is_door]
                turn, pos = turn - 1 - is_door, origin
        opened: set[Pos | None] = set()
        commands = []
        for verb, origin, target in reversed(steps):
            idle = verb == "wait" or (verb == "open" and target in opened)
            commands.append("wait" if idle else f"{verb} {heading(origin, target)}")
            if verb == "open":
                opened |= {target, self.site.features[target].twin}
        return commands


def _doors_that_open(site: Site, keys: set[str | None]) -> Iterator[Pos]:
    for pos, feature in site.features.items():
        if FEATURES[feature.kind].use == "door" and not doors.bolt_at(site, pos):
            lock = doors.lock_at(site, pos)
            if not lock or lock.key in keys:
                yield pos
