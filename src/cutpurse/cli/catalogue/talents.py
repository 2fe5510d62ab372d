"""The minimalist thief's talents."""

from cutpurse.cli.catalogue.entry import BONUS, LEVEL, MODIFIER, TARGET, UNTRAINED, Rule
from cutpurse.rules.talents import Climb, Talent


def _talent(level: int, bonus: int, target: int, modifier: int, untrained: bool) -> Talent:
    return Talent(level, modifier, not untrained, bonus, target)


RULES = (
    Rule(
        "talent",
        "Sneak, search, listen, read, disarm, track or brew.",
        "--level 1..14",
        (LEVEL, BONUS, TARGET, MODIFIER, UNTRAINED),
        _talent,
        notes="This one roll serves every talent but climbing and backstab.",
    ),
    Rule(
        "climb",
        "Climb a wall.",
        "--level 1..14",
        (LEVEL, MODIFIER._replace(help="Each point is worth 5%."), UNTRAINED),
        lambda level, modifier, untrained: Climb(level, modifier, not untrained),
    ),
)
