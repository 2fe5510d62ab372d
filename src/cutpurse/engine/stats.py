"""A thief's numbers as they stand now, gear and all."""

from cutpurse.content.items import ITEMS
from cutpurse.engine.geometry import Exposure
from cutpurse.world.actors import Thief

TURN = 100  # points


def speed(thief: Thief) -> int:
    """Points gained in a turn."""
    return TURN


def defence(thief: Thief) -> int:
    return sum(ITEMS[item.kind].defence for item in thief.in_use())


def absorption(thief: Thief) -> int:
    return sum(ITEMS[item.kind].absorption for item in thief.in_use())


def exposure(thief: Thief) -> Exposure:
    return "normal"


def is_armed(thief: Thief) -> bool:
    return bool(thief.wielded and ITEMS[thief.wielded.kind].weapon)
