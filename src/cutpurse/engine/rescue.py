"""A creature that is the prize joins whoever comes for it."""

from cutpurse.engine.event import Event
from cutpurse.engine.naming import the
from cutpurse.engine.scene import Scene
from cutpurse.grid import distance
from cutpurse.world.actors import Creature, Thief


class Rescued(Event):
    says = "{who} has never been so glad to see anyone, and is yours now. Get out together."
    tone = "good"
    who: str


def free_captives(scene: Scene) -> None:
    captives = [creature for creature in scene.site.creatures.values() if creature.prize]
    for thief in scene.thieves():
        for captive in captives:
            if not captive.master and not captive.hostile and _has_come_for(scene, thief, captive):
                captive.master, captive.state, captive.goal = thief.id, "calm", None
                scene.tell(thief, Rescued(the(captive)))
                scene.shock(thief, "You have found what you came for.")
        thief.tally.rescued = any(captive.master == thief.id for captive in captives)


def _has_come_for(scene: Scene, thief: Thief, captive: Creature) -> bool:
    room = scene.site.room_at(captive.pos)
    indoors = room and room is scene.site.room_at(thief.pos) and thief.pos in room.area.grown(-1)
    return bool(indoors) or distance(thief.pos, captive.pos) <= 1
