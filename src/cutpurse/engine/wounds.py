"""What can befall a creature: damage, death, fear, sleep and banishment."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.harms import DamageType, Harm, Immunity
from cutpurse.content.tuning import TUNING
from cutpurse.engine import (
    bodies,
    disguise,
    friendship,
    gaze,
    growth,
    harm,
    inventory,
    masks,
    minds,
    rivals,
)
from cutpurse.engine.event import Event
from cutpurse.engine.inventory import ItemMade
from cutpurse.engine.making import roll_goods
from cutpurse.engine.naming import item_name, the
from cutpurse.engine.scene import Scene
from cutpurse.rules.melee import Damage, Fells
from cutpurse.words import listed, percent
from cutpurse.world.actors import Creature, Stance, Thief

LINGERING: dict[str, DamageType] = {"burning": "fire", "poisoned": "poison"}
LINGERING_DIE = 4


class Hurt(Event):
    says = "{who} takes {damage} {element} damage."
    who: str
    damage: int
    element: str


class Unaffected(Event):
    says = "{who} is immune to {threat}."
    who: str
    threat: str


class Killed(Event):
    says = "{who} dies."
    tone = "alert"
    who: str
    creature: str


class LetFall(Event):
    says = "{who} drops {goods}."
    who: str
    goods: str


class Limped(Event):
    says = "{who} has had enough, and limps back to heel."
    tone = "alert"
    who: str


class FellAsleep(Event):
    says = "{who} falls fast asleep."
    who: str


class Teleported(Event):
    says = "{who} is suddenly somewhere else."
    who: str


def is_immune(creature: Creature, threat: Immunity) -> bool:
    return threat in CREATURES[creature.kind].immunities


def damage_from(hazard: Harm, creature: Creature) -> Damage:
    return Damage(hazard.die, immune=is_immune(creature, hazard.type))


def forecast(creature: Creature, hazard: Harm) -> str:
    if is_immune(creature, hazard.type):
        return f"{the(creature)} is immune to {hazard.type}"
    kills = Fells(damage_from(hazard, creature), creature.hp).chance()
    again = f", and again for {hazard.lingers} turns" if hazard.lingers else ""
    return f"1-{hazard.die} {hazard.type} damage{again}; kills at once {percent(kills)}"


def blast(scene: Scene, creature: Creature, hazard: Harm, thief: Thief) -> None:
    """Harm that needs no roll to hit."""
    friendship.assault(scene, thief, creature)
    linger(creature, hazard, thief)
    wound(scene, creature, damage_from(hazard, creature).resolve(scene.dice), hazard.type, thief)
    if creature.hp > 0:
        minds.provoke(scene, creature, thief)


def linger(creature: Creature, hazard: Harm, thief: Thief) -> None:
    for effect, type in LINGERING.items():
        if hazard.lingers and type == hazard.type and not is_immune(creature, type):
            creature.effects[effect], creature.afflicter = hazard.lingers, thief.id


def wound(
    scene: Scene, creature: Creature, damage: int, type: DamageType, thief: Thief | None
) -> None:
    if not damage:
        scene.show(creature.pos, Unaffected(the(creature), type))
        return
    scene.show(creature.pos, Hurt(the(creature), damage, type))
    if (person := masks.behind(scene, creature)) and thief:
        if not rivals.is_sheltered(scene, person):
            harm.hurt_by_thief(scene, person, damage, rivals.seeming(thief))
        return
    lose_hp(scene, creature, damage, thief)


def lose_hp(scene: Scene, creature: Creature, damage: int, thief: Thief | None) -> None:
    creature.hp -= damage
    if creature.hp < 1:
        _kill(scene, creature, thief)
    elif creature.master:
        if 4 * creature.hp < creature.max_hp <= 4 * (creature.hp + damage):
            creature.order = "come"
            scene.show(creature.pos, Limped(the(creature)))
    elif 4 * creature.hp < creature.max_hp and _would_retreat(creature):
        creature.retreating = True
        drop_everything(scene, creature)
        minds.put_to_flight(scene, creature, thief)


def frighten(scene: Scene, creature: Creature, thief: Thief, turns: int) -> None:
    if is_immune(creature, "fear"):
        scene.show(creature.pos, Unaffected(the(creature), "fear"))
        return
    thief.tally.harmed += 1
    creature.effects.pop("slumber", None)
    creature.effects["afraid"], creature.wary = turns, True
    drop_everything(scene, creature)
    minds.put_to_flight(scene, creature, thief)
    if gaze.keeps_the_peace(creature):
        scene.sound(creature.pos, TUNING.noise.shout, urgent=True)


def lull(scene: Scene, creature: Creature, turns: int) -> None:
    if is_immune(creature, "sleep"):
        scene.show(creature.pos, Unaffected(the(creature), "sleep"))
        return
    creature.effects["slumber"] = turns
    creature.state, creature.goal, creature.plan = "asleep", None, []
    scene.show(creature.pos, FellAsleep(the(creature)))


def teleport(scene: Scene, creature: Creature) -> None:
    """To anywhere else on its floor, with all that it holds."""
    taken = {actor.pos for actor in (*scene.creatures(), *scene.thieves())}
    squares = [
        pos
        for pos in scene.site.floor_at(creature.pos)
        if pos not in taken and scene.geometry.can_tread(pos, hands=False)
    ]
    if squares:
        scene.show(creature.pos, Teleported(the(creature)))
        creature.pos, creature.plan = scene.dice.choice(squares), []
        if not creature.patrol:
            creature.post = Stance(creature.pos, creature.facing)


def drop_everything(scene: Scene, creature: Creature) -> None:
    goods, creature.holds = [] if masks.behind(scene, creature) else creature.holds, []
    if goods:
        scene.show(creature.pos, LetFall(the(creature), listed([item_name(i) for i in goods])))
    for item in goods:
        inventory.put_down(scene.site, creature.pos, item)


def _would_retreat(creature: Creature) -> bool:
    return not creature.retreating and not CREATURES[creature.kind].relentless


def _kill(scene: Scene, creature: Creature, thief: Thief | None) -> None:
    kind = CREATURES[creature.kind]
    scene.show(creature.pos, Killed(the(creature), creature.kind))
    drop_everything(scene, creature)
    if kind.remains:
        del scene.site.creatures[creature.id]
        for item in roll_goods([kind.remains], scene.dice):
            scene.show(
                creature.pos, ItemMade(item.kind, item.count, f"It leaves {item_name(item)}.")
            )
            inventory.put_down(scene.site, creature.pos, item)
    else:
        bodies.lay_out(scene, creature, wakes_in=None)
    if thief:
        thief.tally.killed += kind.human
        disguise.study(scene, thief, creature.kind, creature.id)
        if kind.human:
            disguise.horrify(scene, thief)
        if creature.pos in scene.sight(thief):
            growth.gain_experience(scene, thief, kind.experience)
