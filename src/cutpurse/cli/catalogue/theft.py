"""Pockets: other people's, and your own."""

from cutpurse.cli.catalogue.entry import (
    AFFLICTIONS,
    BONUS,
    DEX,
    LEVEL,
    TARGET,
    UNTRAINED,
    Contradiction,
    Flag,
    Number,
    Rule,
)
from cutpurse.rules.talents import Talent, pocket_modifier
from cutpurse.rules.theft import MonsterTheft, Pickpocket
from cutpurse.rules.trickery import Notices

MARK = Number("target-level", "The mark's level.")


def _pickpocket(dex: int, rank: int, target_level: int, unawareness: int) -> Pickpocket:
    return Pickpocket(dex, rank, target_level, unawareness)


def _minimalist(level: int, target_level: int, bonus: int, target: int, untrained: bool) -> Talent:
    return Talent(level, pocket_modifier(target_level), not untrained, bonus, target)


def _monster_theft(
    thief_level: int, level: int, dex: int, slots: int, in_use: int, immune: bool
) -> MonsterTheft:
    if in_use > slots:
        raise Contradiction(f"--in-use ({in_use}) cannot be more than --slots ({slots}).")
    return MonsterTheft(thief_level, level, dex, tuple(n < in_use for n in range(slots)), immune)


RULES = (
    Rule(
        "pickpocket",
        "Lift the first thing that a creature holds.",
        "--dex 14 --rank 1 --target-level 0..10",
        (
            DEX,
            Number("rank", "Guild rank.", 0),
            MARK,
            Number("unawareness", "Of a mark who is another thief.", 0),
        ),
        _pickpocket,
        notes=AFFLICTIONS,
    ),
    Rule(
        "minimalist-pocket",
        "Pick a pocket under the minimalist rules.",
        "--level 4 --target-level 4..10",
        (LEVEL, MARK, BONUS, TARGET, UNTRAINED),
        _minimalist,
    ),
    Rule(
        "notice",
        "Feel another thief's hand in your pocket.",
        "--wis 10 --thief-dex 10..18 --failed",
        (
            Number("wis", "The victim's Wisdom.", 10),
            Number("thief-dex", "The other thief's Dexterity.", 10),
            Flag("failed", "The theft failed."),
            Number("unawareness", "The victim's.", 0),
        ),
        lambda wis, thief_dex, failed, unawareness: Notices(wis, thief_dex, failed, unawareness),
        ("noticed", "unnoticed"),
        notes=AFFLICTIONS,
    ),
    Rule(
        "monster-theft",
        "One pulse of a thieving creature beside you.",
        "--thief-level 2 --level 1..14 --slots 4 --in-use 1",
        (
            Number("thief-level", "The creature's level."),
            LEVEL._replace(help="Your level."),
            DEX._replace(help="Your Dexterity."),
            Number("slots", "Your filled slots.", 1),
            Number("in-use", "How many of those are in use.", 0),
            Flag("immune", "You are immune to theft."),
        ),
        _monster_theft,
        ("stolen", "kept"),
        notes="As in Omega, it is the clumsy who hold on: a lower Dexterity is safer.",
    ),
)
