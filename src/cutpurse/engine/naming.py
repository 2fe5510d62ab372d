"""What things are called."""

from cutpurse.content.items import ITEMS
from cutpurse.content.scenery import FEATURES
from cutpurse.words import indefinite
from cutpurse.world.actors import Creature
from cutpurse.world.things import Feature, Item


def the(creature: Creature) -> str:
    """A capital letter marks a proper name, which takes no article."""
    return creature.name if creature.name[:1].isupper() else f"the {creature.name}"


def item_name(item: Item) -> str:
    kind = ITEMS[item.kind]
    if item.count > 1:
        return f"{item.count} {kind.plural or kind.name + 's'}"
    return f"the {kind.name}" if item.prize else indefinite(kind.name)


def feature_name(feature: Feature) -> str:
    name = FEATURES[feature.kind].name
    return f"double {name}" if feature.twin else name
