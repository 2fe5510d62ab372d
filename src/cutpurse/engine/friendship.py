"""Creatures fooled into friendship: how the truth spreads, and what betrayal costs."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import masks, minds, rivals, stats
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import distance
from cutpurse.rules.trickery import betrayal_radius, warning_radius
from cutpurse.world.actors import Creature, Thief


class Befriended(Event):
    says = "{who} {greeting}. ({odds})"
    tone = "good"
    who: str
    greeting: str
    turns: int
    odds: str


class Undeceived(Event):
    says = "{who} sees you for what you are."
    tone = "alert"
    who: str


class Hastened(Event):
    says = "{who} is quick with fury."
    tone = "bad"
    who: str


class Reappeared(Event):
    says = "You are there for all to see again."
    tone = "alert"


def befriend(creature: Creature, thief: Thief, turns: int) -> None:
    """Its hostility and its grudge are kept, for when the spell ends."""
    creature.friend, creature.effects["fooled"] = thief.id, turns
    creature.suspicion, creature.cried_out, creature.plan = 0, False, []
    if creature.state not in ("asleep", "fleeing"):
        creature.state, creature.goal = "calm", None


def free(scene: Scene, creature: Creature) -> None:
    thief = scene.site.thieves.get(creature.friend or "")
    creature.friend = creature.foe = None
    creature.effects.pop("fooled", None)
    scene.show(creature.pos, Undeceived(the(creature)))
    in_sight = thief and not thief.fate and _could_see(scene, creature, thief)
    if thief and in_sight and creature.hostile and creature.state == "calm":
        minds.pursue(creature, thief)


def spread_the_word(scene: Scene, teller: Creature, thief: Thief) -> None:
    """A smart creature that knows the truth frees the smart ones near it, who pass it on."""
    tellers = [teller] if _is_smart(teller) else []
    for one in tellers:
        for other in scene.creatures():
            near = distance(one.pos, other.pos) <= warning_radius(one.level)
            if near and other.friend == thief.id and _is_smart(other):
                free(scene, other)
                tellers.append(other)


def assault(scene: Scene, thief: Thief, victim: Creature) -> None:
    """What any attack sets off, hit or miss."""
    thief.tally.harmed += 1
    if thief.effects.pop("invisible", None):
        scene.tell(thief, Reappeared())
    if person := masks.behind(scene, victim):
        scene.shock(person, "You are attacked.")
        rivals.declare_hostility(scene, thief, person)
    if victim.friend != thief.id:
        return
    radius = betrayal_radius(stats.skill(thief, "trickery"))
    others = (other for other in scene.creatures() if other is not victim)
    near = [victim, *(other for other in others if distance(other.pos, victim.pos) <= radius)]
    freed = [creature for creature in near if creature.friend == thief.id]
    for creature in freed:
        free(scene, creature)
    for creature in freed:
        spread_the_word(scene, creature, thief)
    for creature in near:
        if not creature.master and (creature.hostile or creature in freed):
            creature.effects["hasted"] = TUNING.trickery.haste_turns
            scene.show(creature.pos, Hastened(the(creature)))


def cost_of_betrayal(thief: Thief, victim: Creature) -> list[str]:
    radius = betrayal_radius(stats.skill(thief, "trickery"))
    return [f"frees friends and hastes foes within {radius}"] * (victim.friend == thief.id)


def _could_see(scene: Scene, creature: Creature, thief: Thief) -> bool:
    """If it turned round. One who has slipped away is not hunted by second sight."""
    return "invisible" not in thief.effects and creature.pos in scene.geometry.sight(thief.pos)


def _is_smart(creature: Creature) -> bool:
    return CREATURES[creature.kind].mind == "smart"
