"""Traps and creaking boards. They guard the temptations, never the sure way."""

from cutpurse.content.scenery import FEATURES
from cutpurse.grid import Pos, distance
from cutpurse.sites.draft import Chamber, Draft
from cutpurse.sites.furnishing import free_floor
from cutpurse.world.things import Trap

WARNING = " The best rooms are said to be trapped: search before you touch."


def lay_hazards(draft: Draft, errands: list[Pos]) -> None:
    site, dice, hazards = draft.site, draft.dice, draft.plan.hazards
    private = [chamber for chamber in draft.chambers if chamber.zone == "private"] + draft.attic
    for chamber in [draft.chamber("hall"), *dice.shuffled(private)[: hazards.creaking_rooms]]:
        _loosen_boards(draft, chamber)
    temptations = [
        (chamber, pos)
        for chamber in private
        for pos in chamber.area
        if pos in site.features and pos not in errands
        if FEATURES[site.features[pos].kind].use == "container"
    ]
    count = hazards.traps + draft.level // hazards.levels_per_trap
    for chamber, pos in dice.shuffled(temptations)[:count]:
        beside = [
            square for square in free_floor(draft, chamber.area) if distance(square, pos) == 1
        ]
        if dice.percent(50):
            site.traps[pos] = Trap(dice.choice(hazards.in_containers))
        elif beside:
            site.traps[dice.choice(beside)] = Trap(dice.choice(hazards.underfoot))
    site.goal += WARNING * bool(site.traps)
    if draft.level >= hazards.hard_from_level:
        site.hardship = -min(hazards.hardest, 2 + draft.level - hazards.hard_from_level)


def _loosen_boards(draft: Draft, chamber: Chamber) -> None:
    """A patch against one wall, so that there is always a way round."""
    area = chamber.area
    x, y = draft.dice.choice(free_floor(draft, area))
    y = area.y if y < area.centre[1] else area.y + area.height - 1
    for pos in free_floor(draft, area):
        if distance(pos, (x, y)) <= 1 and all(distance(pos, door) > 1 for door in chamber.doors):
            draft.dab(pos, "~")
