"""Exact odds beside counts from Omega 0.90.4's own routines, 400,000 trials a row."""

# ruff: noqa: E501 (a row of trials is a line)
import pytest

from cutpurse.rules import MonsterTheft, Pickpocket, ThoughtForm

from table import near

TRIALS = 400_000

# Dex, rank, the monster's level; successes.
POCKETS = [
    (3, 0, 0, 253451),
    (3, 0, 5, 4249),
    (3, 0, 10, 0),
    (4, 0, 1, 198545),
    (5, 0, 6, 436),
    (10, 0, 0, 349127),
    (10, 0, 2, 235897),
    (10, 0, 6, 17591),
    (10, 0, 8, 0),
    (12, 1, 4, 197893),
    (14, 0, 2, 300374),
    (14, 2, 8, 48909),
    (16, 0, 0, 391478),
    (16, 1, 10, 0),
    (18, 0, 2, 348825),
    (18, 1, 3, 348816),
    (18, 3, 8, 160482),
    (19, 0, 0, 399386),
    (20, 0, 1, 391429),
    (20, 5, 10, 198084),
    (23, 5, 10, 253778),
    (40, 5, 10, 400000),
]
# The thief's level, the victim's, Dex, slots filled, slots in use; thefts.
THEFTS = [
    (2, 0, 18, 1, 0, 133064),
    (2, 0, 16, 1, 0, 119854),
    (2, 0, 10, 1, 0, 80136),
    (2, 0, 3, 1, 0, 26651),
    (2, 4, 18, 1, 0, 133128),
    (2, 10, 18, 1, 0, 93145),
    (2, 23, 18, 1, 0, 6678),
    (2, 0, 18, 0, 0, 0),
    (2, 0, 18, 4, 2, 66828),
    (2, 0, 18, 15, 9, 53380),
    (2, 3, 14, 6, 2, 71118),
    (6, 0, 5, 1, 0, 13347),
    (6, 0, 12, 1, 0, 39667),
    (6, 0, 30, 1, 0, 79913),
    (6, 12, 18, 5, 0, 53040),
    (6, 20, 18, 10, 4, 19268),
    (6, 32, 54, 1, 0, 0),
    (8, 10, 16, 7, 3, 22581),
    (8, 35, 72, 1, 0, 6675),
    (0, 0, 3, 1, 0, 133748),
    (0, 19, 3, 1, 0, 6578),
    (10, 0, 18, 1, 0, 26760),
]
# Defence, blocks at the centre and elsewhere, level, Str, Con, HP, immune; rounds with 0 to 5 hits;
# deaths in all, by attributes, by levels and by damage.
# fmt: off
ROUNDS = [
    (-10, 0, 0, 5, 12, 12, 999, 1, 0, 11, 460, 8670, 81647, 309212, 0, 0, 0, 0),
    (0, 0, 0, 5, 12, 12, 999, 1, 12575, 62297, 124776, 125369, 62666, 12317, 0, 0, 0, 0),
    (8, 0, 0, 5, 12, 12, 999, 1, 236034, 131250, 29310, 3233, 170, 3, 0, 0, 0, 0),
    (30, 0, 0, 5, 12, 12, 999, 1, 309352, 81553, 8620, 461, 14, 0, 0, 0, 0, 0),
    (-15, 1, 0, 5, 12, 12, 999, 1, 94574, 158296, 105641, 35227, 5859, 403, 0, 0, 0, 0),
    (0, 1, 0, 5, 12, 12, 999, 1, 309292, 81728, 8499, 473, 8, 0, 0, 0, 0, 0),
    (-25, 2, 0, 5, 12, 12, 999, 1, 94623, 158589, 105083, 35403, 5919, 383, 0, 0, 0, 0),
    (-2, 0, 1, 5, 12, 12, 999, 1, 235878, 131262, 29350, 3334, 170, 6, 0, 0, 0, 0),
    (0, 0, 1, 5, 12, 12, 999, 1, 309142, 81709, 8678, 460, 10, 1, 0, 0, 0, 0),
    (0, 0, 0, 0, 12, 12, 12, 0, 12741, 224826, 112274, 40735, 9424, 0, 309120, 4632, 304488, 0),
    (0, 0, 1, 0, 12, 12, 12, 0, 309733, 85819, 4348, 100, 0, 0, 47451, 0, 47451, 0),
    (0, 1, 0, 2, 12, 12, 25, 0, 309876, 85659, 4362, 103, 0, 0, 47409, 0, 47409, 0),
    (0, 1, 0, 3, 12, 12, 32, 0, 309383, 81507, 8781, 322, 7, 0, 2356, 1, 2355, 0),
    (4, 0, 0, 5, 14, 14, 50, 0, 67543, 143805, 139794, 42700, 5915, 243, 66640, 885, 65755, 0),
    (4, 0, 1, 5, 14, 14, 50, 0, 309783, 81308, 8561, 339, 8, 1, 2321, 1, 2320, 0),
    (-6, 0, 0, 6, 12, 12, 51, 0, 116, 2563, 20494, 118671, 175772, 82384, 161888, 34700, 127188, 0),
    (-6, 1, 0, 6, 12, 12, 51, 0, 309039, 81823, 8613, 512, 13, 0, 71, 1, 70, 0),
    (0, 0, 0, 10, 6, 18, 100, 0, 12429, 62770, 174431, 113091, 34073, 3206, 152894, 146816, 6078, 0),
    (0, 0, 0, 10, 18, 6, 100, 0, 12406, 62749, 174065, 113179, 34557, 3044, 153431, 147141, 6290, 0),
    (5, 0, 0, 10, 18, 18, 113, 0, 94949, 158442, 105549, 34776, 5879, 405, 411, 0, 411, 0),
    (-10, 0, 0, 10, 18, 18, 113, 0, 0, 12, 437, 8620, 100946, 289985, 63714, 0, 63714, 0),
    (0, 0, 0, 15, 18, 18, 160, 0, 12424, 62352, 124822, 125086, 62815, 12501, 0, 0, 0, 0),
]
# fmt: on


@pytest.mark.parametrize("row", POCKETS)
def test_pickpocketing(row):
    assert near(row[-1], TRIALS, Pickpocket(*row[:-1]).chance())


@pytest.mark.parametrize("row", THEFTS)
def test_monster_theft(row):
    thief_level, level, dex, filled, in_use, stolen = row
    pulse = MonsterTheft(thief_level, level, dex, (True,) * in_use + (False,) * (filled - in_use))
    # Omega's routine is called on half of the pulses.
    assert near(stolen, TRIALS, 2 * pulse.chance(lambda slot: slot is not None))


@pytest.mark.parametrize("row", ROUNDS)
def test_a_thought_forms_round(row):
    defence, centre, elsewhere, level, strength, con, hp, immune = row[:8]
    blocks = ("centre",) * centre + ("high",) * elsewhere
    round = ThoughtForm(level, strength, con, hp, defence, blocks, bool(immune))
    for hits, count in enumerate(row[8:14]):
        assert near(count, TRIALS, round.chance(lambda end, hits=hits: end.hits == hits))
    assert near(row[14], TRIALS, round.chance(lambda end: end.death))
    for cause, count in zip(("attributes", "levels", "damage"), row[15:], strict=True):
        assert near(count, TRIALS, round.chance(lambda end, cause=cause: end.death == cause))


@pytest.mark.parametrize(("thief_level", "safe_at"), [(2, 24), (6, 32)])
def test_level_protection_is_certain_at_its_boundary_and_not_a_level_sooner(thief_level, safe_at):
    assert MonsterTheft(thief_level, safe_at, 99, (False,)).odds() == {None: 1}
    assert 0 in MonsterTheft(thief_level, safe_at - 1, 99, (False,)).odds()
