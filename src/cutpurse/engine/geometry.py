"""Sight, light, sound and distance in one site. Everything here is derived, and none is saved."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cutpurse.content.scenery import FEATURES, TERRAIN
from cutpurse.content.tuning import TUNING, Reach
from cutpurse.engine.stencils import Mask, cone, field_of_view, glow, square
from cutpurse.flooding import FAR, Costs, spread
from cutpurse.grid import STEPS, Direction, Pos, Rect, distance, neighbours
from cutpurse.world.site import Site

Exposure = Literal["normal", "lit", "unlit"]
Interior = tuple[str, int, int, int, int]  # a room's name, left, top, right and bottom
SweepKey = tuple[Pos, Direction | None, Reach, Exposure, bool, int]
MARGIN = TUNING.senses.thief_sight  # of rock round the map, so that no window is ever clipped
CACHE_LIMIT = 2048
CLOSE = 6
_CHANGEABLE = ("_clear", "_light", "_air")


class Geometry:
    """Arrays are indexed [x, y]. Call `changed` after a door, a window or a light changes."""

    def __init__(self, site: Site) -> None:
        self._site = site
        codes = np.pad(np.array([list(row) for row in site.terrain]).T, MARGIN, constant_values=" ")
        self._solid = np.isin(codes, [code for code, kind in TERRAIN.items() if kind.solid])
        self._opaque = np.isin(codes, [code for code, kind in TERRAIN.items() if kind.opaque])
        self._cover = np.isin(codes, [code for code, kind in TERRAIN.items() if kind.hides])
        self._sky = np.isin(codes, [code for code, kind in TERRAIN.items() if kind.outdoors])
        for pos, feature in site.features.items():
            self._cover[_index(pos)] |= FEATURES[feature.kind].hides
        self._names = _names(*codes.shape)
        self._stairs = [(pos, f.leads_to) for pos, f in site.features.items() if f.leads_to]
        self.lamps = [pos for pos, f in site.features.items() if FEATURES[f.kind].light]
        self.jugs = [pos for pos, f in site.features.items() if FEATURES[f.kind].use == "drink"]
        self.furnished = frozenset(site.features)
        self._fittings = {
            pos for pos, f in site.features.items() if f.lock or FEATURES[f.kind].use != "furniture"
        }
        self._beside: dict[Pos, list[tuple[Direction, Pos]]] = {}
        self._sounds: dict[tuple[Pos, int], Costs] = {}
        self._sights: dict[Pos, frozenset[Pos]] = {}
        self._sweeps: dict[SweepKey, frozenset[Pos]] = {}
        self._distances: dict[tuple[Pos, bool], Costs] = {}

    def changed(self) -> None:
        """Only what lies within sight of a square that has changed is worked out again."""
        before = {name: self.__dict__.pop(name, None) for name in _CHANGEABLE}
        # Footing may have been worked out before any sound was.
        if before["_air"] is None or _differences(before["_air"], self._air).size:
            self.__dict__.pop("_footing", None)
            self._sounds.clear()
            # Doors stop only those who have no hands.
            self._distances = {key: walk for key, walk in self._distances.items() if key[1]}
        clear = _differences(before["_clear"], self._clear)
        if clear.size:
            area = _bounds(clear).grown(MARGIN)
            self._sights = {pos: seen for pos, seen in self._sights.items() if pos not in area}
        light = _differences(before["_light"], self._light)
        if light.size:
            self.__dict__.pop("lit", None)
        if clear.size or light.size:
            area = _bounds(np.concatenate([clear, light]))
            reaches = {key[2].light for key in self._sweeps} | {key[5] for key in self._sweeps}
            area = area.grown(max([1, *reaches]))
            self._sweeps = {key: seen for key, seen in self._sweeps.items() if key[0] not in area}

    @cached_property
    def private(self) -> frozenset[Pos]:
        site = self._site
        private = np.zeros_like(self._solid)
        private[_slices(site.bounds)] = not site.welcome
        for room in reversed(site.rooms) if site.welcome else ():
            private[_slices(room.area.overlap(site.bounds))] = room.private
        return frozenset(self._names[private].tolist())

    @cached_property
    def quiet_ground(self) -> frozenset[Pos]:
        quiet = {code for code, kind in TERRAIN.items() if not (kind.solid or kind.creaks)}
        terrain = self._site.terrain
        return frozenset(pos for pos in self._site.bounds if terrain[pos[1]][pos[0]] in quiet)

    def features_beside(self, pos: Pos) -> list[tuple[Direction, Pos]]:
        """Those that something can be done to, which plain furniture is not."""
        if pos not in self._beside:
            _make_room(self._beside)
            around = zip(STEPS, neighbours(pos), strict=True)
            self._beside[pos] = [(way, at) for way, at in around if at in self._fittings]
        return self._beside[pos]

    def is_solid(self, pos: Pos) -> bool:
        return self._solid.item(pos[0] + MARGIN, pos[1] + MARGIN)

    def is_clear(self, pos: Pos) -> bool:
        """Whether a thief could stand here, if nobody else does."""
        if feature := self._site.features.get(pos):
            kind = FEATURES[feature.kind]
            return feature.open if kind.is_opening else not kind.solid
        return not self.is_solid(pos)

    def hides(self, pos: Pos) -> bool:
        return self._cover.item(pos[0] + MARGIN, pos[1] + MARGIN)

    def sight(self, pos: Pos) -> frozenset[Pos]:
        """What a thief sees from here. A thief's eyes need no lamp."""
        if pos not in self._sights:
            _make_room(self._sights)
            self._sights[pos] = self._squares(self._field(pos, MARGIN), pos)
        return self._sights[pos]

    def sweep(
        self,
        pos: Pos,
        facing: Direction | None,
        reach: Reach,
        exposure: Exposure,
        probing: bool,
        nose: int,
    ) -> frozenset[Pos]:
        """Where a watcher would see or smell a thief. With no facing, it looks all round."""
        key = pos, facing, reach, exposure, probing, nose
        if (swept := self._sweeps.get(key)) is None:
            _make_room(self._sweeps)
            radius = max(1, reach.light, nose)
            window = _window(pos, radius)
            bright = self._light[window] if exposure == "normal" else exposure == "lit"
            seen = (square(radius, reach.shadow) | bright) & cone(radius, facing)
            seen &= square(radius, reach.light) & ~self._cover[window]
            if nose:
                seen |= square(radius, nose)
            seen &= self._field(pos, radius)
            if probing:
                seen |= square(radius, 1) & self._cover[window]
            swept = self._sweeps[key] = self._squares(seen & ~self._solid[window], pos)
        return swept

    @cached_property
    def lit(self) -> frozenset[Pos]:
        return frozenset(self._names[self._light].tolist())

    @cached_property
    def interiors(self) -> tuple[Interior, ...]:
        """Without their walls, which are seen from outside too."""
        rooms = [(room.name, room.area) for room in self._site.rooms if room.name]
        insides = [(name, area.grown(-(min(area.width, area.height) > 2))) for name, area in rooms]
        return tuple((name, a.x, a.y, a.x + a.width, a.y + a.height) for name, a in insides)

    def can_tread(self, pos: Pos, hands: bool) -> bool:
        """Whether a creature would walk here, taking any door as one that it can open."""
        return self._footing[hands].item(pos[0] + MARGIN, pos[1] + MARGIN) > 0

    def treadable_beside(self, pos: Pos, hands: bool) -> list[Pos]:
        footing = self._footing[hands].item
        return [(x, y) for x, y in neighbours(pos) if footing(x + MARGIN, y + MARGIN)]

    def steps(self, pos: Pos, goal: Pos, hands: bool) -> int:
        """A creature's walk to the goal, in half squares. Straight steps are a little cheaper."""
        key = goal, hands
        if key not in self._distances:
            _make_room(self._distances, limit=64)
            self._distances[key] = self._spread(goal, self._footing[hands], diagonal=3)
        return self._distances[key].item(pos[0] + MARGIN, pos[1] + MARGIN)

    def approach(self, origin: Pos, goal: Pos, hands: bool) -> Callable[[Pos], int]:
        """`steps`, for the origin and whatever is nearer. A pet at heel needs no whole map."""
        if (goal, hands) not in self._distances and distance(origin, goal) < CLOSE:
            walks = self._spread(goal, self._footing[hands], diagonal=3, reach=CLOSE)
            if walks.item(_index(origin)) <= 2 * CLOSE:  # so no way outside the window is shorter
                return lambda pos: walks.item(_index(pos))
        return lambda pos: self.steps(pos, goal, hands)

    def earshot(self, source: Pos, volume: int, listeners: list[Pos]) -> list[int]:
        """How many squares a sound travels to reach each listener, if it gets that far."""
        if not listeners:
            return []
        if (key := (source, volume)) not in self._sounds:
            _make_room(self._sounds, limit=32)
            self._sounds[key] = self._spread(source, self._air, diagonal=2, reach=volume)
        return [self._sounds[key].item(_index(pos)) // 2 for pos in listeners]

    def _spread(self, source: Pos, costs: Costs, diagonal: int, reach: int = FAR) -> Costs:
        """Flood the source's floor, and then each floor that a flight of stairs leads to."""
        reached = np.full(costs.shape, FAR, np.int32)
        reached[_index(source)] = 0
        starts = [source]
        for start in starts:
            area = self._site.floor_at(start).overlap(Rect(*start, 1, 1).grown(reach))
            spread(reached[_slices(area)], costs[_slices(area)], 2, diagonal)
            for foot, head in self._stairs:
                onward = reached[_index(foot)] + 2
                if onward < min(reached[_index(head)], 2 * reach + 1):
                    reached[_index(head)] = onward
                    starts.append(head)
        return reached

    def _squares(self, window: Mask, centre: Pos) -> frozenset[Pos]:
        return frozenset(self._names[_window(centre, len(window) // 2)][window].tolist())

    def _field(self, pos: Pos, radius: int) -> Mask:
        return field_of_view(self._clear[_window(pos, radius)])

    @cached_property
    def _clear(self) -> Mask:
        clear = ~self._opaque
        for pos, feature in self._site.features.items():
            kind = FEATURES[feature.kind]
            if kind.is_opening:
                clear[_index(pos)] = feature.open or kind.see_through
        return clear

    @cached_property
    def _light(self) -> Mask:
        site = self._site
        light = np.zeros_like(self._solid)
        light[_slices(site.bounds)] = site.lit
        light |= self._sky & site.moonlit
        for room in reversed(site.rooms):
            if room.lit is not None:
                light[_slices(room.area)] = room.lit
        for pos in self.lamps:
            if (lamp := site.features[pos]).lit:
                window = _window(pos, FEATURES[lamp.kind].light)
                light[window] |= glow(self._clear[window].tobytes(), FEATURES[lamp.kind].light)
        return light

    @cached_property
    def _footing(self) -> tuple[Costs, Costs]:
        """For creatures without hands, and with."""
        handed = (~self._solid & ~self._cover).astype(np.int32)
        shut = []
        for pos, feature in self._site.features.items():
            kind = FEATURES[feature.kind]
            if kind.solid or kind.use == "window":
                handed[_index(pos)] = 0
            elif kind.use == "door" and not feature.open:
                shut.append(pos)
        pawed = handed.copy()
        for pos in shut:
            pawed[_index(pos)] = 0
        return pawed, handed

    @cached_property
    def _air(self) -> Costs:
        air = (~self._solid).astype(np.int32)
        for pos, feature in self._site.features.items():
            if FEATURES[feature.kind].is_opening and not feature.open:
                air[_index(pos)] = 1 + TUNING.noise.door_muffle
        return air


def _differences(before: Mask | Costs | None, after: Mask | Costs) -> NDArray[np.intp]:
    """Nothing can have been worked out from an array that was never made."""
    return np.argwhere((after if before is None else before) != after)


def _bounds(indices: NDArray[np.intp]) -> Rect:
    (left, top), (right, bottom) = indices.min(axis=0).tolist(), indices.max(axis=0).tolist()
    return Rect(left - MARGIN, top - MARGIN, right - left + 1, bottom - top + 1)


def _make_room(cache: dict, limit: int = CACHE_LIMIT) -> None:  # type: ignore[type-arg]
    if len(cache) >= limit:
        del cache[next(iter(cache))]


def _index(pos: Pos) -> Pos:
    return pos[0] + MARGIN, pos[1] + MARGIN


def _slices(area: Rect) -> tuple[slice, slice]:
    x, y = _index((area.x, area.y))
    return slice(x, x + area.width), slice(y, y + area.height)


def _window(centre: Pos, radius: int) -> tuple[slice, slice]:
    x, y = _index(centre)
    return slice(x - radius, x + radius + 1), slice(y - radius, y + radius + 1)


@lru_cache(maxsize=4)
def _names(width: int, height: int) -> NDArray[np.object_]:
    """The position of each square, made once so that every set of squares can share it."""
    squares = product(range(-MARGIN, width - MARGIN), range(-MARGIN, height - MARGIN))
    return np.fromiter(squares, object, width * height).reshape(width, height)
