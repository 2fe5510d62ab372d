"""A thief's numbers as they stand now, gear and all."""

from cutpurse.content.harms import Immunity
from cutpurse.content.items import ITEMS, QUALITIES, Weapon
from cutpurse.content.scenery import FEATURES
from cutpurse.content.tuning import TUNING
from cutpurse.engine.event import Refusal
from cutpurse.engine.geometry import Exposure
from cutpurse.engine.scene import Scene
from cutpurse.rules.melee import Place, Vitals
from cutpurse.rules.trickery import stealth_from
from cutpurse.world.actors import Actor, Thief
from cutpurse.world.site import Site
from cutpurse.world.things import KNOWN, Item

TURN = 100  # points
FISTS = Weapon(TUNING.health.fist_die, small=True)
UNAWARENESS = {"stunned": 15, "confused": 25, "blind": 20, "hallucinating": 10}
_PACES = {"hasted": 200, "slowed": 50, "stunned": 75}  # percent
_SHADOW_FORM: tuple[Immunity, ...] = ("theft", "physical")
NEEDS_BOTH_HANDS = ("pick", "activate", "pry", "craft", "climb", "disarm")


def speed(thief: Thief) -> int:
    """Points gained in a turn."""
    points = TURN
    for effect in thief.effects:
        points = points * _PACES.get(effect, 100) // 100
    return points


def afflictions(actor: Actor) -> list[str]:
    return [effect for effect in actor.effects if effect in UNAWARENESS]


def skill(thief: Thief, name: str) -> int:
    return thief.skills.get(name, 0) + _aid(thief, name)


def _aid(thief: Thief, name: str) -> int:
    return sum([ITEMS[item.kind].aids.get(name, 0) for item in thief.worn]) if thief.worn else 0


def defence(thief: Thief) -> int:
    return sum(ITEMS[item.kind].defence + bonus(item) for item in thief.worn)


def bonus(item: Item | None) -> int:
    return QUALITIES.grades[item.quality].bonus if item else 0


def charisma(thief: Thief) -> int:
    return thief.attributes.charisma + TUNING.trickery.convincing * ("convincing" in thief.effects)


def unawareness(actor: Actor) -> int:
    return sum(UNAWARENESS[effect] for effect in afflictions(actor))


def is_hungry(thief: Thief) -> bool:
    return thief.unfed >= TUNING.trickery.hunger_turns


def knack(thief: Thief, talent: str) -> int:
    """What spells, gear and known powers add to a talent."""
    powers = {item.power for item in thief.carried() if item.power and item.insight == KNOWN}
    known = [QUALITIES.powers[name] for name in powers]
    added = sum(power.bonus for power in known if power.talent == talent)
    if talent == "stealth" and "shadowed" in thief.effects:
        added += stealth_from(thief.potency.get("shadowed", 0))
    return added + _aid(thief, talent)


def absorption(thief: Thief) -> int:
    return sum(ITEMS[item.kind].absorption for item in thief.in_use())


def is_displaced(thief: Thief) -> bool:
    return any(ITEMS[item.kind].displaces for item in thief.worn)


def is_immune(thief: Thief, threat: Immunity) -> bool:
    """Worked out afresh from every source, so that ending one leaves the others."""
    if "shadow-form" in thief.effects and threat in _SHADOW_FORM:
        return True
    return any(threat in ITEMS[item.kind].immunities for item in thief.worn)


def vitals(thief: Thief) -> Vitals:
    body = thief.attributes
    return Vitals(thief.hp, thief.max_hp, thief.level, body.strength, body.constitution)


def weapon(thief: Thief) -> Weapon:
    return (thief.wielded and ITEMS[thief.wielded.kind].weapon) or FISTS


def is_armed(thief: Thief) -> bool:
    return weapon(thief) is not FISTS


def can_block(thief: Thief) -> bool:
    shielded = any(ITEMS[item.kind].slot == "shield" for item in thief.worn)
    return is_armed(thief) or shielded or skill(thief, "martial-arts") > 0


def blocks(thief: Thief) -> tuple[Place, ...]:
    """The places that the thief is covering at this moment."""
    if not thief.blocks:
        return ()
    task = thief.task
    at_work = task and (task.recovery or task.command.partition(" ")[0] in NEEDS_BOTH_HANDS)
    hands_free = not (at_work or thief.dragging or thief.in_hand)
    return tuple(thief.blocks) if hands_free and can_block(thief) else ()


def exposure(thief: Thief) -> Exposure:
    if (thief.wielded and weapon(thief).blazes) or "glowing" in thief.effects:
        return "lit"
    return "unlit" if "shadowed" in thief.effects else "normal"


def is_invisible(thief: Thief) -> bool:
    return "invisible" in thief.effects and exposure(thief) != "lit"


def is_lit(scene: Scene, thief: Thief) -> bool:
    how = exposure(thief)
    return thief.pos in scene.geometry.lit if how == "normal" else how == "lit"


def has_sanctuary(site: Site, thief: Thief) -> bool:
    """An altar fails at dawn, or a thief hemmed in on one could neither leave nor be taken."""
    feature, room = site.features.get(thief.pos), site.room_at(thief.pos)
    night = site.dawn is None or site.turn < site.dawn
    hallowed = (feature and FEATURES[feature.kind].sanctuary and night) or (room and room.sanctuary)
    return thief.pos in site.sanctuaries or bool(hallowed)


def check_may_strike(site: Site, thief: Thief, melee: bool) -> None:
    if has_sanctuary(site, thief):
        raise Refusal("You cannot strike from sanctuary.")
    if melee and "shadow-form" in thief.effects:
        raise Refusal("A shadow cannot land a blow.")
