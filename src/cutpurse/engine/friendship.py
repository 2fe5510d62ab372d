"""Creatures fooled into friendship: how the truth spreads, and what betrayal costs."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import gaze, masks, minds, rivals, stats
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, Rect, distance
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


class FriendshipFading(Event):
    says = "{who} cannot quite place you. ({turns} turns left)"
    tone = "alert"
    who: str
    turns: int


class FriendshipEnded(Event):
    says = "{who} has never met you after all."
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


def free(scene: Scene, creature: Creature, expired: bool = False) -> None:
    thief = scene.site.thieves.get(creature.friend or "")
    creature.friend = creature.foe = None
    creature.effects.pop("fooled", None)
    if _is_up(scene, creature):
        scene.show(creature.pos, (FriendshipEnded if expired else Undeceived)(the(creature)))
    in_sight = thief and not thief.fate and _could_see(scene, creature, thief)
    grudge = thief and (creature.hostile or creature.quarry == thief.id)
    if thief and expired and gaze.concern(creature, thief) == "nothing":
        return  # nobody has told it anything, so a face that it takes for kin still holds
    timid = minds.is_timid(creature)
    if thief and in_sight and grudge and not timid and creature.state == "calm":
        minds.pursue(creature, thief)


def warn_of_expiry(scene: Scene, thief: Thief) -> None:
    turns = TUNING.trickery.fading_turns
    dupes = [masks.mask_of(t, thief) for t in scene.thieves() if t.truce_with == thief.id]
    friends = [one for one in (*scene.creatures(), *dupes) if one.friend == thief.id]
    if fading := [the(one) for one in friends if one.effects.get("fooled") == turns]:
        scene.tell(
            thief, FriendshipFading(fading[0] if len(fading) == 1 else "your friends", turns)
        )
        scene.shock(thief, "A spell is running out.")


def informants(
    scene: Scene, thief: Thief, dupe: Creature, others: list[Creature]
) -> list[Creature]:
    """The dupe, and all whose warning would reach it if the others were fooled along with it."""
    friends = [creature for creature in scene.creatures() if creature.friend == thief.id]
    chain = [dupe]
    for hearer in chain:
        chain += [one for one in (*others, *friends) if one not in chain and _warns(one, hearer)]
    return chain


def spread_the_word(scene: Scene, teller: Creature, thief: Thief) -> None:
    """A smart creature that knows the truth frees the smart ones near it, who pass it on."""
    tellers = [teller]
    for one in tellers:
        for other in scene.creatures():
            if other.friend == thief.id and _warns(one, other):
                free(scene, other)
                tellers.append(other)


def assault(scene: Scene, thief: Thief, victim: Creature) -> None:
    """What a blow or a bolt sets off, hit or miss."""
    thief.tally.harmed += 1
    show_your_hand(scene, thief, victim)


def show_your_hand(scene: Scene, thief: Thief, victim: Creature) -> None:
    if thief.effects.pop("invisible", None):
        scene.tell(thief, Reappeared())
    if person := masks.behind(scene, victim):
        scene.shock(person, "You are attacked.")
        rivals.declare_hostility(scene, thief, person)
    betray(scene, thief, victim)


def betray(scene: Scene, thief: Thief, victim: Creature) -> None:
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
        wronged = creature.hostile or creature.quarry == thief.id or creature is victim
        if wronged and not creature.master and not creature.friend and _is_up(scene, creature):
            creature.effects["hasted"] = TUNING.trickery.haste_turns
            scene.show(creature.pos, Hastened(the(creature)))


def cost_of_betrayal(scene: Scene, thief: Thief, victim: Creature) -> tuple[str, list[Pos]]:
    """In words, and on the map."""
    radius = betrayal_radius(stats.skill(thief, "trickery"))
    area = [pos for pos in Rect(*victim.pos, 1, 1).grown(radius) if pos in scene.sight(thief)]
    return f"frees friends and hastes foes within {radius}", area


def _is_up(scene: Scene, creature: Creature) -> bool:
    return creature.id in scene.site.creatures or bool(masks.behind(scene, creature))


def _could_see(scene: Scene, creature: Creature, thief: Thief) -> bool:
    """If it turned round. One who has slipped away is not hunted by second sight."""
    return "invisible" not in thief.effects and creature.pos in scene.geometry.sight(thief.pos)


def _warns(teller: Creature, hearer: Creature) -> bool:
    near = distance(teller.pos, hearer.pos) <= warning_radius(teller.level)
    return near and _is_smart(teller) and _is_smart(hearer)


def _is_smart(creature: Creature) -> bool:
    return CREATURES[creature.kind].mind == "smart"
