"""Who will see which squares. The tint on the map and the watchers' eyes both come from here."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import stats
from cutpurse.engine.geometry import Exposure
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance
from cutpurse.world.actors import Creature, Stance, Thief

Tint = dict[str, frozenset[Pos]]  # by watcher
NOWHERE: frozenset[Pos] = frozenset()
SENSES = TUNING.senses


def sweep(
    scene: Scene, watcher: Creature, stance: Stance, exposure: Exposure = "normal"
) -> frozenset[Pos]:
    """The squares on which this watcher, standing so, would see a thief."""
    if watcher.state == "asleep":
        return NOWHERE
    hunting = watcher.state in ("searching", "chasing")
    reach = SENSES.alert if hunting or watcher.wary else SENSES.calm
    facing = None if watcher.state == "chasing" else stance.facing
    return scene.geometry.sweep(stance.pos, facing, reach, exposure, probing=hunting)


def sees(scene: Scene, watcher: Creature, thief: Thief) -> bool:
    if distance(watcher.pos, thief.pos) > SENSES.alert.light:
        return False
    stance = Stance(watcher.pos, watcher.facing)
    return thief.pos in sweep(scene, watcher, stance, stats.exposure(thief))


def known_to(scene: Scene, thief: Thief) -> list[Creature]:
    """Everyone whom the thief sees or hears."""
    sight = scene.sight(thief)
    return [
        creature
        for creature in scene.site.creatures.values()
        if creature.pos in sight
        or (_is_afoot(creature) and _within_earshot(scene, thief, creature))
        or creature.id in thief.memory.revealed
    ]


def tint(scene: Scene, thief: Thief) -> Tint:
    """What each known watcher will sweep in the coming turn. Nobody notices a thief elsewhere."""
    exposure = stats.exposure(thief)
    return {
        watcher.id: NOWHERE.union(
            *(sweep(scene, watcher, stance, exposure) for stance in _stances(watcher))
        )
        for watcher in known_to(scene, thief)
    }


def watched(scene: Scene, thief: Thief, swept: Tint | None = None) -> frozenset[Pos]:
    """The part of the tint on which merely being seen would matter."""
    site, squares = scene.site, set[Pos]()
    for id, cone in (tint(scene, thief) if swept is None else swept).items():
        watcher = site.creatures[id]
        if _bears_a_grudge(watcher, thief) or (keeps_the_peace(watcher) and not site.welcome):
            squares |= cone
        elif keeps_the_peace(watcher) and any(room.private for room in site.rooms):
            squares.update(pos for pos in cone if site.is_private(pos))
    return frozenset(squares)


def witnesses(scene: Scene, thief: Thief, pos: Pos) -> list[Creature]:
    """Known watchers who will sweep this square in the coming turn."""
    return [scene.site.creatures[id] for id, swept in tint(scene, thief).items() if pos in swept]


def objects(scene: Scene, watcher: Creature, thief: Thief, pos: Pos) -> bool:
    """Whether merely seeing the thief on this square is enough to rouse the watcher."""
    return _bears_a_grudge(watcher, thief) or (
        keeps_the_peace(watcher) and scene.site.is_private(pos)
    )


def keeps_the_peace(watcher: Creature) -> bool:
    """Monsters care nothing for trespass, theft or drawn steel."""
    return CREATURES[watcher.kind].role != "monster"


def patrol_due(scene: Scene, thief: Thief) -> tuple[int, Creature] | None:
    """The turns until a patrol whose timing the thief knows will see the thief's square."""
    exposure = stats.exposure(thief)
    due = [
        (turns, watcher)
        for watcher in scene.creatures()
        if thief.memory.studied.get(watcher.id, 0) >= SENSES.study_turns
        and (turns := turns_until_seen(scene, watcher, thief.pos, exposure))
    ]
    return min(due, key=lambda pair: pair[0], default=None)


def turns_until_seen(
    scene: Scene, watcher: Creature, pos: Pos, exposure: Exposure, horizon: int | None = None
) -> int | None:
    if watcher.state != "calm":
        return None
    loop = watcher.patrol
    for ahead in range(min(len(loop), horizon or len(loop))):
        stance = loop[(watcher.beat + ahead) % len(loop)]
        near = distance(stance.pos, pos) <= SENSES.alert.light
        if near and pos in sweep(scene, watcher, stance, exposure):
            return ahead + 1
    return None


def _bears_a_grudge(watcher: Creature, thief: Thief) -> bool:
    if watcher.hostile or watcher.quarry == thief.id:
        return True
    return keeps_the_peace(watcher) and bool(stats.is_armed(thief) or thief.dragging)


def is_walking(creature: Creature) -> bool:
    return any(stance.pos != creature.pos for stance in creature.plan)


def _stances(watcher: Creature) -> list[Stance]:
    here = Stance(watcher.pos, watcher.facing)
    # A chaser may stand and strike instead of stepping.
    return [here, *watcher.plan] if watcher.state == "chasing" else watcher.plan or [here]


def _is_afoot(creature: Creature) -> bool:
    return creature.state != "asleep" and (creature.state != "calm" or bool(creature.patrol))


def _within_earshot(scene: Scene, thief: Thief, creature: Creature) -> bool:
    near = distance(thief.pos, creature.pos) <= SENSES.footsteps
    return near and creature.pos in scene.site.floor_at(thief.pos)
