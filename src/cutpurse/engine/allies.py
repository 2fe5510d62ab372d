"""Pets and fooled friends: where they go, and the fights that creatures have among themselves."""

from cutpurse.content.creatures import CREATURES, FELLOW
from cutpurse.content.tuning import TUNING
from cutpurse.engine import gaze, harm, masks, rivals, wounds
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance
from cutpurse.rules.melee import Blow, Damage, Strike
from cutpurse.world.actors import Creature, Thief

HEEL = 2  # how near a following pet is content to be


class Brawled(Event):
    says = "{who} {result} {whom}{toll}."
    who: str
    whom: str
    result: str
    toll: str


def destination(scene: Scene, creature: Creature, pos: Pos) -> Pos | None:
    """Where an ally wants to be, if it is one and has any wish."""
    if not (creature.master or creature.friend):
        return None
    if enemy := _enemy_of(scene, creature):
        return pos if creature.master and creature.order == "wait" else enemy.pos
    if not (master := scene.site.thieves.get(creature.master or "")):
        return None
    near = distance(pos, master.pos) <= (1 if creature.order == "come" else HEEL)
    content = near and pos in scene.geometry.sight(master.pos)
    return pos if content or creature.order == "wait" else master.pos


def brawl(scene: Scene, creature: Creature, pulse: int) -> bool:
    """Strike another creature, if there is one to strike. No thief gets the blame for it."""
    if creature.state in ("asleep", "fleeing"):
        return False
    if "confused" in creature.effects:
        victim = scene.creature_at(creature.plan[pulse].pos)
    elif creature.master or creature.friend:
        victim = _enemy_of(scene, creature)
    else:
        victim = _assailant_of(scene, creature)
    if not victim or distance(creature.pos, victim.pos) != 1:
        return False
    creature.effects.pop("invisible", None)
    if rival := masks.behind(scene, victim):
        harm.assail(scene, creature, rival, first=pulse == 0)
        return True
    for blow in _blows(creature, victim):
        wound = blow.resolve(scene.dice)
        result, damage = ("hits", wound.damage) if wound else ("misses", 0)
        toll = f" for {damage}" * bool(wound)
        scene.show(victim.pos, Brawled(_fighter(creature), _fighter(victim), result, toll))
        if damage:
            wounds.lose_hp(scene, victim, damage, None)
        if victim.hp < 1:
            break
    victim.foe = creature.id
    if victim.state == "asleep" and "slumber" not in victim.effects:
        victim.state = "calm"
    return True


def _fighter(creature: Creature) -> str:
    """A brawl is often between two of a kind."""
    name = the(creature)
    return name.replace("the ", "the fooled ", 1) if creature.friend else name


def _assailant_of(scene: Scene, creature: Creature) -> Creature | None:
    """A quarrel lasts no longer than the trick that began it, or until a pet is called off."""
    foe = scene.site.creatures.get(creature.foe or "")
    if not (
        foe and ((foe.master and foe.order != "come") or foe.friend or "confused" in foe.effects)
    ):
        creature.foe = foe = None
    return foe


def _enemy_of(scene: Scene, ally: Creature) -> Creature | None:
    """The nearest that means its thief harm, whether or not that one can see the thief now."""
    side = ally.master or ally.friend
    if ally.master and ally.order == "come":
        return None
    thief = scene.site.thieves.get(side or "")
    # Those who lose sight of a thief who vanishes are no less on the hunt.
    hunting = ("chasing", "searching") if thief and "invisible" in thief.effects else ("chasing",)
    enemies = [
        other
        for other in scene.site.creatures.values()
        if side not in (other.master, other.friend) and other.state not in ("asleep", "fleeing")
        if other.foe == ally.id
        or (other.quarry == side and other.state in hunting)
        or (ally.master and ally.order == "fight" and (other.hostile or other.quarry == side))
        or (not ally.master and thief and _is_ill_disposed(other, thief))
    ]
    in_reach = [
        other
        for other in (*enemies, *(_rivals_of(scene, thief) if thief else ()))
        if distance(other.pos, ally.pos) <= TUNING.trickery.ally_sight
        if other.pos in scene.geometry.sight(ally.pos)
    ]
    return min(in_reach, key=lambda other: distance(other.pos, ally.pos), default=None)


def _is_ill_disposed(other: Creature, thief: Thief) -> bool:
    """Not one who takes the thief for kin, or minds only a drawn blade."""
    grudging = other.hostile or other.quarry == thief.id
    return grudging and gaze.concern(other, thief) != "nothing"


def _rivals_of(scene: Scene, thief: Thief) -> list[Creature]:
    """Hostile thieves. A disguised one is left alone, since a bite would expose it."""
    hostile = [other for other in scene.thieves() if thief.id in other.enemies]
    hostile = [other for other in hostile if not rivals.is_sheltered(scene, other)]
    shown = [masks.mask_of(other) for other in hostile if not masks.keeps_truce(other, thief)]
    return [mask for mask in shown if mask.kind == FELLOW and "invisible" not in mask.effects]


def _blows(attacker: Creature, victim: Creature) -> list[Blow]:
    kind, hide = CREATURES[attacker.kind], CREATURES[victim.kind]
    damage = Damage(
        kind.damage,
        bonus=attacker.level * kind.martial,
        absorption=hide.absorption,
        immune=wounds.is_immune(victim, kind.damage_type),
    )
    return [Blow(Strike(harm.attack_of(attacker), hide.defence, at), damage) for at in kind.strikes]
