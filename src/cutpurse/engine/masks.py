"""How one thief appears to another: as a creature, so that nothing can tell a disguise from it.

A mask is made afresh whenever it is wanted, and is never in the site. What is done to it is lost,
so an act that should reach the thief asks who is `behind` it.
"""

from msgspec.structs import replace

from cutpurse.content.creatures import CREATURES, FELLOW
from cutpurse.content.tuning import TUNING
from cutpurse.engine import disguise, stats
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance, ring
from cutpurse.world.actors import Creature, Thief
from cutpurse.world.things import COINS, Item


def mask_of(thief: Thief, viewer: Thief | None = None) -> Creature:
    """A gang sees through its own illusions."""
    trusted = bool(viewer and in_a_gang(thief, viewer))
    illusions = () if trusted else (disguise.DISGUISED, *["invisible"] * stats.is_invisible(thief))
    shown = [e for e in thief.effects if e in (*stats.UNAWARENESS, "fooled", *illusions)]
    mask = Creature(
        id=thief.id,
        kind=FELLOW,
        name=thief.id,
        pos=thief.pos,
        facing=thief.facing,
        level=thief.level,
        hp=thief.hp,
        max_hp=thief.max_hp,
        effects={effect: thief.effects[effect] for effect in shown},
        form=thief.form,
        hp_masked=thief.hp_masked,
        holds=[Item(COINS)],
        tricked=thief.tricked,
        friend=thief.truce_with,
    )
    return in_costume(mask)


def in_costume(creature: Creature) -> Creature:
    """What a disguised pet or thief seems to be: an ordinary one of the kind that it imitates."""
    if not (form := disguise.worn_by(creature)):
        return creature
    effects = {e: turns for e, turns in creature.effects.items() if e != disguise.DISGUISED}
    seeming = replace(creature, effects=effects)
    if form.looks:
        kind, wounds = CREATURES[form.looks], max(0, creature.hp_masked - creature.hp)
        seeming.kind, seeming.name, seeming.level = form.looks, kind.name, kind.level
        seeming.hp, seeming.max_hp = max(1, kind.hp - wounds), kind.hp
        seeming.hostile, seeming.steals, seeming.master = kind.hostile, kind.steals, None
        seeming.holds = creature.holds if kind.carries else []
    return seeming


def behind(scene: Scene, creature: Creature) -> Thief | None:
    return scene.site.thieves.get(creature.id)


def anyone_at(scene: Scene, pos: Pos, viewer: Thief | None = None) -> Creature | None:
    actor = scene.actor_at(pos)
    return mask_of(actor, viewer) if isinstance(actor, Thief) else actor


def everyone(scene: Scene, viewer: Thief) -> list[Creature]:
    return [*scene.site.creatures.values(), *_others(scene, viewer)]


def impostors(scene: Scene, viewer: Thief) -> list[Creature]:
    """Other thieves who pass for creatures."""
    disguised = [
        t for t in scene.thieves() if disguise.DISGUISED in t.effects and t.id != viewer.id
    ]
    return [mask for thief in disguised if (mask := mask_of(thief, viewer)).kind != FELLOW]


def beside(scene: Scene, viewer: Thief) -> list[Creature]:
    around = ring(viewer.pos)
    creatures = [creature for creature in scene.site.creatures.values() if creature.pos in around]
    if len(scene.site.thieves) < 2:
        return creatures
    return creatures + [mask_of(thief, viewer) for thief in scene.thieves() if thief.pos in around]


def bystanders(scene: Scene, viewer: Thief) -> list[Creature]:
    """All whom the viewer would take for creatures."""
    creatures = list(scene.site.creatures.values())
    return creatures + impostors(scene, viewer) if len(scene.site.thieves) > 1 else creatures


def fellows(scene: Scene, viewer: Thief) -> list[Creature]:
    """Other thieves, seen or sensed, who look like thieves."""
    reach = TUNING.senses.thief_sight * ("sensing" in viewer.effects)
    return [
        mask
        for mask in _others(scene, viewer)
        if mask.kind == FELLOW and mask.pos in scene.site.floor_at(viewer.pos)
        if distance(mask.pos, viewer.pos) <= reach
        or (mask.pos in scene.sight(viewer) and "invisible" not in mask.effects)
    ]


def yielder(scene: Scene, other: Creature, thief: Thief) -> Creature | Thief | None:
    """Whoever would change places with the thief. A crowd must never stop up the streets."""
    if other.master == thief.id:
        return other
    if other.state == "chasing" and (room := scene.site.room_at(thief.pos)) and room.sanctuary:
        return other  # no blow can be struck here, so a thief in a corner would be there for ever
    person = behind(scene, other) if other.kind == FELLOW else None
    if person and scene.site.kind == "city":
        return person if not person.task or person.pos in scene.site.features else None
    willing = person and not person.task and (person.idle or in_a_gang(person, thief))
    return person if willing else None


def calling_of(thief: Thief) -> str:
    """The class that the thief seems to belong to."""
    if not (form := disguise.worn_by(thief)):
        return thief.specialist
    return CREATURES[form.looks].calling if form.looks else thief.form


def in_a_gang(one: Thief, other: Thief) -> bool:
    return one.id in other.allies and other.id in one.allies


def keeps_truce(dupe: Thief, caster: Thief) -> bool:
    """A weaker spell takes hold of a disguise, so as not to expose it, but stays no hand."""
    binding = dupe.potency.get("fooled", 0) >= TUNING.trickery.truce_from
    return binding and dupe.truce_with == caster.id


def standing(other: Thief, viewer: Thief) -> str:
    form = disguise.worn_by(other)
    calling = form.name if form else other.specialist
    if viewer.id in other.enemies and not keeps_truce(other, viewer):
        return f"{calling}, hostile"
    return f"{calling}, in your gang" if in_a_gang(other, viewer) else calling


def _others(scene: Scene, viewer: Thief) -> list[Creature]:
    if len(scene.site.thieves) < 2:
        return []
    return [mask_of(thief, viewer) for thief in scene.thieves() if thief.id != viewer.id]
