"""Ready-made thieves, and the reference thief for whom locks are made."""

from cutpurse.content.creatures import SPECIALISTS
from cutpurse.content.plans import Kit
from cutpurse.content.spells import SPELLS
from cutpurse.content.tuning import TUNING
from cutpurse.engine.growth import SKILL_LIMITS
from cutpurse.engine.making import new_thief
from cutpurse.grid import Pos
from cutpurse.sites.goods import read_item
from cutpurse.sites.scenario_file import ThiefKeys
from cutpurse.words import UserError, named
from cutpurse.world.actors import Attributes, Thief
from cutpurse.world.things import COINS


def reference_check(level: int) -> int:
    """The worst lockpicking check of a burglar of this level."""
    return TUNING.locks.talent_ranks + (level - 1) // 3


def ready_made(pos: Pos, level: int, kit: Kit) -> Thief:
    thief = new_thief("you", pos, "burglar", level, Attributes(10, 14, 12, 11, 10, 12))
    thief.skills["lockpicking"] = reference_check(level)
    thief.rank = min(5, (level + 1) // 3)
    thief.belt = [read_item(text, own=True) for text in kit.belt]
    thief.cash = thief.tally.cash_brought = kit.cash
    return thief


def from_keys(name: str, pos: Pos, keys: ThiefKeys) -> Thief:
    """The thief of a scenario, who has only what is listed."""
    attributes = Attributes(
        keys.strength,
        keys.dexterity,
        keys.constitution,
        keys.intelligence,
        keys.wisdom,
        keys.charisma,
    )
    specialist = named("specialist", keys.specialist, SPECIALISTS)
    thief = new_thief(name, pos, specialist, keys.level, attributes)
    thief.hp = thief.max_hp = keys.hp or max(1, thief.hp)
    thief.mana = thief.max_mana = thief.mana if keys.mana is None else keys.mana
    thief.rank, thief.cash = keys.rank, keys.cash
    thief.skills = {named("skill", name, SKILL_LIMITS): rank for name, rank in keys.skills.items()}
    thief.spells = [named("spell", name, SPELLS) for name in keys.spells]
    thief.alignment = keys.alignment
    thief.blocks = keys.block if isinstance(keys.block, list) else [keys.block]
    thief.wielded = read_item(keys.wielded, own=True) if keys.wielded else None
    for place, texts in ((thief.belt, keys.belt), (thief.pack, keys.pack), (thief.worn, keys.worn)):
        for item in (read_item(text, own=True) for text in texts):
            if item.kind == COINS:
                thief.cash += item.count
            else:
                place.append(item)
    thief.tally.cash_brought = thief.cash
    if len(thief.slots()) > TUNING.kit.slots or len(thief.pack) > TUNING.kit.pack:
        slots, pack = TUNING.kit.slots, TUNING.kit.pack
        raise UserError(
            f"There is room for {slots} things in use or on the belt, and {pack} in the pack."
        )
    return thief
