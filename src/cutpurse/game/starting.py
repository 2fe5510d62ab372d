"""New games."""

from cutpurse.content.plans import PLANS
from cutpurse.game.solo import Solo
from cutpurse.sites.generator import generate
from cutpurse.sites.thieves import ready_made
from cutpurse.words import named


def quick_heist(kind: str, seed: int | str, level: int | None = None) -> Solo:
    kind = named("kind of site", kind, PLANS)
    level = level or PLANS[kind].level
    job = generate(kind, seed, level)
    thief = ready_made(job.start, level, PLANS[kind].kit)
    job.site.thieves[thief.id] = thief
    return Solo.begin(job.site)
