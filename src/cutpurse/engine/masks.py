"""How one thief appears to another: as a creature, so that nothing can tell a disguise from it.

A mask is made afresh whenever it is wanted, and is never in the site. What is done to it is lost,
so an act that should reach the thief asks who is `behind` it.
"""

from cutpurse.content.creatures import CREATURES
from cutpurse.engine import disguise, stats
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.world.actors import Creature, Thief
from cutpurse.world.things import COINS, Item

FELLOW = "fellow-thief"


def mask_of(thief: Thief) -> Creature:
    form = disguise.worn_by(thief)
    shown = [*stats.afflictions(thief), *["invisible"] * ("invisible" in thief.effects)]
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
        holds=[Item(COINS)],
    )
    if form and form.looks:
        kind = CREATURES[form.looks]
        mask.kind, mask.name, mask.level = form.looks, kind.name, kind.level
        mask.hp = mask.max_hp = kind.hp
        mask.hostile, mask.steals = kind.hostile, kind.steals
        mask.holds = mask.holds if kind.carries else []
    return mask


def behind(scene: Scene, creature: Creature) -> Thief | None:
    return scene.site.thieves.get(creature.id)


def anyone_at(scene: Scene, pos: Pos) -> Creature | None:
    actor = scene.actor_at(pos)
    return mask_of(actor) if isinstance(actor, Thief) else actor


def everyone(scene: Scene, viewer: Thief) -> list[Creature]:
    return [*scene.site.creatures.values(), *_others(scene, viewer)]


def impostors(scene: Scene, viewer: Thief) -> list[Creature]:
    """Other thieves who pass for creatures."""
    return [mask for mask in _others(scene, viewer) if mask.kind != FELLOW]


def fellows(scene: Scene, viewer: Thief) -> list[Creature]:
    """Other thieves in sight who look like thieves."""
    return [
        mask
        for mask in _others(scene, viewer)
        if mask.kind == FELLOW and mask.pos in scene.sight(viewer)
        if "invisible" not in mask.effects or "sensing" in viewer.effects
    ]


def standing(other: Thief, viewer: Thief) -> str:
    form = disguise.worn_by(other)
    calling = form.name if form else other.specialist
    if viewer.id in other.enemies and other.truce_with != viewer.id:
        return f"{calling}, hostile"
    return (
        f"{calling}, in your gang"
        if viewer.id in other.allies and other.id in viewer.allies
        else calling
    )


def _others(scene: Scene, viewer: Thief) -> list[Creature]:
    if len(scene.site.thieves) < 2:
        return []
    return [mask_of(thief) for thief in scene.thieves() if thief is not viewer]
