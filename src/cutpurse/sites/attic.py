"""The floor above: stairs from the gallery, and ivy from the garden."""

from cutpurse.engine.making import add_feature
from cutpurse.grid import Pos, Rect
from cutpurse.sites.draft import Chamber, Draft
from cutpurse.world.site import Room

GAP = 1  # of nothing, between the floors on the one map


def raise_attic(draft: Draft) -> None:
    site, dice, ground = draft.site, draft.dice, draft.site.bounds
    plans = dice.shuffled([plan for plan in draft.plan.rooms if plan.zone == "attic"])
    x, height = ground.width + GAP, dice.between(*draft.plan.room_height)
    for plan in plans:
        area = Rect(x + 1, 1, dice.between(*draft.plan.room_width), height)
        draft.attic.append(Chamber(area, plan))
        site.rooms.insert(0, Room(plan.name, area.grown(1), private=True))
        x += area.width + 1
    site.terrain = [row.ljust(x + 1) for row in site.terrain]
    site.floors = [ground, Rect(ground.width + GAP, 0, x + 1 - ground.width - GAP, height + 2)]
    draft.paint(site.floors[1], "#")
    for chamber in draft.attic:
        draft.paint(chamber.area, ".")
    for chamber in draft.attic[1:]:
        door = chamber.area.x - 1, dice.between(2, height - 1)
        draft.dab(door, ".")
        add_feature(site, "door", door)
    first, last, hall = draft.attic[0].area, draft.attic[-1].area, draft.chamber("hall").area
    foot, head = hall.centre, last.centre
    add_feature(site, "stairs", foot).leads_to = head
    add_feature(site, "stairs", head).leads_to = foot
    ivy, sill = _ivy_spot(draft), (first.x, first.centre[1])
    add_feature(site, "ivy", ivy).climbs_to = sill
    add_feature(site, "sill", sill).climbs_to = ivy


def _ivy_spot(draft: Draft) -> Pos:
    y = draft.house.y
    return draft.dice.choice(
        [(x, y - 1) for x, row in draft.house if row == y and draft.ground((x, y)) == "#"]
    )
