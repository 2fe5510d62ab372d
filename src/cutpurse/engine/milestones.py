"""What each rank of Trickery brings, so that a thief knows what to save up for."""

from cutpurse.content.spells import SPELLS
from cutpurse.content.tuning import TUNING
from cutpurse.rules.trickery import MASTERY, appraisals
from cutpurse.words import listed

_TRICKERY = TUNING.trickery
_GROWTH = (
    (_TRICKERY.sense_creatures_from, "a Sense Hidden that finds people"),
    (_TRICKERY.scare_from, "a Sly Tongue that scares"),
    (_TRICKERY.invisible_from, "invisibility"),
    (_TRICKERY.all_round_from, "a Sly Tongue that reaches all round"),
    (_TRICKERY.whole_floor_from, "a Vision of the whole floor"),
    (MASTERY, "a Sheep's Clothing that reaches all in sight"),
)


def brought_by(rank: int) -> str:
    gains = [spell.name for spell in SPELLS.values() if spell.trickery and spell.level == rank]
    gains += [gain for level, gain in _GROWTH if level == rank]
    if appraisals(rank - 1) and appraisals(rank - 1) != appraisals(rank):
        gains.append("a keener Street Value")
    return listed(gains)


def outlook(rank: int) -> list[str]:
    """What this rank brings or, if nothing, the next that brings something."""
    for ahead in range(rank, MASTERY + 1):
        if gains := brought_by(ahead):
            return [f"brings {gains}" if ahead == rank else f"{ahead} brings {gains}"]
    return []
