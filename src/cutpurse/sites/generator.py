"""A site from a plan and a seed."""

from itertools import count
from typing import NamedTuple

from cutpurse.content.plans import ORDINARY_NIGHT, PLANS, Conditions, Kit, Plan
from cutpurse.content.tuning import TUNING
from cutpurse.engine import gaze
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos
from cutpurse.rules.dice import SeededDice
from cutpurse.sites.attic import raise_attic
from cutpurse.sites.draft import Draft, Unsound
from cutpurse.sites.furnishing import furnish
from cutpurse.sites.grounds import lay_grounds, outside
from cutpurse.sites.hazards import lay_hazards
from cutpurse.sites.layout import lay_out
from cutpurse.sites.patrols import NoWay
from cutpurse.sites.people import add_people
from cutpurse.sites.proof import careful_route
from cutpurse.sites.thieves import reference_check
from cutpurse.sites.treasure import hide_treasure
from cutpurse.words import printable
from cutpurse.world.actors import Stance
from cutpurse.world.site import Site


class Job(NamedTuple):
    site: Site
    start: Pos
    route: list[str]  # takes the prize unseen, with no roll
    cased: frozenset[Pos]  # what the thief knows beforehand
    level: int
    kit: Kit


def generate(
    kind: str, seed: int | str, level: int, conditions: Conditions = ORDINARY_NIGHT
) -> Job:
    plan = PLANS[kind]
    attempts = (
        _attempt(plan, level, conditions, SeededDice(f"{kind}/{seed}/{n}")) for n in count()
    )
    job = next(job for job in attempts if job)
    job.site.kind, job.site.seed = kind, printable(str(seed))
    return job


def _attempt(plan: Plan, level: int, conditions: Conditions, dice: SeededDice) -> Job | None:
    household = dice.choice(plan.households)
    site = Site(household.name, [], dice, goal=household.goal, lit=False, welcome=False)
    draft = Draft(plan, level, reference_check(level), household, site)
    try:
        lay_out(draft)
        start = lay_grounds(draft)
        raise_attic(draft)
        for chamber in draft.chambers + draft.attic:
            furnish(draft, chamber)
        errands = hide_treasure(draft)
        lay_hazards(draft, errands)
        add_people(draft)
    except (Unsound, NoWay):
        return None
    if _is_ever_watched(site, start) or not (route := careful_route(site, start, errands)):
        return None
    night = max(TUNING.dawn.earliest, TUNING.dawn.routes * len(route))
    site.dawn = max(len(route) + TUNING.dawn.warning, round(night * conditions.dawn))
    site.din += conditions.din
    cased = frozenset(site.bounds) if conditions.inside_man else outside(draft)
    return Job(site, start, route, cased, level, plan.kit)


def _is_ever_watched(site: Site, pos: Pos) -> bool:
    scene = Scene(site)
    return any(
        gaze.turns_until_seen(scene, creature, pos)
        or pos in gaze.sweep(scene, creature, Stance(creature.pos, creature.facing))
        for creature in scene.creatures()
    )
