"""The household: sleepers, late workers and the guards on their rounds."""

from cutpurse.content.plans import Occupant
from cutpurse.engine.geometry import Geometry
from cutpurse.engine.making import add_creature
from cutpurse.grid import CARDINALS, Direction, Pos, distance, heading, step, turned
from cutpurse.sites.draft import Chamber, Draft, Unsound
from cutpurse.sites.furnishing import free_floor
from cutpurse.sites.grounds import FRONT_DOOR_KEY
from cutpurse.sites.patrols import Station, loop_through, set_patrol
from cutpurse.sites.treasure import PRIZE_KEY, PRIZE_ROOM_KEY
from cutpurse.world.actors import Creature, Stance
from cutpurse.world.things import Item

SHORTEST_PAUSE = 3
VISITOR_GAZE = 12


def add_people(draft: Draft) -> None:
    geometry = Geometry(draft.site)
    first, *others = _beats(draft)
    steward = _add_guard(draft, geometry, [_station(draft, room) for room in first], "steward")
    steward.holds.insert(draft.dice.below(2), Item(PRIZE_ROOM_KEY))
    for beat in others:
        _add_guard(draft, geometry, [_station(draft, room) for room in beat])
    porter = _add_guard(draft, geometry, _forecourt(draft), "porter")
    porter.holds.insert(0, Item(FRONT_DOOR_KEY))
    if draft.level >= draft.plan.dog_from_level and draft.dice.percent(50):
        _add_guard(draft, geometry, _back_lawn(draft), kind="guard-dog")
    trodden = {stance.pos for guard in draft.site.creatures.values() for stance in guard.patrol}
    for chamber in draft.chambers:
        for occupant in chamber.plan.occupants if chamber.plan else ():
            if draft.dice.percent(occupant.chance):
                _add_occupant(draft, chamber, occupant, trodden)
    for visitor in draft.plan.visitors:
        if visitor.from_level <= draft.level and draft.dice.percent(visitor.chance):
            _add_visitor(draft, draft.dice.choice(visitor.of), trodden)


def _add_visitor(draft: Draft, kind: str, trodden: set[Pos]) -> None:
    """In the room that the guards visit least, looking slowly round it."""
    taken = [creature.pos for creature in draft.site.creatures.values() if not creature.patrol]
    empty = [
        chamber
        for chamber in draft.dice.shuffled(draft.chambers)
        if chamber.zone in ("common", "private") and not any(p in chamber.area for p in taken)
    ]
    for chamber in sorted(empty, key=lambda c: len(trodden.intersection(c.area))):
        if free := [pos for pos in free_floor(draft, chamber.area) if pos not in trodden]:
            pos = draft.dice.choice(free)
            trodden.update(chamber.area)
            gazes = [Stance(pos, way) for way in CARDINALS for _ in range(VISITOR_GAZE)]
            set_patrol(add_creature(draft.site, kind, pos), gazes)
            return


def _beats(draft: Draft) -> list[list[Chamber]]:
    """Groups of neighbouring rooms. The first includes the room with the prize."""
    dice, prize = draft.dice, draft.chamber("prize")
    unguarded = [prize, *dice.shuffled([c for c in draft.chambers if c.zone == "common"])]
    beats: list[list[Chamber]] = []
    for _ in range(round(2 * len(draft.chambers) / sum(draft.plan.rooms_per_guard))):
        beat = [unguarded[0] if unguarded else draft.chamber("hall")]
        for _ in range(dice.between(*draft.plan.rooms_per_guard) - 1):
            beside = [c for room in beat for c in room.doors.values() if c not in [*beat, prize]]
            beside = sorted(
                dice.shuffled(beside), key=lambda c: (c.zone == "private", c not in unguarded)
            )
            beat += beside[:1]
        unguarded = [chamber for chamber in unguarded if chamber not in beat]
        beats.append(beat)
    return beats


def _station(draft: Draft, chamber: Chamber) -> tuple[Pos, Direction]:
    features = draft.site.features
    jugs = [pos for pos in chamber.area if pos in features and features[pos].kind == "jug"]
    centre = next(iter(jugs), chamber.area.centre)
    pos = min(
        draft.dice.shuffled(free_floor(draft, chamber.area)), key=lambda p: distance(p, centre)
    )
    return pos, draft.dice.choice(CARDINALS)


def _forecourt(draft: Draft) -> list[tuple[Pos, Direction]]:
    house, middle = draft.house, draft.chamber("entrance").area.centre[0]
    y = house.y + house.height + 1
    return [((middle - 12, y), "w"), ((middle, y), "s"), ((middle + 12, y), "e")]


def _back_lawn(draft: Draft) -> list[tuple[Pos, Direction]]:
    middle, y = draft.house.centre[0], draft.house.y - 2
    return [((middle - 8, y), "s"), ((middle + 8, y), "n")]


def _add_guard(
    draft: Draft,
    geometry: Geometry,
    halts: list[tuple[Pos, Direction]],
    kind: str = "guard",
) -> Creature:
    slow = kind == "steward"
    shortest, longest = draft.plan.patrol_turns
    walk = len(loop_through(geometry, [Station(pos) for pos, _ in halts], hands=True))
    wanted = draft.dice.between((shortest + longest) // 2 if slow else shortest, longest - 10)
    pause = max(SHORTEST_PAUSE, -((walk - wanted) // len(halts)))
    stations = [Station(pos, _gazes(facing, pause)) for pos, facing in halts]
    if slow:  # a brief look at the prize, and long ones elsewhere, leave time for its lock
        spare = (pause - SHORTEST_PAUSE) // (len(halts) - 1) + 1
        stations = [Station(pos, _gazes(facing, pause + spare)) for pos, facing in halts]
        stations[0] = Station(halts[0][0], _gazes(halts[0][1], SHORTEST_PAUSE))
    loop = loop_through(geometry, stations, hands=True)
    beat = draft.dice.below(len(loop))
    taken = any(other.pos == loop[beat - 1].pos for other in draft.site.creatures.values())
    if taken or not shortest <= len(loop) <= longest:
        raise Unsound
    guard = add_creature(draft.site, kind, loop[0].pos)
    set_patrol(guard, loop, beat)
    return guard


def _gazes(facing: Direction, pause: int) -> tuple[Direction, ...]:
    """A long stare, which offers a back to a pickpocket, and then a glance aside."""
    return (facing,) * (pause - 1) + (turned(facing, 2),)


def _add_occupant(draft: Draft, chamber: Chamber, occupant: Occupant, trodden: set[Pos]) -> None:
    site = draft.site
    furniture = [(pos, site.features[pos].kind) for pos in chamber.area if pos in site.features]
    if occupant.asleep:
        places = [(pos, pos) for pos, kind in furniture if kind == "bed"]
    else:
        free = set(free_floor(draft, chamber.area)) - trodden
        work = [pos for pos, kind in furniture if kind in ("hearth", "desk")]
        places = [(step(p, way), p) for p in work for way in CARDINALS if step(p, way) in free]
    if not places:
        return
    pos, task = places[0]
    person = add_creature(site, occupant.creature, pos, heading(pos, task))
    person.name = occupant.name.format(owner=draft.household.owner) or person.name
    if occupant.asleep:
        person.state, person.sleeps = "asleep", True
    if occupant.key:
        person.holds.insert(draft.dice.below(2), Item(PRIZE_KEY))
