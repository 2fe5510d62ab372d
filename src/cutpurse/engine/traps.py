"""Traps, and the afflictions that they and other mishaps bring."""

from collections.abc import Mapping

from cutpurse.content.scenery import TRAPS, TrapKind
from cutpurse.engine import disguise, harm, memory
from cutpurse.engine.event import Event
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, bearing, distance
from cutpurse.words import indefinite
from cutpurse.world.actors import Thief


class TrapFound(Event):
    says = "You find {name}, {where}!"
    tone = "good"
    trap: str
    name: str
    where: str


class TrapSprung(Event):
    says = "{effect}"
    tone = "bad"
    trap: str
    effect: str


class Afflicted(Event):
    says = "You are {effect}."
    tone = "bad"
    effect: str
    turns: int


def known_at(scene: Scene, thief: Thief, pos: Pos) -> TrapKind | None:
    trap = scene.site.traps.get(pos)
    return TRAPS[trap.kind] if trap and thief.id in trap.found_by else None


def warning(scene: Scene, thief: Thief, pos: Pos) -> str:
    kind = known_at(scene, thief, pos)
    return f"The {kind.name} there {kind.threat}.{harm.fatality(thief, kind.harm)}" if kind else ""


def spring(scene: Scene, thief: Thief, pos: Pos) -> None:
    """Set off whatever trap is here. Each goes off once."""
    if trap := scene.site.traps.pop(pos, None):
        scene.tell(thief, TrapSprung(trap.kind, TRAPS[trap.kind].springs))
        befall(scene, thief, TRAPS[trap.kind])


def befall(scene: Scene, thief: Thief, mishap: TrapKind) -> None:
    scene.shock(thief, "You stop dead.")
    if mishap.noise:
        scene.sound(thief.pos, mishap.noise)
    afflict(scene, thief, mishap.afflicts)
    if mishap.horrifies:
        disguise.horrify(scene, thief)
    if mishap.harm:
        harm.hurt(scene, thief, mishap.harm.die, mishap.harm.type, mishap.name)


def afflict(scene: Scene, thief: Thief, effects: Mapping[str, int]) -> None:
    for effect, turns in effects.items():
        thief.effects[effect] = max(turns, thief.effects.get(effect, 0))
        scene.tell(thief, Afflicted(effect, turns))
        if effect in disguise.DISTRACTIONS:
            disguise.falter(scene, thief, effect)


def reveal_traps(scene: Scene, thief: Thief, radius: int, in_sight: bool) -> list[Pos]:
    found = [
        pos
        for pos in scene.site.traps
        if distance(pos, thief.pos) <= radius and (pos in scene.sight(thief) or not in_sight)
    ]
    for pos in found:
        trap = scene.site.traps[pos]
        if thief.id not in trap.found_by:
            trap.found_by.append(thief.id)
            name = indefinite(TRAPS[trap.kind].name)
            scene.tell(thief, TrapFound(trap.kind, name, bearing(thief.pos, pos)))
    memory.learn(scene.site, thief, frozenset(found))
    return found
