"""What a thief is told on taking, dropping or recognising an item, by hand or by spell."""

from cutpurse.engine import inventory
from cutpurse.engine.event import Event
from cutpurse.engine.naming import item_id, item_name
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.world.actors import Thief
from cutpurse.world.things import IDENTIFIED, Item


class Took(Event):
    says = "You take {name}."
    tone = "good"
    item: str
    count: int
    name: str


class PrizeTaken(Event):
    says = "That is what you came for. Now get out, or get greedy."
    tone = "good"
    item: str
    count: int = 1


class NoRoom(Event):
    says = "You have no room for {name}."
    tone = "alert"
    item: str
    count: int
    name: str


class Dropped(Event):
    says = "You drop {name}."
    item: str
    count: int
    name: str


class Identified(Event):
    says = "You recognise {name}."
    tone = "good"
    item: str
    count: int
    name: str


def identify(scene: Scene, thief: Thief, item: Item) -> None:
    """Using a thing shows what it is."""
    before, item.insight = item_name(item), max(item.insight, IDENTIFIED)
    if item_name(item) != before:
        scene.tell(thief, Identified(item.kind, item.count, item_name(item)))


def gather(scene: Scene, thief: Thief, pos: Pos, items: list[Item]) -> None:
    """Take these from the ground, as far as there is room."""
    ground = scene.site.ground
    for item in sorted(items, key=lambda item: not item.prize):
        if not inventory.has_room(thief, item):
            scene.tell(thief, NoRoom(item_id(item), item.count, item_name(item)))
            continue
        ground[pos] = [other for other in ground[pos] if other is not item]
        scene.tell(thief, Took(item_id(item), item.count, item_name(item)))
        if item.prize:
            scene.tell(thief, PrizeTaken(item_id(item)))
        inventory.acquire(thief, item)
    if not ground[pos]:
        del ground[pos]
