"""What each spell does. A new spell is an entry in spells.toml and a function listed here."""

from collections.abc import Callable

from cutpurse.content.spells import SPELLS
from cutpurse.engine.spells import appraisal, borrowed, illusions, omega
from cutpurse.engine.spells.casting import Casting, Working
from cutpurse.engine.spells.sheeps_clothing import sheeps_clothing
from cutpurse.engine.spells.sly_tongue import sly_tongue

WORKINGS: dict[str, Callable[[Casting], Working]] = {
    "apportation": omega.apportation,
    "fear": omega.fear,
    "sanctuary": omega.sanctuary,
    "shadow-form": omega.shadow_form,
    "sleep": omega.sleep,
    "banishment": omega.banishment,
    "lossage": omega.lossage,
    "copy-cat": illusions.copy_cat,
    "hide-in-shadows": illusions.hide_in_shadows,
    "street-value": appraisal.street_value,
    "sheeps-clothing": sheeps_clothing,
    "sly-tongue": sly_tongue,
    "sense-hidden": borrowed.sense_hidden,
    "vision": borrowed.vision,
    "magelock": borrowed.magelock,
    "disarm": borrowed.disarm,
    "recall": borrowed.recall,
    "probability-travel": borrowed.probability_travel,
    "project-spells": borrowed.project_spells,
    **{name: omega.bolt for name, spell in SPELLS.items() if spell.harm},
}
