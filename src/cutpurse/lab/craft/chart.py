"""A bot's own map of one site, built up from its views."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from tcod import constants
from tcod.map import compute_fov

from cutpurse.game.legend import LEGEND
from cutpurse.grid import Pos, Rect, neighbours
from cutpurse.messages.view import Thing, View

Mask = NDArray[np.bool_]
Layer = NDArray[np.float32]
Costs = NDArray[np.int32]
PAD = 14  # round the map, so that no window is ever clipped
LOOSE = ("goods", "body", "trap")


class Chart:
    """Arrays are indexed by `cell`. Whatever is unknown is taken to be clear and half lit."""

    def __init__(self, view: View) -> None:
        shape = len(view.terrain[0]) + 2 * PAD, len(view.terrain) + 2 * PAD
        self.known: Mask = np.zeros(shape, bool)
        self.footing, self.opaque, self.cover, self.creaks, self.shut = (
            np.zeros(shape, bool) for _ in range(5)
        )
        self.light: Layer = np.full(shape, 0.5, np.float32)
        self.private: Layer = np.ones(shape, np.float32)
        self.fixtures: dict[Pos, Thing] = {}
        self.loose: dict[Pos, Thing] = {}
        self.floors: list[Rect] = []
        self.edition = 0  # goes up with each change that could alter a route
        self._rows = [" " * len(row) for row in view.terrain]
        self._things: dict[Pos, Thing] = {}
        self._seen: set[Pos] = set()
        self._judged: set[Pos] = set()
        self._ever_welcome = False
        self._lit: set[Pos] = set()
        self._fields: dict[tuple[Pos, int], Mask] = {}

    def update(self, view: View) -> None:
        if view.floor not in self.floors:
            self.floors.append(view.floor)
        self._read_terrain(view)
        self._read_things(view)
        self._read_light(view)
        self._read_welcome(view)

    def sight_from(self, pos: Pos, radius: int) -> Mask:
        if (field := self._fields.get((pos, radius))) is None:
            clear = ~self.opaque[window(pos, radius)]
            algorithm = constants.FOV_SYMMETRIC_SHADOWCAST
            field = self._fields[pos, radius] = compute_fov(
                clear, (radius, radius), algorithm=algorithm
            )
        return field

    def is_treadable(self, pos: Pos) -> bool:
        """For a guard, who has keys, and who neither climbs through windows nor crawls."""
        at = cell(pos)
        if self.footing[at]:
            fixture = self.fixtures.get(pos)
            return not self.cover[at] and not (fixture and fixture.use == "window")
        return not self.known[at] and any(pos in floor for floor in self.floors)

    def beside(self, pos: Pos) -> list[Pos]:
        """The squares from which a thief could reach this one."""
        return [p for p in neighbours(pos) if self.footing[cell(p)] and not self.shut[cell(p)]]

    def frontier(self) -> Mask:
        """Squares with footing, next to some that have never been seen."""
        unknown = np.zeros_like(self.known)
        for floor in self.floors:
            unknown[area(floor)] = ~self.known[area(floor)]
        return self.footing & dilated(unknown)

    def is_frontier(self, pos: Pos) -> bool:
        return not self.known[window(pos, 1)].all() and bool(self.frontier()[cell(pos)])

    def _read_terrain(self, view: View) -> None:
        for y, (row, old) in enumerate(zip(view.terrain, self._rows, strict=True)):
            if row != old:
                for x, (code, before) in enumerate(zip(row, old, strict=True)):
                    if code != before:
                        self._survey((x, y), code)
                self._rows[y] = row

    def _survey(self, pos: Pos, code: str) -> None:
        ground, at = LEGEND[code], cell(pos)
        self.known[at], self.footing[at] = True, not ground.solid
        self.cover[at], self.creaks[at] = ground.hides, ground.creaks
        self._set_opaque(pos, ground.opaque)
        self.edition += 1

    def _read_things(self, view: View) -> None:
        before, self._things = self._things, {thing.at: thing for thing in view.things}
        if before == self._things:
            return
        self.edition += 1
        self.loose = {thing.at: thing for thing in view.things if thing.use in LOOSE}
        for pos, thing in self._things.items():
            if thing.use in LOOSE or before.get(pos) == thing:
                continue
            at, self.fixtures[pos] = cell(pos), thing
            self.footing[at] = not thing.solid
            self.cover[at] |= thing.hides
            if thing.use in ("door", "window"):
                self.shut[at] = thing.shut
                self._set_opaque(pos, thing.shut and thing.use == "door")

    def _read_light(self, view: View) -> None:
        fresh = view.visible - self._seen
        doused = (self._lit & view.visible) - view.lit
        paint(self.known, fresh, True)
        paint(self.light, fresh | doused, 0)
        paint(self.light, view.lit - self._lit, 1)
        self._seen |= fresh
        self._lit = (self._lit - doused) | view.lit

    def _read_welcome(self, view: View) -> None:
        """Where a thief may be seen is learnt from the two tints, and guessed from the room."""
        if view.me.standing == "welcome":
            paint(self.private, view.visible - self._judged, 0.2)
            self._judged |= view.visible
            self._ever_welcome = True
        if self._ever_welcome and all(figure.minds != "you" for figure in view.figures):
            paint(self.private, view.observed, 0)
            paint(self.private, view.watched, 1)
            self._judged |= view.watched

    def _set_opaque(self, pos: Pos, opaque: bool) -> None:
        if self.opaque[cell(pos)] != opaque:
            self.opaque[cell(pos)] = opaque
            self._fields.clear()


def cell(pos: Pos) -> Pos:
    return pos[0] + PAD, pos[1] + PAD


def window(centre: Pos, radius: int) -> tuple[slice, slice]:
    x, y = cell(centre)
    return slice(x - radius, x + radius + 1), slice(y - radius, y + radius + 1)


def area(rect: Rect) -> tuple[slice, slice]:
    x, y = cell((rect.x, rect.y))
    return slice(x, x + rect.width), slice(y, y + rect.height)


def paint(layer: Mask | Layer | Costs, squares: Iterable[Pos], value: float) -> None:
    for x, y in squares:
        layer[x + PAD, y + PAD] = value


def dilated(mask: Mask) -> Mask:
    wide = mask.copy()
    wide[1:] |= mask[:-1]
    wide[:-1] |= mask[1:]
    grown = wide.copy()
    grown[:, 1:] |= wide[:, :-1]
    grown[:, :-1] |= wide[:, 1:]
    return grown
