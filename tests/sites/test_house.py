import pytest

from cutpurse.content.scenery import FEATURES, TERRAIN
from cutpurse.game.starting import begin_job, prospectus_for
from cutpurse.grid import neighbours
from cutpurse.sites.generator import generate

SEEDS = 500
BATCHES = 10


def standing_room(site):
    """Every square that a thief could stand on once its doors were open. Windows do not count."""
    blocked = {
        pos
        for pos, feature in site.features.items()
        if FEATURES[feature.kind].solid or FEATURES[feature.kind].use == "window"
    }
    return {(x, y) for x, y in site.bounds if not TERRAIN[site.terrain[y][x]].solid} - blocked


def is_connected(site, start):
    unreached, queue = standing_room(site) - {start}, [start]
    for pos in queue:
        stairs = site.features.get(pos)
        onward = unreached.intersection([*neighbours(pos), stairs and stairs.leads_to])
        unreached -= onward
        queue += onward
    return not unreached


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_house_is_connected_and_can_be_robbed_unseen_with_no_roll(batch):
    for seed in range(batch, SEEDS, BATCHES):
        job = generate("house", seed, 1 + seed % 14)
        site, start, route = job[:3]
        assert is_connected(site, start), seed
        assert all(40 <= len(c.patrol) <= 80 for c in site.creatures.values() if c.patrol), seed
        game = begin_job(job, prospectus_for("house", job.level).ready_made["burglar"])
        assert start not in game.view().watched, seed
        types = {report.type for line in route for report in game.send(line)}
        assert not types & {"rolled", "remarked", "spotted", "refused"}, seed
        assert game.view().ending.won, seed
        assert site.turn * 3 <= site.dawn, seed


def test_the_prize_has_two_doors_and_the_locks_with_keys_cannot_jam():
    for seed in range(20):
        site = generate("house", seed, 3).site
        study = next(room for room in site.rooms if room.name == "study")
        ring = [site.features[pos] for pos in study.area.grown(1) if pos in site.features]
        assert sum(FEATURES[feature.kind].use == "door" for feature in ring) == 2
        keyed = [f.lock for f in site.features.values() if f.lock and f.lock.key]
        assert keyed
        assert not any(lock.penalty in ("jam", "explosion") for lock in keyed)


def test_a_seed_names_one_house():
    assert generate("house", 7, 3) == generate("house", "7", 3) != generate("house", 8, 3)
