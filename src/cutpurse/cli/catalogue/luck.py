"""Rolls that no skill affects."""

from cutpurse.cli.catalogue.entry import Contradiction, Number, Rule
from cutpurse.rules.check import Chance
from cutpurse.rules.talents import KEEPS_FOOTING


def _draw(among: int, wanted: int) -> Chance:
    if wanted > among:
        raise Contradiction(f"--wanted ({wanted}) cannot be more than --among ({among}).")
    return Chance(wanted, among)


RULES = (
    Rule("footing", "Take a step while confused.", "", (), lambda: KEEPS_FOOTING),
    Rule(
        "draw",
        "Any even draw: a misfire, a lost item, a velleity.",
        "--among 6 --wanted 2",
        (
            Number("among", "The things that could be drawn.", low=1, high=999),
            Number("wanted", "How many of them you ask about.", 1, high=999),
        ),
        _draw,
        ("drawn", "missed"),
        notes="Lossage draws among your filled slots, an evil fairy among all that you carry, and "
        "a misread scroll among its misfires. For a percentage, such as a thought-form's 50 of "
        "leaving a velleity, draw among 100. A roll's die names the thing drawn.",
    ),
)
