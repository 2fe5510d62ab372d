"""What a thief can be, learn and make."""

from cutpurse.content.load import Entry, load
from cutpurse.messages.recruit import SkillTerms


class Specialist(Entry, frozen=True):
    about: str
    talents: tuple[str, ...]
    attributes: tuple[int, int, int, int, int, int]  # Str, Dex, Con, Int, Wis, Chr
    favourite: str  # the skill that a ready-made one spends spare points on
    brings: tuple[str, ...] = ()


class Recipe(Entry, frozen=True):
    needs: dict[str, int]
    turns: int
    skills: dict[str, int] = {}
    talent: str = ""  # which is rolled; a failure wastes the makings


SPECIALISTS = load("specialists", dict[str, Specialist])
TALENTS = load("talents", dict[str, str])
SKILLS = load("skills", dict[str, SkillTerms])
RECIPES = load("recipes", dict[str, Recipe])
