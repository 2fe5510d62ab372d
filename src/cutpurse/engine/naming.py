"""What things are called."""

from collections.abc import Iterable

from cutpurse.content.creatures import CREATURES, FELLOW
from cutpurse.content.forms import FORMS
from cutpurse.content.items import ITEMS, QUALITIES, ItemKind
from cutpurse.content.scenery import FEATURES
from cutpurse.words import indefinite, listed, slug
from cutpurse.world.actors import Body, Creature
from cutpurse.world.site import Site
from cutpurse.world.things import BETTER, IDENTIFIED, Feature, Item

_PLURALS = {"man": "men", "ief": "ieves", "ife": "ives", "ry": "ries", "dy": "dies", "s": "ses"}


def the(creature: Creature) -> str:
    """A capital letter marks a proper name, which takes no article."""
    name = creature_name(creature)
    return name if name[:1].isupper() or creature.kind == FELLOW else f"the {name}"


def all_of(creatures: Iterable[Creature]) -> str:
    """Those who share a name are counted: "2 guards and the cook"."""
    names = [the(creature) for creature in creatures]
    counts = {name: names.count(name) for name in names}
    return listed([name if n == 1 else f"{n} {_plural(name)}" for name, n in counts.items()])


def _plural(name: str) -> str:
    name = name.removeprefix("the ")
    for ending, plural in _PLURALS.items():
        if name.endswith(ending):
            return name.removesuffix(ending) + plural
    return f"{name}s"


def signpost(site: Site, stairs: Feature | None) -> list[str]:
    """Every flight is drawn alike, so only this tells the cellar's from the attic's."""
    room = site.room_at(stairs.leads_to) if stairs and stairs.leads_to else None
    return [f"To: {room.name}."] if room and room.name else []


def creature_name(creature: Creature) -> str:
    looks = FORMS[creature.form].looks if "disguised" in creature.effects else ""
    return CREATURES[looks].name if looks else creature.name


def item_name(item: Item) -> str:
    """With whatever the thief has learnt of its quality."""
    kind, grade = ITEMS[item.kind], QUALITIES.grades[item.quality]
    name, plural = (kind.guise, "") if is_disguised(item) else (kind.name, kind.plural)
    if item.count > 1:
        head, of, rest = name.partition(" of ")
        name = plural or f"{head}s{of}{rest}"
    name = f"poisoned {name}" if item.venom else name
    identified = item.insight >= IDENTIFIED
    if item.insight and not identified:
        name += f" ({verdict(item)})"
    elif identified and item.quality != "average":
        name = f"{name} called {item.title}" if item.title else f"{item.quality} {name}"
        name += f" ({grade.bonus:+})" if kind.category != "valuable" else ""
    if item.count > 1:
        return f"{item.count} {name}"
    return f"the {name}" if identified and (item.prize or item.title) else indefinite(name)


def verdict(item: Item) -> str:
    """What a simple or a better appraisal says of it."""
    quality = "cursed" if ITEMS[item.kind].seems else item.quality
    if item.insight >= BETTER:
        return quality
    bonus = QUALITIES.grades[quality].bonus
    return "good" if bonus > 0 else "bad" if bonus else "average"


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
