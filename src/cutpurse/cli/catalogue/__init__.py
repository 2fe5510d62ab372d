"""The rules that `odds` and `roll` know: their options, their checks and their outcomes."""

from cutpurse.cli.catalogue import locks, luck, magic, melee, spells, talents, theft

TOPICS = {
    "Theft": theft.RULES,
    "Locks": locks.RULES,
    "Talents": talents.RULES,
    "Melee": melee.RULES,
    "Trickery": magic.RULES,
    "Spells": spells.RULES,
    "Luck": luck.RULES,
}
RULES = tuple(rule for rules in TOPICS.values() for rule in rules)
