"""A creature takes the step that it planned, if the way is clear."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.scenery import FEATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import doors, minds
from cutpurse.engine.event import Event
from cutpurse.engine.naming import feature_name, the
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance
from cutpurse.world.actors import Creature, Stance

TOUGHNESS_PER_BLOW = 3


class DoorBattered(Event):
    says = "{who} bursts through the {feature}!"
    tone = "alert"
    who: str
    feature: str


def take_step(scene: Scene, creature: Creature, stance: Stance, insist: bool) -> bool:
    """False if another creature is in the way, and the step is worth trying again."""
    creature.facing = stance.facing
    if stance.pos != creature.pos and _is_a_step(scene, creature.pos, stance.pos):
        other = scene.actor_at(stance.pos)
        if isinstance(other, Creature):
            if not insist:
                return False
            if "chasing" not in (creature.state, other.state) and other.state != "asleep":
                creature.pos, other.pos = other.pos, creature.pos
        elif not other and not _is_barred(scene, creature, stance.pos):
            creature.pos = stance.pos
    return True


def keep_the_beat(scene: Scene, creature: Creature) -> None:
    """Go on to the next square of the round once this one is reached, or found taken."""
    if not creature.patrol or creature.state != "calm" or creature.goal:
        return
    due = creature.patrol[creature.beat].pos
    beside = creature.pos != due and distance(creature.pos, due) == 1 and scene.actor_at(due)
    if creature.pos == due or (beside and not (isinstance(beside, Creature) and beside.patrol)):
        creature.beat = (creature.beat + 1) % len(creature.patrol)


def _is_a_step(scene: Scene, origin: Pos, target: Pos) -> bool:
    if distance(origin, target) == 1:
        return True
    stairs = scene.site.features.get(origin)
    return bool(stairs and stairs.leads_to == target)


def _is_barred(scene: Scene, creature: Creature, pos: Pos) -> bool:
    """The household has keys, and shuts each door behind it. Anything else needs a shoulder."""
    door = scene.site.features.get(pos)
    if not door or door.open or FEATURES[door.kind].use != "door":
        return False
    site, kind = scene.site, CREATURES[creature.kind]
    if not kind.hands:
        return True
    lock = doors.lock_at(site, pos)
    bolted = doors.is_bolted_against(site, pos, creature.pos)
    if not bolted and not (lock and (lock.jammed or lock.arcane or kind.role == "monster")):
        return False
    if not door.battered:
        minds.remark(scene, creature, "barred")
    door.battered += TOUGHNESS_PER_BLOW
    if door.battered >= FEATURES[door.kind].toughness + (lock.arcane if lock else 0):
        doors.break_open(scene, pos)
        for leaf in site.leaves(pos):
            leaf.telltale = False
        scene.show(pos, DoorBattered(the(creature), feature_name(door)), TUNING.noise.smash)
    return True
