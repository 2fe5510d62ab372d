"""Blows that land on a thief."""

from cutpurse.content.creatures import CREATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine import stats
from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.rules.melee import Blow, Damage, Strike
from cutpurse.words import indefinite
from cutpurse.world.actors import Creature, Thief


class Wounded(Event):
    says = "{by} hits you for {damage}."
    tone = "bad"
    by: str
    damage: int


class Dodged(Event):
    says = "{by} misses you."
    by: str


class Died(Event):
    says = "You die."
    tone = "bad"
    cause: str


class Arrested(Event):
    says = "{by} takes you by the collar. You are under arrest."
    tone = "bad"
    by: str


def blows_at(creature: Creature, thief: Thief) -> tuple[Blow, ...]:
    kind = CREATURES[creature.kind]
    damage = Damage(kind.damage, absorption=stats.absorption(thief))
    return tuple(
        Blow(Strike(kind.attack, stats.defence(thief), place), damage) for place in kind.strikes
    )


def subdues(creature: Creature, thief: Thief) -> bool:
    """People take a thief alive, unless the thief has killed tonight."""
    kind = CREATURES[creature.kind]
    return kind.human and kind.role != "monster" and not thief.tally.killed


def assail(scene: Scene, creature: Creature, thief: Thief) -> None:
    scene.shock(thief, "You are attacked.")
    scene.sound(creature.pos, TUNING.noise.fight)
    for blow in blows_at(creature, thief):
        wound = blow.resolve(scene.dice)
        if not wound:
            scene.tell(thief, Dodged(the(creature)))
            continue
        thief.hp -= wound.damage
        scene.tell(thief, Wounded(the(creature), wound.damage))
        if thief.hp < 1:
            if subdues(creature, thief):
                thief.hp = 1
                arrest(scene, thief, creature)
            else:
                die(scene, thief, f"Killed by {indefinite(creature.name)}")
            return


def hurt(scene: Scene, thief: Thief, damage: int, source: str) -> None:
    thief.hp -= damage
    scene.tell(thief, Wounded(f"the {source}", damage))
    scene.shock(thief, "You are hurt.")
    if thief.hp < 1:
        die(scene, thief, f"Killed by {indefinite(source)}")


def arrest(scene: Scene, thief: Thief, officer: Creature) -> None:
    scene.tell(thief, Arrested(the(officer)))
    thief.fate, thief.epitaph = "arrested", f"Arrested by {indefinite(officer.name)}"


def die(scene: Scene, thief: Thief, cause: str) -> None:
    scene.tell(thief, Died(cause))
    thief.hp = max(0, thief.hp)
    thief.fate, thief.epitaph = "died", cause
