"""Every spell that a thief knows, as a list of offers."""

from msgspec.structs import replace

from cutpurse.content.forms import FORMS
from cutpurse.content.spells import SPELLS
from cutpurse.engine import inventory, stats
from cutpurse.engine.naming import item_name
from cutpurse.engine.offers import preview
from cutpurse.engine.scene import Scene
from cutpurse.engine.spells.appraisal import can_improve
from cutpurse.engine.spells.casting import casting_check, spells_known
from cutpurse.messages.view import Offer
from cutpurse.words import percent
from cutpurse.world.actors import Thief


def repertoire(scene: Scene, thief: Thief) -> list[Offer]:
    """A spell that takes a form or an item is listed once for each, as "Spell: choice"."""
    spells = []
    for name in sorted(spells_known(thief), key=lambda name: not SPELLS[name].trickery):
        choices = _choices(thief, name)
        for choice, title in choices.items():
            offer = _spell(scene, thief, name, f"cast {name} {choice}")
            spells.append(replace(offer, label=f"{SPELLS[name].name}: {title}"))
        if not choices:
            spells.append(_spell(scene, thief, name, f"cast {name}"))
    return spells


def _choices(thief: Thief, spell: str) -> dict[str, str]:
    if spell == "copy-cat":
        return {form: FORMS[form].name for form in thief.forms}
    if spell != "street-value":
        return {}
    trickery, items = stats.skill(thief, "trickery"), inventory.handles(thief)
    choices = {name: item_name(item) for name, item in items.items() if can_improve(trickery, item)}
    return choices if len(choices) > 1 else {}


def _spell(scene: Scene, thief: Thief, name: str, line: str) -> Offer:
    """One that must still be aimed shows only its own odds."""
    spell, offer = SPELLS[name], preview(scene, thief, line)
    if offer.needs_aim:
        chance = casting_check(thief, name).chance()
        offer = replace(offer, chance=float(chance), odds=percent(chance), notes=())
        offer = replace(offer, timing=f"{spell.mana} mana")
    label = spell.name if offer.refusal or offer.needs_aim else offer.label
    return replace(offer, label=label, notes=(*offer.notes, spell.about))
