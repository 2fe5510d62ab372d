"""The talent roll, as this thief makes it here."""

from cutpurse.engine.scene import Scene
from cutpurse.rules.talents import Talent
from cutpurse.world.actors import Thief


def talent(scene: Scene, thief: Thief, name: str, modifier: int = 0) -> Talent:
    return Talent(thief.level, modifier, trained=name in thief.talents)


def working(check: Talent) -> str:
    return f"d20{check.added:+} to reach {check.target}"
