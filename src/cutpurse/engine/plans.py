"""Creatures fix their moves and facings a turn ahead, so that the map can show them."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import allies
from cutpurse.engine.scene import Scene
from cutpurse.engine.stats import TURN
from cutpurse.flooding import FAR
from cutpurse.grid import DIRECTIONS, Pos, distance, heading, step, turned
from cutpurse.world.actors import Creature, Stance

TICK = 20  # points


def fix_plan(scene: Scene, creature: Creature, staring: bool = False) -> None:
    """One stance for each pulse of the coming turn. A starer has a thief in view, and waits."""
    kind = CREATURES[creature.kind]
    at_ease = creature.state == "calm" and not creature.effects
    energy = creature.energy + (TURN if at_ease else _pace(creature))
    pulses, creature.energy = divmod(energy, kind.interval * TICK)
    stance = Stance(creature.pos, creature.facing)
    if at_ease and not (creature.goal or creature.master or creature.friend or kind.rooted):
        creature.plan = [_routine(scene, creature, stance)] * pulses if pulses else []
        return
    creature.plan = []
    for pulse in range(pulses):
        if staring and creature.goal and creature.state in ("suspicious", "searching"):
            stance = Stance(stance.pos, heading(stance.pos, creature.goal, stance.facing))
        elif pulse == 0 or creature.master or creature.state in ("chasing", "fleeing"):
            stance = _next_stance(scene, creature, stance)
        if kind.rooted:
            stance = Stance(creature.pos, stance.facing)
        creature.plan.append(stance)


def pulses_within(creature: Creature, turns: int) -> int:
    """If its mood holds."""
    later = creature.energy + (turns - 1) * _pace(creature)
    return len(creature.plan) + later // (CREATURES[creature.kind].interval * TICK)


def _pace(creature: Creature) -> int:
    sprinting = creature.state == "chasing" and CREATURES[creature.kind].role != "monster"
    pace = TUNING.minds.chase_speed if sprinting else TURN
    return pace * TUNING.trickery.haste_speed // 100 if "hasted" in creature.effects else pace


def _next_stance(scene: Scene, creature: Creature, now: Stance) -> Stance:
    goal = creature.goal
    if "confused" in creature.effects and creature.state != "asleep":
        way = scene.dice.choice(DIRECTIONS)
        clear = step(now.pos, way) in _ways(scene, creature, now.pos)
        return Stance(step(now.pos, way) if clear else now.pos, way)
    if creature.state == "calm" and (errand := allies.destination(scene, creature, now.pos)):
        return _towards(scene, creature, now, errand) if errand != now.pos else now
    match creature.state:
        case "asleep":
            return now
        case "searching":
            return Stance(now.pos, turned(now.facing, 2))
        case "fleeing":
            return _away_from(scene, creature, now, goal or now.pos)
        case _ if goal and CREATURES[creature.kind].drifts:
            return _straight_at(scene, now, goal)
        case _ if goal:
            return _towards(scene, creature, now, goal)
        case _:
            return _routine(scene, creature, now)


def _routine(scene: Scene, creature: Creature, now: Stance) -> Stance:
    due = creature.patrol[creature.beat] if creature.patrol else creature.post or now
    if (
        due.pos == now.pos
        or distance(now.pos, due.pos) <= 1
        or _stairs_from(scene, now.pos) == due.pos
    ):
        return due
    return _towards(scene, creature, now, due.pos)


def _towards(scene: Scene, creature: Creature, now: Stance, goal: Pos) -> Stance:
    steps = scene.geometry.approach(now.pos, goal, CREATURES[creature.kind].hands)
    here = min(steps(now.pos), FAR)
    walks = {pos: steps(pos) for pos in _ways(scene, creature, now.pos)}
    nearer = sorted([pos for pos, walk in walks.items() if walk < here], key=walks.__getitem__)
    free = (pos for pos in nearer if pos == goal or not _looks_taken(scene, pos))
    pos = next(free, nearer[0] if nearer else now.pos)
    return Stance(pos, heading(now.pos, pos if nearer else goal, now.facing))


def _straight_at(scene: Scene, now: Stance, goal: Pos) -> Stance:
    facing = heading(now.pos, goal, now.facing)
    onward = step(now.pos, facing)
    clear = now.pos != goal and scene.geometry.can_tread(onward, hands=False)
    return Stance(onward if clear else now.pos, facing)


def _away_from(scene: Scene, creature: Creature, now: Stance, threat: Pos) -> Stance:
    free = [pos for pos in _ways(scene, creature, now.pos) if not scene.actor_at(pos)]
    pos = max([now.pos, *free], key=lambda pos: scene.geometry.steps(pos, threat, True) % FAR)
    return Stance(pos, heading(now.pos, pos, heading(now.pos, threat, now.facing)))


def _looks_taken(scene: Scene, pos: Pos) -> bool:
    """Nobody steps round a trespasser whom they have not seen."""
    occupant = scene.actor_at(pos)
    return isinstance(occupant, Creature) or bool(occupant and not scene.site.is_private(pos))


def _ways(scene: Scene, creature: Creature, pos: Pos) -> list[Pos]:
    ways = scene.geometry.treadable_beside(pos, CREATURES[creature.kind].hands)
    return [*ways, landing] if (landing := _stairs_from(scene, pos)) else ways


def _stairs_from(scene: Scene, pos: Pos) -> Pos | None:
    feature = scene.site.features.get(pos)
    return feature.leads_to if feature else None
