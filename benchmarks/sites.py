"""Generate many sites of every kind, time each, and check it by playing its sure route.

The seeds go round the levels at which a career offers the kind.
Run it with tests/ on the path: PYTHONPATH=tests python benchmarks/sites.py [SEEDS] [KIND ...]
"""

import statistics
import sys
import time

from cutpurse.content.career import CAREER
from cutpurse.content.plans import PLANS
from cutpurse.sites.generator import generate

from soundness import faults

SEEDS, HOUSE_SEEDS = 200, 500
LIMIT_MS = 200


def survey(kind: str, seeds: int) -> bool:
    levels = [night.level for night in CAREER.nights if kind in night.kinds]
    levels = levels or [PLANS[kind].level]
    times, routes, people, unsound = [], [], [], 0
    for seed in range(seeds):
        started = time.process_time()
        job = generate(kind, seed, levels[seed % len(levels)])
        times.append(1000 * (time.process_time() - started))
        routes.append(len(job.route))
        people.append(len(job.site.creatures))
        if found := faults(job):
            unsound += 1
            print(f"  {kind}, seed {seed}, level {job.level}: {'; '.join(found)}")
    slow = sum(ms >= LIMIT_MS for ms in times)
    print(
        f"{kind:<13}{seeds:>6}{unsound:>9}{statistics.median(times):>11.0f}{max(times):>12.0f}"
        f"{slow:>10}{statistics.median(routes):>7.0f}{f'{min(people)}-{max(people)}':>11}",
        flush=True,
    )
    return not unsound and not slow


if __name__ == "__main__":
    count, kinds = int(sys.argv[1]) if sys.argv[1:] else None, sys.argv[2:] or PLANS
    print("kind          seeds  unsound  median ms  slowest ms  too slow  route  creatures")
    passed = [survey(k, count or (HOUSE_SEEDS if k == "house" else SEEDS)) for k in kinds]
    sys.exit(not all(passed))
