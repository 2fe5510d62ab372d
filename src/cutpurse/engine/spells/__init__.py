"""What each spell does. A new spell is an entry in spells.toml and a function listed here."""

from collections.abc import Callable

from cutpurse.content.spells import SPELLS
from cutpurse.engine.spells import omega
from cutpurse.engine.spells.casting import Casting, Working

WORKINGS: dict[str, Callable[[Casting], Working]] = {
    "apportation": omega.apportation,
    "fear": omega.fear,
    "sanctuary": omega.sanctuary,
    "shadow-form": omega.shadow_form,
    "sleep": omega.sleep,
    "banishment": omega.banishment,
    "lossage": omega.lossage,
    **{name: omega.bolt for name, spell in SPELLS.items() if spell.harm},
}
