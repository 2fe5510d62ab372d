"""New games."""

from cutpurse.content.career import CAREER
from cutpurse.content.plans import PLANS
from cutpurse.engine import memory
from cutpurse.game.realm import Realm
from cutpurse.game.solo import Solo
from cutpurse.messages.recruit import Prospectus, Recruit
from cutpurse.sites import thieves
from cutpurse.sites.generator import Job, generate
from cutpurse.words import named, printable


def prospectus_for(kind: str, level: int | None = None) -> Prospectus:
    """With no level, the one that suits the site."""
    return thieves.prospectus(level or PLANS[named("kind of site", kind, PLANS)].level)


def quick_heist(
    kind: str, seed: int | str, level: int | None = None, recruit: Recruit | None = None
) -> Solo:
    kind, terms = named("kind of site", kind, PLANS), prospectus_for(kind, level)
    return begin_job(generate(kind, seed, terms.level), recruit or terms.ready_made["burglar"])


def begin_job(job: Job, recruit: Recruit) -> Solo:
    thief = thieves.enlist(recruit, job.start, job.level, job.kit)
    job.site.thieves[thief.id] = thief
    memory.learn(job.site, thief, job.cased)
    return Solo.begin(job.site, "heist")


def career_prospectus() -> Prospectus:
    return thieves.prospectus(CAREER.nights[0].level)


def new_career(seed: int | str, recruit: Recruit | None = None) -> Solo:
    realm = Realm.with_city(printable(str(seed)))
    realm.admit("you", recruit or career_prospectus().ready_made["burglar"], straight_to_work=True)
    realm.collect()
    return Solo(realm)
