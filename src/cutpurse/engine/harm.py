"""Blows that land on a thief, and what they take."""

from fractions import Fraction

from cutpurse.content.creatures import CREATURES
from cutpurse.content.harms import DamageType, Harm
from cutpurse.content.tuning import TUNING
from cutpurse.engine import disguise, stats
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.rules.melee import Blow, Damage, Fells, Round, Strike, Vitals, Wound
from cutpurse.words import indefinite, percent
from cutpurse.world.actors import Creature, Losses, Thief


class Wounded(Event):
    says = "{by} hits you for {damage}."
    tone = "bad"
    by: str
    damage: int


class Unhurt(Event):
    says = "{by} hits you, and does no harm."
    by: str


class Dodged(Event):
    says = "{by} misses you."
    by: str


class Drained(Event):
    says = "You lose {amount} {what}!"
    tone = "bad"
    what: str
    amount: int


class Restored(Event):
    says = "All that was drained from you comes back."
    tone = "good"


class Died(Event):
    says = "You die."
    tone = "bad"
    cause: str


class Arrested(Event):
    says = "{by} takes you by the collar. You are under arrest."
    tone = "bad"
    by: str


def round_against(creature: Creature, thief: Thief) -> Round:
    kind = CREATURES[creature.kind]
    damage = Damage(
        kind.damage,
        bonus=creature.level * kind.martial,
        absorption=stats.absorption(thief) if kind.damage_type == "physical" else 0,
        immune=stats.is_immune(thief, kind.damage_type),
        displaced=stats.is_displaced(thief),
    )
    drain = 0 if stats.is_immune(thief, "negative-energy") else kind.drain
    defence, blocks = stats.defence(thief), stats.blocks(thief)
    blows = (
        Blow(Strike(attack_of(creature), defence, at, blocks), damage, drain) for at in kind.strikes
    )
    return Round(tuple(blows), stats.vitals(thief))


def attack_of(creature: Creature) -> int:
    kind = CREATURES[creature.kind]
    return kind.attack + creature.level * kind.martial


def subdues(creature: Creature, thief: Thief) -> bool:
    """People take a thief alive, unless the thief has killed tonight."""
    kind = CREATURES[creature.kind]
    return kind.human and kind.role != "monster" and not thief.tally.killed


def assail(scene: Scene, creature: Creature, thief: Thief, first: bool) -> None:
    if stats.has_sanctuary(scene.site, thief):
        return
    scene.strike(thief, "You are attacked.", creature)
    blows = round_against(creature, thief).blows
    if blows:
        scene.sound(creature.pos, TUNING.noise.fight)
    elif first:
        scene.tell(thief, Unhurt(the(creature)))
    for blow in blows:
        if not (wound := blow.resolve(scene.dice)):
            scene.tell(thief, Dodged(the(creature)))
        elif death := _suffer(scene, thief, wound, the(creature)).death:
            if subdues(creature, thief):
                thief.hp = 1
                arrest(scene, thief, creature)
            else:
                how = "Killed" if death == "damage" else "Drained to nothing"
                die(scene, thief, f"{how} by {_a(creature)}")
            return


def damage_to(thief: Thief, sides: int, type: DamageType) -> Damage:
    absorption = stats.absorption(thief) if type == "physical" else 0
    return Damage(sides, absorption=absorption, immune=stats.is_immune(thief, type))


def deadliness(thief: Thief, hazard: Harm | None) -> Fraction:
    if not hazard:
        return Fraction(0)
    return Fells(damage_to(thief, hazard.die, hazard.type), thief.hp).chance()


def fatality(thief: Thief, hazard: Harm | None) -> str:
    """A sentence to add to a warning, if the harm could be the end."""
    fatal = deadliness(thief, hazard)
    return f" That would kill you {percent(fatal)} of the time." if fatal else ""


def hurt(scene: Scene, thief: Thief, sides: int, type: DamageType, source: str) -> None:
    """Harm from a thing, such as a trap, which needs no roll to hit."""
    damage = damage_to(thief, sides, type)
    scene.strike(thief, "You are hurt.")
    if _suffer(scene, thief, Wound(damage.resolve(scene.dice)), f"the {source}").death:
        die(scene, thief, f"Killed by {indefinite(source)}")


def hurt_by_thief(scene: Scene, victim: Thief, damage: int, by: str) -> None:
    scene.strike(victim, "You are attacked.")
    if _suffer(scene, victim, Wound(damage), by).death:
        die(scene, victim, f"Killed by {by}")


def restore(scene: Scene, thief: Thief) -> None:
    lost, thief.drained = thief.drained, Losses()
    thief.level += lost.levels
    thief.max_hp += lost.max_hp
    thief.hp += lost.max_hp
    thief.attributes.strength += lost.strength
    thief.attributes.constitution += lost.constitution
    if lost != thief.drained:
        scene.tell(thief, Restored())


def arrest(scene: Scene, thief: Thief, officer: Creature) -> None:
    scene.tell(thief, Arrested(the(officer)))
    thief.fate, thief.epitaph = "arrested", f"Arrested by {_a(officer)}"


def die(scene: Scene, thief: Thief, cause: str) -> None:
    scene.tell(thief, Died(cause))
    thief.hp = max(0, thief.hp)
    thief.fate, thief.epitaph = "died", cause


def _suffer(scene: Scene, thief: Thief, wound: Wound, by: str) -> Vitals:
    before, lost = stats.vitals(thief), thief.drained
    after = before.after(wound)
    scene.tell(thief, Wounded(by, wound.damage) if wound.damage else Unhurt(by))
    if wound.drained and after.death != "damage":
        what = "levels" if wound.drained == "levels" else "Strength and Constitution"
        scene.tell(thief, Drained(what, wound.drain))
        disguise.horrify(scene, thief)
    if 100 * wound.damage >= TUNING.trickery.heavy_blow * before.max_hp:
        disguise.falter(scene, thief, "wounded")
    lost.levels += before.level - after.level
    lost.max_hp += before.max_hp - after.max_hp
    lost.strength += before.strength - after.strength
    lost.constitution += before.constitution - after.constitution
    # A fatal drain overshoots, and an epitaph should not read "level -1".
    thief.hp, thief.max_hp, thief.level = after.hp, max(1, after.max_hp), max(0, after.level)
    thief.attributes.strength, thief.attributes.constitution = after.strength, after.constitution
    return after


def _a(creature: Creature) -> str:
    return creature.name if the(creature) == creature.name else indefinite(creature.name)
