"""The risks of a single step: a sleeper, a creaking board, a trap, a muddled head."""

from cutpurse.content.scenery import TERRAIN, Terrain
from cutpurse.content.tuning import TUNING
from cutpurse.engine import minds, talents, traps
from cutpurse.engine.act import Preview
from cutpurse.engine.event import Event
from cutpurse.engine.naming import all_of
from cutpurse.engine.scene import Scene
from cutpurse.grid import Pos, distance, ring
from cutpurse.rules.talents import KEEPS_FOOTING
from cutpurse.words import percent
from cutpurse.world.actors import Creature, Thief

_CREAKING = frozenset(code for code, ground in TERRAIN.items() if ground.creaks)


class CreptPast(Event):
    says = "You make no sound. ({odds})"
    odds: str


class Blundered(Event):
    says = "{how} ({odds})"
    tone = "alert"
    how: str
    odds: str


class Reeled(Event):
    says = "You reel, and get nowhere."
    tone = "alert"


class Footfall:
    def __init__(self, scene: Scene, thief: Thief, pos: Pos) -> None:
        self._scene, self._thief, self._pos = scene, thief, pos
        self._sleepers = _sleepers_passed(scene, thief.pos, pos)
        self._creaks = _creaks(scene, pos)
        modifier = 0 if self._creaks else TUNING.talents.sleeper_modifier
        risky = self._sleepers or self._creaks
        self.check = talents.talent(scene, thief, "stealth", modifier) if risky else None

    def sets_off(self) -> bool:
        scene, thief = self._scene, self._thief
        if "confused" in thief.effects and not scene.gamble(thief, "footing", KEEPS_FOOTING):
            scene.tell(thief, Reeled())
            return False
        return True

    def land(self) -> None:
        scene, thief = self._scene, self._thief
        traps.spring(scene, thief, self._pos)
        if not self.check:
            return
        odds = percent(self.check.chance())
        if scene.gamble(thief, "stealth", self.check):
            scene.tell(thief, CreptPast(odds))
            return
        scene.tell(thief, Blundered(_ground(scene, self._pos).betrays or "You stumble.", odds))
        if self._creaks:
            scene.sound(self._pos, TUNING.noise.stumble)
        for sleeper in self._sleepers:
            minds.become(scene, sleeper, "searching", "wakes")

    def preview(self) -> Preview:
        shown = Preview(warning=traps.warning(self._scene, self._thief, self._pos))
        notes = []
        if "confused" in self._thief.effects:
            notes.append(f"confused: {percent(KEEPS_FOOTING.chance())} to move at all")
        if self.check:
            shown.chance, shown.noise = self.check.chance(), TUNING.noise.stumble * self._creaks
            notes.append(talents.working(self.check))
            who = all_of(self._sleepers)
            shown.warning += f"You may wake {who}." if who else "You may be heard."
        shown.notes = notes
        return shown


def may_be_hazards(scene: Scene, origin: Pos) -> bool:
    """A quick test of all eight steps at once, which is false nearly everywhere."""
    site = scene.site
    sleepers = [c.pos for c in site.creatures.values() if c.state == "asleep"]
    return (
        not _CREAKING.isdisjoint(site.ground_around(origin))
        or not ring(origin).isdisjoint(site.traps)
        or any(distance(pos, origin) <= 2 for pos in sleepers)
    )


def is_hazardous(scene: Scene, thief: Thief, origin: Pos, pos: Pos) -> bool:
    """As far as the thief knows."""
    return bool(
        _creaks(scene, pos)
        or traps.known_at(scene, thief, pos)
        or _sleepers_passed(scene, origin, pos)
    )


def _creaks(scene: Scene, pos: Pos) -> bool:
    return not scene.geometry.is_solid(pos) and _ground(scene, pos).creaks


def _ground(scene: Scene, pos: Pos) -> Terrain:
    return TERRAIN[scene.site.terrain[pos[1]][pos[0]]]


def _sleepers_passed(scene: Scene, origin: Pos, pos: Pos) -> list[Creature]:
    """Coming within arm's reach is the risk. Once there, a thief can keep still."""
    return [
        creature
        for creature in scene.site.creatures.values()
        if creature.state == "asleep"
        and "slumber" not in creature.effects
        and distance(creature.pos, pos) == 1 < distance(creature.pos, origin)
        and creature.pos in scene.geometry.sight(origin)
    ]
