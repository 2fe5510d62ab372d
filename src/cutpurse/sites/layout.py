"""Walls and doorways: a mirrored grid of rooms, joined with loops to spare."""

from itertools import accumulate, combinations, pairwise

from cutpurse.content.plans import RoomPlan, Zone
from cutpurse.engine.making import add_feature
from cutpurse.grid import Pos, Rect
from cutpurse.sites.draft import Chamber, Draft, Unsound
from cutpurse.world.site import Room

GARDEN = 4  # squares between the house and the edge of the map
Wall = tuple[Chamber, Chamber, list[Pos]]  # two rooms, and where a door could join them


def lay_out(draft: Draft) -> None:
    entrance, hall = _raise_walls(draft)
    walls = [
        (a, b, spots)
        for a, b in combinations(draft.chambers, 2)
        if (spots := _shared_wall(a.area, b.area))
    ]
    back = [c for c in draft.chambers if c.area.y == draft.house.y + 1]
    prize = draft.dice.choice([c for c in back if c is not hall])
    _join(draft, [wall for wall in walls if prize not in wall[:2]], hall)
    approaches = draft.dice.shuffled([wall for wall in walls if prize in wall[:2]])
    if len(approaches) < 2:
        raise Unsound
    for wall in approaches[:2]:
        _hang_door(draft, wall, "stout-door")
    _name_rooms(draft, {entrance: "entrance", hall: "hall", prize: "prize"})


def depths(start: Chamber) -> dict[Chamber, int]:
    """How many doors away each room is, nearest first."""
    found, queue = {start: 0}, [start]
    for chamber in queue:
        for beyond in chamber.doors.values():
            if beyond not in found:
                found[beyond] = found[chamber] + 1
                queue.append(beyond)
    return found


def _raise_walls(draft: Draft) -> tuple[Chamber, Chamber]:
    plan, dice = draft.plan, draft.dice
    middle, front = plan.columns // 2, plan.rows - 1
    pitches = [dice.between(*plan.room_width) + 1 for _ in range(middle + 1)]
    xs = list(accumulate([*pitches[:middle], pitches[middle] // 2 * 2, *pitches[middle - 1 :: -1]]))
    width = xs[-1]
    ys = [0, *accumulate(dice.between(*plan.room_height) + 1 for _ in range(plan.rows))]
    draft.house = Rect(GARDEN, GARDEN, width + 1, ys[-1] + 1)
    draft.site.terrain = ["," * (width + 1 + 2 * GARDEN)] * (ys[-1] + 1 + 2 * GARDEN)
    clipped = dice.choice([None, 0, front])  # the row whose corner rooms are left out
    halls = {}
    for row in range(plan.rows):
        left = [0, *(x + dice.between(-1, 1) for x in xs[:middle])]
        left[-1] = min(left[-1], width // 2 - 3)
        cuts = [*left, *(width - x for x in reversed(left))]
        if row == front - 1:
            del cuts[middle : middle + 2]  # three rooms become the gallery
        elif row == clipped:
            cuts = cuts[1:-1]
        areas = [
            Rect(
                GARDEN + west + 1, GARDEN + ys[row] + 1, east - west - 1, ys[row + 1] - ys[row] - 1
            )
            for west, east in pairwise(cuts)
        ]
        if any(area.width < 4 for area in areas):
            raise Unsound
        chambers = [Chamber(area) for area in areas]
        draft.chambers += chambers
        halls[row] = chambers[len(chambers) // 2]
    for chamber in draft.chambers:
        draft.paint(chamber.area.grown(1), "#")
        draft.paint(chamber.area, ".")
    return halls[front], halls[front - 1]


def _shared_wall(a: Rect, b: Rect) -> list[Pos]:
    return [
        (x, y)
        for x, y in a.grown(1)
        if ((x - 1, y) in a and (x + 1, y) in b) or ((x, y - 1) in a and (x, y + 1) in b)
    ]


def _join(draft: Draft, walls: list[Wall], hall: Chamber) -> None:
    dice = draft.dice
    # Most rooms beside the gallery open onto it, as in a real house.
    walls = sorted(dice.shuffled(walls), key=lambda w: not (hall in w[:2] and dice.percent(70)))
    spare = []
    for wall in walls:
        if wall[1] in depths(wall[0]):
            spare.append(wall)
        else:
            _hang_door(draft, wall, "door")
    for wall in spare:
        if len(wall[2]) > 2 and dice.percent(draft.plan.spare_doors):
            door = _hang_door(draft, wall, "door")
            if dice.percent(draft.plan.locked_spare_doors):
                draft.site.features[door].lock = draft.lock(draft.plan.locks["inner"])
    if len(depths(hall)) < len(draft.chambers) - 1:
        raise Unsound


def _hang_door(draft: Draft, wall: Wall, kind: str) -> Pos:
    a, b, spots = wall
    pos = draft.dice.choice(spots[1:-1] or spots)
    draft.dab(pos, ".")
    add_feature(draft.site, kind, pos)
    a.doors[pos], b.doors[pos] = b, a
    return pos


def _name_rooms(draft: Draft, zones: dict[Chamber, Zone]) -> None:
    entrance = next(iter(zones))
    depth = depths(entrance)
    rest = [chamber for chamber in draft.chambers if chamber not in zones]
    rest.sort(key=lambda chamber: (-depth[chamber], chamber.area.y))
    private = len(draft.chambers) // 4
    for index, chamber in enumerate(rest):
        zones[chamber] = "private" if index < private else "common"
    unused = sorted(draft.dice.shuffled(draft.plan.rooms), key=lambda plan: not plan.needed)
    for chamber in draft.dice.shuffled(list(zones)):
        chamber.plan = _next_plan(draft, unused, zones[chamber])
        is_private = chamber.zone in ("private", "prize")
        secure = chamber.zone == "prize"
        warded = secure and draft.level >= draft.plan.ward_from_level
        draft.site.rooms.append(Room(chamber.plan.name, chamber.area, is_private, secure, warded))


def _next_plan(draft: Draft, unused: list[RoomPlan], zone: Zone) -> RoomPlan:
    if plan := next((plan for plan in unused if plan.zone == zone), None):
        unused.remove(plan)
        return plan
    return draft.dice.choice([p for p in draft.plan.rooms if p.zone == zone and not p.needed])
