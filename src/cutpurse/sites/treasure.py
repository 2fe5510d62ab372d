"""The prize, the locks on it, and the spare keys that somebody put in a safe place."""

from cutpurse.content.scenery import FEATURES
from cutpurse.engine.inventory import put_down
from cutpurse.engine.making import roll_goods
from cutpurse.grid import CARDINALS, Pos, step
from cutpurse.sites.draft import Draft, Unsound
from cutpurse.sites.furnishing import free_floor
from cutpurse.world.things import Item, Writing

PRIZE_ROOM_KEY = "iron-key"
PRIZE_KEY = "silver-key"
LEDGER, CIPHER = 4, 0  # modifiers to reading them


def hide_treasure(draft: Draft) -> list[Pos]:
    """Gives the containers on the sure route, in order: two with keys, then the prize."""
    site, room = draft.site, draft.chamber("prize")
    for pos, key in zip(room.doors, (PRIZE_ROOM_KEY, None), strict=True):
        lock = site.features[pos].lock = draft.lock(draft.plan.locks["prize_room"], key)
        lock.inside = next(way for way in CARDINALS if step(pos, way) in room.area)
    boxes = [pos for pos in room.area if pos in site.features and _is_container(draft, pos)]
    safe = max(boxes, key=lambda pos: FEATURES[site.features[pos].kind].toughness, default=None)
    hiding_places = [
        draft.dice.choice(places)
        for chamber in draft.dice.shuffled(draft.chambers)
        if chamber is not room
        and not (chamber.plan and chamber.plan.occupants)
        and (places := [pos for pos in chamber.area if _is_unlocked_container(draft, pos)])
    ]
    if not safe or site.features[safe].kind != "strongbox" or len(hiding_places) < 2:
        raise Unsound
    box = site.features[safe]
    box.lock, box.telltale = draft.lock(draft.plan.locks["prize"], PRIZE_KEY), True
    box.items.insert(0, Item(draft.household.prize, prize=True))
    site.has_prize = True
    for pos, key in zip(hiding_places, (PRIZE_ROOM_KEY, PRIZE_KEY), strict=False):
        site.features[pos].items.append(Item(key))
    containers = [pos for pos in site.features if _is_container(draft, pos) and pos != safe]
    for curio in roll_goods(draft.plan.curios, draft.dice, draft.level):
        # Not with the keys, where they could crowd a key off the belt.
        place = draft.dice.choice([pos for pos in containers if pos not in hiding_places[:2]])
        site.features[place].items.append(curio)
    errands = [*hiding_places[:2], safe]
    _leave_writings(draft, errands)
    return errands


def _leave_writings(draft: Draft, errands: list[Pos]) -> None:
    site, dice = draft.site, draft.dice
    iron, silver, safe = (room.name if (room := site.room_at(pos)) else "" for pos in errands)
    words = f"'Spare keys: iron, {iron}; silver, {silver}. Strongbox, {safe}.' You mark your map."
    combination = "-".join(str(dice.between(1, 40)) for _ in range(3))
    if lock := site.features[errands[-1]].lock:
        lock.combination = combination
    cipher = Writing(f"It is the strongbox's combination: {combination}.", CIPHER, [], combination)
    for item, rooms in (
        (Item("ledger", writing=Writing(words, LEDGER, errands)), "common"),
        (Item("cipher", writing=cipher), "private"),
    ):
        chamber = dice.choice([chamber for chamber in draft.chambers if chamber.zone == rooms])
        put_down(site, dice.choice(free_floor(draft, chamber.area)), item)


def _is_container(draft: Draft, pos: Pos) -> bool:
    return pos in draft.site.features and FEATURES[draft.site.features[pos].kind].use == "container"


def _is_unlocked_container(draft: Draft, pos: Pos) -> bool:
    return _is_container(draft, pos) and not draft.site.features[pos].lock
