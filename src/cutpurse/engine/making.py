"""New creatures, thieves and furniture, from their kinds."""

from collections.abc import Iterable, Sequence

from cutpurse.content.callings import SPECIALISTS
from cutpurse.content.creatures import CREATURES
from cutpurse.content.items import ITEMS, QUALITIES, Find
from cutpurse.content.scenery import FEATURES
from cutpurse.engine import growth
from cutpurse.grid import Direction, Pos
from cutpurse.rules.dice import SeededDice
from cutpurse.world.actors import Attributes, Creature, Stance, Thief
from cutpurse.world.site import Site
from cutpurse.world.things import UNKNOWN, Feature, Item


def roll_goods(finds: Iterable[Find], dice: SeededDice, level: int = 0) -> list[Item]:
    return [_found(f, dice) for f in finds if f.from_level <= level and dice.percent(f.chance)]


def _found(find: Find, dice: SeededDice) -> Item:
    item = Item(dice.choice(find.of), dice.between(*find.count))
    kind = ITEMS[item.kind]
    if kind.guise or kind.varies:
        item.insight = UNKNOWN
    if kind.varies:
        lots = [name for name, each in QUALITIES.grades.items() for _ in range(each.share)]
        grade(item, find.quality or dice.choice(lots), dice)
    return item


def grade(item: Item, quality: str, dice: SeededDice) -> None:
    item.quality = quality
    if QUALITIES.grades[quality].has_power:
        item.power = dice.choice(list(QUALITIES.powers))
    if quality == "special":
        item.title = dice.choice(QUALITIES.titles)


def add_creature(site: Site, kind_id: str, pos: Pos, facing: Direction = "s") -> Creature:
    """It gets its goods now, so what is stolen plus what drops is always what it had."""
    kind = CREATURES[kind_id]
    is_double = kind.unique and any(other.kind == kind_id for other in site.creatures.values())
    site.arrivals += 1
    creature = Creature(
        id=f"{kind_id}-{site.arrivals}",
        kind=kind_id,
        name=kind.name,
        pos=pos,
        facing=facing,
        level=kind.level,
        hp=kind.hp,
        max_hp=kind.hp,
        hostile=kind.hostile,
        steals=kind.steals,
        holds=[] if is_double else roll_goods(kind.carries, site.dice),
        post=Stance(pos, facing),
    )
    site.creatures[creature.id] = creature
    return creature


def add_feature(site: Site, kind_id: str, pos: Pos) -> Feature:
    site.features[pos] = Feature(kind_id, lit=FEATURES[kind_id].light > 0)
    return site.features[pos]


def new_thief(
    name: str,
    pos: Pos,
    specialist: str,
    level: int,
    attributes: Attributes,
    talents: Sequence[str] = (),
) -> Thief:
    """With no talents named, it has those of its specialist."""
    talents = list(talents or SPECIALISTS[specialist].talents)
    hp = attributes.constitution + growth.hit_dice(talents, level)
    mana = attributes.charisma + growth.MANA_PER_LEVEL * level
    return Thief(
        id=name,
        pos=pos,
        level=level,
        experience=growth.experience_for(level),
        hp=hp,
        max_hp=hp,
        mana=mana,
        max_mana=mana,
        specialist=specialist,
        talents=talents,
        attributes=attributes,
    )
