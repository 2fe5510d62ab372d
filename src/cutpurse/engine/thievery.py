"""Creatures that steal, after Omega."""

from cutpurse.content.creatures import CREATURES
from cutpurse.engine import inventory, minds, stats, wounds
from cutpurse.engine.event import Event
from cutpurse.engine.naming import item_id, item_name, the
from cutpurse.engine.scene import Scene
from cutpurse.grid import distance
from cutpurse.rules.theft import MonsterTheft
from cutpurse.world.actors import Creature, Thief

LEAST_NEARBY = 5


class ItemStolen(Event):
    says = "{by} steals {name} from you!"
    tone = "bad"
    by: str
    item: str
    count: int
    name: str


class Scavenged(Event):
    says = "{who} picks up {name}."
    who: str
    item: str
    count: int
    name: str


def theft_from(creature: Creature, thief: Thief) -> MonsterTheft:
    in_use = (True,) * len(thief.in_use()) + (False,) * len(thief.belt)
    immune = stats.is_immune(thief, "theft")
    return MonsterTheft(creature.level, thief.level, thief.attributes.dexterity, in_use, immune)


def nearby(scene: Scene, creature: Creature) -> list[Thief]:
    """Whom it might rob this pulse. This is measured before it moves."""
    if not creature.steals or creature.state == "asleep" or creature.master:
        return []
    reach = max(LEAST_NEARBY, creature.level)
    marks = [thief for thief in scene.thieves() if thief.id != creature.friend]
    return [thief for thief in marks if distance(creature.pos, thief.pos) < reach]


def try_to_rob(scene: Scene, creature: Creature, thief: Thief) -> None:
    if not creature.steals or thief.fate or distance(creature.pos, thief.pos) >= 2:
        return
    if stats.has_sanctuary(scene.site, thief):
        return
    slot = theft_from(creature, thief).resolve(scene.dice)
    if slot is None:
        return
    item = inventory.release(thief, thief.slots()[slot])
    creature.holds.insert(0, item)
    if thief.task and any(news.facts.get("item") == item_id(item) for news in thief.task.held):
        scene.catch_up(thief, thief.task)  # or its loss would be told before its lifting
    scene.tell(thief, ItemStolen(the(creature), item_id(item), item.count, item_name(item)))
    scene.strike(thief, "You have been robbed.", creature)
    wounds.teleport(scene, creature)
    creature.steals, creature.retreating, creature.plan = False, True, []
    creature.state, creature.goal, creature.quarry = "fleeing", thief.pos, thief.id


def scavenge(scene: Scene, creature: Creature) -> None:
    if not CREATURES[creature.kind].greedy or creature.state in ("asleep", "fleeing"):
        return
    if minds.is_routed(creature):
        return
    for item in scene.site.ground.pop(creature.pos, []):
        creature.holds.insert(0, item)
        scene.show(
            creature.pos, Scavenged(the(creature), item_id(item), item.count, item_name(item))
        )
