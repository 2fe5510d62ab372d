from collections import defaultdict
from functools import cache
from statistics import mean

import pytest

from cutpurse.content.items import ITEMS
from cutpurse.content.scenery import FEATURES, TERRAIN, TRAPS
from cutpurse.engine import doors
from cutpurse.engine.actions.opening import hindrance
from cutpurse.game.starting import quick_heist
from cutpurse.grid import neighbours
from cutpurse.rules.locks import LockAction, LockAttempt

from table import census


@cache
def houses():
    """Three at each level, each with its ready-made burglar."""
    return [quick_heist("house", seed, 1 + seed % 14) for seed in range(42)]


def locks(game):
    return {pos: feature.lock for pos, feature in game.scene.site.features.items() if feature.lock}


def odds(game, lock):
    thief = game.thief
    action = LockAction(thief.attributes.dexterity, thief.skills["lockpicking"], lock.difficulty)
    return float(LockAttempt(action, lock.complexity).chance())


def parts(site):
    found = {TERRAIN[code].name for row in site.terrain for code in row}
    found |= {part for kind in census(site) for part in (kind, ITEMS[kind].category)}
    found |= {trap.kind for trap in site.traps.values()}
    for feature in site.features.values():
        found |= {feature.kind, feature.twin and "double door"}
        found.add(feature.bolt and f"bolted {feature.kind}")
        if lock := feature.lock:
            found |= {f"locked {feature.kind}", lock.penalty}
            found.add("padlock" if lock.padlock else lock.inside and "everyday lock")
    return found


def test_every_house_has_a_use_for_each_talent():
    needed = {"ledger", "cipher", "garden wall", "ivy", "sill", "stairs", "herbs", "nightshade"}
    needed |= {"scrap", "everyday lock", "locked strongbox", "key"}
    for game in houses():
        assert needed - parts(game.scene.site) == set(), game.scene.site.seed
        assert len(game.scene.site.floors) == 2


def test_each_sort_of_lock_penalty_trap_and_find_turns_up():
    expected = {"alarm", "shock", "explosion", "noise", "jam", "padlock", "bolted door"}
    expected |= {"double door", "scroll", "crowbar", "jug", "creaking floor", *TRAPS}
    kinds = ("door", "stout-door", "wardrobe", "chest", "crate", "ice-chest", "wagon", "carriage")
    expected |= {f"locked {kind}" for kind in kinds}
    assert expected - set().union(*(parts(game.scene.site) for game in houses())) == set()


def test_the_cipher_opens_the_strongbox_and_the_ledger_marks_it():
    for game in houses():
        texts = {
            i.kind: i.writing for pile in game.scene.site.ground.values() for i in pile if i.writing
        }
        ((pos, lock),) = [(pos, lock) for pos, lock in locks(game).items() if lock.combination]
        assert game.scene.site.features[pos].kind == "strongbox"
        assert texts["cipher"].combination == lock.combination
        assert pos in texts["ledger"].shows


def test_locks_get_harder_from_wardrobes_through_inner_and_outer_doors_to_the_prize():
    by_place = defaultdict(list)
    for game in houses():
        for pos, lock in locks(game).items():
            kind = game.scene.site.features[pos].kind
            place = "inner" if kind == "door" and not lock.inside else kind
            by_place[place].append(odds(game, lock))
    means = [mean(by_place[place]) for place in ("wardrobe", "inner", "stout-door", "strongbox")]
    assert means == sorted(set(means), reverse=True)


def test_the_reference_thief_has_fair_odds_on_most_locks_and_a_spread_in_every_house():
    for game in houses():
        chances = [odds(game, lock) for lock in locks(game).values()]
        assert mean(0.35 <= chance <= 0.95 for chance in chances) >= 0.75, game.scene.site.seed
        assert max(chances) - min(chances) >= 0.2, game.scene.site.seed


def test_late_houses_put_a_modifier_on_talents_and_early_ones_do_not():
    hardship = {game.thief.level: game.scene.site.hardship for game in houses()}
    assert (hardship[1], hardship[3]) == (0, 0)
    assert all(-8 <= hardship[level] <= -2 for level in range(10, 15))


@pytest.mark.parametrize("seed", range(14))
def test_a_thief_with_no_tools_can_walk_out_from_every_square(seed):

    game = quick_heist("house", seed, 1 + seed)
    site, thief, features = game.scene.site, game.thief, game.scene.site.features
    thief.belt = []
    solid = {pos for pos, feature in features.items() if FEATURES[feature.kind].solid}
    floor = {(x, y) for x, y in site.bounds if not TERRAIN[site.terrain[y][x]].solid} - solid

    def can_step(origin, pos):
        if pos not in features or not (doors.lock_at(site, pos) or doors.bolt_at(site, pos)):
            return True
        thief.pos = origin
        return not hindrance(game.scene, thief, pos)

    queue = [pos for pos, feature in features.items() if feature.kind == "gate"]
    trapped = floor - set(queue)
    for pos in queue:
        stairs = features.get(pos)
        origins = trapped.intersection([*neighbours(pos), stairs and stairs.leads_to])
        free = {origin for origin in origins if can_step(origin, pos)}
        trapped -= free
        queue += free
    assert not trapped
