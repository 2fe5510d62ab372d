"""Walking to a known square, for as long as it is safe."""

from dataclasses import replace
from heapq import heappop, heappush
from math import dist

from cutpurse.content.scenery import FEATURES
from cutpurse.engine import doors, gaze
from cutpurse.engine.act import Act, Command, Preview
from cutpurse.engine.actions.moving import Move, is_clear
from cutpurse.engine.actions.opening import way_past
from cutpurse.engine.event import Refusal
from cutpurse.engine.footfall import is_hazardous
from cutpurse.engine.memory import UNSEEN
from cutpurse.engine.parsing import Text
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance, heading, neighbours, read_square
from cutpurse.words import counted, slug, unknown
from cutpurse.world.actors import Task, Thief

STRAIGHT, DIAGONAL, DOOR, WATCHED = 10, 11, 10, 100  # what the planner pays for each step
LONGEST_JOURNEY = 500


class Travel(Command, frozen=True):
    """Walk to a square (12,7) or to the nearest thing of a name, stopping for danger."""

    verb = "travel"
    where: Text

    def prepare(self, scene: Scene, thief: Thief) -> Act:
        if "confused" in thief.effects:
            raise Refusal("You are too confused to find the way.")
        watched = gaze.watched(scene, thief)
        path = _route(scene, thief, self._goal(scene, thief), watched)
        if path[0] in watched and not thief.task:
            raise Refusal("The next step that way is watched.")
        stride = Move(heading(thief.pos, path[0])).prepare(scene, thief)

        def perform(task: Task) -> bool:
            stride.perform(task)
            return thief.pos != path[-1] and task.rounds < LONGEST_JOURNEY

        preview = Preview(timing=f"about {counted(len(path), 'turn')}", area=path)
        return replace(stride, label="travel", perform=perform, preview=lambda: preview)

    def _goal(self, scene: Scene, thief: Thief) -> Pos:
        if square := read_square(self.where.replace(" ", "")):
            if square not in scene.site.floor_at(thief.pos):
                raise Refusal("That square is not on this floor.")
            return square
        floor = scene.site.floor_at(thief.pos)
        named = [(slug(t.name), t.at) for t in thief.memory.things.values() if t.at in floor]
        matches = [at for name, at in named if slug(self.where) in name]
        if not matches:
            raise Refusal(unknown("known place", self.where, (name for name, _ in named)))
        return min(matches, key=lambda at: (distance(thief.pos, at), at))


def _route(scene: Scene, thief: Thief, goal: Pos, watched: frozenset[Pos]) -> list[Pos]:
    """The squares to step on. A goal that cannot be stood on is reached from beside it."""
    occupied = {c.pos for c in gaze.known_to(scene, thief) if c.master != thief.id}
    blocked = goal in occupied or (_is_known(scene, thief, goal) and not is_clear(scene, goal))
    reach = int(blocked)
    if distance(thief.pos, goal) <= reach:
        raise Refusal("You are there already.")
    came_from, spent, frontier = {thief.pos: thief.pos}, {thief.pos: 0}, [(0, thief.pos)]
    while frontier:
        _, here = heappop(frontier)
        if distance(here, goal) <= reach:
            return _path_to(here, came_from)
        for pos in neighbours(here):
            if pos in spent or pos in occupied or not _is_open_road(scene, thief, here, pos):
                continue
            stride = DIAGONAL if pos[0] != here[0] and pos[1] != here[1] else STRAIGHT
            tolls = WATCHED * (pos in watched) + DOOR * (not is_clear(scene, pos))
            spent[pos], came_from[pos] = spent[here] + stride + tolls, here
            heappush(frontier, (spent[pos] + STRAIGHT * distance(pos, goal), pos))
    # Unseen ground is approached as nearly as the known ground allows.
    nearest = min(spent, key=lambda pos: (dist(pos, goal), spent[pos]))
    if _is_known(scene, thief, goal) or nearest == thief.pos:
        raise Refusal("You know no way there that needs no lock and no risk.")
    return _path_to(nearest, came_from)


def _path_to(end: Pos, came_from: dict[Pos, Pos]) -> list[Pos]:
    path = [end]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return path[-2::-1]


def _is_open_road(scene: Scene, thief: Thief, origin: Pos, pos: Pos) -> bool:
    if not _is_known(scene, thief, pos):
        return False
    if is_clear(scene, pos):
        return not is_hazardous(scene, thief, origin, pos)
    feature = scene.site.features.get(pos)
    if not feature or not FEATURES[feature.kind].is_opening or doors.bolt_at(scene.site, pos):
        return False
    lock = doors.lock_at(scene.site, pos)
    return not lock or bool(way_past(thief, lock) and not lock.jammed and not lock.padlock)


def _is_known(scene: Scene, thief: Thief, pos: Pos) -> bool:
    return pos in scene.site.bounds and thief.memory.terrain[pos[1]][pos[0]] != UNSEEN
