"""Moving items about. Every move takes an item from one place and puts it in one other."""

from collections import Counter

from msgspec.structs import replace

from cutpurse.content.items import ITEMS, QUALITIES
from cutpurse.content.tuning import TUNING
from cutpurse.engine.event import Event, Refusal
from cutpurse.engine.naming import item_id
from cutpurse.grid import Pos
from cutpurse.messages.view import Place
from cutpurse.words import slug, unknown
from cutpurse.world.actors import Thief
from cutpurse.world.site import Site
from cutpurse.world.things import COINS, Item


class ItemDestroyed(Event):
    says = "{how}"
    item: str
    count: int
    how: str


class ItemMade(Event):
    says = "{how}"
    item: str
    count: int
    how: str


def handles(thief: Thief) -> dict[str, Item]:
    """Each carried item by the name that a command calls it: dagger, dagger.2, ..."""
    named: dict[str, Item] = {}
    counts: Counter[str] = Counter()
    for item in thief.carried():
        counts[id := item_id(item)] += 1
        named[f"{id}.{counts[id]}" if counts[id] > 1 else id] = item
    return named


def find(thief: Thief, handle: str) -> Item:
    """A carried item by its handle, or a handful from the purse: coins, coins:20."""
    kind, _, count = handle.partition(":")
    if kind in (COINS, "coin"):
        if count and not (count.isdecimal() and len(count) < 10 and int(count) > 0):
            raise Refusal("Say how many coins with a whole number, as in coins:20.")
        if thief.cash < int(count or 1):
            raise Refusal("You do not have that much money.")
        return Item(COINS, int(count or 1), handled=True)
    named = handles(thief)
    if slug(handle) not in named:
        raise Refusal(unknown("carried item", handle, named))
    return named[slug(handle)]


def find_loose(thief: Thief, handle: str) -> Item:
    """An item that the thief is free to part with."""
    if is_stuck(thief, item := find(thief, handle)):
        raise Refusal("It is cursed, and will not leave you tonight.")
    return item


def place_of(thief: Thief, item: Item) -> Place:
    if item is thief.wielded:
        return "wielded"
    if _among(item, thief.worn):
        return "worn"
    return "pack" if _among(item, thief.pack) else "belt"


def turns_to_reach(thief: Thief, item: Item) -> int:
    return TUNING.kit.pack_turns if _among(item, thief.pack) else 0


def has_free_slot(thief: Thief) -> bool:
    return len(thief.slots()) < TUNING.kit.slots


def has_room(thief: Thief, item: Item) -> bool:
    return item.kind == COINS or _home(thief, item) is not None


def acquire(thief: Thief, item: Item) -> None:
    """Take an item. With no room for it, it stays in hand until the thief chooses."""
    item.handled = True
    if item.kind == COINS:
        thief.cash += item.count
    elif (home := _home(thief, item)) is not None:
        pile(home, item)
    else:
        thief.in_hand = item


def settle(thief: Thief) -> None:
    """Put away what is waiting in hand, if there is room now."""
    if item := thief.in_hand:
        thief.in_hand = None
        acquire(thief, item)


def release(thief: Thief, item: Item, count: int | None = None) -> Item:
    """Take an item, or some of a stack, away from the thief."""
    if item.kind == COINS:
        thief.cash -= item.count
        return item
    if count is not None and count < item.count:
        item.count -= count
        return replace(item, count=count)
    if item is thief.wielded:
        thief.wielded = None
    if item is thief.in_hand:
        thief.in_hand = None
    for place in (thief.worn, thief.belt, thief.pack):
        place[:] = [other for other in place if other is not item]
    return item


def put_down(site: Site, pos: Pos, item: Item) -> None:
    pile(site.ground.setdefault(pos, []), item)


def pile(items: list[Item], item: Item) -> None:
    if stack := _stack_for(items, item):
        stack.count += item.count
    else:
        items.append(item)


def value(item: Item) -> int:
    return ITEMS[item.kind].value * item.count * QUALITIES.grades[item.quality].worth // 100


def is_stuck(thief: Thief, item: Item) -> bool:
    """A cursed thing, once in use, stays so."""
    return QUALITIES.grades[item.quality].cursed and _among(item, thief.in_use())


def _home(thief: Thief, item: Item) -> list[Item] | None:
    places = [
        (thief.belt, has_free_slot(thief)),
        (thief.pack, len(thief.pack) < TUNING.kit.pack),
    ]
    if ITEMS[item.kind].category == "valuable":  # loot is safer in the pack, tools handier out
        places.reverse()
    joins = [place for place, _ in places if _stack_for(place, item)]
    return next(iter(joins + [place for place, free in places if free]), None)


def _stack_for(items: list[Item], item: Item) -> Item | None:
    if not ITEMS[item.kind].stacks:
        return None
    return next((other for other in items if replace(other, count=item.count) == item), None)


def _among(item: Item, items: list[Item]) -> bool:
    return any(item is other for other in items)
