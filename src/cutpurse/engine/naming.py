"""What things are called."""

from cutpurse.content.items import ITEMS, ItemKind
from cutpurse.content.scenery import FEATURES
from cutpurse.words import indefinite, slug
from cutpurse.world.actors import Body, Creature
from cutpurse.world.things import IDENTIFIED, Feature, Item


def the(creature: Creature) -> str:
    """A capital letter marks a proper name, which takes no article."""
    return creature.name if creature.name[:1].isupper() else f"the {creature.name}"


def item_name(item: Item) -> str:
    kind = ITEMS[item.kind]
    name, plural = (kind.guise, "") if is_disguised(item) else (kind.name, kind.plural)
    name = f"poisoned {name}" if item.venom else name
    if item.count > 1:
        return f"{item.count} {plural or name + 's'}"
    return f"the {name}" if item.prize else indefinite(name)


def item_id(item: Item) -> str:
    """The id that a thief knows it by, which gives away no more than its name."""
    return slug(ITEMS[item.kind].guise) if is_disguised(item) else item.kind


def is_disguised(item: Item) -> bool:
    return item.insight < IDENTIFIED and bool(ITEMS[item.kind].guise)


def apparent_kind(item: Item) -> ItemKind:
    kind = ITEMS[item.kind]
    return ITEMS[kind.seems] if kind.seems and is_disguised(item) else kind


def item_about(item: Item) -> str:
    return "You cannot tell what it does." if is_disguised(item) else ITEMS[item.kind].about


def feature_name(feature: Feature) -> str:
    name = FEATURES[feature.kind].name
    return f"double {name}" if feature.twin else name


def body_name(body: Body) -> str:
    name = body.creature.name
    return f"{name}, out cold" if body.wakes_in else f"{name}, dead"
