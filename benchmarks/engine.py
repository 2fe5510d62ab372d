"""Time the generator, and turns of a random walk with a fresh view after each."""

import statistics
import time
from random import Random

from cutpurse.game.starting import quick_heist
from cutpurse.grid import DIRECTIONS
from cutpurse.sites.generator import generate

HOUSES = 200
WALKS, STEPS = 20, 400


def generation() -> str:
    times = []
    for seed in range(HOUSES):
        started = time.process_time()
        generate("house", seed, 3)
        times.append(1000 * (time.process_time() - started))
    return f"{HOUSES} houses: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"


def walking() -> str:
    random, turns, spent = Random(0), 0, 0.0
    for seed in range(WALKS):
        game = quick_heist("house", seed)
        started = time.process_time()
        for _ in range(STEPS):
            game.send(f"move {random.choice(DIRECTIONS)}")
            if game.view().ending:
                break
        spent += time.process_time() - started
        turns += game.view().turn
    return f"random walk: {turns / spent:,.0f} turns a CPU second"


if __name__ == "__main__":
    print(generation())
    print(walking())
