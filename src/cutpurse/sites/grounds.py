"""The outside of a house: its doors and windows, its garden and its gates."""

from cutpurse.engine.inventory import put_down
from cutpurse.engine.making import add_feature, roll_goods
from cutpurse.grid import CARDINALS, Direction, Pos, Rect, distance, neighbours, step, turned
from cutpurse.sites.draft import Chamber, Draft, Unsound
from cutpurse.world.site import Room

FRONT_DOOR_KEY = "brass-key"
Face = tuple[list[Pos], Direction]  # a stretch of outer wall, and the way in through it


def lay_grounds(draft: Draft) -> Pos:
    """Gives the square, just inside a gate, at which the thief starts."""
    _front_door(draft)
    _back_door(draft)
    start = _gates(draft)
    _windows(draft, start)
    _plant(draft)
    _park(draft)
    draft.site.rooms += [Room(room.name, room.area.grown(1)) for room in draft.site.rooms]
    draft.site.rooms.append(Room("garden", draft.site.bounds))
    return start


def _faces(draft: Draft, chamber: Chamber) -> list[Face]:
    faces = []
    for out in CARDINALS:
        wall = [step(pos, out) for pos in chamber.area if step(pos, out) not in chamber.area]
        outer = [pos for pos in wall if draft.ground(step(pos, out)) in ",_"]
        if len(outer) >= 3:
            faces.append((outer, turned(out, 4)))
    return faces


def _opening(draft: Draft, pos: Pos, kind: str) -> None:
    draft.dab(pos, ".")
    add_feature(draft.site, kind, pos)


def _front_door(draft: Draft) -> None:
    site, area = draft.site, draft.chamber("entrance").area
    x, y = area.centre[0], area.y + area.height
    _opening(draft, (x, y), "stout-door")
    lock = site.features[x, y].lock = draft.lock(draft.plan.locks["outer"], FRONT_DOOR_KEY)
    lock.inside = "n"
    if draft.dice.percent(50):
        _opening(draft, (x - 1, y), "stout-door")
        site.features[x, y].twin, site.features[x - 1, y].twin = (x - 1, y), (x, y)
    draft.paint(Rect(x - 1, y + 1, 3, site.bounds.height - y - 1), "_")
    for side in (-2, 2):
        add_feature(site, "lantern", (x + side, y + 1))


def _back_door(draft: Draft) -> None:
    faces = [
        face
        for chamber in draft.chambers
        if chamber.zone == "common"
        for face in _faces(draft, chamber)
        if face[1] != "n"
    ]
    if not faces:
        raise Unsound
    wall, inward = draft.dice.choice(faces)
    pos = wall[len(wall) // 2]
    _opening(draft, pos, "door")
    door = draft.site.features[pos]
    if draft.dice.percent(25):
        door.bolt = inward
    else:
        door.lock = draft.lock(draft.plan.locks["outer"])
        door.lock.inside, door.lock.padlock = inward, draft.dice.percent(35)


def _windows(draft: Draft, start: Pos) -> None:
    site, forgettable = draft.site, []
    for chamber in draft.chambers:
        for wall, inward in _faces(draft, chamber):
            pos = wall[len(wall) // 2]
            if pos not in site.features:
                _opening(draft, pos, "window")
                site.features[pos].bolt = inward
                if chamber.zone == "common":
                    forgettable.append(pos)
    # One is near the start, so that no night begins with a long walk.
    forgettable.sort(key=lambda pos: distance(pos, start))
    for pos in [*forgettable[:1], *draft.dice.shuffled(forgettable[1:])][: draft.plan.open_windows]:
        site.features[pos].bolt, site.features[pos].open = None, True


def _gates(draft: Draft) -> Pos:
    site, bounds = draft.site, draft.site.bounds
    for pos in bounds:
        if pos not in bounds.grown(-1):
            draft.dab(pos, "%")
    front = draft.chamber("entrance").area.centre[0], bounds.height - 1
    side = draft.dice.choice([0, bounds.width - 1]), draft.dice.between(4, bounds.height // 2)
    for gate in (side, front):
        draft.dab(gate, "_")
        add_feature(site, "gate", gate)
    return step(side, "w" if side[0] else "e")


def _plant(draft: Draft) -> None:
    """Hedges line the garden wall, which leaves a clear walk all round the house."""
    dice, inside = draft.dice, draft.site.bounds.grown(-1)
    gates = [pos for pos, feature in draft.site.features.items() if feature.kind == "gate"]
    phase = dice.below(7)
    for pos in inside:
        if draft.ground(pos) != "," or any(distance(pos, gate) <= 1 for gate in gates):
            continue
        if pos not in inside.grown(-1):
            if (sum(pos) + phase) % 7 < 3:
                draft.dab(pos, '"')
        elif pos in draft.house and dice.percent(15) and _is_open_lawn(draft, pos):
            draft.dab(pos, "&")


def _park(draft: Draft) -> None:
    """A vehicle beside the front path, and whatever grows or lies in the garden."""
    site, dice = draft.site, draft.dice
    piece = dice.choice(draft.plan.vehicles)
    pos = draft.chamber("entrance").area.centre[0] + dice.choice([-5, 5]), site.bounds.height - 2
    draft.paint(Rect(pos[0] - 1, pos[1], 3, 1), "_")
    vehicle = add_feature(site, piece.feature, pos)
    vehicle.items, vehicle.lock = (
        roll_goods(piece.holds, dice),
        draft.lock(draft.plan.locks["inner"]),
    )
    lawn = [pos for pos in site.bounds if draft.ground(pos) == "," and pos not in site.features]
    for item in roll_goods(draft.plan.garden, dice):
        put_down(site, dice.choice(lawn), item)


def outside(draft: Draft) -> frozenset[Pos]:
    """What a thief who has walked past by day already knows: the garden and the outer walls."""
    garden = [pos for pos in draft.site.floors[0] if draft.ground(pos) in ',_"']
    return frozenset(square for pos in garden for square in (pos, *neighbours(pos)))


def _is_open_lawn(draft: Draft, pos: Pos) -> bool:
    return all(draft.ground(square) == "," for square in neighbours(pos))
