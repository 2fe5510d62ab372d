"""The data files name only what exists. Loading checks each one's shape, but not its references."""

import pytest

from cutpurse.content.callings import RECIPES, SKILLS, SPECIALISTS, TALENTS
from cutpurse.content.career import CAREER
from cutpurse.content.creatures import CREATURES, REMARKS
from cutpurse.content.forms import CLASSES
from cutpurse.content.items import ITEMS, QUALITIES
from cutpurse.content.plans import PLANS
from cutpurse.content.scenery import TRAPS
from cutpurse.content.spells import PARTINGS, SPELLS
from cutpurse.content.tuning import TUNING
from cutpurse.engine.actions import VERBS
from cutpurse.engine.spells import WORKINGS


def goods(creature):
    return [name for find in (*creature.carries, creature.remains) if find for name in find.of]


REFERENCES = {
    "a creature's voice": (CREATURES, lambda kind: [kind.voice], REMARKS),
    "a creature's calling": (CREATURES, lambda kind: [kind.calling], CLASSES),
    "a creature's goods": (CREATURES, goods, ITEMS),
    "a class's looks": (CLASSES, lambda form: [form.looks], CREATURES),
    "a class's acts": (CLASSES, lambda form: form.acts, [*VERBS, "armed"]),
    "an item's spell": (ITEMS, lambda kind: [kind.spell], SPELLS),
    "what an item seems": (ITEMS, lambda kind: [kind.seems], ITEMS),
    "what an item aids": (ITEMS, lambda kind: kind.aids, [*TALENTS, *SKILLS]),
    "a draught's end": (ITEMS, lambda kind: [kind.draught and kind.draught.effect], PARTINGS),
    "an affliction's end": (TRAPS, lambda kind: kind.afflicts, PARTINGS),
    "a power's talent": (QUALITIES.powers, lambda power: [power.talent], [*TALENTS, *SKILLS]),
    "a specialist's talents": (SPECIALISTS, lambda kind: kind.talents, TALENTS),
    "a specialist's favourite": (SPECIALISTS, lambda kind: [kind.favourite], SKILLS),
    "a recipe's makings": (RECIPES, lambda recipe: recipe.needs, ITEMS),
    "a recipe's skills": (RECIPES, lambda recipe: recipe.skills, SKILLS),
    "a recipe's talent": (RECIPES, lambda recipe: [recipe.talent], TALENTS),
    "a night's sites": (dict(enumerate(CAREER.nights, 1)), lambda night: night.kinds, PLANS),
    "what is made or sold": ({"recipes": RECIPES, "shop": CAREER.shop}, list, ITEMS),
    "the rare creatures": ({"rare": TUNING.trickery.rare}, list, CREATURES),
}


@pytest.mark.parametrize("what", REFERENCES)
def test_every_name_exists(what):
    entries, names_in, known = REFERENCES[what]
    named = [(id, name) for id, entry in entries.items() for name in names_in(entry) if name]
    assert named
    assert [(id, name) for id, name in named if name not in known] == []


def test_every_spell_has_a_working():
    assert WORKINGS.keys() == SPELLS.keys()
