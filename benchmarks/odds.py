"""Time `odds` and `roll` as whole commands, and a lock's exact odds beside icepool's."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction

import icepool

from cutpurse.cli.catalogue import RULES
from cutpurse.cli.catalogue.entry import Number, Rule
from cutpurse.rules import LockAction, LockAttempt, progress

REPEATS = 5
LONG_ENOUGH = 5  # CPU seconds, after which a solver is not run again
SIDE = 20
USUAL = {"trickery": "31..50"}  # a spell is refused below its level
COMPLEXITY = 200
LOCKS = [(8, 0, 1), (18, 5, 6)]  # Dex, skill, difficulty

# Every option at its limit makes most rules certain, and so cheap. These are dear instead.
DEAR = {
    "lock": ["--dex 99 --difficulty 1 --complexity 500", "--dex 2 --difficulty 0 --complexity 500"],
    "lock-within": [
        f"--dex {dex} --difficulty 0 --complexity 500 --turns 600 --speed 200" for dex in (20, 99)
    ],
    "monster-theft": ["--thief-level 5 --level 19 --dex 20 --slots 99"],
    "damage": ["--die 99 --hp 99 --multiplier 99 --martial-arts 50 --displaced"],
    "lingering": ["--die 20 --turns 20 --hp 200"],
    "round": [
        "--blows 8 --die 20 --damage-bonus 99 --displaced --drain 1 --hp 700 "
        "--level 99 --str 99 --con 99"
    ],
    "thought-form": ["--level 99 --str 99 --con 99 --hp 9999"],
    "draw": ["--among 999 --wanted 500"],
}
# The options that change the work, and so leave least to the caches.
DEAR_GRIDS = {
    "pickpocket": "--unawareness 80..99 --target-level 0..19",
    "lock": "--dex 80..99 --difficulty 1 --complexity 481..500",
    "lock-within": "--dex 20..39 --difficulty 0 --complexity 481..500 --turns 600 --speed 200",
    "monster-theft": "--thief-level 0..19 --level 5 --dex 0..19 --slots 99",
    "damage": "--die 80..99 --martial-arts 80..99 --hp 99 --displaced",
    "lingering": "--die 1..20 --turns 1..20 --hp 200",
    "round": "--blows 8 --die 1..20 --damage-bonus 80..99 --displaced --drain 1 --hp 700 "
    "--level 99 --str 99 --con 99",
    "thought-form": "--level 80..99 --str 99 --con 99 --hp 9980..9999",
    "draw": "--among 980..999 --wanted 481..500",
}

REFUSED = [
    "odds talent --level 1..999999999",
    "odds lock --difficulty 1 --complexity 1000000",
    "odds lock --dex 0..99 --difficulty 1 --complexity 1..500",
    "odds lock --dex 1..9 --skill 1..9 --difficulty 1..9 --complexity 3",
]

Timing = tuple[float, float]  # CPU and wall seconds


def command(line: str, environment: dict[str, str], repeats: int = 1) -> Timing:
    return python(["-m", "cutpurse", *line.split()], environment, repeats, line in REFUSED)


def python(words: list[str], environment: dict[str, str], repeats: int, fails: bool) -> Timing:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    timings = []
    for _ in range(repeats):
        before, started = cpu(), time.perf_counter()
        arguments = [sys.executable, *words]
        done = subprocess.run(arguments, env=environment, capture_output=True, check=False)
        assert bool(done.returncode) == fails, (words, done.stderr)
        timings.append((cpu() - before, time.perf_counter() - started))
    return statistics.median(t[0] for t in timings), statistics.median(t[1] for t in timings)


def numbers(rule: Rule) -> list[Number]:
    return [option for option in rule.options if isinstance(option, Number)]


def answers(rule: Rule) -> list[str]:
    ordinary = " ".join(word.split("..")[0] for word in rule.example.split())
    return [f"{rule.name} {options}" for options in (ordinary, *DEAR.get(rule.name, ()))]


def grids(rule: Rule) -> list[str]:
    wide = [option for option in numbers(rule) if option.high - option.low >= SIDE - 1][:2]
    if len(wide) < 2:
        return []
    ordinary = [f"--{option.name} {USUAL.get(option.name, f'1..{SIDE}')}" for option in wide]
    ordinary += [f"--{o.name} 5" for o in numbers(rule) if o not in wide and o.default is None]
    extreme = [f"--{option.name} {option.high - SIDE + 1}..{option.high}" for option in wide]
    extreme += [f"--{option.name} {option.high}" for option in numbers(rule) if option not in wide]
    lines = [" ".join(ordinary), " ".join(extreme), DEAR_GRIDS.get(rule.name)]
    return [f"{rule.name} {line}" for line in lines if line]


def slowest(what: str, lines: list[str], environment: dict[str, str], repeats: int) -> str:
    timings = {line: command(line, environment, repeats) for line in lines}
    line = max(timings, key=timings.__getitem__)
    cpu, wall = timings[line]
    median = statistics.median(cpu for cpu, _ in timings.values())
    return (
        f"{what}, {len(lines)} commands: median {median:.3f} s CPU; "
        f"slowest {cpu:.3f} s CPU, {wall:.3f} s wall\n  {line}"
    )


def by_cutpurse(dex: int, skill: int, difficulty: int) -> Fraction:
    progress.finishes.cache_clear()  # the only cache that a lock's chance uses
    return LockAttempt(LockAction(dex, skill, difficulty), COMPLEXITY).chance()


def by_absorbing_chain(dex: int, skill: int, difficulty: int) -> Fraction:
    """icepool's own tool for a process with no greatest length."""

    def step(done: int, check: int) -> int:
        if done in (-1, COMPLEXITY):
            return done
        return -1 if check < difficulty else min(COMPLEXITY, done + check - difficulty)

    check = icepool.Die(range(skill, skill + dex // 2 + 1))
    return icepool.Die([0]).map(step, check, repeat="inf").probability(COMPLEXITY)


def by_recurrence(dex: int, skill: int, difficulty: int) -> Fraction:
    """icepool in the hands of one who has seen that a lock can be solved from its end."""
    gain = (icepool.Die(range(skill, skill + dex // 2 + 1)) - difficulty).reroll([0], depth="inf")
    opens = [icepool.Die([True])]
    for _ in range(COMPLEXITY):
        opens.append(gain.map(lambda g: g > 0 and opens[max(0, len(opens) - g)]).simplify())
    return opens[-1].probability(True)


def timed(solver: Callable[..., Fraction], lock: tuple[int, ...]) -> tuple[Fraction, Timing]:
    cpus, walls = [], []
    while len(cpus) < REPEATS and sum(cpus) < LONG_ENOUGH:
        before, started = time.process_time(), time.perf_counter()
        chance = solver(*lock)
        cpus.append(time.process_time() - before)
        walls.append(time.perf_counter() - started)
    return chance, (statistics.median(cpus), statistics.median(walls))


def beside_icepool(lock: tuple[int, int, int]) -> str:
    chance, (ours, wall) = timed(by_cutpurse, lock)
    lines = [
        "lock at Dex {}, skill {}, difficulty {}, ".format(*lock)
        + f"complexity {COMPLEXITY}: {1000 * ours:.2f} ms CPU, {1000 * wall:.2f} ms wall"
    ]
    for name, solver in (("absorbing chain", by_absorbing_chain), ("recurrence", by_recurrence)):
        theirs, (cpu, wall) = timed(solver, lock)
        assert theirs == chance
        lines.append(
            f"  icepool, {name}: {1000 * cpu:.0f} ms CPU, {1000 * wall:.0f} ms wall; "
            f"{cpu / ours:.0f} times as long"
        )
    return "\n".join(lines)


def main() -> None:
    for lock in LOCKS:
        print(beside_icepool(lock))
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed package has its bytecode compiled, which a checkout may not.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for warm_up in ("talent --chart", "talent --json", "vision --trickery 20"):
            command(f"odds {warm_up}", environment)
        command("roll talent", environment)
        floor, _ = python(["-c", "import click"], environment, 3 * REPEATS, fails=False)
        print(f"starting Python and importing click: {floor:.3f} s CPU")
        single = [line for rule in RULES for line in answers(rule)]
        charted = [line for rule in RULES if rule.measure for line in answers(rule)]
        for what, lines, repeats in (
            ("one answer", [f"odds {line}" for line in single], REPEATS),
            ("one roll", [f"roll {line} --seed 1" for line in single], REPEATS),
            ("one chart", [f"odds {line} --chart" for line in charted], REPEATS),
            ("a refusal", REFUSED, REPEATS),
            ("20x20 grid", [f"odds {line}" for rule in RULES for line in grids(rule)], 1),
        ):
            print(slowest(what, lines, environment, repeats))


if __name__ == "__main__":
    main()
